import type { Brain } from "../brain/brain.ts";
import type { ArrivingWait, SavedWait } from "./saved-wait.ts";

/** What `Luggage.unpack` needs to fit an adopted brain to this runtime: its custom waits, and clock conversions. */
export interface Arrival {
  /** The brain's running custom waits. */
  readonly waits: readonly ArrivingWait[];
  /** Converts a tick of the sender's clock to this one, as far from now as it was there. The result can be below 0. */
  convertTick(tick: number): number;
  /** Converts a value of the sender's `now()` to this clock, as far from now as it was there. */
  convertTime(time: number): number;
}

/** The hooks that move a system's data about one brain to another runtime, on `release` and `adopt`. */
export interface Luggage<Part = unknown> {
  /**
   * The data's key in a parcel, by default the system's name. Systems may share one, if only one of them packs for any
   * brain.
   */
  readonly name?: string;
  /**
   * Returns this system's data about the brain, if it has any. Use plain data, Map and Set, as on a blackboard. Change
   * nothing: the release can still fail.
   */
  pack?(brain: Brain): Part | undefined;
  /** Called when the brain has been packed and is about to go. The system's `remove` follows. */
  leave?(brain: Brain): void;
  /**
   * Validates this system's data in a parcel, before anything has changed. Throw to refuse the parcel. `part` is
   * undefined if there is none.
   */
  check?(part: unknown, waits: readonly SavedWait[]): void;
  /**
   * Restores this system's data about a brain. Called for each adopted brain, once its host is built and its own data
   * restored, and before its `run` starts again.
   */
  unpack(brain: Brain, part: Part | undefined, arrival: Arrival): void;
}
