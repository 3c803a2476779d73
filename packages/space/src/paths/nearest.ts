import { touchesPolygon } from "../segment-polygon.ts";
import type { Solid } from "../wall.ts";
import { solidsAt } from "../fixed-walls.ts";
import type { Field } from "./field.ts";
import { gap, overlap, partWay, toLocal, toWorld, type Obstacle, type Spot } from "./obstacle.ts";

/** The most obstacles that a look for the nearest place goes through. */
const MAX_OBSTACLES = 256;

/** It first looks this many radii around, which is as far as a square corner reaches. */
const FIRST_REACH = 1.5;

const clamp = (value: number, limit: number): number => Math.max(-limit, Math.min(limit, value));

/** The walls that a place is inside of, open doors aside. */
export function wallsAt({ walls }: Field, { x, y }: Spot): Solid[] {
  return solidsAt(walls, x, y).filter(({ outline }) => !outline || touchesPolygon(x, y, x, y, outline));
}

export function isFree(field: Field, spot: Spot): boolean {
  return field.clear(spot, spot) && wallsAt(field, spot).length === 0;
}

/** Whether a place is the radius from every wall, though it may lie in the square corner of an obstacle. */
export function hasRoom(field: Field, spot: Spot): boolean {
  const grown = field.radius - field.margin;
  const tooNear = (obstacle: Obstacle): boolean => {
    const { x, y } = toLocal(obstacle, spot);
    return gap({ x, y }, { x: clamp(x, obstacle.along - grown), y: clamp(y, obstacle.across - grown) }) < grown;
  };
  return (
    grown > field.margin &&
    field.within(spot) === spot &&
    !field.someOn(spot, spot, tooNear) &&
    wallsAt(field, spot).length === 0
  );
}

/** The places at which the free ground can come nearest to `spot`: on the obstacles' sides, and where two cross. */
function candidates(obstacles: readonly Obstacle[], spot: Spot): Spot[] {
  return obstacles.flatMap((obstacle, index) => {
    const { x, y } = toLocal(obstacle, spot);
    const { margin } = obstacle;
    const [along, across] = [obstacle.along + margin, obstacle.across + margin];
    const sides = [1, -1].flatMap((sign) => [
      toWorld(obstacle, sign * along, clamp(y, across)),
      toWorld(obstacle, clamp(x, along), sign * across),
    ]);
    const close = (other: Obstacle): boolean => gap(obstacle, other) <= along + across + other.along + other.across;
    return sides.concat(
      obstacles
        .slice(0, index)
        .filter(close)
        .flatMap((other) => overlap(obstacle, other, margin)),
    );
  });
}

/** The free place within `limit` that is nearest to `spot`, of those that `accepts` takes. */
export function nearestFree(
  field: Field,
  spot: Spot,
  limit: number,
  accepts: (place: Spot) => boolean = () => true,
): Spot | undefined {
  const first = Math.max(FIRST_REACH * field.radius, 1e6 * field.marginAt(spot));
  for (let reach = first, tried = -1; tried < limit; tried = reach, reach *= 2) {
    const obstacles = field.around(spot, Math.min(reach, limit));
    if (obstacles.length > MAX_OBSTACLES && tried >= 0) return undefined;
    const whole = obstacles.length === field.size;
    const found = candidates(obstacles, spot)
      .map((place) => ({ place, away: gap(spot, place) }))
      .filter(({ away }) => away > tried && away <= (whole ? limit : Math.min(reach, limit)))
      .sort((a, b) => a.away - b.away)
      .find(({ place }) => isFree(field, place) && accepts(place));
    if (found || whole) return found?.place;
  }
  return undefined;
}

/** The last free place on the straight line from `from`, which is free, towards `to`. */
export function lastFree(field: { clear(a: Spot, b: Spot): boolean }, from: Spot, to: Spot): Spot {
  let share = 0;
  for (let step = 0.5; step > 1e-6; step /= 2) if (field.clear(from, partWay(from, to, share + step))) share += step;
  return partWay(from, to, share);
}
