import type { Check } from "@watchword/checks";
import type { Runner } from "../brain/runner.ts";
import type { ErrorClass } from "./save/codec.ts";

/** How state that a higher layer keeps for each brain goes into a save, as plain JSON under one key of that brain. */
export interface BrainPart<Saved = unknown> {
  readonly key: string;
  /** Returns undefined if there is nothing to save. */
  save(runner: Runner): Saved | undefined;
  /** Makes the check of a saved part. `due` checks a tick that is still to come. */
  checker(due: Check): Check;
  /** Takes its ticks to another clock. */
  retime?(saved: Saved, convert: (tick: number) => number): Saved;
  /** Replaces what a suspended brain has. No code of the game's may run. */
  restore(runner: Runner, saved: Saved | undefined): void;
}

/** What higher layers add to the format of saves. */
export interface Extensions {
  readonly parts: readonly BrainPart[];
  /** The errors that their waits fail with. */
  readonly errors: readonly ErrorClass[];
}
