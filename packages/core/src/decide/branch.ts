import { isRepeating } from "../tasks/generator-task.ts";
import type { ResumePoint } from "../tasks/resume-point.ts";
import { sendToBackground } from "../tasks/background-tasks.ts";
import { startArm } from "../tasks/start-arm.ts";
import { Task, type Parent } from "../tasks/task.ts";
import { checkArms, type Arm, type ErrorOf, type ServicesOf } from "../waits/arm.ts";
import { OwnWait, type Wait } from "../waits/wait.ts";

class BranchTask extends Task {
  constructor(
    parent: Parent,
    index: number,
    private readonly arm: Arm,
  ) {
    super(parent, index);
  }

  get kind(): string {
    return "branch";
  }

  protected begin(): void {
    // The save says whether this background task still runs, and where.
    if (isRepeating(this)) return this.end(false, undefined);
    const task = startArm(this, 0, this.arm);
    if (!task.ended) sendToBackground(task, true);
    if (task.ended && task.failed) this.end(true, task.value);
    else this.end(false, undefined);
  }

  protected abort(): void {}

  protected resumePoint(): ResumePoint {
    return { wait: this.kind };
  }
}

/**
 * Starts a wait as a background task, and returns at once. The task runs until the state's `run` ends. If it fails, so
 * does `run`.
 *
 * @example
 * ```ts
 * import { repeat, sleep, type Wait } from "watchword";
 * import { branch } from "watchword/decide";
 *
 * declare const walkRound: Wait;
 * declare function whistle(): void;
 *
 * function* patrol() {
 *   yield* branch(repeat(sleep("5 seconds"), whistle));
 *   yield* walkRound;
 * }
 * ```
 */
export function branch<T extends Arm>(arm: T): Wait<void, ErrorOf<T>, ServicesOf<T>> {
  checkArms("branch", [arm], 1);
  return new OwnWait((parent, index) => new BranchTask(parent, index, arm), [arm]);
}
