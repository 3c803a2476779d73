import { checkFunction } from "@watchword/checks";
import { checkArms, type Arm, type ErrorOf, type ServicesOf, type ValueOf } from "../waits/arm.ts";
import { forever } from "../waits/forever.ts";
import { race } from "../waits/race.ts";
import type { Wait } from "../waits/wait.ts";
import { createWait } from "./create-wait.ts";

/**
 * Sets something up in the game for as long as an arm runs, by default until it is cancelled. `setup` returns the function
 * that undoes it. Unlike code round a `try`, the set-up is undone before a load and done again after it, so it also holds
 * for a new host.
 *
 * @example
 * ```ts
 * import { sleep, withSetup } from "watchword";
 *
 * export function* keepWatch(lamp: { lit: boolean }) {
 *   const light = () => {
 *     lamp.lit = true;
 *     return () => (lamp.lit = false);
 *   };
 *   yield* withSetup(light, sleep("10 seconds"));
 * }
 * ```
 */
export function withSetup<T extends Arm = Wait<never>>(
  setup: () => (() => unknown) | void,
  arm: T = forever as Arm as T,
): Wait<ValueOf<T>, ErrorOf<T>, ServicesOf<T>> {
  checkFunction("withSetup: the set-up", setup);
  checkArms("withSetup", [arm], 1);
  const untilCancelled = createWait<never>("set-up", () => {
    const cleanup = setup();
    if (cleanup !== undefined) checkFunction("withSetup: what the set-up returned", cleanup);
    return { cancel: () => cleanup?.() };
  });
  return race(untilCancelled, arm);
}
