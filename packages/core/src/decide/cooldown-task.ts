import { runnerOfTask, type Runner } from "../brain/runner.ts";
import { OneArm } from "../tasks/one-arm.ts";
import type { ResumePoint } from "../tasks/resume-point.ts";
import type { Details, Parent, Task } from "../tasks/task.ts";
import type { Arm } from "../waits/arm.ts";
import { coolingDown } from "./declined.ts";

/** What keeps a cooldown: each brain for itself, or a group of them. */
export interface CooldownKeeper {
  readonly name: string;
  /** Returns whether the brain's arm runs. One that is `restored` has been let in before, and must. */
  admit(runner: Runner, restored: boolean): boolean;
  /** That arm is over. It has not `ended` if a load has only set it aside. */
  release(runner: Runner, ended: boolean): void;
}

/** Runs an arm if its cooldown lets it, and is declined if not. */
export class CooldownTask extends OneArm {
  private admitted = false;

  constructor(
    parent: Parent,
    index: number,
    private readonly keeper: CooldownKeeper,
    private readonly source: Arm,
  ) {
    super(parent, index);
  }

  get kind(): string {
    return "cooldown";
  }

  override describe(): Details {
    return { label: this.keeper.name };
  }

  protected begin(point: ResumePoint | undefined): void {
    this.admitted = this.keeper.admit(runnerOfTask(this), point !== undefined);
    if (this.admitted) this.runArm(0, this.source, point);
    else this.end(true, coolingDown(this.keeper.name));
  }

  override armEnded(arm: Task): void {
    this.abort();
    super.armEnded(arm);
  }

  protected override abort(): void {
    super.abort();
    const runner = runnerOfTask(this);
    if (this.admitted) this.keeper.release(runner, !runner.env.gate.loading);
    this.admitted = false;
  }
}
