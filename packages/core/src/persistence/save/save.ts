import { put } from "@watchword/checks";
import type { Runner } from "../../brain/runner.ts";
import { pointOf } from "../../chart/interpreter.ts";
import type { BrainPart } from "../../brain/brain-part.ts";
import { frames, type Occasion } from "../frame-store.ts";
import type { PersistentEngine } from "../persistent-engine.ts";
import { Encoder, type Unsavable } from "./codec.ts";
import { isCarrying, SAVE_FORMAT, SAVE_VERSION, type Save, type SavedBrain, type Snapshot } from "./format.ts";

interface SnapshotOptions extends Occasion {
  readonly saveBody?: typeof pointOf;
}

/** All that there is to a brain but its host. The game's values, its blackboard among them, are not copied. */
export function snapshotOf(runner: Runner, parts: readonly BrainPart[], options: SnapshotOptions = {}): Snapshot {
  if (!runner.chart.exact) return plainSnapshotOf(runner, parts, options);
  return frames.store!.snapshot(runner, () => plainSnapshotOf(runner, parts, options), options);
}

function plainSnapshotOf(
  runner: Runner,
  parts: readonly BrainPart[],
  { saveBody = pointOf }: SnapshotOptions,
): Snapshot {
  const { chart, driver } = runner;
  const { blackboard } = runner.npc;
  const snapshot: { -readonly [Key in keyof Snapshot]: Snapshot[Key] } = {
    id: runner.id,
    name: chart.name,
    serial: runner.serial,
    status: runner.status === "running" ? "running" : "faulted",
    mood: runner.mood,
    blackboard,
    random: runner.stream.save(),
  };
  for (const field of chart.fields) {
    if (!Object.hasOwn(blackboard, field)) snapshot.deleted = [...(snapshot.deleted ?? []), field].sort();
  }
  const { after, body, held, deferred } = driver.save(saveBody);
  if (after) snapshot.after = after;
  if (body !== undefined) snapshot.body = body;
  if (driver.reaction) {
    const { trigger, payload, tree } = driver.reaction;
    snapshot.reaction = { trigger, payload, place: saveBody(tree.root!) };
  }
  if (held) snapshot.held = held;
  if (deferred) snapshot.deferred = deferred;
  if (driver.backlog && driver.inside) snapshot.backlog = driver.backlog;
  if (driver.role?.tree) snapshot.directed = true;
  for (const part of parts) {
    const saved = part.save(runner);
    if (saved !== undefined) snapshot[part.key] = saved;
  }
  return snapshot;
}

export const refuseToSave: Unsavable = (path, what) => {
  throw new TypeError(
    `${path} is ${what}, which cannot be saved. A save holds JSON values, undefined, ±Infinity, Map and Set. ` +
      "Keep the game's objects in the host, and refer to them by id.",
  );
};

/** An encoder whose errors begin with `who`. */
export function encoderFor(who: string, unsavable: Unsavable = refuseToSave): Encoder {
  return new Encoder((path, what, value) => unsavable(`${who}: ${path}`, what, value));
}

/** Turns a snapshot into JSON, in place. */
export function encodeSnapshot(snapshot: Snapshot, encoder: Encoder): SavedBrain {
  const saved: Record<string, unknown> = snapshot;
  if (snapshot.frames) frames.store?.seal(snapshot);
  saved.blackboard = encoder.encode("blackboard", saved.blackboard, { errors: false });
  for (const key in saved) {
    if (isCarrying(key) && saved[key] !== undefined) saved[key] = encoder.encode(key, saved[key], { errors: true });
  }
  return saved as SavedBrain;
}

export function save(engine: PersistentEngine, unsavable: Unsavable = refuseToSave): Save {
  let id = "";
  const encoder = new Encoder((path, what, value) => unsavable(`Brain "${id}": ${path}`, what, value));
  const occasion = {};
  const brains = [...engine.roster.values()].map((runner) => {
    id = runner.id;
    return encodeSnapshot(snapshotOf(runner, engine.parts, occasion), encoder);
  });
  return saveAround(engine, brains, unsavable);
}

/** A save that the game may load again, which a recorder must therefore hear of. */
export function saveForGame(engine: PersistentEngine): Save {
  const saved = save(engine);
  engine.tap?.saved?.(saved);
  return saved;
}

/** Completes a save whose brains have been encoded. */
export function saveAround(engine: PersistentEngine, brains: readonly SavedBrain[], unsavable?: Unsavable): Save {
  const systems = {};
  for (const system of engine.systems) {
    if (!system.save) continue;
    const part = system.save();
    if (part === undefined && system.omitsEmpty) continue;
    const encoder = encoderFor(`System "${system.name}"`, unsavable);
    put(systems, system.name, encoder.encode("saved", part, { errors: true }));
  }
  const { tickRate, tick, carry } = engine.clock;
  const seed = engine.seed + 0; // JSON has no -0.
  const { spawned } = engine;
  const { slack } = engine.pacer;
  const time = { tickRate, tick, carry, ...(slack !== undefined && { slack }) };
  return { format: SAVE_FORMAT, version: SAVE_VERSION, ...time, seed, spawned, brains, systems };
}
