import type { Context } from "effect/Context";
import { OneArm } from "../tasks/one-arm.ts";
import type { ResumePoint } from "../tasks/resume-point.ts";
import { ENDED, STARTING, BRIDGE, type Parent, type Task } from "../tasks/task.ts";
import { lengthOfSleep, SleepTask } from "../waits/sleep.ts";

/** Hangs a Watchword wait that an Effect fiber has come to into the tree's tree, to pause and order it like any. */
export class Bridge extends OneArm {
  constructor(
    parent: Parent,
    index: number,
    private readonly wait: unknown,
    private readonly context: Context<never>,
    /** Called when the wait ends after its start. */
    private readonly done: (arm: Task) => void,
  ) {
    super(parent, index);
  }

  get kind(): string {
    return BRIDGE;
  }

  /** The milliseconds that its wait has left, if that only lets time pass. */
  get timeLeft(): number | undefined {
    return this.arm instanceof SleepTask ? this.arm.timeLeft : lengthOfSleep(this.wait);
  }

  protected begin(point: ResumePoint | undefined): void {
    this.runArm(0, this.wait, point);
  }

  /** So what `Effect.provide` gives reaches into Watchword's own waits. */
  override servicesFor(): Context<never> {
    return this.context;
  }

  override runsOn(): boolean {
    return true;
  }

  override armEnded(arm: Task): void {
    if (this.status === STARTING) return super.armEnded(arm);
    this.status = ENDED;
    this.done(arm);
  }

  protected override resumePoint(): ResumePoint {
    return { wait: this.kind, arms: [this.arm?.save() ?? null] };
  }
}
