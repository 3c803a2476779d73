import { OneArm } from "../tasks/one-arm.ts";
import type { ResumePoint } from "../tasks/resume-point.ts";
import type { Parent, Task } from "../tasks/task.ts";
import { checkArms, type Arm, type ErrorOf, type ServicesOf, type ValueOf } from "./arm.ts";
import { OwnWait, type Wait } from "./wait.ts";

class HoldTask extends OneArm {
  private holding = false;

  constructor(
    parent: Parent,
    index: number,
    private readonly source: Arm,
  ) {
    super(parent, index);
  }

  get kind(): string {
    return "hold";
  }

  protected begin(point: ResumePoint | undefined): void {
    this.holding = true;
    this.parent.holdsChanged(1);
    this.runArm(0, this.source, point);
  }

  /** What is inside a hold runs on, whatever transition waits. */
  override isExposedTo(): boolean {
    return false;
  }

  override armEnded(arm: Task): void {
    this.abort();
    super.armEnded(arm);
  }

  protected override abort(): void {
    super.abort();
    if (!this.holding) return;
    this.holding = false;
    this.parent.holdsChanged(-1);
  }

  protected override resumePoint(): ResumePoint {
    return { wait: this.kind, arms: [this.arm?.save() ?? null] };
  }
}

/**
 * Runs a wait that a change of state must not interrupt, such as a strike that has to land. Transitions are delayed
 * until it ends.
 *
 * A rule with `preempt: true`, or one that leads to a final state, is not delayed. An enclosing `race` or `timeout`
 * still cancels it.
 *
 * @example
 * ```ts
 * import { hold, sleep } from "watchword";
 *
 * declare const sword: { raise(): void; strike(): void };
 *
 * function* attack() {
 *   yield* hold(function* () {
 *     sword.raise();
 *     yield* sleep("400 ms");
 *     sword.strike();
 *   });
 * }
 * ```
 */
export function hold<T extends Arm>(arm: T): Wait<ValueOf<T>, ErrorOf<T>, ServicesOf<T>> {
  checkArms("hold", [arm], 1);
  return new OwnWait((parent, index) => new HoldTask(parent, index, arm), [arm]);
}
