import { checkOptions, checkWhole } from "@watchword/checks";
import { toMillis, type Duration } from "../time/duration.ts";
import { isSetback } from "../tasks/bugs.ts";
import { checkArms, type Arm, type ErrorOf, type ServicesOf, type ValueOf } from "../waits/arm.ts";
import type { Wait } from "../waits/wait.ts";
import { sequence, SequenceWait } from "../waits/sequence.ts";
import { sleepMillis } from "../waits/sleep.ts";

/**
 * Runs a wait until it succeeds, at most `attempts` times in all, and otherwise fails with the last attempt's error.
 * The option `delay` is the time between attempts: by default none, or one tick where `attempts` is Infinity.
 *
 * @example
 * ```ts
 * import type { Wait } from "watchword";
 * import { retry } from "watchword/decide";
 *
 * declare const pickLock: Wait<void, Error>;
 *
 * function* breakIn() {
 *   yield* retry(3, pickLock, { delay: "1 second" });
 * }
 * ```
 */
export function retry<T extends Arm>(
  attempts: number,
  arm: T,
  options: { readonly delay?: Duration | undefined } = {},
): Wait<ValueOf<T>, ErrorOf<T>, ServicesOf<T>> {
  if (attempts !== Infinity) checkWhole("retry: the number of attempts", attempts, 1);
  checkArms("retry", [arm], 1);
  checkOptions("retry: options", options, ["delay"]);
  const { delay = attempts === Infinity ? 0 : undefined } = options;
  const again = delay === undefined ? arm : sequence(sleepMillis(toMillis(delay, "retry: delay")), arm);
  return new SequenceWait("retry", [arm, again], isSetback, attempts);
}
