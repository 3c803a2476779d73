import { anything } from "@watchword/checks";
import type { BrainPart } from "./brain-part.ts";
import { FREEZE, TIME_SCALE } from "./own-time.ts";

/** Stands in for a part whose code the game does not import. None of its brains could use what a save has there. */
const unused = (key: string): BrainPart => ({ key, save() {}, checker: () => anything, restore() {} });

/** The parts of a saved brain, in the order in which they are saved and restored. */
export const BRAIN_PARTS: BrainPart[] = [
  TIME_SCALE,
  FREEZE,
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
