import { show } from "@watchword/checks";
import { isEffect } from "effect/Effect";
import { contextAt } from "../effect/bridge.ts";
import type { FiberHost } from "../effect/fiber-host.ts";
import { OwnTrigger } from "../waits/trigger.ts";
import { isOwnWait } from "../waits/wait.ts";
import { runAtOnce } from "./run-at-once.ts";
import type { Place } from "./place.ts";
import { startArm } from "./start-arm.ts";
import { Task, type Parent } from "./task.ts";

/** How many of the failures thrown into a generator are remembered, to know one again when it comes back out. */
const REMEMBERED_FAILURES = 16;
/** How many waits a generator may yield while it is being cancelled. */
const MAX_CLEANUP_WAITS = 10_000;

/** Drives a generator. `Effect.gen` will not do: it skips `finally` on interruption, and cannot reach `catch`. */
export class GeneratorTask extends Task {
  /** Runs the raw Effects that it yields, all on one fiber, so that what one of them forks outlasts that line. */
  host: FiberHost | undefined = undefined;
  override repeating = false;
  private arm: Task | undefined = undefined;
  private armIsOurs = false;
  /** How many yields ended at once before its first wait, or -1 once it is past that wait. */
  private beforeFirstWait = 0;
  private failures: unknown[] | undefined = undefined;

  constructor(
    parent: Parent,
    index: number,
    private readonly generator: Generator<unknown, unknown, unknown>,
  ) {
    super(parent, index);
  }

  get kind(): string {
    return "generator";
  }

  protected begin(place: Place | undefined): void {
    this.run(undefined, place);
  }

  override running(): readonly (Task | undefined)[] {
    return [this.arm, ...(this.host?.bridges.keys() ?? [])];
  }

  override runsOn(): boolean {
    return true;
  }

  override armEnded(arm: Task): void {
    this.beforeFirstWait = -1;
    this.run(arm, undefined);
  }

  /** Runs on from the wait that has `ended`, up to one that takes time. */
  private run(ended: Task | undefined, place: Place | undefined): void {
    for (;;) {
      if (ended?.failed && !this.armIsOurs) {
        this.abort(); // Effect's iterator has no `throw`, so its failures cannot be caught.
        return this.end(true, ended.value);
      }
      let step: IteratorResult<unknown>;
      try {
        step = ended?.failed ? this.throwInto(ended.value) : this.generator.next(ended?.value);
      } catch (error) {
        return this.failures?.includes(error) ? this.finish(true, error) : this.strand.owner.crash(error);
      }
      if (step.done && isOwnWait(step.value) && !(step.value instanceof OwnTrigger))
        return this.strand.owner.crash(this.unawaited());
      if (step.done) return this.finish(false, step.value);
      if (!isEffect(step.value)) return this.strand.owner.crash(this.notAWait(step.value));

      this.armIsOurs = isOwnWait(step.value);
      const armPlace = place?.at === this.beforeFirstWait ? place.arms?.[0] : undefined;
      this.repeating = this.beforeFirstWait < (place?.at ?? -1);
      ended = this.arm = startArm(this, this.beforeFirstWait, step.value, armPlace);
      if (!ended.ended) return;
      if (this.beforeFirstWait >= 0) this.beforeFirstWait++;
    }
  }

  private throwInto(error: unknown): IteratorResult<unknown> {
    this.failures ??= [];
    this.failures.push(error);
    if (this.failures.length > REMEMBERED_FAILURES) this.failures.shift();
    return this.generator.throw(error);
  }

  private finish(failed: boolean, value: unknown): void {
    this.host?.release();
    this.end(failed, value);
  }

  protected abort(): void {
    this.arm?.cancel();
    this.host?.close();
    const { owner } = this.strand;
    try {
      let step = this.generator.return(undefined);
      for (let waits = 0; !step.done; waits++) {
        if (waits === MAX_CLEANUP_WAITS) throw new Error(`${owner.describe()}: a finally block loops without end.`);
        // What needs no time is cleanup, and runs. At a wait, go on to the next `finally` out.
        const result = isEffect(step.value) ? runAtOnce(owner, step.value, contextAt(this)) : undefined;
        if (result?.failed) owner.crash(result.value);
        step = result?.failed === false ? this.generator.next(result.value) : this.generator.return(undefined);
      }
    } catch (error) {
      owner.crash(error);
    }
  }

  protected place(): Place {
    if (this.beforeFirstWait < 0 || !this.arm) return { wait: this.kind };
    return { wait: this.kind, at: this.beforeFirstWait, arms: [this.arm.save()] };
  }

  private unawaited(): TypeError {
    return new TypeError(
      `${this.strand.owner.describe()}: a generator returned a wait, which would never run. Write return yield* ….`,
    );
  }

  private notAWait(value: unknown): TypeError {
    return new TypeError(
      `${this.strand.owner.describe()}: a generator yielded ${value === undefined ? "nothing" : show(value)}, ` +
        "which is not a wait. Write yield* sleep(…) for a delay, yield* call(() => promise) for a promise, " +
        "and yield* helper() for another generator.",
    );
  }
}
