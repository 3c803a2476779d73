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

/**
 * Swaps a wait's success and failure: the inverter of a behaviour tree. If `arm` fails, it returns the error. If `arm`
 * succeeds, it fails with `Declined`. An error that shows a bug is never inverted.
 */
export function invert<T extends Arm>(arm: T): Wait<ErrorOf<T>, Declined, ServicesOf<T>> {
  checkArms("invert", [arm], 1);
  return new OwnWait((parent, index) => new InvertTask(parent, index, arm), [arm]);
}
