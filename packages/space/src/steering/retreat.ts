// Getting away from a point among walls, for `flee` and `keepDistance`.
import { pointBetween, type Vec } from "../vec.ts";
import { TURN } from "./feelers.ts";
import type { Pilot } from "./steer.ts";

/** How many directions a walker tries. */
const RAYS = 16;
/** It makes for this many times the safe distance, so as to be past that before it stops. */
const AMPLE = 1.1;
/** The most paths that it asks for at once, and the decisions for which it then asks for none. */
const SEARCHES = 3;
const REST = 15;
/** The decisions over which those who are cornered together spread their first searches. */
const SPREAD = 3;
/** Unless it is cornered, it takes no way that brings it nearer to the threat than this share of where it is. */
const BERTH = 0.6;

/** What a walker remembers of a retreat. */
export interface Retreat {
  /** While it keeps to a way round the walls: how far the end of that was from the threat. */
  refuge: number | undefined;
  /** The decisions until it may ask for paths. */
  rest: number | undefined;
}

/** What a retreat is from, and how far. */
export interface Threat {
  readonly point: Vec;
  readonly safe: number;
  /** A walker that is cornered runs past the threat, once that is this near. */
  readonly panic: number;
}

interface Escape {
  readonly end: Vec;
  /** How far from the threat it ends, and how near it comes on the way. */
  readonly gap: number;
  readonly closest: number;
  readonly worth: number;
}

function judge({ feelers, position }: Pilot<Retreat>, { point, safe }: Threat, way: readonly Vec[]): Escape {
  const present = feelers.gap(position, point);
  let [closest, length] = [present, 0];
  way.forEach((to, index) => {
    const from = way[index - 1] ?? position;
    const [side, near, far] = [feelers.gap(from, to), feelers.gap(from, point), feelers.gap(to, point)];
    const share = side && Math.max(0, Math.min(1, 0.5 + (near * near - far * far) / (2 * side * side)));
    closest = Math.min(closest, feelers.gap(pointBetween(from, to, share), point));
    length += side;
  });
  const end = way.at(-1) ?? position;
  const gap = feelers.gap(end, point);
  return { end, gap, closest, worth: (gap < safe ? gap : 2 * safe) - (present - closest) - length / 10 };
}

/** The straight runs in all directions, each as far as safety or a wall. */
function dashes(pilot: Pilot<Retreat>, threat: Threat, away: number): Escape[] {
  const { feelers, position } = pilot;
  const [present, ample] = [feelers.gap(position, threat.point), AMPLE * threat.safe];
  return Array.from({ length: RAYS }, (_, ray) => {
    // They keep to the axes, as most walls do, so that one runs along a wall that the walker is up against.
    const bearing = (TURN * (Math.round((away * RAYS) / TURN) + ray)) / RAYS;
    const probe = feelers.gap(feelers.along(position, bearing, present), threat.point);
    const outward = present && (probe * probe) / (2 * present) - present;
    const needed = Math.sqrt(outward * outward + ample * ample - present * present) - outward;
    return judge(pilot, threat, [feelers.along(position, bearing, feelers.reach(position, bearing, needed))]);
  });
}

/** The paths to a few safe places: the nearest, and others by chance, so that in time it tries them all. */
function detours(pilot: Pilot<Retreat>, threat: Threat): Escape[] {
  const { feelers, position, legs } = pilot;
  const first = pilot.random();
  const centre = legs.footing?.(threat.point) ?? threat.point;
  const places = Array.from({ length: RAYS }, (_, ray) =>
    feelers.free(feelers.along(centre, (TURN * (first + ray)) / RAYS, (ray % 2 ? 1.4 : AMPLE) * threat.safe)),
  )
    .filter((place) => feelers.gap(place, threat.point) >= threat.safe && feelers.connects(position, place))
    .sort((a, b) => feelers.gap(position, a) - feelers.gap(position, b));
  const escapes: Escape[] = [];
  while (escapes.length < SEARCHES && places.length > 0) {
    const [place] = places.splice(escapes.length && Math.floor(pilot.random() * places.length), 1) as [Vec];
    escapes.push(judge(pilot, threat, legs.pathTo?.(place).points ?? [place]));
  }
  return escapes;
}

const bestOf = (escapes: readonly Escape[]): Escape | undefined =>
  escapes.reduce<Escape | undefined>((best, escape) => (best && best.worth >= escape.worth ? best : escape), undefined);

/** Whether the walker is on a way round the walls that still leads away. */
function keepsOn({ feelers, position, memory, speed, seconds }: Pilot<Retreat>, { point, safe }: Threat): boolean {
  const { goal, refuge } = memory;
  if (!goal || refuge === undefined || feelers.gap(position, goal) <= speed * seconds) return false;
  return feelers.gap(goal, point) > 0.8 * refuge && (refuge >= safe || memory.rest !== 0);
}

/** Sets the goal of a walker that is too near a threat: straight away if it can, or else along the walls or round them. */
export function retreat(pilot: Pilot<Retreat>, threat: Threat): void {
  const { feelers, position, memory } = pilot;
  const { point, safe, panic } = threat;
  const present = feelers.gap(position, point);
  const away = present > 0 ? feelers.bearing(point, position) : TURN * pilot.random();
  const take = (end: Vec): void => {
    memory.refuge = feelers.gap(end, point);
    pilot.go(end);
  };
  if (memory.rest) memory.rest--;
  if (pilot.stuck) {
    // What holds it up is nothing that it can feel for, so it tries its luck another way.
    const bearing = away + (pilot.random() - 0.5) * TURN * 0.6;
    memory.rest = REST;
    return take(feelers.along(position, bearing, feelers.reach(position, bearing, safe / 2)));
  }
  if (keepsOn(pilot, threat)) return;

  const straight = feelers.along(position, away, AMPLE * safe - present);
  memory.refuge = undefined;
  if (feelers.clear(position, straight)) return pilot.go(straight, point);

  const isWary = ({ closest, gap }: Escape): boolean => closest >= BERTH * present && gap > present + safe / 50;
  const escapes = dashes(pilot, threat, away);
  memory.rest ??= pilot.brain.serial % SPREAD;
  const searches = memory.rest === 0 && !escapes.some((escape) => escape.gap >= safe && isWary(escape));
  if (searches) {
    escapes.push(...detours(pilot, threat));
    memory.rest = REST;
  }
  const bolts = ({ gap }: Escape): boolean => searches && present < panic && gap >= safe;
  const best = bestOf(escapes.filter(isWary)) ?? bestOf(escapes.filter(bolts));
  if (best) take(best.end);
  else pilot.stand();
}
