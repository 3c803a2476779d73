import { refuse } from "@watchword/checks";
import type { Chart } from "../chart/chart.ts";
import type { ChartOwner } from "../chart/interpreter.ts";
import type { Exchange, GeneratorSource } from "../tasks/owner.ts";
import type { TaskTree } from "../tasks/task-tree.ts";
import type { Task } from "../tasks/task.ts";
import type { OwnTrigger } from "../waits/trigger.ts";
import { createBlackboard } from "./blackboard.ts";
import { BrainDriver } from "./brain-driver.ts";
import type { BrainStatus } from "./brain.ts";
import type { BrainEnvironment } from "./environment.ts";
import type { BrainEvent } from "./events.ts";
import { BrainHandle, NpcHandle, RUNNER } from "./handles.ts";
import type { RandomStream } from "./random-stream.ts";
import type { Channel, Connections } from "./streams.ts";

/** State that a higher layer keeps for one brain, such as its cooldowns. */
export interface Attachment {
  /** The brain has stopped, for good or to be restored. Let go of what is running. */
  stop(): void;
  /** The brain has been frozen or thawed, or has had the time scale `before` until now. */
  rescale?(before: number): void;
}

/** A system's note of a brain's status, or of what it listens for. */
export interface Observer {
  /** The brain has had a turn or has been restored. Nothing else changes those. */
  refresh(): void;
}

/** Compiled code fills this in, so that a game without any carries none of it. */
export const exactSupport: { keeperOf?: (runner: Runner) => GeneratorSource } = {};

/** One brain's life: what comes in and goes out, its faults, and its end. Its driver runs the states. */
export class Runner implements ChartOwner {
  readonly brain: BrainHandle;
  readonly npc: NpcHandle;
  readonly driver: BrainDriver;
  status: BrainStatus = "running";
  /** Its despawn has been asked for. */
  leaving = false;
  timeScale = 1;
  active: TaskTree | undefined = undefined;
  private events: Channel<BrainEvent> | undefined = undefined;
  private sources: Connections | undefined = undefined;
  attachments: Attachment[] | undefined = undefined;
  observer: Observer | undefined = undefined;
  private errors: unknown[] | undefined = undefined;

  constructor(
    readonly env: BrainEnvironment,
    public chart: Chart,
    id: string,
    public serial: number,
    readonly stream: RandomStream,
  ) {
    this.brain = new BrainHandle(this, id);
    this.npc = new NpcHandle(this.brain, env.now);
    this.driver = new BrainDriver(this, chart.initial);
  }

  get id(): string {
    return this.brain.id;
  }

  get mood(): string {
    return this.driver.state.name;
  }

  get crashed(): boolean {
    return this.errors !== undefined;
  }

  get transitionHeld(): boolean {
    return this.driver.held !== undefined;
  }

  get frozen(): boolean {
    return this.driver.frozen;
  }

  /** What keeps its generators exact, if its definition asks for that. */
  get exact(): GeneratorSource | undefined {
    return this.chart.exact ? exactSupport.keeperOf!(this) : undefined;
  }

  describe(): string {
    return `Brain "${this.id}" in "${this.mood}"`;
  }

  random(): number {
    return this.stream.next();
  }

  admits(exchange: Exchange): boolean {
    return this.env.gate.admits(Object.assign(exchange, { brain: this.brain }));
  }

  /** Builds the host and the blackboard. If that throws, the brain is removed and the error thrown on. */
  buildHost(source: unknown): void {
    const { npc, brain } = this;
    try {
      npc.host = typeof source === "function" ? (source as (brain: unknown) => unknown)(brain) : source;
      npc.blackboard = createBlackboard(this.chart, brain);
    } catch (error) {
      this.remove();
      throw error;
    }
  }

  /** Enters the initial state. */
  begin(): void {
    if (this.status === "running") this.driver.enter(this.chart.initial, null, "spawn");
  }

  signal(trigger: string, kind: string, payload: unknown): void {
    const { env, driver, brain } = this;
    if (this.status !== "running" || !env.gate.admits({ type: "signal", brain, trigger, payload })) return;
    if (!env.deliveries.current && !driver.listens(trigger, kind)) return;
    env.deliveries.post(this, trigger, () => driver.dispatch(trigger, kind, payload));
  }

  hears({ name, kind }: OwnTrigger<unknown>): boolean {
    return this.driver.listens(name, kind);
  }

  setTimeScale(scale: number): void {
    const before = this.timeScale;
    if (scale === before || !this.env.gate.admits({ type: "timeScale", brain: this.brain, scale })) return;
    this.timeScale = scale;
    this.borrowTurn(() => {
      this.rescaleAlarms(before);
      const waits = this.driver.trees().flatMap((tree) => tree.waiting());
      for (const wait of waits) if (wait.waiting) wait.rescale?.(before);
    });
  }

  thaw(): void {
    this.driver.frozen = false;
    this.rescaleAlarms(this.timeScale);
  }

  /** Runs `action` now, as if in its turn. It must start or resume no code that could be on the call stack. */
  borrowTurn(action: () => void): void {
    this.env.deliveries.lend(this, action);
    this.carryOn();
  }

  /** Gives it a turn in which to go on. Nothing moves on during a load, so then it gets another on the next tick. */
  carryOn(): void {
    const { deliveries, gate, inbox } = this.env;
    const turn = (): void => deliveries.force(this, "a turn", () => {});
    turn();
    if (gate.loading) inbox.add(this.serial, turn);
  }

  settle(): void {
    this.env.gate.hasRun?.(this);
    while (!this.crashed && !this.env.gate.loading && this.driver.step());
    if (this.crashed) this.stop();
    this.observer?.refresh();
  }

  crash(error: unknown): void {
    (this.errors ??= []).push(error);
  }

  publish(event: BrainEvent): void {
    this.env.publish(event, this.events);
  }

  channel(): Channel<BrainEvent> {
    this.events ??= this.env.streams.createChannel();
    if (this.status === "despawned") this.events.close();
    return this.events;
  }

  connections(): Connections {
    this.sources ??= this.env.streams.createConnections();
    if (this.status === "despawned") this.sources.close();
    return this.sources;
  }

  /** Cancels all that it has running, and stays in its state. An error in that cleanup is reported, and faults nothing. */
  suspend(): void {
    this.driver.cancel();
    this.stopAttachments();
    this.reportErrors();
  }

  /** Despawns it because some code has asked for that. */
  despawn(): void {
    if (!this.leaving && this.env.gate.admits({ type: "despawn", brain: this.brain })) this.dismiss();
  }

  /** Despawns it, whatever the gate would say. */
  dismiss(): void {
    this.leaving = true;
    this.active?.halt(); // Its own code asked for this, and must not get past its next wait.
    this.env.deliveries.force(this, "despawn", () => {
      if (this.status === "despawned") return;
      this.stop();
      this.remove();
    });
  }

  /** Takes it out of everything, once its state has been left or if that was never entered. */
  remove(): void {
    this.status = "despawned";
    this.leaving = true;
    this.env.remove(this.brain);
    this.sources?.close();
    this.events?.close();
  }

  /** Leaves the state for good, and reports the errors that were found. */
  private stop(): void {
    this.driver.leave();
    this.stopAttachments();
    if (this.errors && this.status === "running") {
      this.status = "faulted";
      this.publish({
        type: "fault",
        tick: this.env.clock.tick,
        brain: this.id,
        mood: this.mood,
        error: this.errors[0],
      });
    }
    this.reportErrors();
  }

  rescaleAlarms(before: number): void {
    for (const timed of [...(this.driver.alarms ?? []), ...(this.attachments ?? [])]) timed.rescale?.(before);
  }

  private stopAttachments(): void {
    if (this.attachments) for (const attachment of this.attachments) attachment.stop();
  }

  private reportErrors(): void {
    const { errors, env } = this;
    this.errors = undefined;
    if (errors) env.gate.callGame(() => errors.forEach((error) => env.report(error, this.describe())));
  }
}

/** The runner behind a brain or an npc. `call` names the function that was given it. */
export function runnerOf(call: string, who: unknown): Runner {
  const runner = (who as Partial<BrainHandle> | undefined)?.[RUNNER]?.();
  return runner instanceof Runner ? runner : refuse(`${call}: the first argument`, who, "a brain or an npc");
}

/** The runner of the brain that a task runs in. */
export function runnerOfTask({ tree: { owner }, kind }: Task): Runner {
  if (owner instanceof Runner) return owner;
  throw new TypeError(`${owner.describe()}: ${kind} runs only in a brain.`);
}
