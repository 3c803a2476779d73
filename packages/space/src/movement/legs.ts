import { checkBoolean, checkFunction, checkOptions, checkVec, isVec } from "@watchword/checks";
import type { Wait } from "@watchword/core";
import type { Barrier } from "../paths/navigator.ts";
import type { Path } from "../paths/find-path.ts";
import { copy, distance, type Pose, type Up, type Vec } from "../vec.ts";
import type { Walls } from "../fixed-walls.ts";

/** The error of a walk whose goal no path leads to. */
export class Unreachable extends Error {
  override readonly name = "Unreachable";
  /** For `Effect.catchTag`. */
  readonly _tag = "Unreachable";
}

/** The error of a walk that a newer walk on the same legs has replaced. */
export class Superseded extends Error {
  override readonly name = "Superseded";
  /** For `Effect.catchTag`. */
  readonly _tag = "Superseded";
}

/** The error of a walk with `breach: true` that has come to something that must be broken through. */
export class Blocked extends Error {
  override readonly name = "Blocked";
  /** For `Effect.catchTag`. */
  readonly _tag = "Blocked";
  /** What is in the way: `{ id }` for a wall, and `{ column, row }` for a tile. */
  readonly by: Barrier;

  /** Without `by`, as when a save makes it anew, that must be set afterwards. */
  constructor(message?: string, by?: Barrier) {
    super(message);
    this.by = by!;
  }
}

/** The option with which a walk may plan through walls. */
export interface BreachOption {
  /**
   * Plans through walls and tiles that have a `breach`, at that extra cost. The walk stops at the first, and fails with
   * `Blocked`. The goal itself may lie in such a wall.
   */
  readonly breach?: boolean | undefined;
}

/** `Blocked`, if a walk with these options may breach. */
export type BlockedIf<Options> = Options extends { readonly breach: infer Breach }
  ? true extends Breach
    ? Blocked
    : never
  : never;

/** The options of `moveTo`. */
export interface MoveOptions extends BreachOption {
  /** Where there is no way to the point, go as near as there is one and end there, rather than fail. */
  readonly nearest?: boolean | undefined;
}

/**
 * What a brain walks with. `createMovement` makes these, and a physics engine or a navmesh can stand behind the same
 * interface. Cancelling a wait stops the legs where they are, and a reaction that waits makes them stand meanwhile.
 *
 * A walker faces the way it goes, unless it watches something, and moves in `z` only if both its position and the point
 * have one. A new walk fails a running one with `Superseded`, but not one that a reaction has paused. In a freeze, or
 * at a `timeScale` of 0, it neither moves, turns nor arrives. A point that is not finite faults the brain, unless it is
 * the position of a spoilt pose. Past a length of about 1e154, a `moveTo` fails with `Unreachable`, and a `follow`
 * stands.
 *
 * The steering waits use only `follow` and `moveTo`, so they work on any legs:
 *
 * - Without `pose`, `flee`, `keepDistance`, `wander` and `flock` throw, and `intercept` takes no lead.
 * - Without `walls`, one that flees or roams tries another way after half a second with no headway, and places may be
 *   in walls.
 * - Without `speed`, that is measured. Without `radius`, a ring has no second row, unless it has a `spacing`.
 *
 * They measure distances in a straight line on the ground, and decide ten times a second of the brain's time, or in
 * `intercept` on each tick. A place in a ring, flock or formation is kept through a reaction, a freeze and a save.
 */
export interface Legs {
  /** Units per second, if the legs know it. */
  readonly speed?: number;
  /** The pose that the legs move, if they know it. */
  readonly pose?: Pose | undefined;
  /** The axis that points up. Default `"z"`. */
  readonly up?: Up;
  /** How far the legs keep from walls and from others. Driven legs have none. */
  readonly radius?: number;
  /** The walls that the legs go round. Driven legs have none. */
  readonly walls?: Walls;
  /** Returns at once the path that `moveTo(point, { nearest: true })` would take from here. Driven legs lack it. */
  pathTo?(point: Vec): Path;
  /** Returns the point on the floor under another. Legs that walk on several floors have it. */
  readonly footing?: ((point: Vec) => Vec) | undefined;
  /** Stands in for `untilReachable`, for legs that know for themselves when a way has opened. */
  untilReachable?(point: Vec): Wait;
  /**
   * Walks to a point, round any walls, and ends exactly on it, or where the path moved it out of a wall. It ends in a
   * move phase, even if it stood there already, and fails with `Unreachable` if there is no way. Distance left over
   * carries round corners, but not into the next walk.
   */
  moveTo<Options extends MoveOptions>(
    point: Vec,
    options?: Options,
  ): Wait<void, Unreachable | Superseded | BlockedIf<Options>>;
  /**
   * Walks towards a point that it reads anew on each tick. It never ends. It goes as near as it can, and plans again
   * once the point is out of sight of its last turn, and has moved by a tenth of the distance to it.
   */
  follow<Options extends BreachOption>(
    point: () => Vec,
    options?: Options,
  ): Wait<never, Superseded | BlockedIf<Options>>;
  /** Keeps facing a point. It never ends: race it with a walk. Of several, the latest holds. */
  watch(point: () => Vec): Wait<never>;
}

export const superseded = (who: string): Superseded =>
  new Superseded(`${who} it began a walk while another was running.`);

/** Whether an approach is close enough. Height counts only if both have one, and without `within` nothing is. */
export function isWithin(position: Vec, { x, y, z = position.z }: Vec, within: number | undefined): boolean {
  return within !== undefined && distance(position, { x, y, z: position.z === undefined ? undefined : z }) <= within;
}

/** A walk's options, checked. `keys` are those that it takes. */
export function readTerms(
  call: string,
  options: unknown,
  keys: readonly string[],
): { nearest: boolean; breach: boolean } {
  const { nearest = false, breach = false } =
    options === undefined ? {} : checkOptions(`${call}'s options`, options, keys);
  return { nearest: checkBoolean(`${call}'s nearest`, nearest), breach: checkBoolean(`${call}'s breach`, breach) };
}

/** `moveTo`'s arguments, checked and copied. */
export function readGoal(who: string, point: Vec, options: unknown): { goal: Vec; nearest: boolean; breach: boolean } {
  const goal = copy(isVec(point) ? point : checkVec(`${who} moveTo's point`, point));
  return { goal, ...readTerms(`${who} moveTo`, options, ["nearest", "breach"]) };
}

/** Checks the arguments of `follow`, and returns whether it is to breach. */
export function readFollow(who: string, point: unknown, options: unknown): boolean {
  checkFunction(`${who} follow's argument, as in follow(() => point),`, point);
  return readTerms(`${who} follow`, options, ["breach"]).breach;
}
