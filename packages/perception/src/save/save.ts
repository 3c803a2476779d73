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

/** What the game has changed in a perceiver. */
export function settingsOf({ eyes, attitudeById: attitudes }: Perceiver): Pick<SavedPerceiver, "eyes" | "attitudes"> {
  return {
    ...((eyes.isRemoved || eyes.isTuned) && { eyes: saveSensor(eyes) }),
    ...(attitudes?.size && { attitudes: Object.fromEntries([...attitudes].sort(([a], [b]) => byText(a, b))) }),
  };
}

export function applySettings(
  sensors: Pick<Sensors, "apply">,
  perceiver: Perceiver,
  { eyes, attitudes }: Pick<SavedPerceiver, "eyes" | "attitudes">,
): void {
  sensors.apply(perceiver.eyes, { ...eyes, brain: perceiver.brain.id });
  perceiver.wake();
  perceiver.attitudeById = attitudes && new Map(Object.entries<Attitude>(attitudes));
}

function saveTrace(trace: Trace): SavedTrace {
  const { id, sense, position, strength, tick, attitude, team, velocity, direction, from, count, sensors } = trace;
  const { noticed, lost } = trace;
  const gone = trace.target?.isRemoved;
  return {
    id,
    sense,
    position,
    strength,
    tick,
    attitude,
    ...(direction && { direction }),
    ...(from !== undefined && { from }),
    ...(team !== undefined && { team }),
    ...(velocity && { velocity }),
    ...(count > 0 && { count }),
    ...(sensors.length > 0 && { sensors }),
    ...(noticed && { noticed }),
    ...(lost && { lost }),
    ...(gone && { gone }),
  };
}

export function savePerceiver(perceiver: Perceiver): SavedPerceiver {
  const { slot, primaryId: primary, memory, suspicion, partialScan } = perceiver;
  const traces = memory.traces.map(saveTrace);
  return {
    slot,
    ...settingsOf(perceiver),
    ...(primary !== undefined && { primary }),
    ...(traces.length > 0 && { traces }),
    ...(suspicion && { suspicion: { updated: suspicion.updated, meters: suspicion.inOrder() } }),
    ...(partialScan && { survey: partialScan }),
  };
}

export function loadPerceiver(
  clock: Clock,
  parts: Pick<SavedParts, "targets" | "sensors">,
  perceiver: Perceiver,
  saved: SavedPerceiver,
  convert: Convert,
): void {
  const retimed = <T extends { readonly tick: number }>(item: T): T => ({
    ...item,
    tick: Math.min(convert(item.tick), clock.tick),
  });
  const { traces = [], survey } = saved;
  applySettings(parts.sensors, perceiver, saved);
  perceiver.primaryId = saved.primary;
  perceiver.partialScan = survey && { ...survey, glimpses: survey.glimpses.map(retimed) };
  perceiver.memory.load(
    traces.map((saved) => {
      const trace = new Trace(retimed(saved), perceiver.tickRate);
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
  suspicion.updated = saved.suspicion ? retimed({ tick: saved.suspicion.updated }).tick : clock.tick;
  suspicion.meters.clear();
  for (const meter of saved.suspicion?.meters ?? []) suspicion.meters.set(meter.id, retimed(meter));
}

export function savePerception({ perceivers, sensors, stimuli, sampler }: SavedParts): SavedPerception {
  return {
    brains: Object.fromEntries(
      [...perceivers.byBrain.values()]
        .sort(bySpawnOrder)
        .map((perceiver) => [perceiver.brain.id, savePerceiver(perceiver)]),
    ),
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
