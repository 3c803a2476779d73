import { checkFunction } from "@watchword/checks";
import type { ResumePoint } from "../tasks/resume-point.ts";
import { Task, type Details, type Parent } from "../tasks/task.ts";
import { OwnWait, type Wait } from "../waits/wait.ts";
import { ask, peek, type Condition } from "../waits/condition.ts";
import { TriggerListeners, namesOf, type TriggerListener, type Triggers } from "./trigger-listeners.ts";

class UntilTask extends Task {
  private readonly listeners: TriggerListeners;
  /** The condition has held while the body was paused. */
  private met = false;

  constructor(
    parent: Parent,
    index: number,
    private readonly condition: Condition,
    triggers: readonly string[],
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
    if (!point && ask(this.tree, this.condition)) this.end(false, undefined);
    else if (this.tree.mayWait()) this.listeners.open(point?.arms);
  }

  signalledWhilePaused(): void {
    this.met ||= peek(this.tree, this.condition) === true;
  }

  override armEnded(listener: TriggerListener): void {
    if (!this.met && !ask(this.tree, this.condition)) return this.listeners.remove(listener);
    this.abort();
    this.end(false, undefined);
  }

  protected abort(): void {
    this.listeners.close();
  }

  protected resumePoint(): ResumePoint {
    return { wait: this.kind, ...(this.met && { data: true }), arms: this.listeners.save() };
  }
}

/**
 * Waits until a condition holds. It checks on entry and after any of the triggers, and at no other time.
 *
 * @example
 * ```ts
 * import { trigger } from "watchword";
 * import { until } from "watchword/decide";
 *
 * const guardFell = trigger("guardFell");
 *
 * function* awaitLastStand(castle: { guards: number }) {
 *   yield* until(() => castle.guards === 0, [guardFell]);
 * }
 * ```
 */
export function until(condition: Condition, triggers: Triggers): Wait {
  checkFunction("until: the condition", condition);
  const names = namesOf("until: the second argument", triggers);
  return new OwnWait((parent, index) => new UntilTask(parent, index, condition, names));
}
