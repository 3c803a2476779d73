import { checkBoolean, checkOptions, checkVec, isVec } from "@watchword/checks";
import type { Wait } from "@watchword/core";
import type { Path } from "../paths/paths.ts";
import { copy, distance, type Pose, type Up, type Vec } from "../vec.ts";
import type { Walls } from "../walls.ts";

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

/** The options of `moveTo`. */
export interface MoveOptions {
  /** Where there is no way to the point, go as near as there is one and end there, rather than fail. */
  readonly nearest?: boolean | undefined;
}

/**
 * What a brain walks with. `createMovement` makes these, and a physics engine or a navmesh can stand behind the same
 * interface. Cancelling a wait stops the legs where they are, and a reaction that waits makes them stand meanwhile.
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
  /** Walks to a point, round any walls, and ends in a move phase, exactly on it. */
  moveTo(point: Vec, options?: MoveOptions): Wait<void, Unreachable | Superseded>;
  /** Walks towards a point that it reads anew on each tick. It never ends. */
  follow(point: () => Vec): Wait<never, Superseded>;
  /** Keeps facing a point. It never ends: race it with a walk. */
  watch(point: () => Vec): Wait<never>;
}

export const superseded = (who: string): Superseded =>
  new Superseded(`${who} it began a walk while another was running.`);

/** Whether an approach is close enough. Height counts only if both have one, and without `within` nothing is. */
export function isWithin(position: Vec, { x, y, z = position.z }: Vec, within: number | undefined): boolean {
  return within !== undefined && distance(position, { x, y, z: position.z === undefined ? undefined : z }) <= within;
}

/** `moveTo`'s arguments, checked and copied. */
export function readGoal(who: string, point: Vec, options: MoveOptions | undefined): { goal: Vec; nearest: boolean } {
  const goal = copy(isVec(point) ? point : checkVec(`${who} moveTo's point`, point));
  if (options === undefined) return { goal, nearest: false };
  const { nearest = false } = checkOptions(`${who} moveTo's options`, options, ["nearest"]);
  return { goal, nearest: checkBoolean(`${who} moveTo's nearest`, nearest) };
}
