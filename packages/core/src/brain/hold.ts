import { OneArm } from "../tasks/one-arm.ts";
import type { ResumePoint } from "../tasks/resume-point.ts";
import { stall, wakeFirst, type Resumable } from "../tasks/task-tree.ts";
import { RUNNING, Task, type Parent } from "../tasks/task.ts";
import { checkArms, type Arm, type ErrorOf, type ServicesOf, type ValueOf } from "../waits/arm.ts";
import { OwnWait, type Wait } from "../waits/wait.ts";
import { BODY, DIRECTED } from "./brain-driver.ts";
import { runnerOfTask } from "./runner.ts";

/** The `at` of a hold that has yet to begin. */
const DEFERRED = 1;

class HoldTask extends OneArm implements Resumable {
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

  /** It gives way to a `direct` that waits, which one hold after another would otherwise keep out for good. */
  protected begin(point: ResumePoint | undefined): void {
    const { tree } = this;
    if (point ? point.at === DEFERRED : this.mustGiveWay()) wakeFirst(tree, this);
    else this.enter(point);
  }

  resume(): void {
    if (this.status === RUNNING) this.enter(undefined);
  }

  private enter(point: ResumePoint | undefined): void {
    this.holding = true;
    this.announce(1);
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
    this.announce(-1);
    this.stopShort();
  }

  protected override resumePoint(): ResumePoint {
    return this.arm ? { wait: this.kind, arms: [this.arm.save()] } : { wait: this.kind, at: DEFERRED };
  }

  /** Tells all above it that a hold has begun (1) or ended (-1). */
  private announce(change: number): void {
    for (let above = this.parent; above instanceof Task; above = above.parent) above.holdsChanged?.(change);
    this.tree.holds += change;
  }

  private mustGiveWay(): boolean {
    const { driver } = runnerOfTask(this);
    const { index } = this.tree;
    return !!driver.role?.awaited && driver.holds === 0 && (index === BODY || index === DIRECTED);
  }

  /** With a transition kept back by holds alone, the code after one must not run. */
  private stopShort(): void {
    const { driver, active } = runnerOfTask(this);
    if (!driver.held || driver.occupied) return;
    if (driver.holds > 0) return active && stall(active, active);
    driver.body?.halt();
    driver.reaction?.tree.halt();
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
