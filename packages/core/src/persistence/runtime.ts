import { refuse } from "@watchword/checks";
import type { Observable, SchedulerLike } from "rxjs";
import type { Brain, HostSource } from "../brain/brain.ts";
import type { AnyDefinition, Definition, TriggerTable } from "../chart/definition.ts";
import type { RuntimeEvent } from "../engine/events.ts";
import type { Duration } from "../time/duration.ts";
import type { PersistentEngine } from "./persistent-engine.ts";
import type { Save } from "./save/format.ts";
import type { LoadOptions } from "./save/load.ts";
import type { Migration } from "./save/migration.ts";
import type { System } from "./system.ts";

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
  /** Returns every system, in the order in which they were added. */
  systems(): System[];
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

/** The key of the function that gives a runtime's engine. Unlike a WeakMap, it works through a Proxy. */
export const ENGINE = /* @__PURE__ */ Symbol("engine");

/** The engine behind a runtime. `call` names the function that was given it. */
export function engineOf(call: string, ai: Runtime): PersistentEngine {
  const engine = (ai as { [ENGINE]?: () => PersistentEngine } | undefined)?.[ENGINE]?.();
  return engine ?? refuse(`${call}: the first argument`, ai, "a runtime, from createRuntime");
}
