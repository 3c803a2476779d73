import type { Runner } from "../brain/runner.ts";
import type { Snapshot } from "./save/format.ts";

/** Saves and restores the frames of exact brains' generators (rule 19). Each hook but `unseal` is only for such a brain. */
export interface FrameStore {
  /** Adds the frames to the snapshot that `take` makes. A `live` one goes through no JSON, and may hold any object. */
  snapshot(runner: Runner, take: () => Snapshot, live: boolean): Snapshot;
  /** Why each part that the last snapshot could not keep will start from its top. */
  causes(runner: Runner): readonly string[];
  /** Turns a snapshot's `frames` into what a save holds; and back, with a throw if they are damaged. */
  seal(snapshot: Snapshot): unknown;
  unseal(what: string, saved: Snapshot): Snapshot["frames"];
  /** Runs `cancel`, in which generators stop without their `finally` blocks. A release has no snapshot to come `next`. */
  setAside(runner: Runner, cancel: () => void, next?: Snapshot): void;
  /** Runs `restart`, in which generators take their frames from the snapshot. */
  resume(runner: Runner, restart: () => void, snapshot: Snapshot, convertTime?: (ms: number) => number): void;
}

/** Compiled code fills this in, through `watchword/frames`. Until then, no definition can be exact. */
export const frames: { store?: FrameStore } = {};
