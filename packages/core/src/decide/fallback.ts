import { isSetback } from "../tasks/bugs.ts";
import { checkArms, type Arm, type ErrorOf, type ServicesOf, type ValueOf } from "../waits/arm.ts";
import type { Wait } from "../waits/wait.ts";
import { SequenceWait } from "../waits/sequence.ts";

/**
 * Tries waits in order, and returns the value of the first that succeeds: the plain selector of a behaviour tree. If
 * none does, it fails with the last one's error.
 *
 * @example
 * ```ts
 * import type { Wait } from "watchword";
 * import { fallback } from "watchword/decide";
 *
 * declare const openDoor: Wait<void, Error>;
 * declare const pickLock: Wait<void, Error>;
 * declare const breakDoor: Wait;
 *
 * function* getIn() {
 *   yield* fallback(openDoor, pickLock, breakDoor);
 * }
 * ```
 */
export function fallback<Arms extends readonly Arm[]>(
  ...arms: Arms
): Wait<ValueOf<Arms[number]>, ErrorOf<Arms[number]>, ServicesOf<Arms[number]>> {
  checkArms("fallback", arms, 1);
  return new SequenceWait("fallback", arms, isSetback);
}
