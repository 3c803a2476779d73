import { put } from "@watchword/checks";
import type { Sampler } from "../loop/sampler.ts";
import { bySpawnOrder } from "../loop/sample-schedule.ts";
import type { PendingStimulus } from "../loop/stimulus-queue.ts";
import type { Attitude } from "../memory/percept.ts";
import { NONE, Trace } from "../memory/trace.ts";
import { byText } from "../order.ts";
import type { Perceiver } from "../perceivers/perceiver.ts";
import type { Perceivers } from "../perceivers/perceivers.ts";
import { saveSensor } from "../sensors/saved-sensor.ts";
import type { Sensors } from "../sensors/sensors.ts";
import type { Targets } from "../targets/targets.ts";
import type { SavedPerceiver, SavedPerception, SavedTrace } from "./format.ts";

/** The parts that a save is taken from and loaded into. */
export interface SavedParts {
  readonly targets: Pick<Targets, "get">;
  readonly perceivers: Perceivers;
  readonly sensors: Sensors;
  readonly stimuli: { pending: PendingStimulus[] };
  readonly sampler: Pick<Sampler, "schedule" | "queue" | "clear">;
}

export interface Clock {
  readonly tick: number;
}

type Convert = (tick: number) => number;
type Settings = Pick<SavedPerceiver, "eyes" | "attitudes">;
/** Assigning an optional key is several times as fast as spreading it in. */
type Draft<T> = { -readonly [Key in keyof T]: T[Key] };

/** What the game has changed in a perceiver. */
export function settingsOf({ eyes, attitudeById: attitudes }: Perceiver): Settings {
  const saved: Draft<Settings> = {};
  if (eyes.isRemoved || eyes.isTuned) saved.eyes = saveSensor(eyes);
  if (attitudes?.size) saved.attitudes = Object.fromEntries([...attitudes].sort(([a], [b]) => byText(a, b)));
  return saved;
}

export function applySettings(
  sensors: Pick<Sensors, "apply">,
  perceiver: Perceiver,
  { eyes, attitudes }: Settings,
): void {
  sensors.apply(perceiver.eyes, { ...eyes, brain: perceiver.brain.id });
  perceiver.wake();
  perceiver.attitudeById = attitudes && new Map(Object.entries<Attitude>(attitudes));
}

function saveTrace(trace: Trace): SavedTrace {
  const { id, sense, position, strength, tick, attitude, team, velocity, direction, from, count, sensors } = trace;
  const saved: Draft<SavedTrace> = { id, sense, position, strength, tick, attitude };
  if (direction) saved.direction = direction;
  if (from !== undefined) saved.from = from;
  if (team !== undefined) saved.team = team;
  if (velocity) saved.velocity = velocity;
  if (count > 0) saved.count = count;
  if (sensors.length > 0) saved.sensors = sensors;
  if (trace.noticed) saved.noticed = true;
  if (trace.lost) saved.lost = true;
  if (trace.target?.isRemoved) saved.gone = true;
  return saved;
}

export function savePerceiver(perceiver: Perceiver): SavedPerceiver {
  const { slot, primaryId, memory, suspicion, partialScan } = perceiver;
  const saved: Draft<SavedPerceiver> = { slot, ...settingsOf(perceiver) };
  if (primaryId !== undefined) saved.primary = primaryId;
  if (memory.traces.length > 0) saved.traces = memory.traces.map(saveTrace);
  if (suspicion) saved.suspicion = { updated: suspicion.updated, meters: suspicion.inOrder() };
  if (partialScan) saved.survey = partialScan;
  return saved;
}

/** A number that changes with what those sampled on a tick know, for a recording's digest. Recordings hold it, so it may not change. */
export function sumOfKnowledge({ schedule }: SavedParts["sampler"], tick: number): number {
  let sum = 0;
  for (const { memory, suspicion } of schedule.shiftOf(schedule.slotOf(tick))?.members ?? []) {
    for (const trace of memory.traces) sum += trace.count + trace.tick + trace.strength;
    for (const { value } of suspicion?.inOrder() ?? []) sum += value;
  }
  return sum;
}

export function loadPerceiver(
  clock: Clock,
  parts: Pick<SavedParts, "targets" | "sensors">,
  perceiver: Perceiver,
  saved: SavedPerceiver,
  convert: Convert,
): void {
  const retime = (tick: number): number => Math.min(convert(tick), clock.tick);
  const retimed = <T extends { readonly tick: number }>(item: T): T => ({ ...item, tick: retime(item.tick) });
  const { traces = [], survey } = saved;
  applySettings(parts.sensors, perceiver, saved);
  perceiver.primaryId = saved.primary;
  perceiver.partialScan = survey && { ...survey, glimpses: survey.glimpses.map(retimed) };
  perceiver.memory.load(
    traces.map((saved) => {
      const trace = new Trace(saved, perceiver.tickRate);
      trace.tick = retime(saved.tick);
      trace.count = saved.count ?? 0;
      trace.sensors = saved.sensors ?? NONE;
      trace.noticed = !!saved.noticed;
      trace.lost = !!saved.lost;
      if (trace.sense === "sight" && (trace.count > 0 || trace.lost))
        trace.target = saved.gone ? { isRemoved: true } : parts.targets.get(trace.id);
      return trace;
    }),
  );

  const { suspicion } = perceiver;
  if (!suspicion) return;
  suspicion.updated = saved.suspicion ? retime(saved.suspicion.updated) : clock.tick;
  suspicion.meters.clear();
  for (const meter of saved.suspicion?.meters ?? []) suspicion.meters.set(meter.id, retimed(meter));
}

export function savePerception({ perceivers, sensors, stimuli, sampler }: SavedParts): SavedPerception {
  const brains = {};
  for (const perceiver of [...perceivers.byBrain.values()].sort(bySpawnOrder))
    put(brains, perceiver.brain.id, savePerceiver(perceiver));
  return {
    brains,
    sensors: Object.fromEntries(sensors.save()),
    queue: [...sampler.queue].map(({ brain }) => brain.id),
    pending: stimuli.pending,
  };
}

export function loadPerception(clock: Clock, parts: SavedParts, saved: SavedPerception, convert: Convert): void {
  const { perceivers, sensors, stimuli, sampler } = parts;
  const { schedule, queue } = sampler;
  sampler.clear();
  for (const perceiver of perceivers.byBrain.values()) {
    const { id } = perceiver.brain;
    const part = Object.hasOwn(saved.brains, id) ? saved.brains[id]! : { slot: perceiver.slot };
    schedule.assign(perceiver, part.slot % schedule.period);
    loadPerceiver(clock, parts, perceiver, part, convert);
  }
  sensors.load(new Map(Object.entries(saved.sensors)));
  for (const perceiver of [...saved.queue.map((id) => perceivers.get(id)), ...perceivers.byBrain.values()])
    if (perceiver?.partialScan) queue.add(perceiver);
  stimuli.pending = saved.pending.map((stimulus) => retimeNews(stimulus, convert));
}

export function retimeNews(stimulus: PendingStimulus, convert: Convert): PendingStimulus {
  return "news" in stimulus
    ? { ...stimulus, news: stimulus.news.map((item) => ({ ...item, tick: convert(item.tick) })) }
    : stimulus;
}
