import { show } from "@watchword/checks";
import type { Brain } from "../brain/brain.ts";
import type { BrainEnvironment } from "../brain/environment.ts";
import type { BrainEvent } from "../brain/events.ts";
import type { GameObjects } from "../brain/exactness.ts";
import type { Runner } from "../brain/runner.ts";
import type { Channel, Streams } from "../brain/streams.ts";
import { inTurn, type RankedAlarm } from "../tasks/alarm.ts";
import type { TaskFactory } from "../tasks/owner.ts";
import { Clock } from "../time/clock.ts";
import { FramePacer } from "../time/frame-pacer.ts";
import { Timers } from "../time/timers.ts";
import type { Uptime } from "../time/uptime.ts";
import { Deliveries } from "./deliveries.ts";
import type { RuntimeEvent } from "./events.ts";
import { OPEN, type Gate, type Phase } from "./gate.ts";
import { Inbox } from "./inbox.ts";
import type { Warning } from "./warnings.ts";

/** What the engine needs of a system. */
export interface TickSystem {
  readonly name: string;
  start?(): void;
  sense?(): void;
  move?(): void;
  remove?(brain: Brain): void;
}

/** What the engine is handed. */
export interface EngineSetup {
  readonly uptime: Uptime;
  readonly seed: number;
  readonly onError?: ((error: unknown) => void) | undefined;
  readonly warn: (warning: Warning) => void;
  readonly objects?: GameObjects | undefined;
  readonly services: BrainEnvironment["services"];
  readonly tasks: TaskFactory;
  readonly streams: Streams;
}

/** What the brains of one runtime share, and the tick that drives them. */
export class Engine<System extends TickSystem = TickSystem> implements BrainEnvironment {
  readonly clock: Clock;
  readonly pacer: FramePacer;
  readonly timers = new Timers<RankedAlarm>(inTurn);
  readonly lateTimers = new Timers<RankedAlarm>(inTurn);
  readonly inbox = new Inbox();
  readonly deliveries = new Deliveries(() => this.settled());
  readonly tasks: TaskFactory;
  readonly streams: Streams;
  readonly objects: GameObjects | undefined;
  readonly services: BrainEnvironment["services"];
  readonly events: Channel<RuntimeEvent>;
  readonly systems: System[] = [];
  /** The brains by id, in spawn order. */
  readonly roster = new Map<string, Runner>();
  /** What is to be done once the tick or the chain of deliveries is over. */
  readonly whenIdle: (() => void)[] = [];
  gate: Gate<System> = OPEN;
  seed: number;
  /** How many brains have been spawned. */
  spawned = 0;
  ticking = false;
  moved = true;
  disposed = false;
  /** What `onError` has thrown. */
  private thrown: { readonly error: unknown } | undefined;

  constructor(private readonly setup: EngineSetup) {
    this.clock = new Clock(setup.uptime.clock.tickRate);
    this.pacer = new FramePacer(this.clock);
    this.seed = setup.seed;
    this.objects = setup.objects;
    this.services = setup.services;
    this.tasks = setup.tasks;
    this.streams = setup.streams;
    this.events = setup.streams.createChannel();
  }

  readonly now = (): number => this.clock.now();

  /** No tick, delivery or load is under way. */
  get idle(): boolean {
    return !this.ticking && !this.gate.loading && !this.deliveries.current;
  }

  checkIdle(call: string): void {
    if (this.idle) return;
    throw new Error(
      `${call} cannot be called from inside a brain, a system or a subscriber. Call it from the game loop.`,
    );
  }

  checkAlive(call: string): void {
    if (this.disposed) throw new Error(`${call}: this runtime has been disposed.`);
  }

  addSystem(system: System): void {
    this.checkAlive("use");
    if (this.systems.some(({ name }) => name === system.name)) {
      throw new Error(
        `use: this runtime already has a system named ${show(system.name)}. Share that one, or pick another name.`,
      );
    }
    this.systems.push(system);
  }

  /** Runs ticks, each in the four phases of rule 2. */
  step(ticks: number): void {
    const { uptime } = this.setup;
    for (let done = 0; done < ticks && !this.disposed; done++) {
      this.gate.beforeTick();
      const tick = ++this.clock.tick;
      uptime.clock.tick++;
      this.ticking = true;
      this.moved = false;
      try {
        this.runPhase("start");
        this.inbox.land();
        this.runPhase("sense");
        this.gate.callGame(uptime.ring);
        this.timers.ring(tick);
        this.moved = true;
        this.runPhase("move");
        this.lateTimers.ring(tick);
      } finally {
        this.ticking = false;
      }
      this.gate.afterTick();
      this.settled();
    }
  }

  publish(event: BrainEvent, own: Channel<BrainEvent> | undefined): void {
    const { gate, events } = this;
    if (gate === OPEN && !own && !events.observed) return;
    if (!gate.admitsEvent(event)) return;
    gate.callGame(() => {
      events.publish(event);
      own?.publish(event);
    });
  }

  remove(brain: Brain): void {
    if (this.roster.get(brain.id)?.brain === brain) this.roster.delete(brain.id);
    for (const system of this.systems) this.attempt(() => system.remove?.(brain));
  }

  /** Despawns every brain, and calls `afterwards` once all are gone. No tick runs from then on. */
  dispose(afterwards: () => void): void {
    this.disposed = true;
    this.deliveries.force(undefined, "dispose", () => {
      for (const runner of this.roster.values()) runner.despawn();
      this.deliveries.force(undefined, "dispose", () => {
        afterwards();
        this.inbox.clear();
        this.systems.length = 0;
        this.events.close();
      });
    });
  }

  /** Hands an error to `onError`. Should that throw, `rethrow` throws it on once all has settled. */
  report(error: unknown, who?: string): void {
    const { onError } = this.setup;
    try {
      if (onError) onError(error);
      else console.error(who ? `Watchword: ${who} has faulted.` : "Watchword:", error);
    } catch (thrown) {
      this.thrown ??= { error: thrown };
    }
  }

  warn(warning: Warning): void {
    this.attempt(() => this.setup.warn(warning));
  }

  /** Runs `action`, and reports its error rather than throw it. */
  attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.report(error);
    }
  }

  /** A tick or a chain of deliveries is over. */
  settled(): void {
    const { whenIdle } = this;
    if (whenIdle.length > 0 && this.idle) for (const action of whenIdle.splice(0)) this.attempt(action);
    this.rethrow();
  }

  rethrow(): void {
    const { thrown } = this;
    if (!thrown || !this.idle) return;
    this.thrown = undefined;
    throw thrown.error;
  }

  private runPhase(phase: Phase): void {
    for (let index = 0; index < this.systems.length; index++) {
      const system = this.systems[index]!;
      if (system[phase]) this.gate.callHook(system, phase, this.runHook);
    }
  }

  /** Unlike `attempt`, this needs no closure, so a tick makes no garbage. */
  private readonly runHook = (system: System, phase: Phase): void => {
    try {
      system[phase]?.();
    } catch (error) {
      this.report(error);
    }
  };
}
