import type { ResumePoint } from "./resume-point.ts";
import { Task, type Parent } from "./task.ts";

/** A wait that needs no time: an arm that just acts, or `fail`. */
export class InstantTask extends Task {
  constructor(parent: Parent, index: number, failed: boolean, value: unknown) {
    super(parent, index);
    this.failed = failed;
    this.value = value;
  }

  get kind(): string {
    return "instant";
  }

  protected begin(): void {
    this.end(this.failed, this.value);
  }

  protected abort(): void {}

  protected resumePoint(): ResumePoint {
    return { wait: this.kind };
  }
}
