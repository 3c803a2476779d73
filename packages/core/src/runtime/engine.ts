import type { Context } from "effect/Context";
import type { Runner } from "../brain/runner.ts";
import { Declined } from "../waits/declined.ts";
import type { ErrorClass } from "../save/codec.ts";
import { Clock } from "../time/clock.ts";
import { GameScheduler } from "../time/game-scheduler.ts";
import { Timers } from "../time/timers.ts";
import { TimedOut } from "../waits/timeout.ts";
import { inTurn, type BrainAlarm } from "./alarms.ts";
import { Background } from "../effect/background.ts";
import { Channel } from "./channel.ts";
import { Deliveries } from "./deliveries.ts";
import type { BrainEvent, RuntimeEvent } from "./events.ts";
import { Inbox } from "./inbox.ts";
import type { System } from "./system.ts";
import type { Tap } from "./tap.ts";

type Phase = "start" | "sense" | "move";

export interface Settings {
  readonly tickRate: number;
  readonly seed: number;
  readonly onError: ((error: unknown) => void) | undefined;
  readonly services: Context<never> | undefined;
}

/** What the brains of one runtime share, and the tick that drives them. */
export class Engine {
  readonly clock: Clock;
  readonly scheduler: GameScheduler;
  readonly timers = new Timers<BrainAlarm>(inTurn);
  readonly inbox = new Inbox();
  readonly deliveries = new Deliveries(() => this.rethrow());
  readonly events = new Channel<RuntimeEvent>((error) => this.report(error));
  readonly background: Background = new Background(this);
  readonly systems: System[] = [];
  /** The brains by id, in spawn order. */
  readonly roster = new Map<string, Runner>();
  readonly services: Context<never> | undefined;
  seed: number;
  /** How many brains have been spawned. */
  spawned = 0;
  ticking = false;
  loading = false;
  disposed = false;
  tap: Tap | undefined = undefined;
  /** What `onError` has thrown. */
  private thrown: { readonly error: unknown } | undefined;

  constructor(private readonly settings: Settings) {
    this.clock = new Clock(settings.tickRate);
    this.scheduler = new GameScheduler(settings.tickRate, this.report);
    this.seed = settings.seed;
    this.services = settings.services;
  }

  readonly now = (): number => this.clock.now();

  /** Hands an error to `onError`. Should that throw, the outermost call throws it once all has settled. */
  readonly report = (error: unknown, who?: string): void => {
    const { onError } = this.settings;
    try {
      if (onError) onError(error);
      else console.error(who ? `Watchword: ${who} has faulted.` : "Watchword:", error);
    } catch (thrown) {
      this.thrown ??= { error: thrown };
    }
  };

  /** No tick, delivery or load is under way. */
  get idle(): boolean {
    return !this.ticking && !this.loading && !this.deliveries.current;
  }

  checkIdle(call: string): void {
    if (this.idle) return;
    throw new Error(
      `${call} cannot be called from inside a brain, a system or a subscriber. Call it from the game loop.`,
    );
  }

  checkUntapped(call: string): void {
    this.checkIdle(call);
    if (this.disposed) throw new Error(`${call}: this runtime has been disposed.`);
    if (this.tap) throw new Error(`${call}: this runtime is already being recorded or replayed. Stop that first.`);
  }

  errorClasses(): ErrorClass[] {
    return [TimedOut, Declined, ...this.systems.flatMap(({ errors = [] }) => errors)];
  }

  step(ticks: number): void {
    for (let done = 0; done < ticks && !this.disposed; done++) {
      this.tap?.beforeTick();
      const tick = ++this.clock.tick;
      this.scheduler.clock.tick++;
      this.ticking = true;
      try {
        this.runPhase("start");
        this.inbox.land();
        this.runPhase("sense");
        this.outside(this.scheduler.ring, false);
        this.timers.ring(tick);
        this.runPhase("move");
      } finally {
        this.ticking = false;
      }
      this.tap?.afterTick();
      this.rethrow();
    }
  }

  publish(event: BrainEvent, own: Channel<BrainEvent> | undefined): void {
    if (!this.loading) this.tap?.published(event);
    if (!this.tap && !own && !this.events.observed) return;
    this.outside(() => {
      this.events.publish(event);
      own?.publish(event);
    }, false);
  }

  /** Calls the game's code, so that a recording knows what is done in it for input. */
  outside(run: () => void, movesThings: boolean): void {
    if (this.tap && !this.loading) this.tap.outside(run, movesThings);
    else run();
  }

  /** Runs `action`, and reports its error rather than throw it. */
  attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.report(error);
    }
  }

  /** While `action` runs, signals are dropped, code cannot change the roster, and no brain moves on. */
  whileLoading(action: () => void): void {
    this.loading = true;
    try {
      action();
    } finally {
      this.loading = false;
    }
    this.rethrow();
  }

  private runPhase(phase: Phase): void {
    for (let index = 0; index < this.systems.length; index++) {
      const system = this.systems[index]!;
      if (this.tap && system[phase] && !system.save) this.runOutside(system, phase);
      else this.runHook(system, phase);
    }
  }

  private runOutside(system: System, phase: Phase): void {
    this.outside(() => this.runHook(system, phase), true);
  }

  private runHook(system: System, phase: Phase): void {
    try {
      system[phase]?.();
    } catch (error) {
      this.report(error);
    }
  }

  private rethrow(): void {
    const { thrown } = this;
    if (!thrown || !this.idle) return;
    this.thrown = undefined;
    throw thrown.error;
  }
}
