import { anything, type Check } from "@watchword/checks";
import { checkTimeScale } from "./handles.ts";
import type { Runner } from "./runner.ts";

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

const TIME_SCALE: BrainPart<number> = {
  key: "timeScale",
  save: ({ timeScale }) => (timeScale === 1 ? undefined : timeScale),
  checker: () => checkTimeScale,
  restore: (runner, saved = 1) => void (runner.timeScale = saved),
};

/** Stands in for a part whose code the game does not import. None of its brains could use what a save has there. */
const unused = (key: string): BrainPart => ({ key, save() {}, checker: () => anything, restore() {} });

/** The parts of a saved brain, in the order in which they are saved and restored: its own time before any delay. */
export const BRAIN_PARTS: BrainPart[] = [
  TIME_SCALE,
  /* @__PURE__ */ unused("frozen"),
  /* @__PURE__ */ unused("cooldowns"),
  /* @__PURE__ */ unused("bookmarks"),
];

/**
 * Puts in the part that saves an attachment, and returns the attachment's class. Mark the call as pure, so that a bundler
 * drops it, and the part, with the last use of that class.
 */
export function savedBy<Class>(part: BrainPart, attachment: Class): Class {
  BRAIN_PARTS[BRAIN_PARTS.findIndex(({ key }) => key === part.key)] = part;
  return attachment;
}
