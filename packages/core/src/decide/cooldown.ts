import { checkName, refuse } from "@watchword/checks";
import { attach } from "../brain/attachments.ts";
import { runnerOf } from "../brain/runner.ts";
import { toMillis, type Duration } from "../time/duration.ts";
import { checkArms, type Arm, type ErrorOf, type ServicesOf, type ValueOf } from "../waits/arm.ts";
import { OwnTrigger, type Trigger } from "../waits/trigger.ts";
import { OwnWait, type Wait } from "../waits/wait.ts";
import { CooldownTask, type CooldownKeeper } from "./cooldown-task.ts";
import { Cooldowns, leftOf } from "./cooldowns.ts";
import type { Declined } from "./declined.ts";

const nameOf = (what: string, name: unknown): string =>
  name instanceof OwnTrigger ? name.name : checkName(what, name);

/**
 * Limits how often a wait can run: the cooldown decorator of a behaviour tree. It runs `arm`, and starts the brain's
 * cooldown of that name once `arm` has ended, in whatever way. During the cooldown it fails with `Declined` instead,
 * and a reaction that fails so just ends.
 *
 * A cooldown counts game time through reactions and changes of state, and signals the trigger of its name as it ends.
 *
 * List that trigger among those of a `when`, or in `utility`'s `on`, and a branch or action that failed while it ran is
 * tried again as it ends. With `cooldownLeft` in its condition, a branch is not even tried meanwhile.
 *
 * @example
 * ```ts
 * import type { Wait } from "watchword";
 * import { cooldown, fallback } from "watchword/decide";
 *
 * declare const fireball: Wait;
 * declare const stab: Wait;
 *
 * function* attack() {
 *   yield* fallback(cooldown("fireball", "8 seconds", fireball), stab);
 * }
 * ```
 */
export function cooldown<T extends Arm>(
  name: string | Trigger,
  duration: Duration,
  arm: T,
): Wait<ValueOf<T>, ErrorOf<T> | Declined, ServicesOf<T>> {
  const key = nameOf("cooldown: the name", name);
  const ms = toMillis(duration, "cooldown: the duration");
  if (ms === Infinity) refuse("cooldown: the duration", duration, "finite", "For once only, use the blackboard.");
  checkArms("cooldown", [arm], 1);
  const keeper: CooldownKeeper = {
    name: key,
    admit: (runner, restored) => restored || leftOf(runner, key) === 0,
    release(runner, ended) {
      if (ended && ms > 0) attach(runner, Cooldowns).start(key, ms);
    },
  };
  return new OwnWait((parent, index) => new CooldownTask(parent, index, keeper, arm), [arm]);
}

/** Returns the milliseconds left of a brain's or an npc's cooldown, or 0 if it is ready. */
export function cooldownLeft(
  who: { readonly id: string; readonly blackboard: unknown },
  name: string | Trigger,
): number {
  return leftOf(runnerOf("cooldownLeft", who), nameOf("cooldownLeft: the name", name));
}
