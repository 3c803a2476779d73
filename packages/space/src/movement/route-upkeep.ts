// What a walk does when its walls change. Only walls that can change bring this into a game.
import type { WallChange, Walls } from "../fixed-walls.ts";
import { passesNear } from "../passes-near.ts";
import { onGround } from "../paths/ground.ts";
import { gap, type Spot } from "../paths/obstacle.ts";
import { same, type Up, type Vec } from "../vec.ts";
import type { Progress } from "./progress.ts";

/** A walk's route, as upkeep knows it. */
export interface Tended extends Progress {
  readonly navigator: { readonly radius: number; readonly costed: boolean };
  /** The version of the walls that `stale` is about. */
  version: number;
  clear(from: Vec, to: Vec): boolean;
  ask(position: Vec, target: Vec): void;
  drop(): void;
}

/** Walls that can change have this. */
export interface Tending {
  /**
   * Notes whether what has changed bears on the path of a walker that stands `at` a place. Given the `target` that it is
   * bound for, it also acts on that.
   */
  tend(route: Tended, at: Vec | undefined, target?: Vec): void;
}

/** Its path goes all the way to the point that it was planned for. */
const isWhole = ({ points, planned }: Progress): boolean =>
  !!points?.length && !!planned && same(points.at(-1)!, planned);

/** The state of all doors, as version 1 of the save format has it. */
const doorState = (walls: Walls): string => walls.doors.map((door) => (walls.isOpen(door) ? "o" : "x")).join("");

/** Whether a change has opened ground by which the two ends of a path with a turn in it are nearer than along that. */
function mayShorten(path: readonly Vec[], changes: readonly WallChange[], radius: number, up: Up): boolean {
  if (path.length < 3 || !changes.some(({ opens }) => opens)) return false;
  const spots = path.map((point) => onGround(point, up));
  const length = spots.reduce((sum, spot, index) => sum + gap(spots[index - 1] ?? spot, spot), 0);
  return changes.some(({ opens, left, top, right, bottom }) => {
    const from = (spot: Spot): number =>
      gap(spot, { x: Math.max(left, Math.min(right, spot.x)), y: Math.max(top, Math.min(bottom, spot.y)) }) - radius;
    return opens && from(spots[0]!) + from(spots.at(-1)!) < length;
  });
}

export function tend(walls: Walls, route: Tended, at: Vec | undefined, target: Vec | undefined): void {
  const { navigator, points, doors, request } = route;
  if (route.version !== walls.version && points && at && route.at) {
    const changes = walls.changesSince(route.version);
    const path = [at, ...points];
    if (changes && mayShorten(path, changes, navigator.radius, walls.up)) route.stale = "shorter";
    // Any change may lengthen a path that ends short.
    else if (!isWhole(route) || !changes || passesNear(path, changes, navigator.radius, walls.up)) route.stale ||= true;
  }
  route.version = walls.version;
  if (!target || !points || !(route.stale || (doors !== undefined && doors !== doorState(walls)))) return;
  // A path that has been cut is given up. One that may no longer be the best is walked until there is a better.
  if (points.some((point, index) => !route.clear(points[index - 1] ?? at!, point))) route.drop();
  else if (!request && (!isWhole(route) || navigator.costed || route.stale === "shorter")) route.ask(at!, target);
}
