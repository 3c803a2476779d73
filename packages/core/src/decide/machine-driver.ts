import { runnerOfTask, type Runner } from "../brain/runner.ts";
import type { ChartState } from "../chart/chart.ts";
import { Interpreter } from "../chart/interpreter.ts";
import type { ChartTask } from "../chart/nested-chart.ts";
import type { SavedState } from "../chart/saved-state.ts";
import { BodyTask } from "../tasks/body-task.ts";
import type { Deadline } from "../tasks/delay.ts";
import type { ResumePoint } from "../tasks/resume-point.ts";
import { startArm } from "../tasks/start-arm.ts";
import { tryResume } from "../tasks/task-tree.ts";
import type { Task } from "../tasks/task.ts";
import { sleepMillis } from "../waits/sleep.ts";

/** What the driver needs of the task that it runs in. */
interface Machine extends ChartTask {
  /** A state has become current. */
  entered(from: string | null, reason: string): void;
  /** A final state's body has ended, or a body has failed with no rule for that. */
  finish(failed: boolean, value: unknown): void;
}

/**
 * Drives the interpreter for a nested machine. Its timers and its body are arms of the machine's task, so they stand
 * still when the body around that does.
 */
export class MachineDriver extends Interpreter<ResumePoint> {
  declare protected readonly owner: Runner;
  /** How many holds run beneath it. */
  holds = 0;
  private body: Task | undefined = undefined;
  /** The sleep in each slot. */
  private timers: (Task | undefined)[] = [];

  constructor(private readonly machine: Machine) {
    super(runnerOfTask(machine), machine.chart.initial);
  }

  /** The `after` rules that are still to come, and the body. */
  running(): (Task | undefined)[] {
    return [...this.timers.slice(0, this.state.after.length), this.body];
  }

  /** Takes the result of a timer or of the body. */
  armEnded(arm: Task): void {
    if (arm !== this.body) this.timerRang(this.timers.indexOf(arm));
  }

  /** Goes on from each body that has ended, up to one that takes time. */
  settle(): void {
    while (this.body?.ended && !this.halted) this.bodyEnded(this.body);
  }

  /** Takes up a saved state. Returns whether there is something to go on from, which must wait for the load to end. */
  resume(state: ChartState, saved: SavedState<ResumePoint>, previous: ChartState | undefined): boolean {
    this.state = state;
    this.inside = true;
    const point = this.restore(saved, previous);
    if (point === undefined) return !!this.held;
    // A body that no longer has the shape of its resume point starts from its top, and disturbs nothing else.
    const fitted = tryResume(
      this.machine.tree,
      () => this.startBody(point),
      () => this.cancelBody(),
    );
    if (!fitted) {
      this.machine.tree.exact?.startsOver(this.machine);
      this.startBody();
    }
    return !!this.body?.ended || (!!this.held && !this.holding);
  }

  protected get halted(): boolean {
    return this.machine.tree.halted;
  }

  protected get holding(): boolean {
    return this.holds > 0;
  }

  protected get bodyTask(): Task | undefined {
    return this.body;
  }

  protected override get awaitsEnd(): boolean {
    return this.state.final || super.awaitsEnd;
  }

  protected announce(from: string | null, reason: string): void {
    this.machine.entered(from, reason);
  }

  /** Timers come before the body, whose index is 0. */
  protected setTimer(slot: number, ms: number, saved?: Deadline<ResumePoint>): void {
    this.timers[slot] = startArm(this.machine, slot - this.state.after.length - 1, sleepMillis(ms), saved?.due);
  }

  protected saveTimer(slot: number): Deadline<ResumePoint> | undefined {
    const timer = this.timers[slot];
    return timer && !timer.ended ? { due: timer.save() } : undefined;
  }

  protected startBody(point?: ResumePoint | null): void {
    const { state, owner } = this;
    this.body = new BodyTask(this.machine, () => state.run?.(owner.npc)).start(point);
  }

  protected cancelWork(): void {
    for (const timer of this.timers.splice(0)) timer?.cancel();
    this.cancelBody();
  }

  /** A load runs no `exit`, unless the brain leaves its own state too. */
  protected override exit(): void {
    const { env, leaving, driver } = this.owner;
    if (!env.gate.loading || (leaving && driver.inside)) super.exit();
  }

  private cancelBody(): void {
    const { body } = this;
    this.body = undefined;
    body?.cancel();
  }

  private bodyEnded({ failed, value }: Task): void {
    const { state } = this;
    this.cancelBody();
    if (this.halted || this.held || this.followEnd(failed, value)) return;
    if (failed || state.final) this.machine.finish(failed, failed ? value : state.name);
  }
}
