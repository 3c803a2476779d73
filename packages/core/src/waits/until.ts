import { checkFunction, checkOptions, isObject, refuse } from "@watchword/checks";
import type { ResumePoint } from "../tasks/resume-point.ts";
import { startArm } from "../tasks/start-arm.ts";
import { isTaskSource } from "../tasks/task-source.ts";
import { Task, type Details, type Parent } from "../tasks/task.ts";
import { toMillis, type Duration } from "../time/duration.ts";
import { sleepMillis } from "./sleep.ts";
import { OwnWait, type Wait } from "./wait.ts";
import { ask, peek, type Condition } from "./condition.ts";
import { TriggerListeners, namesOf, TriggerListener, type Triggers } from "./trigger-listeners.ts";

/** When an `until` checks its condition again. */
export interface UntilOptions {
  /** The triggers after which it checks. */
  readonly on?: Triggers | undefined;
  /**
   * An interval at which it checks, for a fact that changes with no signal. With 0 that is every tick. It stands still
   * in a pause, as a sleep does.
   */
  readonly every?: Duration | undefined;
}

class UntilTask extends Task {
  private readonly listeners: TriggerListeners;
  /** The condition has held while the body was paused. */
  private met = false;
  /** The sleep until it checks for `every`. */
  private pulse: Task | undefined = undefined;

  constructor(
    parent: Parent,
    index: number,
    private readonly condition: Condition,
    triggers: readonly string[],
    private readonly every: number,
  ) {
    super(parent, index);
    this.listeners = new TriggerListeners(this, triggers);
  }

  get kind(): string {
    return "until";
  }

  override describe(): Details {
    return { ...(this.condition.name && { label: this.condition.name }), listens: this.listeners.names };
  }

  protected begin(point: ResumePoint | undefined): void {
    this.met = point?.data === true;
    if (!point && ask(this.tree, this.condition)) return this.end(false, undefined);
    if (!this.tree.mayWait()) return;
    this.listeners.open(point?.arms);
    if (this.every < Infinity) this.startPulse(point?.arms?.find((arm) => arm?.wait === "sleep"));
    else if (this.listeners.names.length === 0) this.warnOfNoWaking();
  }

  signalledWhilePaused(): void {
    this.met ||= peek(this.tree, this.condition) === true;
  }

  override armEnded(arm: Task): void {
    if (this.met || ask(this.tree, this.condition)) {
      this.abort();
      this.end(false, undefined);
    } else if (arm instanceof TriggerListener) this.listeners.remove(arm);
    else this.startPulse(undefined);
  }

  protected abort(): void {
    this.listeners.close();
    this.pulse?.cancel();
  }

  protected resumePoint(): ResumePoint {
    const arms = this.listeners.save().concat(this.pulse?.save() ?? []);
    return { wait: this.kind, ...(this.met && { data: true }), arms };
  }

  private startPulse(point: ResumePoint | null | undefined): void {
    this.pulse = startArm(this, 0, sleepMillis(this.every), point);
  }

  private warnOfNoWaking(): void {
    this.tree.owner.env.warn({
      code: "until-never-wakes",
      message:
        `until(${String(this.condition).slice(0, 80)}) has no trigger and no interval, so it never checks again. ` +
        'List the triggers that change the condition, or pass { every: "200 ms" }.',
    });
  }
}

/**
 * Waits until a condition holds. It checks on entry, after any of the triggers, at each interval of `every`, and at no
 * other time. If the condition held at any point during a reaction, it ends when that does.
 *
 * @example
 * ```ts
 * import { trigger, until } from "watchword";
 *
 * const guardFell = trigger("guardFell");
 *
 * function* awaitLastStand(castle: { guards: number; gateOpen: boolean }) {
 *   yield* until(() => castle.guards === 0, [guardFell]);
 *   yield* until(() => castle.gateOpen, { every: "200 ms" });
 * }
 * ```
 */
export function until(condition: Condition, triggers: Triggers | UntilOptions): Wait {
  checkFunction("until: the condition", condition);
  const what = "until: the second argument";
  if (!isObject(triggers) && !Array.isArray(triggers))
    refuse(what, triggers, "a trigger, a list of them, or { every }");
  const listed = Array.isArray(triggers) || isTaskSource(triggers);
  const { on = [], every = Infinity } = listed ? { on: triggers } : checkOptions(what, triggers, ["on", "every"]);
  const names = namesOf(listed ? what : "until: on", on);
  const ms = toMillis(every as Duration, "until: every");
  return new OwnWait((parent, index) => new UntilTask(parent, index, condition, names, ms));
}
