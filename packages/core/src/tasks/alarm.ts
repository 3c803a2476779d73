import type { Alarm } from "../time/timers.ts";
import { leftToRight, type Position } from "./position.ts";

/** An alarm of one owner of tasks. */
export interface RankedAlarm extends Alarm {
  /** The owner's order among all. */
  readonly serial: number;
  /** Its order among that owner's alarms: the owner's own by number, then sleeps by their position in the tree. */
  readonly rank: number | Position;
}

/** Orders the alarms of one tick by rule 4. */
export function inTurn(a: RankedAlarm, b: RankedAlarm): number {
  if (a.serial !== b.serial) return a.serial - b.serial;
  const [first, second] = [a.rank, b.rank];
  if (typeof first === "number") return typeof second === "number" ? first - second : -1;
  return typeof second === "number" ? 1 : leftToRight(first, second);
}
