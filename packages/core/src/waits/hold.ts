import { OneArm } from "../tasks/one-arm.ts";
import type { ResumePoint } from "../tasks/resume-point.ts";
import type { Resumable } from "../tasks/task-tree.ts";
import type { Parent, Task } from "../tasks/task.ts";
import { checkArms, type Arm, type ErrorOf, type ServicesOf, type ValueOf } from "./arm.ts";
import { OwnWait, type Wait } from "./wait.ts";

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
    if (point ? point.at === DEFERRED : tree.owner.defersHold(tree)) tree.wakeFirst(this);
    else this.enter(point);
  }

  resume(): void {
    if (this.status === "running") this.enter(undefined);
  }

  private enter(point: ResumePoint | undefined): void {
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
    return this.arm ? { wait: this.kind, arms: [this.arm.save()] } : { wait: this.kind, at: DEFERRED };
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
