import type { Runner } from "../brain/runner.ts";
import type { Engine } from "../runtime/engine.ts";
import type { Place } from "../tasks/place.ts";
import { Sides } from "../tasks/sides.ts";
import type { Strand } from "../tasks/strand.ts";
import { UNSET } from "../time/timers.ts";
import { Encoder, put, type Unsavable } from "./codec.ts";
import {
  CARRYING,
  SAVE_FORMAT,
  SAVE_VERSION,
  type DelaySnapshot,
  type Save,
  type SavedBrain,
  type Snapshot,
} from "./format.ts";
import { delayOf, requestOf } from "./matching.ts";

const currentPlace = (strand: Strand): Place | null =>
  strand.root && !strand.root.ended ? Sides.saveBody(strand, strand.root) : null;

function delaysOf({ state, alarms = [] }: Runner): DelaySnapshot[] {
  return state.after.map((rule, index) => {
    const { to, delay } = delayOf(rule);
    const due = alarms.find(({ rank }) => rank === index)?.due ?? UNSET;
    return { to, delay, due: due === UNSET ? null : due };
  });
}

/** All that there is to a brain but its host. The game's values, its blackboard among them, are not copied. */
export function snapshotOf(runner: Runner, placeOf = currentPlace): Snapshot {
  const { chart, state, body, reaction, held, deferred, cooldowns, bookmarks } = runner;
  const { blackboard } = runner.npc;
  const snapshot: { -readonly [Key in keyof Snapshot]: Snapshot[Key] } = {
    id: runner.brain.id,
    name: chart.name,
    serial: runner.serial,
    status: runner.status === "running" ? "running" : "faulted",
    mood: state.name,
    blackboard,
    random: runner.random.getState(),
  };
  for (const field of chart.fields)
    if (!Object.hasOwn(blackboard, field)) snapshot.deleted = [...(snapshot.deleted ?? []), field].sort();
  if (state.after.length > 0) snapshot.after = delaysOf(runner);
  if (state.run) snapshot.body = body ? placeOf(body) : state.done.length > 0 ? "declined" : "ended";
  else if (state.done.length > 0) snapshot.body = body ? null : "asked";
  if (reaction)
    snapshot.reaction = { trigger: reaction.trigger, payload: reaction.payload, place: placeOf(reaction.strand) };
  if (held) snapshot.held = requestOf(state, held);
  if (deferred) snapshot.deferred = requestOf(state, deferred);
  if (cooldowns?.size) snapshot.cooldowns = Array.from(cooldowns, ([name, { due }]) => ({ name, due }));
  if (bookmarks?.size) snapshot.bookmarks = Array.from(bookmarks, ([machine, state]) => ({ machine, state }));
  return snapshot;
}

export const refuseToSave: Unsavable = (path, what) => {
  throw new TypeError(
    `${path} is ${what}, which cannot be saved. A save holds JSON values, undefined, ±Infinity, Map and Set. ` +
      "Keep the game's objects in the host, and refer to them by id.",
  );
};

export function encodeBrain(runner: Runner, encoder: Encoder): SavedBrain {
  return encodeSnapshot(snapshotOf(runner), encoder);
}

/** Turns a snapshot into JSON, in place. */
export function encodeSnapshot(snapshot: Snapshot, encoder: Encoder): SavedBrain {
  const saved = snapshot as unknown as Record<string, unknown>;
  saved.blackboard = encoder.encode("blackboard", saved.blackboard, { errors: false });
  for (const key of CARRYING)
    if (saved[key] !== undefined) saved[key] = encoder.encode(key, saved[key], { errors: true });
  return saved as SavedBrain;
}

export function save(engine: Engine, unsavable: Unsavable = refuseToSave): Save {
  // Whose values are being encoded, for an error.
  let name = "";
  const encoder = new Encoder((path, what, value) => unsavable(`Brain "${name}": ${path}`, what, value));

  const brains = [...engine.roster.values()].map((runner) => {
    name = runner.brain.id;
    return encodeBrain(runner, encoder);
  });
  return saveAround(engine, brains, unsavable);
}

/** Completes a save whose brains have been encoded. */
export function saveAround(engine: Engine, brains: readonly SavedBrain[], unsavable: Unsavable = refuseToSave): Save {
  const systems = {};
  for (const system of engine.systems) {
    const encoder = new Encoder((path, what, value) => unsavable(`System "${system.name}": ${path}`, what, value));
    if (system.save) put(systems, system.name, encoder.encode("saved", system.save(), { errors: true }));
  }
  const { tickRate, tick, carry } = engine.clock;
  const { seed, spawned } = engine;
  return {
    format: SAVE_FORMAT,
    version: SAVE_VERSION,
    tickRate,
    tick,
    carry,
    seed: seed + 0,
    spawned,
    brains,
    systems,
  };
}
