import type { ResumePoint } from "../tasks/resume-point.ts";
import { InstantTask } from "../tasks/instant-task.ts";
import type { Task } from "../tasks/task.ts";
import { checkArms, type Arm, type ErrorOf, type ServicesOf, type ValueOf } from "./arm.ts";
import { RaceTask } from "./race.ts";
import { OwnWait, type Wait } from "./wait.ts";

const FINISHED = "finished";

/** A race that only a failure, or the last arm, can end. */
class AllTask extends RaceTask {
  private finished = 0;

  override get kind(): string {
    return "all";
  }

  protected override begin(point: ResumePoint | undefined): void {
    if (this.arms.length === 0) this.end(false, []);
    else super.begin(point);
  }

  protected override startArm(index: number, point: ResumePoint | null | undefined): Task {
    if (point?.wait !== FINISHED) return super.startArm(index, point);
    return new InstantTask(this, index, false, point.result?.value).start();
  }

  override armEnded(arm: Task): void {
    if (arm.failed) return super.armEnded(arm);
    if (++this.finished < this.arms.length) return;
    const values = this.tasks.map(({ value }) => value);
    this.end(false, values);
  }

  protected override resumePoint(): ResumePoint {
    const arms = this.tasks.map((arm) =>
      arm.ended ? { wait: FINISHED, result: { failed: false, value: arm.value } } : arm.save(),
    );
    return { wait: this.kind, arms };
  }
}

/**
 * Runs several waits in parallel, and returns their values in order. The first failure cancels the rest.
 *
 * @example
 * ```ts
 * import { all, type Wait } from "watchword";
 *
 * declare const walkToCover: Wait;
 * declare const reload: Wait<number>;
 *
 * function* regroup() {
 *   const [, rounds] = yield* all(walkToCover, reload);
 *   return rounds;
 * }
 * ```
 */
export function all<Arms extends readonly Arm[]>(
  ...arms: Arms
): Wait<{ -readonly [Index in keyof Arms]: ValueOf<Arms[Index]> }, ErrorOf<Arms[number]>, ServicesOf<Arms[number]>> {
  checkArms("all", arms, 0);
  return new OwnWait((parent, index) => new AllTask(parent, index, arms), arms);
}
