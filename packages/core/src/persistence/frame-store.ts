import type { Path } from "@watchword/checks";
import type { Runner } from "../brain/runner.ts";
import type { Snapshot } from "./save/format.ts";

/** One object for all the snapshots of one moment. */
export interface Occasion {
  /** They will go through no JSON, and may hold any object. */
  readonly live?: boolean;
  /** The store's own: what it has found out about the game's objects. */
  searches?: unknown;
}

/** Saves and restores the frames of exact brains' generators (rule 19). Each hook but `unseal` is only for such a brain. */
export interface FrameStore {
  /** Adds the frames to the snapshot that `take` makes. */
  snapshot(runner: Runner, take: () => Snapshot, occasion: Occasion): Snapshot;
  /** Why each part that the last snapshot could not keep will start from its top. */
  causes(runner: Runner): readonly string[];
  /** Turns a snapshot's `frames` into what a save holds, in place; and back, with a throw if they are damaged. */
  seal(snapshot: Snapshot): void;
  unseal(path: Path, saved: Snapshot): void;
  /** Runs `cancel`, in which generators stop without their `finally` blocks. A release has no snapshot to come `next`. */
  setAside(runner: Runner, cancel: () => void, next?: Snapshot): void;
  /** Runs `restart`, in which generators take their frames from the snapshot. */
  resume(runner: Runner, restart: () => void, snapshot: Snapshot, convertTime?: (ms: number) => number): void;
}

/** Compiled code fills this in, through `watchword/frames`. Until then, no definition can be exact. */
export const frames: { store?: FrameStore } = {};
