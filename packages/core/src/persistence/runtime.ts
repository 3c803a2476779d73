import { refuse } from "@watchword/checks";
import type { Observable, SchedulerLike } from "rxjs";
import type { Brain, HostSource } from "../brain/brain.ts";
import type { AnyDefinition, Definition, TriggerTable } from "../chart/definition.ts";
import type { RuntimeEvent } from "../engine/events.ts";
import type { Warning } from "../engine/warnings.ts";
import type { Duration } from "../time/duration.ts";
import type { PersistentEngine } from "./persistent-engine.ts";
import type { Save } from "./save/format.ts";
import type { LoadOptions } from "./save/load.ts";
import type { Migration } from "./save/migration.ts";
import type { System } from "./system.ts";

/**
 * The options of `spawn`, as a tuple of its remaining arguments. They are optional unless the definition needs a host.
 */
export type SpawnOptions<Host, Given> = undefined extends Host
  ? [options?: { readonly id?: string | undefined; readonly host?: HostSource<Given> }]
  : [options: { readonly id?: string | undefined; readonly host: HostSource<Given> }];

/** A game clock, with the brains and systems that run on it. Create one with `createRuntime`. */
export interface Runtime {
  /** The current tick: how many have begun. */
  readonly tick: number;
  /** Ticks per second. */
  readonly tickRate: number;
  /** How far the frame lies past the last tick, from 0 to 1: the share by which to interpolate what is drawn. */
  readonly alpha: number;
  /**
   * Whether a load is under way. A system should ignore what brains ask of it meanwhile, just as signals are dropped.
   */
  readonly loading: boolean;
  /**
   * Whether the game is paused. If so, `update` runs no ticks and does not catch up later; `step` and `advance` still
   * run them. It is not saved.
   */
  paused: boolean;
  /**
   * Emits every brain's events, as they happen. It completes on `dispose`. To see a brain's spawn, subscribe first. An
   * error of a subscriber, also through `pipe`, goes to `onError`; any other Observable, such as a `merge`, rethrows in
   * RxJS's usual way.
   */
  readonly events$: Observable<RuntimeEvent>;
  /**
   * An RxJS scheduler that runs on game time: `debounceTime(300, ai.scheduler)`. Its actions run before the brains' own
   * timers, and no reaction pauses them. Each delay is rounded up to whole ticks, so at 60 Hz `interval(20)` fires on
   * every second one. Through a load, its delays keep the time that they had left, and its `now()` does not jump.
   */
  readonly scheduler: SchedulerLike;
  /** Returns the game time, in milliseconds. */
  now(): number;
  /** Returns how many ticks a delay lasts: at least one, and Infinity for Infinity. */
  ticksIn(duration: Duration): number;
  /**
   * Advances game time by one frame, and returns how many ticks ran. Call it from the game loop. Unlike `advance`, it
   * runs at most `maxFrame`, takes a negative time as none, and evens out the rounding of a screen's timestamps.
   *
   * A screen at the tick rate gets one tick in each frame, one at half of it gets two, and one at twice the rate gets a
   * tick in every other frame. Evening begins once two frames in a row fall on either side of such a length, each
   * within 4 ms of it, so exact times give exactly the ticks that are due. A 59.94 Hz screen gets its extra tick once
   * in 1,000 frames.
   */
  update(frameMs: number): number;
  /**
   * Advances game time by `duration`, and returns how many ticks ran. A remainder of less than a tick is carried over.
   */
  advance(duration: Duration): number;
  /** Runs a whole number of ticks, one by default. */
  step(ticks?: number): void;
  /**
   * Creates a brain from a definition, and enters its initial state. Without an `id` it gets one such as `"guard-1"`.
   * If a `host` function throws, so does `spawn`.
   *
   * @example
   * ```ts
   * import { createRuntime, defineBrain, hostOf } from "watchword";
   *
   * const crier = defineBrain({
   *   name: "crier",
   *   host: hostOf<{ say(line: string): void }>(),
   *   initial: "cry",
   *   states: { cry: { enter: ({ host }) => host.say("Hear ye!") } },
   * });
   *
   * const ai = createRuntime();
   * ai.spawn(crier, { id: "tom", host: { say: console.log } }); // Prints: Hear ye!
   * ```
   */
  spawn<Mood extends string, Triggers extends TriggerTable, Blackboard, Host, Given extends Host = Host>(
    definition: Definition<Mood, Triggers, Blackboard, Host>,
    ...options: SpawnOptions<Host, Given>
  ): Brain<Mood, Triggers, Blackboard, Given>;
  /** Returns the brain with that id, or undefined if there is none or it has been despawned. */
  get(id: string): Brain | undefined;
  /** Returns every brain, in spawn order. */
  brains(): Brain[];
  /**
   * Adds a system: work to do on every tick, and state to store in saves.
   *
   * @example
   * ```ts
   * import { createRuntime } from "watchword";
   *
   * const ai = createRuntime();
   * let ticksOfRain = 0;
   * ai.use({
   *   name: "weather",
   *   start: () => ticksOfRain++,
   *   save: () => ticksOfRain,
   *   load: (saved) => (ticksOfRain = saved),
   * });
   *
   * ai.advance("1 second");
   * console.log(ticksOfRain); // Prints: 60
   * ```
   */
  use<Saved>(system: System<Saved>): void;
  /** Returns every system, in the order in which they were added. */
  systems(): System[];
  /** Passes an error to `onError`. Use it in a system that has more work to do, and so cannot throw. */
  report(error: unknown): void;
  /** Hands a warning to `onWarning`, unless the same has been given before. */
  warn(warning: Warning): void;
  /**
   * Returns the whole runtime's state as JSON. Throws at a value that cannot be saved, and names its path. A running
   * reaction's payload, and a result that a body has not yet received, may also hold errors. As in JSON, symbol keys
   * and an array's named keys are left out.
   *
   * @example
   * ```ts
   * import type { Runtime } from "watchword";
   *
   * declare const ai: Runtime;
   *
   * localStorage.setItem("quicksave", JSON.stringify(ai.save()));
   * ```
   */
  save(): Save;
  /**
   * Restores the runtime from a save, or its JSON text. Throws a `LoadError` if the save is refused, and then nothing
   * has changed.
   *
   * It refuses a save that is cut short, malformed, nested too deep or from a newer Watchword. A brain that the runtime
   * has already, with the same id and definition name, keeps its host. Walkers' poses are written back in place, as is
   * a speed that was changed.
   *
   * @example
   * ```ts
   * import { createRuntime, defineBrain } from "watchword";
   *
   * const cat = defineBrain({ name: "cat", initial: "nap", states: { nap: {} } });
   * const before = createRuntime();
   * before.spawn(cat, { id: "tom" });
   *
   * const after = createRuntime();
   * after.load(before.save(), { spawn: () => ({ definition: cat }) });
   * console.log(after.get("tom")?.mood); // Prints: nap
   * ```
   */
  load(saved: Save | string, options?: LoadOptions): void;
  /**
   * Hot-reloads a definition: swaps it in for every brain whose own has the same name, as a save and a load would.
   * Returns how many brains that was.
   *
   * Unlike in a load, blackboards may hold anything, and a body that has ended starts again if the source of one of its
   * functions has changed, in a nested machine too. A changed figure in a bare wait, such as `run: sleep(100)`, goes
   * unnoticed.
   */
  redefine(definition: AnyDefinition, options?: { readonly migrate?: Migration | undefined }): number;
  /**
   * Despawns every brain and stops the clock. Effect finalizers that wait for a promise run on: see `finalized`.
   * Afterwards `spawn` and `use` throw.
   */
  dispose(): void;
  /**
   * Returns a promise that resolves once no Effect finalizer of a cancelled `run` is still running. Before `dispose`,
   * those make progress only as ticks run.
   */
  finalized(): Promise<void>;
}

/** The key of the function that gives a runtime's engine. Unlike a WeakMap, it works through a Proxy. */
export const ENGINE = /* @__PURE__ */ Symbol("engine");

/** The engine behind a runtime. `call` names the function that was given it. */
export function engineOf(call: string, ai: Runtime): PersistentEngine {
  const engine = (ai as { [ENGINE]?: () => PersistentEngine } | undefined)?.[ENGINE]?.();
  return engine ?? refuse(`${call}: the first argument`, ai, "a runtime, from createRuntime");
}
