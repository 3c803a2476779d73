import { attach } from "../brain/attachments.ts";
import { runnerOfTask } from "../brain/runner.ts";
import { checkTrigger } from "../chart/chart-builder.ts";
import { ChartTask } from "../chart/nested-chart.ts";
import type { Position } from "../tasks/position.ts";
import type { ResumePoint } from "../tasks/resume-point.ts";
import { stall, wakeFirst, type Resumable } from "../tasks/task-tree.ts";
import { RUNNING, type Details, type Parent, type Task } from "../tasks/task.ts";
import { Bookmarks } from "./bookmarks.ts";
import { MachineDriver } from "./machine-driver.ts";
import { packMachine, unpackMachine } from "./saved-machine.ts";
import { TriggerListener, TriggerListeners } from "../waits/trigger-listeners.ts";
import type { Nested } from "./nesting.ts";

/** How many signals of one trigger are kept for a paused machine. */
const KEPT_SIGNALS = 256;

/** A machine's checked definition. */
export interface MachinePlan extends Pick<Nested, "chart" | "borrowed"> {
  /** Those that any of its states has a rule for. */
  readonly triggers: readonly string[];
  readonly resumes: boolean;
}

/** A nested machine as a part of the body: it hands its driver the signals and results that the tree brings. */
export class MachineTask extends ChartTask implements Resumable {
  private readonly driver: MachineDriver = new MachineDriver(this);
  private readonly borrowed: Nested["borrowed"];
  private readonly listeners: TriggerListeners;
  private readonly bookmarks: Bookmarks | undefined;

  constructor(parent: Parent, index: number, { chart, borrowed, triggers, resumes }: MachinePlan) {
    super(parent, index, chart);
    this.borrowed = borrowed;
    this.listeners = new TriggerListeners(this, triggers, KEPT_SIGNALS);
    this.bookmarks = resumes ? attach(runnerOfTask(this), Bookmarks) : undefined;
  }

  get kind(): string {
    return `machine ${this.chart.name}`;
  }

  override describe(): Details {
    const { state } = this.driver;
    return { wait: "machine", label: state.name, listens: [...state.on.keys()] };
  }

  override running(): readonly (Task | undefined)[] {
    return this.driver.running();
  }

  override get transitionHeld(): boolean {
    return this.driver.held !== undefined || super.transitionHeld;
  }

  override runsOn(): boolean {
    return true;
  }

  override armEnded(arm: Task): void {
    const { driver } = this;
    if (arm instanceof TriggerListener) {
      this.listeners.remove(arm);
      const rules = driver.state.on.get(arm.name);
      if (rules) driver.applyRules(rules, arm.value);
    } else {
      driver.armEnded(arm);
    }
    driver.settle();
  }

  override holdsChanged(change: number): void {
    const { driver, tree } = this;
    driver.holds += change;
    if (change < 0 && driver.held) {
      stall(tree, this);
      if (driver.holds === 0) wakeFirst(tree, this);
    }
  }

  /** Makes the transition that holds have kept back, or goes on from a body that has ended during a load. */
  resume(): void {
    if (this.status !== RUNNING) return;
    this.driver.releaseHeld();
    this.driver.settle();
  }

  entered(from: string | null, reason: string): void {
    const runner = runnerOfTask(this);
    const { state } = this.driver;
    const machine = this.chart.name;
    this.bookmarks?.move(machine, state);
    const path = [runner.mood, ...MachineTask.statesDownTo(this)];
    const { tick } = runner.env.clock;
    runner.publish({ type: "nested", tick, brain: runner.id, machine, path, from, to: state.name, reason });
  }

  finish(failed: boolean, value: unknown): void {
    this.abort();
    this.end(failed, value);
  }

  protected begin(point: ResumePoint | undefined): void {
    const { chart, driver, tree } = this;
    for (const [name, where] of this.borrowed) checkTrigger(where, name, runnerOfTask(this).chart.triggers);
    const marked = this.bookmarks?.claim(this);
    if (point) return this.restore(point);
    driver.enter(marked ?? chart.initial, null, marked ? "resume" : "start");
    driver.settle();
    if (!this.ended && tree.mayWait()) this.listeners.open();
  }

  protected abort(): void {
    this.listeners.close();
    this.driver.leave();
  }

  protected resumePoint(): ResumePoint {
    const { driver, listeners } = this;
    return { wait: this.kind, ...packMachine({ ...driver.save(), state: driver.state, signals: listeners.save() }) };
  }

  private restore(point: ResumePoint): void {
    const saved = unpackMachine(this.chart, point);
    if (!saved) return this.tree.mismatch();
    if (this.driver.resume(saved.state, saved, saved.previous)) wakeFirst(this.tree, this);
    this.listeners.open(saved.signals);
  }

  /** The state of each machine from the root of the tree down to `node`. */
  private static statesDownTo(node: Position | undefined): string[] {
    if (!node) return [];
    const states = MachineTask.statesDownTo(node.parent);
    if (node instanceof MachineTask) states.push(node.driver.state.name);
    return states;
  }
}
