import { checkFunction } from "@watchword/checks";
import type { Runtime } from "@watchword/core";
import { copy, type Vec, type Walls } from "@watchword/space";

/** The share of a noise's range that gets past whatever the game's own `blocked` finds. */
const CARRY_PAST_BLOCKED = 0.5;

export type LineOfSightTest = (from: Vec, to: Vec) => boolean;

/** What blocks sight and muffles sound: the walls, and the game's own test. */
export interface Occlusion {
  readonly walls: Walls;
  readonly blocked: LineOfSightTest;
  /** Returns the share of a noise's range that gets from one point to another. */
  carry(from: Vec, to: Vec): number;
}

/** Makes the game's test safe. It gets copies. If it throws, the line is blocked, and that is reported once a tick. */
export function guardTest(ai: Pick<Runtime, "tick" | "report">, blocked: LineOfSightTest): LineOfSightTest {
  checkFunction("createPerception: blocked", blocked);
  let reportedOn: number | undefined;
  return (from, to) => {
    try {
      return blocked(copy(from), copy(to));
    } catch (error) {
      if (reportedOn !== ai.tick) ai.report(error);
      reportedOn = ai.tick;
      return true;
    }
  };
}

export function createOcclusion(walls: Walls, customTest: LineOfSightTest | undefined): Occlusion {
  return {
    walls,
    blocked: (from, to) => walls.blocked(from, to) || !!customTest?.(from, to),
    carry: (from, to) => walls.carry(from, to) * (customTest?.(from, to) ? CARRY_PAST_BLOCKED : 1),
  };
}
