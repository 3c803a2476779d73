import { checkFunction, put, show } from "@watchword/checks";
import type { Brain } from "../../brain/brain.ts";
import type { Runner } from "../../brain/runner.ts";
import type { PersistentEngine } from "../persistent-engine.ts";
import { engineOf, type Runtime } from "../runtime.ts";
import type { Encoder } from "../save/codec.ts";
import { editableWaitsIn } from "../save/custom-waits.ts";
import { CARRYING, type Save, type SavedBrain, type Snapshot } from "../save/format.ts";
import { retime } from "../save/migration.ts";
import { brainReader } from "../save/read-save.ts";
import { encoderFor, encodeSnapshot, saveAround, snapshotOf } from "../save/save.ts";
import { between, convertTimestamps } from "./clocks.ts";
import type { Parcel } from "./format.ts";

/** A brain's earlier state, for `saveWithFallback`: a parcel, or one brain of a save with that save's clock. */
export type EarlierState = Pick<Parcel, "tickRate" | "tick" | "brain">;

const encoderOf = (id: string): Encoder => encoderFor(`Brain ${show(id)}`);

/** Returns what `action` does, or undefined if it throws. The brain's first error has been handed on already. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** An earlier state on the present clock, as if no time had passed for it. Undefined if it does not fit the brain. */
function bringForward(
  engine: PersistentEngine,
  { brain, chart, serial }: Runner,
  earlier: EarlierState,
): Snapshot | undefined {
  const old = brainReader(earlier.tick, engine.parts, engine.errorClasses())(earlier.brain);
  if (old.id !== brain.id || old.name !== chart.name || !chart.states.has(old.mood)) return undefined;
  const { convertTick, convertTime } = between(earlier, engine.clock);
  convertTimestamps(old, chart.timestamps, convertTime);
  return { ...retime(old, engine.parts, convertTick), serial };
}

/** The present state, less each part and each field of the blackboard that cannot be saved. */
function salvage({ parts }: PersistentEngine, runner: Runner): Snapshot {
  const whole = attempt(() => snapshotOf(runner, parts)) ?? snapshotOf(runner, parts, { saveBody: () => null });
  const savable = (read: () => unknown, errors: boolean): boolean =>
    attempt(() => encoderOf(whole.id).encode("", read(), { errors })) !== undefined;

  const rest = { ...whole, blackboard: {} };
  for (const key of CARRYING) if (!savable(() => whole[key], true)) rest[key] = undefined;
  for (const field of Object.keys(whole.blackboard))
    if (savable(() => ({ [field]: whole.blackboard[field] }), false))
      put(rest.blackboard, field, whole.blackboard[field]);
  return rest;
}

function encodeStandIn(snapshot: Snapshot): SavedBrain {
  const saved = encodeSnapshot(snapshot, encoderOf(snapshot.id));
  return Object.fromEntries(Object.entries(saved).filter(([, part]) => part !== undefined)) as SavedBrain;
}

/**
 * Saves a runtime even if some of its brains cannot be saved. `fallback` is called for each of those, and returns an earlier
 * state to save in its place, whose delays keep the time that they had left. If it returns none, the brain is saved without
 * the parts that cannot be. The runtime is not changed. Throws if a system's part cannot be saved.
 *
 * - The earlier state gives the mood, blackboard, body and reaction, and `timestamps` keep their age.
 * - The pose, the memory and other systems' data are the present ones, and a walk is planned anew. A lock is kept if
 *   there is room, and otherwise queued for again.
 * - An earlier state whose mood or definition is gone counts as none. At the load, a field that was left out takes its
 *   initial value, a body starts from its top, and a reaction or pending transition is dropped.
 *
 * @example
 * ```ts
 * import { createRuntime, saveWithFallback } from "watchword";
 *
 * const ai = createRuntime();
 * const { tickRate, tick, brains } = ai.save();
 * ai.advance("1 minute");
 * const saved = saveWithFallback(ai, ({ id }, error) => {
 *   console.error(error);
 *   const brain = brains.find((brain) => brain.id === id);
 *   return brain && { tickRate, tick, brain };
 * });
 * console.log(saved.tick); // Prints: 3600
 * ```
 */
export function saveWithFallback(
  ai: Runtime,
  fallback: (brain: Brain, error: unknown) => EarlierState | undefined,
): Save {
  const engine = engineOf("saveWithFallback", ai);
  checkFunction("saveWithFallback: the fallback", fallback);
  engine.checkIdle("save");

  const brains: SavedBrain[] = [];
  const standIns = new Map<number, Snapshot>();
  const outdated: Snapshot[] = [];
  let occasion = {};
  [...engine.roster.values()].forEach((runner, index) => {
    try {
      brains[index] = encodeSnapshot(snapshotOf(runner, engine.parts, occasion), encoderOf(runner.brain.id));
    } catch (error) {
      const earlier = fallback(runner.brain, error);
      occasion = {}; // The game's code has run.
      const snapshot = earlier && attempt(() => bringForward(engine, runner, earlier));
      if (snapshot) outdated.push(snapshot);
      standIns.set(index, snapshot ?? salvage(engine, runner));
    }
  });
  if (outdated.length > 0) for (const system of engine.systems) system.reconcile?.(outdated.flatMap(editableWaitsIn));
  for (const [index, snapshot] of standIns) brains[index] = encodeStandIn(snapshot);

  const saved = saveAround(engine, brains);
  // A recording takes a save for a moment of its own run, which one with stand-ins is not.
  if (standIns.size === 0) engine.tap?.saved?.(saved);
  return saved;
}
