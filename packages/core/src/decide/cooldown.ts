import { checkName, refuse } from "@watchword/checks";
import { runnerOf, runnerOfTask } from "../brain/runner.ts";
import { OneArm } from "../tasks/one-arm.ts";
import type { ResumePoint } from "../tasks/resume-point.ts";
import type { Details, Parent, Task } from "../tasks/task.ts";
import { toMillis, type Duration } from "../time/duration.ts";
import { checkArms, type Arm, type ErrorOf, type ServicesOf, type ValueOf } from "../waits/arm.ts";
import { OwnTrigger, type Trigger } from "../waits/trigger.ts";
import { OwnWait, type Wait } from "../waits/wait.ts";
import { Cooldowns, leftOf } from "./cooldowns.ts";
import { coolingDown, type Declined } from "./declined.ts";

class CooldownTask extends OneArm {
  private used = false;

  constructor(
    parent: Parent,
    index: number,
    private readonly name: string,
    private readonly ms: number,
    private readonly source: Arm,
  ) {
    super(parent, index);
  }

  get kind(): string {
    return "cooldown";
  }

  override describe(): Details {
    return { label: this.name };
  }

  protected begin(point: ResumePoint | undefined): void {
    if (!point && leftOf(runnerOfTask(this), this.name) > 0) return this.end(true, coolingDown(this.name));
    this.used = true;
    this.runArm(0, this.source, point);
  }

  override armEnded(arm: Task): void {
    this.abort();
    super.armEnded(arm);
  }

  protected override abort(): void {
    super.abort();
    const runner = runnerOfTask(this);
    // A load does not end the arm, but sets it aside.
    if (this.used && this.ms > 0 && !runner.env.gate.loading) runner.attach(Cooldowns).start(this.name, this.ms);
    this.used = false;
  }
}

const nameOf = (what: string, name: unknown): string =>
  name instanceof OwnTrigger ? name.name : checkName(what, name);

/**
 * Limits how often a wait can run: the cooldown decorator of a behaviour tree. It runs `arm`, and starts the brain's
 * cooldown of that name once `arm` has ended, in whatever way. During the cooldown it fails with `Declined` instead,
 * and a reaction that fails so just ends.
 *
 * A cooldown counts game time through reactions and changes of state, and signals the trigger of its name as it ends.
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
  return new OwnWait((parent, index) => new CooldownTask(parent, index, key, ms, arm), [arm]);
}

/** Returns the milliseconds left of a brain's or an npc's cooldown, or 0 if it is ready. */
export function cooldownLeft(
  who: { readonly id: string; readonly blackboard: unknown },
  name: string | Trigger,
): number {
  return leftOf(runnerOf("cooldownLeft", who), nameOf("cooldownLeft: the name", name));
}
