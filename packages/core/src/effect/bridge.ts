import type { Context } from "effect/Context";
import type { Place } from "../tasks/place.ts";
import { startArm } from "../tasks/start-arm.ts";
import { Task, type Parent } from "../tasks/task.ts";
import { lengthOfSleep } from "../waits/sleep.ts";

/** Hangs a Watchword wait that an Effect fiber has come to into the strand's tree, to pause and order it like any. */
export class Bridge extends Task {
  private arm: Task | undefined;

  constructor(
    parent: Parent,
    index: number,
    private readonly wait: unknown,
    override readonly context: Context<never>,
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
    return length === undefined ? undefined : (this.arm?.describe?.().left ?? length);
  }

  protected begin(place: Place | undefined): void {
    this.arm = startArm(this, 0, this.wait, place?.arms?.[0]);
    if (this.arm.ended) this.end(this.arm.failed, this.arm.value);
  }

  override running(): readonly (Task | undefined)[] {
    return [this.arm];
  }

  /** Its index is a fiber's number, which differs from run to run. */
  override step(): readonly number[] {
    return [-1];
  }

  override runsOn(): boolean {
    return true;
  }

  override armEnded(arm: Task): void {
    this.status = "ended";
    this.done(arm);
  }

  protected abort(): void {
    this.arm?.cancel();
  }

  protected place(): Place {
    return { wait: this.kind, arms: [this.arm?.save() ?? null] };
  }
}

/** The context of the nearest fiber above a task, so that what `Effect.provide` gives reaches into our own waits. */
export function contextAt(task: Parent): Context<never> | undefined {
  for (let above = task; above instanceof Task; above = above.parent) if (above.context) return above.context;
  return task.strand.cleanup?.context;
}
