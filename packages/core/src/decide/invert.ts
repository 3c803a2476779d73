import { isBug } from "../tasks/bugs.ts";
import { OneArm } from "../tasks/one-arm.ts";
import type { ResumePoint } from "../tasks/resume-point.ts";
import type { Parent, Task } from "../tasks/task.ts";
import { checkArms, type Arm, type ErrorOf, type ServicesOf } from "../waits/arm.ts";
import { OwnWait, type Wait } from "../waits/wait.ts";
import { Declined } from "./declined.ts";

class InvertTask extends OneArm {
  constructor(
    parent: Parent,
    index: number,
    private readonly source: Arm,
  ) {
    super(parent, index);
  }

  get kind(): string {
    return "invert";
  }

  protected begin(point: ResumePoint | undefined): void {
    this.runArm(0, this.source, point);
  }

  override armEnded({ failed, value }: Task): void {
    if (failed) this.end(isBug(value), value);
    else this.end(true, new Declined("invert: its arm has succeeded."));
  }
}

/** Succeeds, and gives the error, if the arm fails. Fails with `Declined` if it succeeds. A bug is never inverted. */
export function invert<T extends Arm>(arm: T): Wait<ErrorOf<T>, Declined, ServicesOf<T>> {
  checkArms("invert", [arm], 1);
  return new OwnWait((parent, index) => new InvertTask(parent, index, arm), [arm]);
}
