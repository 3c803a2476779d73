import type { ResumePoint } from "./resume-point.ts";
import { startArm } from "./start-arm.ts";
import { Task } from "./task.ts";

/** A task that runs one arm at a time. That arm's index is the step that it resumes at. */
export abstract class OneArm extends Task {
  arm: Task | undefined = undefined;

  /** Starts an arm, from where `point` has it if given, and hands it to `armEnded` if it ends at once. */
  protected runArm(index: number, arm: unknown, point: ResumePoint | undefined): void {
    this.arm = startArm(this, index, arm, point?.arms?.[0]);
    if (this.arm.ended) this.armEnded(this.arm);
  }

  protected abort(): void {
    this.arm?.cancel();
  }

  protected resumePoint(): ResumePoint {
    return { wait: this.kind, at: this.arm?.index ?? 0, arms: [this.arm?.save() ?? null] };
  }
}
