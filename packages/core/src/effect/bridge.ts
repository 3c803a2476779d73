import type { Context } from "effect/Context";
import { OneArm } from "../tasks/one-arm.ts";
import type { ResumePoint } from "../tasks/resume-point.ts";
import type { Parent, Path, Task } from "../tasks/task.ts";
import { lengthOfSleep } from "../waits/sleep.ts";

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
    return "bridge";
  }

  /** The milliseconds that its wait has left, if that only lets time pass. */
  get timeLeft(): number | undefined {
    const length = lengthOfSleep(this.wait);
    return length === undefined ? undefined : (this.arm?.describe()?.left ?? length);
  }

  protected begin(point: ResumePoint | undefined): void {
    this.runArm(0, this.wait, point);
  }

  override describe(): null {
    return null;
  }

  /** So what `Effect.provide` gives reaches into Watchword's own waits. */
  override servicesFor(): Context<never> {
    return this.context;
  }

  /** Its index is a fiber's number, which differs from run to run. */
  override locate(index: number, below: Path): ReturnType<Parent["locate"]> {
    return this.parent.locate(-1, [index, ...below]);
  }

  override runsOn(): boolean {
    return true;
  }

  override armEnded(arm: Task): void {
    if (this.status === "starting") return super.armEnded(arm);
    this.status = "ended";
    this.done(arm);
  }

  protected override resumePoint(): ResumePoint {
    return { wait: this.kind, arms: [this.arm?.save() ?? null] };
  }
}
