import type { ResumePoint } from "./resume-point.ts";
import { startArm } from "./start-arm.ts";
import { RUNNING, STARTING, Task, type Background, type Parent, type Scope } from "./task.ts";

/** The kind of the resume point of a body that has background tasks. Its first arm is the main task's own point. */
export const WITH_BACKGROUND = "with sides";

/**
 * The waits that leave background tasks fill this in, so that a game without any carries none of it. `prepare` is called
 * before a body's main task starts again, and what it returns afterwards.
 */
export const backgroundSupport: { prepare?: (body: Scope, point: ResumePoint) => () => void } = {};

/** A state's body or a reaction: one main task, and the background tasks that end with it. */
export class BodyTask extends Task implements Scope {
  main: Task | undefined = undefined;
  background: Background | undefined = undefined;

  constructor(
    parent: Parent,
    private source: unknown,
  ) {
    super(parent, 0, parent.depth);
  }

  get kind(): string {
    return "body";
  }

  /** It leaves no mark in a save, so the point is its main task's to match. */
  override start(point?: ResumePoint | null): this {
    this.begin(point ?? undefined);
    if (this.status === STARTING) this.status = RUNNING;
    return this;
  }

  /** Its background tasks outlast the main one, until this is called. */
  override cancel(): void {
    super.cancel();
    this.background?.cancel();
  }

  fail(error: unknown): void {
    this.abort();
    this.end(true, error);
  }

  override runsOn(_main: Task, failed: boolean, value: unknown): boolean {
    return this.parent.runsOn(this, failed, value);
  }

  protected begin(point: ResumePoint | undefined): void {
    const isWhole = point?.wait === WITH_BACKGROUND;
    const restoreBackground = isWhole ? backgroundSupport.prepare?.(this, point) : undefined;
    this.main = startArm(this, 0, this.source, isWhole ? point.arms?.[0] : point);
    this.source = undefined;
    restoreBackground?.();
    if (this.main.ended) this.armEnded(this.main);
  }

  protected abort(): void {
    this.main?.cancel();
  }

  protected resumePoint(): ResumePoint {
    const own = this.main!.save();
    return this.background?.saveWith(own) ?? own;
  }
}
