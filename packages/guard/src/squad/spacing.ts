import { cos, distance, sin, type Vec } from "@watchword/space";
import type { GroundGrid } from "./ground-grid.ts";

/** The room that a guard takes up. */
export interface Footprint {
  readonly position: Vec;
  readonly radius: number;
}

/** How many places are tried in half a turn. */
const STEPS = 18;
/** It makes for a little more room than it needs, so that it has enough before it is quite there. */
const MARGIN = 1.05;

/**
 * Where a guard can stand `away` from `centre` with room for itself, as little round that ring as may be. Undefined if
 * it has room where it is (or, from further off, where it would meet the ring), and if there is none anywhere.
 */
export function findFreeSpot(
  grid: GroundGrid,
  { position, radius }: Footprint,
  others: readonly Footprint[],
  centre: Vec,
  away: number,
): Vec | undefined {
  const far = distance(position, centre);
  const [dx, dy] =
    far > 0 ? [(position.x - centre.x) / far, (grid.across(position) - grid.across(centre)) / far] : [1, 0];
  const onRing = (angle: number): Vec =>
    grid.shift(centre, away * (dx * cos(angle) - dy * sin(angle)), away * (dx * sin(angle) + dy * cos(angle)));
  const isTaken = (place: Vec, room: number): boolean =>
    others.some((other) => distance(other.position, place) < room * (radius + other.radius));
  const isOpen = (from: Vec, to: Vec): boolean =>
    [from, to].every((end) => grid.isWithin(grid.walls.bounds, end)) && grid.walls.between(from, to).length === 0;
  const fits = (place: Vec): boolean =>
    isOpen(centre, place) &&
    [radius, -radius].every((side) => isOpen(grid.shift(place, -radius, -side), grid.shift(place, radius, side)));

  if (!isTaken(far <= away ? position : onRing(0), 1)) return undefined;
  for (let step = 0; step <= STEPS; step++) {
    const places = [step, -step].map((turn) => onRing((turn * Math.PI) / STEPS));
    const free = places.find((place) => !isTaken(place, MARGIN) && fits(place));
    if (free) return free;
  }
  return undefined;
}
