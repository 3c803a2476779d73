import type { ResumePoint } from "../tasks/resume-point.ts";
import { sendToBackground } from "../tasks/background-tasks.ts";
import type { Task } from "../tasks/task.ts";
import { checkArms, type Arm, type ErrorOf, type ServicesOf, type ValueOf } from "../waits/arm.ts";
import { RaceTask } from "../waits/race.ts";
import { OwnWait, type Wait } from "../waits/wait.ts";

class RushTask extends RaceTask {
  override get kind(): string {
    return "rush";
  }

  protected override begin(point: ResumePoint | undefined): void {
    if (point && point.arms?.length !== this.arms.length) return this.tree.mismatch();
    this.arms.forEach((_, index) => this.tasks.push(this.startArm(index, point?.arms?.[index])));
    const winner = this.tasks.find(({ ended }) => ended);
    if (winner) this.armEnded(winner);
  }

  override armEnded(winner: Task): void {
    for (const task of this.tasks.splice(0)) if (!task.ended) sendToBackground(task, false);
    this.end(winner.failed, winner.value);
  }
}

/**
 * Runs several waits in parallel and ends with the first result, a success or a failure, but unlike `race` lets the
 * others go on. They run as background tasks until the state's `run` ends, and their results are dropped. If it is
 * cancelled before it has a result, so are they.
 *
 * @example
 * ```ts
 * import { sleep, type Wait } from "watchword";
 * import { rush } from "watchword/decide";
 *
 * declare const warCry: Wait;
 * declare const charge: Wait;
 *
 * function* attack() {
 *   yield* rush(warCry, sleep("500 ms")); // A longer cry goes on during the charge.
 *   yield* charge;
 * }
 * ```
 */
export function rush<Arms extends readonly Arm[]>(
  ...arms: Arms
): Wait<ValueOf<Arms[number]>, ErrorOf<Arms[number]>, ServicesOf<Arms[number]>> {
  checkArms("rush", arms, 1);
  return new OwnWait((parent, index) => new RushTask(parent, index, arms), arms);
}
