import {
  checkFunction,
  checkName,
  checkObject,
  isSlipOf,
  listNames,
  messageOf,
  show,
  type Coordinates,
} from "@watchword/checks";
import type { Brain } from "../brain/brain.ts";
import type { Warning } from "../engine/warnings.ts";
import type { Luggage } from "./luggage.ts";
import type { ErrorClass } from "./save/codec.ts";
import type { ArrivingWait, SavedWait } from "./saved-wait.ts";

/** The hooks that record and replay what the game changes in a system without a signal, such as poses. */
export interface Inputs {
  /** Returns the current value of each input, by a key of your choice. Use plain data, Map and Set, as on a blackboard. */
  read(): Iterable<readonly [key: string, value: unknown]>;
  /** Sets one input to its recorded value, in a replay. Undefined means that it has been removed. */
  write(key: string, value: unknown): void;
}

/** A pose of the game's. It may be spoilt. */
export interface WatchedPose {
  readonly position: Coordinates;
  readonly facing?: Coordinates | undefined;
}

/** A value that is compared by identity. */
export type Mark = object | string | number | boolean | undefined;

/**
 * Lets a system leave out inputs that cannot have changed. Before it lists those of one `owner`, it gives the pose and up
 * to four values that they are made from, and is told whether all are as they were.
 */
export type Unchanged = (
  owner: object,
  pose: WatchedPose | undefined,
  a?: Mark,
  b?: Mark,
  c?: Mark,
  d?: Mark,
) => boolean;

/**
 * Spares a system the calls of `Unchanged` for its next `count` owners. It is told whether their poses are as they were,
 * and so is `edits`, which counts all other changes to them and to their list. Call it at most once in a `read`.
 */
export type AllUnchanged = (count: number, edits: number) => boolean;

/** The inputs of a system that has many. They must be listed lazily, each owner's straight after the call for it. */
export interface WatchedInputs extends Inputs {
  read(unchanged?: Unchanged, allUnchanged?: AllUnchanged): ReturnType<Inputs["read"]>;
}

/**
 * A plug-in for a runtime, added with `use`: work to do on every tick, and state that brains share.
 *
 * In each phase, systems run in the order in which they were added, and a signal that a hook sends has taken effect
 * when it returns. An error from a hook goes to `onError`, and the tick goes on. To keep the runtime's order, take
 * brains by their `serial`.
 */
export interface System<Saved = unknown> {
  /** The system's name, unique in its runtime. It is the key of the system's state in a save. */
  readonly name: string;
  /** Called at the start of each tick, before results from outside, such as those of promises, are delivered. */
  start?(): void;
  /** Called in the sense phase of each tick: after results from outside have been delivered, and before timers fire. */
  sense?(): void;
  /** Called at the end of each tick. */
  move?(): void;
  /** Called when a brain has gone, so that the system can free what it keeps for it. */
  remove?(brain: Brain): void;
  /**
   * Returns this system's state, to be stored in a save. Use plain data, Map and Set, as on a blackboard. A system that
   * saves is part of the simulation, and runs again in a replay. What any other system does is recorded as input.
   */
  save?(): Saved;
  /**
   * Returns what a recording with no trace hashes of this system after each tick. Default: what `save` returns. Give it
   * if that is slow, and return a small part that is the same after a load, or nothing.
   */
  digestState?(): unknown;
  /** Validates this system's part of a save, before anything has changed. Throw to refuse the save. */
  check?(saved: unknown, waits: readonly SavedWait[]): void;
  /**
   * Restores this system's state, once the clock and the brains' data are restored and before each `run` starts again.
   * `convertTick` converts a saved tick to this runtime's clock, and changes it only if a migration changes the tick
   * rate.
   */
  load?(saved: Saved, convertTick: (tick: number) => number): void;
  /**
   * Lets `save` return undefined, which leaves this system out of the save. `load` is then given undefined for any save
   * that holds nothing for it, and should put it back as it began.
   */
  readonly omitsEmpty?: boolean;
  /**
   * Resolves conflicts in `saveWithFallback`, which saves some brains as they were earlier and this system as it is
   * now. Call `startOver` on any of those brains' `waits` whose claim has since passed to another brain. Change nothing
   * but the waits.
   */
  reconcile?(waits: readonly ArrivingWait[]): void;
  /**
   * The classes of the errors that its waits fail with, so that `instanceof` still works on one after a load. Each
   * needs a `name` of its own. List those of a `call` too.
   */
  readonly errors?: readonly ErrorClass[];
  /** The hooks that let a recording hold each change that the game makes to this system without a signal. */
  readonly inputs?: Inputs;
  /** The hooks that move this system's data about a brain to another runtime, along with the brain. */
  readonly luggage?: Luggage;
}

const SYSTEM_HOOKS = ["start", "sense", "move", "remove", "save", "check", "load", "reconcile"] as const;

/** Warns of each method that is one slip away from a hook which the system lacks. */
function warnOfMisspeltHooks(system: System, warn: (warning: Warning) => void): void {
  const keys = [system, Object.getPrototypeOf(system) ?? {}].flatMap((own) => Object.getOwnPropertyNames(own));
  for (const key of keys) {
    const hook = SYSTEM_HOOKS.find((hook) => !system[hook] && hook !== key && isSlipOf(key, hook));
    if (!hook || typeof system[key as never] !== "function") continue;
    warn({
      code: "misspelt-hook",
      message: `System ${show(system.name)} has ${show(key)}, which is no hook. Did you mean ${show(hook)}?`,
    });
  }
}

export function checkSystem(system: System, warn: (warning: Warning) => void): void {
  const name = checkName("use: system.name", checkObject("use: the system", system).name);
  for (const hook of SYSTEM_HOOKS) {
    if (system[hook] !== undefined) checkFunction(`System ${show(name)}: ${hook}`, system[hook]);
  }
  if (!system.save !== !system.load) throw new TypeError(`System ${show(name)} has only one of save and load.`);
  if (system.luggage) checkFunction(`System ${show(name)}: luggage.unpack`, system.luggage.unpack);
  const stray = Object.keys(system).find((key) => typeof system[key as never] === "function");
  if (stray && SYSTEM_HOOKS.every((hook) => !system[hook])) {
    throw new TypeError(
      `System ${show(name)} has ${show(stray)}, but no hook. ${listNames(stray, "hooks", SYSTEM_HOOKS)}`,
    );
  }
  warnOfMisspeltHooks(system, warn);
}

/** Runs a system's check, and puts the system's name before whatever that throws. */
export function asSystem(name: string, check: () => void): void {
  try {
    check();
  } catch (cause) {
    throw new Error(`System ${show(name)}: ${messageOf(cause)}`, { cause });
  }
}
