import type { Barrier } from "../paths/navigator.ts";
import type { Vec } from "../vec.ts";
import type { Request } from "./planner.ts";

/** How far a walk has got. It is what a save holds. */
export interface Progress {
  /** The fixed goal of a `moveTo`. */
  readonly goal?: Vec | undefined;
  /** The turns still ahead, and the end. Missing until there is a path. */
  points?: Vec[] | undefined;
  /** The point that this path was planned for. */
  planned?: Vec | undefined;
  /** What the path ends at, if that has to be breached. */
  barrier?: Barrier | undefined;
  /** Where the walker last stood. Found anywhere else, it has been displaced. */
  at?: Vec | undefined;
  /** For a solid walker: the least that it has had to go, and the seconds since that fell. */
  stall?: readonly number[] | undefined;
  /** The walls have changed in a way that may bear on the path, or with `"shorter"`, that may have opened a shorter one. */
  stale?: boolean | "shorter" | undefined;
  /** Only from a save of version 1, in place of that: the state of all doors when the path was last checked. */
  doors?: string | undefined;
  request?: Request | undefined;
  unreachable?: boolean | undefined;
}

/** A copy that has these keys, and no others. */
export function progressOf(progress: Progress): Progress {
  const { goal, points, planned, barrier, at, stall, stale, doors, request, unreachable } = progress;
  return { goal, points, planned, barrier, at, stall, stale, doors, request, unreachable };
}

/** A copy that has no key without a value, for a save. */
export function trimProgress(progress: Progress): Progress {
  const trimmed: Record<string, unknown> = {};
  for (const key in progress) if (progress[key as never] !== undefined) trimmed[key] = progress[key as never];
  return trimmed;
}
