import type { Brain } from "../brain/brain.ts";
import type { ArrivingWait, SavedWait } from "./saved-wait.ts";

/** What `Luggage.unpack` is given, to fit an adopted brain to this runtime. */
export interface Arrival {
  readonly waits: readonly ArrivingWait[];
  /** Takes a tick of the sender's clock to this one, as far from now as it was there. It can be below 0. */
  convertTick(tick: number): number;
  /** Takes a value of the sender's `now()` to this clock, as far from now as it was there. */
  convertTime(time: number): number;
}

/** What a system keeps for one brain, and how that goes with the brain to another runtime. */
export interface Luggage<Part = unknown> {
  /** Its key in a parcel, by default the system's name. Systems may share one, if only one of them packs for any brain. */
  readonly name?: string;
  /**
   * Returns this system's data about the brain, if it has any. Use plain data, Map and Set, as on a blackboard. Change
   * nothing: the release can still fail.
   */
  pack?(brain: Brain): Part | undefined;
  /** Called when the brain has been packed and is about to go. The system's `remove` follows. */
  leave?(brain: Brain): void;
  /** Throws to refuse a parcel, before anything has changed. `part` is undefined if there is none. */
  check?(part: unknown, waits: readonly SavedWait[]): void;
  /** Called for each adopted brain, once its host is built and its data restored, and before its body starts again. */
  unpack(brain: Brain, part: Part | undefined, arrival: Arrival): void;
}
