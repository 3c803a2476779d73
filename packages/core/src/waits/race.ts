import type { ResumePoint } from "../tasks/resume-point.ts";
import { startArm } from "../tasks/start-arm.ts";
import { Task, type Parent } from "../tasks/task.ts";
import { checkArms, type Arm, type ErrorOf, type ServicesOf, type ValueOf } from "./arm.ts";
import { OwnWait, type Wait } from "./wait.ts";

export class RaceTask extends Task {
  readonly tasks: Task[] = [];

  constructor(
    parent: Parent,
    index: number,
    protected readonly arms: readonly Arm[],
  ) {
    super(parent, index);
  }

  get kind(): string {
    return "race";
  }

  protected begin(point: ResumePoint | undefined): void {
    if (point && point.arms?.length !== this.arms.length) return this.tree.mismatch();
    for (let index = 0; index < this.arms.length && !this.ended; index++) {
      const arm = this.startArm(index, point?.arms?.[index]);
      this.tasks.push(arm);
      if (arm.ended) this.armEnded(arm);
    }
  }

  protected startArm(index: number, point: ResumePoint | null | undefined): Task {
    return startArm(this, index, this.arms[index], point);
  }

  override armEnded(arm: Task): void {
    this.abort();
    super.armEnded(arm);
  }

  protected abort(): void {
    for (const arm of this.tasks) arm.cancel();
  }

  protected resumePoint(): ResumePoint {
    return { wait: this.kind, arms: this.tasks.map((arm) => arm.save()) };
  }
}

/**
 * Runs several waits in parallel, and returns the value of the first to end, or fails with its error. The others are
 * cancelled before the code after the race runs. They start in order, and once one has ended the later ones never
 * start.
 *
 * @example
 * ```ts
 * import { race, sleep, trigger } from "watchword";
 *
 * const answered = trigger<string>("answered");
 *
 * function* askForPassword() {
 *   const answer = yield* race(answered, sleep("5 seconds"));
 *   return answer === "swordfish";
 * }
 * ```
 */
export function race<Arms extends readonly Arm[]>(
  ...arms: Arms
): Wait<ValueOf<Arms[number]>, ErrorOf<Arms[number]>, ServicesOf<Arms[number]>> {
  checkArms("race", arms, 1);
  return new OwnWait((parent, index) => new RaceTask(parent, index, arms), arms);
}
