import type { Level } from "@watchword/levels";
import { createWalls, distance, type Vec, type Walls } from "@watchword/space";
import { Floor } from "./floor.ts";
import { findPlayArea, type PlayArea } from "./play-area.ts";

const MOST_GUARDS = 4;
/** In spots: the floor that calls for one more guard, and the most that they are spread over, so that the story stays short. */
const SPOTS_FOR_A_GUARD = 300;
const MOST_SPOTS = 6000;
/** In spots, to either side of a guard's post. */
const REACH = 8;
/** In tiles: a shorter beat is a last resort. */
const GOOD_BEAT = 2;

/** Guards for a level that has none. */
export interface Placement {
  /** Each is a straight stretch of floor. */
  readonly routes: readonly (readonly [Vec, Vec])[];
  /** Where an intruder can start, and reach them all. */
  readonly start: Vec;
}

/** The tests for where guards should stand, from the best to the last resort. */
function footings({ spots, isSideOn, isPainted }: PlayArea, floor: Floor): ((spot: number) => boolean)[] {
  const isOnLedge = (spot: number): boolean => floor.isOnLedge(spot);
  const usual = [isPainted, () => true];
  if (!isSideOn) return usual;
  const hasBackdrop = spots.filter(isPainted).length > spots.length / 2;
  return [...(hasBackdrop ? [(spot: number) => isPainted(spot) && isOnLedge(spot)] : []), isOnLedge, ...usual];
}

/** The longer of the level and the upright stretch through a spot, on which all spots are among `sound`. */
function beatThrough(post: number, sound: ReadonlySet<number | undefined>, floor: Floor): readonly [Vec, Vec] {
  const end = (across: number, down: number): Vec => {
    let steps = 0;
    while (steps < REACH && sound.has(floor.beside(post, across * (steps + 1), down * (steps + 1)))) steps++;
    // An even count ends on a tile's centre, and so not on the very edge of the floor.
    const even = steps - (steps % 2);
    return floor.pointOf(floor.beside(post, across * even, down * even)!);
  };
  const [level, upright] = [[end(-1, 0), end(1, 0)] as const, [end(0, -1), end(0, 1)] as const];
  return distance(...upright) > distance(...level) ? upright : level;
}

function indexOfLeast(values: readonly number[]): number {
  return values.reduce((best, value, index) => (value < values[best]! ? index : best), 0);
}

/** Divides the posts into districts, round those that lie furthest from the start and from one another. */
function districtsOf(posts: readonly number[], start: Vec, count: number, floor: Floor): number[][] {
  const gaps = posts.map((post) => distance(floor.pointOf(post), start));
  const owners = posts.map(() => -1);
  let made = 0;
  for (; made < count; made++) {
    const widest = indexOfLeast(gaps.map((gap) => -gap));
    if (made > 0 && gaps[widest]! < (REACH / 2) * floor.tileSize) break;
    const seed = floor.pointOf(posts[widest]!);
    posts.forEach((post, index) => {
      const gap = distance(floor.pointOf(post), seed);
      if (gap <= gaps[index]!) [gaps[index], owners[index]] = [gap, made];
    });
  }
  return Array.from({ length: made }, (_, district) => posts.filter((_, index) => owners[index] === district));
}

function middleOf(district: readonly number[], floor: Floor): number {
  const points = district.map((post) => floor.pointOf(post));
  const mean = (axis: "x" | "y"): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  const centre = { x: mean("x"), y: mean("y") };
  return district[indexOfLeast(points.map((point) => distance(point, centre)))]!;
}

/** Where to look in a level that is too large to look at whole. */
function focusOf({ targets, walls, bounds }: Level): Vec {
  const wall = walls[walls.length >> 1] ?? bounds;
  return targets[0]?.position ?? ("polygon" in wall ? wall.polygon[0]! : wall.min);
}

/** Finds routes for walkers of `radius`, the same ones every time. Returns undefined if there is no floor. */
export function placeGuards(level: Level, walls: Walls, radius: number): Placement | undefined {
  const floor = new Floor(walls, level.bounds, level.tileSize, radius, focusOf(level));
  const area = findPlayArea(floor, level);
  if (!area) return undefined;
  const reached = area.start === undefined ? area.spots : floor.reachedFrom(area.start);
  // A scenario leaves doors out, so they join rooms, but nobody is posted in one.
  const doors = createWalls(level.walls.filter(({ door }) => door !== undefined));
  const ordered = reached.filter((spot) => !doors.blocked(floor.pointOf(spot), floor.pointOf(spot)));
  const count = Math.min(MOST_GUARDS, Math.ceil(area.spots.length / SPOTS_FOR_A_GUARD));

  function placeOn(spots: readonly number[], shortest: number): Placement | undefined {
    const sound = new Set(spots);
    const fitting = spots.filter((spot) => distance(...beatThrough(spot, sound, floor)) >= shortest * level.tileSize);
    const centres = fitting.filter((spot) => floor.isTileCentre(spot));
    const posts = centres.length > 0 ? centres : fitting;
    if (posts.length === 0) return undefined;
    const start = floor.pointOf(area!.start ?? posts[0]!);
    const routes = districtsOf(posts, start, count, floor).map((it) => beatThrough(middleOf(it, floor), sound, floor));
    // A guard sets out from the far end of its beat, so that it does not begin on top of the intruder.
    return { start, routes: routes.map(([a, b]) => (distance(a, start) < distance(b, start) ? [b, a] : [a, b])) };
  }

  for (const isSound of footings(area, floor)) {
    const placement = placeOn(ordered.filter(isSound).slice(0, MOST_SPOTS), GOOD_BEAT);
    if (placement) return placement;
  }
  return placeOn(ordered.slice(0, MOST_SPOTS), 0);
}
