import { checkBoolean, checkFunction, checkOptions, checkWhole, refuse, show } from "@watchword/checks";
import { isContext, type Context } from "effect/Context";
import type { Observable, SchedulerLike } from "rxjs";
import type { Brain } from "../brain/brain.ts";
import type { AnyDefinition, Definition, TriggerTable } from "../brain/definition.ts";
import { despawnAll } from "../brain/lifecycle.ts";
import { spawn } from "../brain/spawn.ts";
import type { Save } from "../save/format.ts";
import { load, type LoadOptions } from "../save/load.ts";
import type { Migration } from "../save/migration.ts";
import { redefine } from "../save/redefine.ts";
import { save } from "../save/save.ts";
import { toMillis, type Duration } from "../time/duration.ts";
import { Engine, type Settings } from "./engine.ts";
import type { RuntimeEvent } from "./events.ts";
import { checkSystem, type System } from "./system.ts";

const MAX_TICK_RATE = 100_000;

/** What `createRuntime` takes. */
export interface RuntimeOptions {
  /** Ticks per second of game time. Default 60. */
  readonly tickRate?: number | undefined;
  /** Each brain's random stream follows from this, the brain's id and the tick of its spawn. Default 0. */
  readonly seed?: number | undefined;
  /** Gets the errors of brains, systems and subscribers. By default they go to the console. */
  readonly onError?: ((error: unknown) => void) | undefined;
  /** The most game time that one `update` makes up for. Default 250 ms. */
  readonly maxFrame?: Duration | undefined;
  /** Effect services, for bodies to use. */
  readonly services?: Context<never> | undefined;
}

/** The game's objects for a brain: a value, or a function of the new brain. */
export type HostSource<Host> = Host | ((brain: Brain) => Host);

/** `spawn`'s second argument, which is optional unless the definition needs a host. */
export type SpawnOptions<Host, Given> = undefined extends Host
  ? [options?: { readonly id?: string | undefined; readonly host?: HostSource<Given> }]
  : [options: { readonly id?: string | undefined; readonly host: HostSource<Given> }];

/** A clock, and the brains and systems that run on it. */
export interface Runtime {
  /** How many ticks have begun. */
  readonly tick: number;
  /** Ticks per second. */
  readonly tickRate: number;
  /** A load is under way. A system drops what brains ask of it meanwhile, as signals are dropped. */
  readonly loading: boolean;
  /** While this is true, `update` runs no ticks and owes none; `step` and `advance` still do. It is not saved. */
  paused: boolean;
  /** Every brain's events, as they happen. It completes on `dispose`. */
  readonly events$: Observable<RuntimeEvent>;
  /** Puts RxJS operators on game time: `debounceTime(300, ai.scheduler)`. */
  readonly scheduler: SchedulerLike;
  /** Game time, in milliseconds. */
  now(): number;
  /** How many ticks a delay lasts: at least one, and Infinity for Infinity. */
  ticksIn(duration: Duration): number;
  /** For the game loop: `advance`, but by at most `maxFrame`, and a negative time counts as none. Returns how many ticks ran. */
  update(frameMs: number): number;
  /** Runs the ticks that `duration` makes due, and carries the remainder. Returns how many ran. */
  advance(duration: Duration): number;
  /** Runs whole ticks, one by default. */
  step(ticks?: number): void;
  /** Makes a brain, and enters its initial state. Without an `id` it gets one such as `"guard-1"`. */
  spawn<Mood extends string, Triggers extends TriggerTable, Blackboard, Host, Given extends Host = Host>(
    definition: Definition<Mood, Triggers, Blackboard, Host>,
    ...options: SpawnOptions<Host, Given>
  ): Brain<Mood, Triggers, Blackboard, Given>;
  /** The brain with that id, until it is despawned. */
  get(id: string): Brain | undefined;
  /** Every brain, in spawn order. */
  brains(): Brain[];
  /** Adds a system to the tick and to the save. */
  use<Saved>(system: System<Saved>): void;
  /** Hands an error to `onError`, for a system that has more work to do and so cannot throw. */
  report(error: unknown): void;
  /** The whole runtime as JSON. Throws, with the path, at a value that cannot be saved. */
  save(): Save;
  /** Becomes what a save, or its JSON text, holds. If that is refused, with a `LoadError`, nothing has changed. */
  load(saved: Save | string, options?: LoadOptions): void;
  /** Swaps in a definition for every brain whose own has the same name, as a save and a load would. Returns how many. */
  redefine(definition: AnyDefinition, options?: { readonly migrate?: Migration | undefined }): number;
  /** Despawns every brain and stops the clock. Effect finalizers that wait for a promise run on: see `finalized`. */
  dispose(): void;
  /**
   * Resolves once no Effect finalizer of a cancelled body is still running. Before `dispose`, those move on only as
   * ticks run.
   */
  finalized(): Promise<void>;
}

function readOptions(options: RuntimeOptions): Settings & { readonly maxFrame: number } {
  checkOptions("createRuntime: options", options, ["tickRate", "seed", "onError", "maxFrame", "services"]);
  const { tickRate = 60, seed = 0, maxFrame = 250, onError, services } = options;
  if (!(typeof tickRate === "number" && tickRate > 0 && tickRate <= MAX_TICK_RATE)) {
    refuse(
      "createRuntime: tickRate",
      tickRate,
      `above 0 and at most ${MAX_TICK_RATE}`,
      "It is ticks per second, such as 60.",
    );
  }
  if (!Number.isFinite(seed)) refuse("createRuntime: seed", seed, "a finite number");
  if (onError !== undefined) checkFunction("createRuntime: onError", onError);
  if (services !== undefined && !isContext(services)) {
    refuse("createRuntime: services", services, "an Effect Context", "Make one with Context.make(Service, value).");
  }
  const frame = toMillis(maxFrame, "createRuntime: maxFrame");
  if (frame === 0) refuse("createRuntime: maxFrame", maxFrame, "above 0", "For no limit, give Infinity.");
  return { tickRate, seed, onError, services, maxFrame: frame };
}

function addSystem(engine: Engine, system: System): void {
  checkSystem(system);
  const { name } = system;
  if (engine.disposed) throw new Error("use: this runtime has been disposed.");
  if (engine.systems.some((other) => other.name === name)) {
    throw new Error(
      `use: this runtime already has a system named ${show(name)}. Share that one, or pick another name.`,
    );
  }
  engine.systems.push(system);
}

/** The key of the function that gives a runtime's engine. Unlike a WeakMap, it works through a Proxy. */
const ENGINE = Symbol("engine");

export function engineOf(call: string, ai: Runtime): Engine {
  const engine = (ai as { [ENGINE]?: () => Engine } | undefined)?.[ENGINE]?.();
  return engine ?? refuse(`${call}: the first argument`, ai, "a runtime, from createRuntime");
}

/** Makes a runtime. Time passes in it only when the game calls `update`, `advance` or `step`. */
export function createRuntime(options: RuntimeOptions = {}): Runtime {
  const settings = readOptions(options);
  const engine = new Engine(settings);
  const { clock } = engine;
  let paused = false;

  function pass(call: string, ms: number): number {
    engine.checkIdle(call);
    if (ms === Infinity) refuse(`${call}: the duration`, ms, "finite");
    const before = clock.tick;
    engine.step(clock.pay(ms));
    return clock.tick - before;
  }

  const runtime: Runtime = {
    get tick() {
      return clock.tick;
    },
    get loading() {
      return engine.loading;
    },
    get paused() {
      return paused;
    },
    set paused(value) {
      paused = checkBoolean("paused", value);
    },
    report: (error) => engine.report(error),
    tickRate: clock.tickRate,
    events$: engine.events.events$,
    scheduler: engine.scheduler,
    now: engine.now,
    ticksIn: (duration) => clock.ticksIn(toMillis(duration, "ticksIn: the duration")),
    update(frameMs) {
      // The timestamp of a first animation frame can lie before a `performance.now()` that was read earlier.
      const ms = toMillis(typeof frameMs === "number" && frameMs < 0 ? 0 : frameMs, "update: the frame's time");
      return pass("update", Math.min(ms, paused ? 0 : settings.maxFrame));
    },
    advance: (duration) => pass("advance", toMillis(duration, "advance: the duration")),
    step(ticks = 1) {
      engine.checkIdle("step");
      engine.step(checkWhole("step: the number of ticks", ticks));
    },
    spawn: (definition, ...[spawnOptions]) => spawn(engine, definition, spawnOptions).brain as never,
    get: (id) => engine.roster.get(id)?.brain,
    brains: () => Array.from(engine.roster.values(), ({ brain }) => brain),
    use: (system) => addSystem(engine, system),
    save() {
      engine.checkIdle("save");
      const saved = save(engine);
      engine.tap?.saved?.(saved);
      return saved;
    },
    load: (saved, loadOptions) => load(engine, saved, loadOptions),
    redefine: (definition, redefineOptions) => redefine(engine, definition, redefineOptions),
    dispose: () => despawnAll(engine),
    finalized: () => engine.background.finalized(),
  };
  return Object.assign(runtime, { [ENGINE]: () => engine });
}
