import { messageOf } from "@watchword/checks";
import { runnerOfTask } from "../brain/runner.ts";
import type { Warning } from "../engine/warnings.ts";
import { GeneratorTask } from "../tasks/generator-task.ts";
import { hasBackground, reportArm } from "../tasks/location.ts";
import type { ResumePoint } from "../tasks/resume-point.ts";
import { startArm } from "../tasks/start-arm.ts";
import type { Details, Parent, Task } from "../tasks/task.ts";
import { forever } from "../waits/forever.ts";
import { link, type Caller, type Frame, type FrameDriver, type Resumption, type Stop } from "./frame.ts";
import { readFrame } from "./resume-frame.ts";
import { FrameSaver, Refusal, type Trace } from "./save-frame.ts";
import { FRAMES } from "./seal.ts";
import { siteOf } from "./shape.ts";
import { strandedTimes } from "./stranded-times.ts";
import type { TableReader } from "./table-reader.ts";
import type { TableWriter } from "./table-writer.ts";
import type { SavedFrame } from "./table.ts";

/** The first index for the waits after a generator's first. Those before it are counted from 0, as in any generator. */
const LATER = 1000;

/** What the task needs of its brain's store of frames. */
export interface Keeper {
  readonly writer: TableWriter | undefined;
  readonly reader: TableReader | undefined;
  readonly trustsCopies: boolean;
  warn(warning: Warning): void;
  /** A generator will start from its top, or does so now. */
  restarts(cause: string): void;
  /** A generator has first run, and had no frame. */
  uncompiled(): void;
  /** A saved frame does not fit. */
  misfit(cause: string): void;
  /** A restore is about to start this generator from its top. */
  fromTop(task: Task): void;
  /** Returns whether to leave a generator's `finally` blocks unrun for now. */
  setsAside(task: ExactTask): boolean;
}

/** Drives a generator of an exact brain: it saves the generator's frames, and takes a new one back to the same wait. */
export class ExactTask extends GeneratorTask implements FrameDriver, Caller {
  child: Frame | undefined = undefined;
  savedChild: number | undefined = undefined;
  /** The last save kept its frames. */
  savedExactly = false;
  /** It was started from frames, in the restore that is under way or an earlier one. */
  resumed = false;
  /** It has not yet come back to its wait. */
  private returning = false;
  private started = false;
  /** The waits that have left a background task, by the indices that their tasks had. */
  private traces: Trace[] = [];

  constructor(
    parent: Parent,
    index: number,
    generator: Generator,
    private readonly keeper: Keeper,
  ) {
    super(parent, index, generator);
  }

  get driver(): this {
    return this;
  }

  get actor(): object | undefined {
    const runner = runnerOfTask(this);
    return runner.exact === this.tree.exact ? undefined : runner.npc;
  }

  override start(point?: ResumePoint | null): this {
    if (point?.wait !== FRAMES || !this.keeper.reader) {
      this.keeper.fromTop(this);
      if (point?.wait === this.kind && !point.arms) this.keeper.restarts("The save does not have its frames.");
      return super.start(point);
    }
    this.savedChild = point.data as number;
    this.returning = this.resumed = true;
    return super.start({ ...point, wait: this.kind });
  }

  resumeFrame(frame: Frame, index: number): Resumption | undefined {
    const { keeper } = this;
    try {
      const reader = keeper.reader!;
      const saved = reader.table[index] as SavedFrame;
      const resumption = readFrame(reader, frame, saved, (warning) => keeper.warn(warning));
      if (frame === this.child) this.failures = saved[4].map((error) => reader.read(error, frame));
      return resumption;
    } catch (error) {
      keeper.misfit(`In ${siteOf(frame.shape)}, ${messageOf(error)}.`);
      return undefined;
    }
  }

  handOver(arm: number, operand: unknown): void {
    this.trace(arm);
    reportArm(this, arm, operand);
  }

  arrived(): void {
    this.returning = false;
  }

  override describe(): Details {
    const stack = this.stops().map(([{ shape }, { wait, read }]) => {
      const { line, code, locals } = shape.waits[wait - 1]!;
      const values = read().map((value, index) => [shape.locals[locals[index]!]!.key, value] as const);
      return { name: shape.name, file: shape.file, line, ...(code && { code }), locals: Object.fromEntries(values) };
    });
    return { stack };
  }

  /** Its frames are leaving for another runtime, whose clock may read otherwise. */
  leave(): void {
    for (const [{ shape }, { wait }] of this.stops())
      for (const warning of strandedTimes(shape, shape.waits[wait - 1]!)) this.keeper.warn(warning);
  }

  /** Runs the `finally` blocks of a generator that was set aside. */
  finalize(): void {
    super.unwind();
    link.caller = undefined;
  }

  protected override step(ended: Task | undefined): IteratorResult<unknown> {
    if (ended && hasBackground(this, ended.index)) this.trace(ended.index);
    this.savedExactly = false;
    if (this.started) return this.runOn(ended);
    this.started = true;
    link.caller = this;
    const { returning } = this;
    try {
      const step = super.step(ended);
      if (!this.child && !step.done) this.keeper.uncompiled();
      if (!this.returning) return step;
    } catch (error) {
      if (!returning || !this.returning) throw error;
      this.keeper.misfit(`On the way back to its wait, it threw: ${messageOf(error)}`);
    } finally {
      link.caller = undefined;
    }
    // In a tree that is halted, this never starts.
    this.tree.mismatch();
    return { done: false, value: forever };
  }

  private runOn(ended: Task | undefined): IteratorResult<unknown> {
    try {
      return super.step(ended);
    } finally {
      // It is still set if the generator has delegated to one that is not compiled.
      link.caller &&= undefined;
    }
  }

  protected override startWait(wait: unknown, point: ResumePoint | undefined): Task {
    const index = this.savedChild === undefined ? undefined : point?.at;
    this.savedChild = undefined;
    if (index !== undefined) {
      this.beforeFirstWait = index < LATER ? index : -1;
      const arm = startArm(this, index, wait, point!.arms?.[0]);
      // A patch has made the wait end at once. No code may run on during a load.
      if (arm.ended) this.tree.mismatch();
      return arm.ended ? startArm(this, index, forever) : arm;
    }
    if (this.beforeFirstWait >= 0) return super.startWait(wait, point);
    return startArm(this, this.traces.length === 0 ? LATER : this.freeIndex(), wait);
  }

  protected override unwind(): void {
    if (!this.returning && !this.keeper.setsAside(this)) this.finalize();
  }

  protected override resumePoint(): ResumePoint {
    const { keeper, arm } = this;
    const writer = keeper.writer!;
    const { length } = writer.table;
    const traces = this.traces.filter((trace) => hasBackground(this, trace.arm));
    const saver = new FrameSaver(writer, traces, keeper.trustsCopies);
    try {
      if (this.companion?.lingers()) {
        const where = this.child ? siteOf(this.child.shape) : "a generator";
        throw new Refusal(`A raw Effect in ${where} has left a fiber or a finalizer. Use branch, or withSetup.`);
      }
      const data = saver.saveRoot(this.generator, this.child, this.failures ?? []);
      for (const warning of saver.warnings) keeper.warn(warning);
      this.savedExactly = true;
      return { wait: FRAMES, at: arm!.index, data, arms: [arm!.save()] };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      writer.rewind(length);
      keeper.restarts(error.cause);
      this.savedExactly = false;
      return super.resumePoint();
    }
  }

  /** The lowest index for a later wait under which no background task runs. */
  private freeIndex(): number {
    this.traces = this.traces.filter(({ arm }) => hasBackground(this, arm));
    let free = LATER;
    while (this.traces.some(({ arm }) => arm === free)) free++;
    return free;
  }

  /** Notes the stops at which its frames stand, as the origin of the background task of arm `index`. */
  private trace(arm: number): void {
    this.traces.push({ arm, stops: this.stops() });
  }

  /** Its frames, the outermost first, each with the wait at which it stands. */
  private stops(): [Frame, Stop][] {
    const stops: [Frame, Stop][] = [];
    for (let frame = this.child; frame?.stop; frame = frame.stop.child) stops.push([frame, frame.stop]);
    return stops;
  }
}
