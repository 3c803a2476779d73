import { checkFunction, refuse } from "@watchword/checks";
import { hasBackground, reportArm } from "../tasks/location.ts";
import type { ResumePoint } from "../tasks/resume-point.ts";
import { resolveArm, startArm } from "../tasks/start-arm.ts";
import { Task, type Details, type Parent } from "../tasks/task.ts";
import { isTaskSource } from "../tasks/task-source.ts";
import type { ErrorOf, ServicesOf } from "./arm.ts";
import { checkSignals, SignalQueue } from "./signal-queue.ts";
import type { Signals } from "./trigger.ts";
import { OwnWait, type Wait } from "./wait.ts";

/** The indices of its arms. A run of the handler that leaves a background task keeps its index, and the next has the next. */
const COLLECT = 0;
const IDLE = 1;
const FIRST_RUN = 2;

/** The index of a run of the handler, and its payload. */
type Run = readonly [index: number, payload: unknown];

/** The `data` of its resume point, not yet checked. */
interface SavedRuns {
  readonly current?: unknown;
  readonly earlier?: unknown;
}

class EachTask extends Task {
  private collector: Task | undefined = undefined;
  /** The handler's arm, or else the wait for a signal. */
  private arm: Task | undefined = undefined;
  private run = FIRST_RUN;
  private payload: unknown = undefined;
  /** Earlier runs that have left a background task. A restore finds its arm by calling the handler again. */
  private earlier: Run[] = [];
  private pruneAt = 0;

  constructor(
    parent: Parent,
    index: number,
    private readonly queue: SignalQueue<unknown>,
    private readonly handler: (payload: unknown) => unknown,
  ) {
    super(parent, index);
  }

  get kind(): string {
    return "each";
  }

  private get busy(): boolean {
    return this.arm?.index === this.run;
  }

  override describe(): Details {
    const { source, payloads } = this.queue;
    const queued = payloads.length;
    return { label: queued ? `${source.name}, ${queued} queued` : source.name, listens: [source.name] };
  }

  override running(): readonly (Task | undefined)[] {
    return [this.arm];
  }

  protected begin(point: ResumePoint | undefined): void {
    if (point) return this.restore(point);
    this.collector = startArm(this, COLLECT, this.queue.collect);
    this.idle();
  }

  override runsOn(_arm: Task, failed: boolean): boolean {
    return !failed;
  }

  override armEnded(): void {
    const { payloads } = this.queue;
    while (this.arm!.ended && this.finishArm()) {
      if (payloads.length === 0) return this.idle();
      this.handle(payloads.shift());
    }
  }

  protected abort(): void {
    this.collector?.cancel();
    this.arm?.cancel();
  }

  protected resumePoint(): ResumePoint {
    const data = { ...(this.busy && { current: [this.payload] }), earlier: this.lingering() };
    return { wait: this.kind, at: this.run, data, arms: [this.collector!.save(), this.arm!.save()] };
  }

  private restore({ at = 0, data, arms: [collector, arm] = [] }: ResumePoint): void {
    const { current, earlier } = Object(data) as SavedRuns;
    if (at < FIRST_RUN || !Array.isArray(earlier) || !earlier.every(Array.isArray)) return this.tree.mismatch();
    this.run = at;
    this.earlier = [...(earlier as unknown as Run[])];
    this.collector = startArm(this, COLLECT, this.queue.collect, collector);
    for (const [index, payload] of this.earlier) {
      const resolved = resolveArm(this.tree, this.armFor(payload));
      reportArm(this, index, resolved);
    }
    if (!Array.isArray(current)) return this.idle(arm);
    this.handle(current[0], arm);
    // If the arm has ended at once, the signals behind it wait until the load is over.
    if (this.arm!.ended && this.finishArm()) this.idle();
  }

  private idle(point?: ResumePoint | null): void {
    this.payload = undefined;
    this.arm = startArm(this, IDLE, this.queue.filled, point);
  }

  private handle(payload: unknown, point?: ResumePoint | null): void {
    this.payload = payload;
    this.arm = startArm(this, this.run, this.armFor(payload), point);
  }

  private armFor(payload: unknown): () => unknown {
    const { handler } = this;
    return () => handler(payload);
  }

  /** Takes the result of the arm that has ended, and returns whether to go on. */
  private finishArm(): boolean {
    const { failed, value } = this.arm!;
    if (failed) {
      this.abort();
      this.end(true, value);
    } else if (
      this.busy &&
      hasBackground(this, this.run) &&
      this.earlier.push([this.run++, this.payload]) > this.pruneAt
    ) {
      this.earlier = this.lingering();
      this.pruneAt = 2 * this.earlier.length;
    }
    return !failed;
  }

  private lingering(): Run[] {
    return this.earlier.filter(([index]) => hasBackground(this, index));
  }
}

/**
 * Handles every signal of a trigger, one at a time and in order. `handler` gets the payload, and may act, return a wait
 * or be a generator. It never ends, unless one of those waits fails.
 *
 * Signals that come while it is busy or paused are queued, up to 10,000. Later ones are dropped, with a warning.
 * Cancelling it drops the queue. A save holds the queue and the running payload, so those must be savable.
 *
 * To handle signals side by side, return `branch(arm)`. A load drops a branch that was left by a generator which has
 * since ended.
 *
 * @example
 * ```ts
 * import { createRuntime, defineBrain, each, sleep, trigger } from "watchword";
 *
 * const ordered = trigger<string>("ordered");
 * const serve = each(ordered, function* (dish) {
 *   yield* sleep("1 second");
 *   console.log(dish);
 * });
 *
 * const ai = createRuntime();
 * const cook = ai.spawn(defineBrain({ name: "cook", initial: "work", states: { work: { run: serve } } }));
 * cook.signal(ordered, "soup");
 * cook.signal(ordered, "pie");
 * ai.advance("1 second"); // Prints: soup
 * ai.advance("1 second"); // Prints: pie
 * ```
 */
export function each<Payload, Out>(
  trigger: Signals<Payload>,
  handler: (payload: Payload) => Out,
): Wait<never, ErrorOf<() => Out>, ServicesOf<() => Out>> {
  const source = checkSignals<unknown>("each: the first argument", trigger);
  if (isTaskSource(handler)) refuse("each: the handler", handler, "a function", "Write () => wait.");
  checkFunction("each: the handler", handler);
  return new OwnWait((parent, index) => new EachTask(parent, index, new SignalQueue(source), handler as () => Out));
}
