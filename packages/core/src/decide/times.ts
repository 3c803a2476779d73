import { checkWhole } from "@watchword/checks";
import { checkArms, type Arm, type ErrorOf, type ServicesOf, type ValueOf } from "../waits/arm.ts";
import type { Wait } from "../waits/wait.ts";
import { repeat } from "../waits/repeat.ts";
import { SequenceWait } from "../waits/sequence.ts";

/** Runs a wait `count` times, and returns its last value. The first failure ends it. With Infinity it is `repeat`. */
export function times<T extends Arm>(count: number, arm: T): Wait<ValueOf<T> | undefined, ErrorOf<T>, ServicesOf<T>> {
  if (count !== Infinity) checkWhole("times: the count", count);
  checkArms("times", [arm], 1);
  return count === Infinity ? repeat<[T]>(arm) : new SequenceWait("times", [arm], undefined, count);
}
