import { REPEATABLE, show } from "@watchword/checks";
import type { ResumePoint } from "./resume-point.ts";
import { runAtOnce } from "./run-at-once.ts";
import { startArm } from "./start-arm.ts";
import { isTaskSource } from "./task-source.ts";
import { Task, type Parent } from "./task.ts";

/** How many of the failures thrown into a generator are remembered, to know one again when it comes back out. */
const REMEMBERED_FAILURES = 16;
/** How many waits a generator may yield while it is being cancelled. */
const MAX_CLEANUP_WAITS = 10_000;

/** What one of a generator's waits has set up for the rest of that generator. */
export interface Companion {
  /** Whether it holds something that an earlier wait began, and that no resume point describes. */
  lingers(): boolean;
  /** The generator has ended. */
  release(): void;
  /** The generator is being cancelled. */
  close(): void;
}

/** Drives a generator. `Effect.gen` will not do: it skips `finally` on interruption, and cannot reach `catch`. */
export class GeneratorTask extends Task {
  companion: Companion | undefined = undefined;
  arm: Task | undefined = undefined;
  /** It is going over the code before its first wait again, for a restore. */
  catchingUp = false;
  /** How many yields ended at once before its first wait, or -1 once it is past that wait. */
  protected beforeFirstWait = 0;
  protected failures: unknown[] | undefined = undefined;

  constructor(
    parent: Parent,
    index: number,
    protected readonly generator: Generator<unknown, unknown, unknown>,
  ) {
    super(parent, index);
  }

  get kind(): string {
    return "generator";
  }

  protected begin(point: ResumePoint | undefined): void {
    this.run(undefined, point);
  }

  override runsOn(): boolean {
    return true;
  }

  override armEnded(arm: Task): void {
    this.beforeFirstWait = REPEATABLE in this.generator ? 0 : -1;
    this.run(arm, undefined);
  }

  /** Runs on from the wait that has `ended`, up to one that takes time. */
  private run(ended: Task | undefined, point: ResumePoint | undefined): void {
    for (;;) {
      if (ended?.failed && !ended.catchable) {
        this.abort();
        return this.end(true, ended.value);
      }
      let step: IteratorResult<unknown>;
      try {
        step = this.step(ended);
      } catch (error) {
        return this.failures?.includes(error) ? this.finish(true, error) : this.tree.owner.crash(error);
      }
      if (step.done && isTaskSource(step.value) && !step.value.isValue) return this.tree.owner.crash(this.unawaited());
      if (step.done) return this.finish(false, step.value);
      if (!this.tree.owner.env.tasks.isWait(step.value)) return this.tree.owner.crash(this.notAWait(step.value));

      ended = this.arm = this.startWait(step.value, point);
      if (!ended.ended) return;
      if (this.beforeFirstWait >= 0) this.beforeFirstWait++;
    }
  }

  /** Hands the generator the result of the wait that has `ended`, if any, and runs it to its next. */
  protected step(ended: Task | undefined): IteratorResult<unknown> {
    return ended?.failed ? this.throwInto(ended.value) : this.generator.next(ended?.value);
  }

  /** `point` is the generator's own, while it is starting. */
  protected startWait(wait: unknown, point: ResumePoint | undefined): Task {
    const index = this.beforeFirstWait;
    this.catchingUp = index < (point?.at ?? -1);
    return startArm(this, index, wait, point?.at === index ? point.arms?.[0] : undefined);
  }

  private throwInto(error: unknown): IteratorResult<unknown> {
    this.failures ??= [];
    this.failures.push(error);
    if (this.failures.length > REMEMBERED_FAILURES) this.failures.shift();
    return this.generator.throw(error);
  }

  private finish(failed: boolean, value: unknown): void {
    this.companion?.release();
    this.end(failed, value);
  }

  protected abort(): void {
    this.arm?.cancel();
    this.companion?.close();
    this.unwind();
  }

  /** Runs the generator's `finally` blocks. */
  protected unwind(): void {
    const { owner } = this.tree;
    try {
      let step = this.generator.return(undefined);
      for (let waits = 0; !step.done; waits++) {
        if (waits === MAX_CLEANUP_WAITS) throw new Error(`${owner.describe()}: a finally block loops without end.`);
        // What needs no time is cleanup, and runs. At a wait, go on to the next `finally` out.
        const result = owner.env.tasks.isWait(step.value)
          ? runAtOnce(owner, step.value, this.servicesFor(0))
          : undefined;
        if (result?.failed) owner.crash(result.value);
        step = result?.failed === false ? this.generator.next(result.value) : this.generator.return(undefined);
      }
    } catch (error) {
      owner.crash(error);
    }
  }

  protected resumePoint(): ResumePoint {
    if (this.beforeFirstWait < 0 || !this.arm) return { wait: this.kind };
    return { wait: this.kind, at: this.beforeFirstWait, arms: [this.arm.save()] };
  }

  private unawaited(): TypeError {
    return new TypeError(
      `${this.tree.owner.describe()}: a generator returned a wait, which would never run. Write return yield* ….`,
    );
  }

  private notAWait(value: unknown): TypeError {
    return new TypeError(
      `${this.tree.owner.describe()}: a generator yielded ${value === undefined ? "nothing" : show(value)}, ` +
        "which is not a wait. Write yield* sleep(…), yield* call(() => promise) or yield* helper().",
    );
  }
}

/** Whether the arms of `parent` are code that a restore is going over again. */
export function isRepeating(parent: Parent): boolean {
  return (
    (parent instanceof GeneratorTask && parent.catchingUp) || (parent instanceof Task && isRepeating(parent.parent))
  );
}
