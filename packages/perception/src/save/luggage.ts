import { checkWhole, fields, show, tableOf } from "@watchword/checks";
import type { Luggage } from "@watchword/core";
import type { PendingStimulus } from "../loop/stimulus-queue.ts";
import { sensorShape, type SavedSensor } from "../sensors/saved-sensor.ts";
import { pendingShape, perceiverShape, type SavedPerceiver } from "./format.ts";
import { loadPerceiver, retimeNews, savePerceiver, type Clock, type SavedParts } from "./save.ts";

/** One brain's senses in a parcel. */
interface PackedSenses {
  readonly mind: SavedPerceiver;
  /** The tick of its next sample. */
  readonly next: number;
  readonly sensors: Readonly<Record<string, SavedSensor>>;
  /** What was addressed to it, and has not reached it yet. */
  readonly pending: readonly PendingStimulus[];
}

/** What is addressed to a brain in a stimulus. Noises and calls are for whoever is near, and so belong to the level. */
function addressedTo(id: string, stimulus: PendingStimulus): PendingStimulus[] {
  if (stimulus.type === "tell") return stimulus.to.includes(id) ? [{ ...stimulus, to: [id] }] : [];
  return stimulus.type === "report" && stimulus.brain === id ? [stimulus] : [];
}

/** A brain takes its memory, its suspicion, its attitudes and the sensors that it carries along. */
export function luggageOf(clock: Clock, parts: SavedParts): Luggage<PackedSenses> {
  const { sensors, stimuli } = parts;
  const perceivers = parts.perceivers.byBrain;
  const { schedule } = parts.sampler;
  const checkPacked = fields({
    mind: perceiverShape(),
    next: checkWhole,
    sensors: tableOf(sensorShape()),
    pending: pendingShape(),
  });
  return {
    pack(brain) {
      const perceiver = perceivers.get(brain);
      if (!perceiver) return undefined;
      const mind = { ...savePerceiver(perceiver) };
      delete mind.survey; // A scan that is half done is of the level that it is leaving.
      return {
        mind,
        next: schedule.nextTurn(perceiver, clock.tick),
        sensors: Object.fromEntries(sensors.pack(perceiver)),
        pending: stimuli.pending.flatMap((stimulus) => addressedTo(brain.id, stimulus)),
      };
    },
    leave(brain) {
      const perceiver = perceivers.get(brain);
      if (perceiver) sensors.leaveBehind(perceiver);
      // These go with it, and must not reach it twice if it is taken back.
      stimuli.pending = stimuli.pending.filter((item) => item.type !== "report" || item.brain !== brain.id);
    },
    check(part) {
      if (part === undefined) return;
      checkPacked("its luggage", part);
      for (const [id, { pose, removed }] of Object.entries((part as PackedSenses).sensors)) {
        if (!pose && !removed && sensors.get(id)) throw new Error(`the id of its sensor ${show(id)} is taken here.`);
      }
    },
    unpack(brain, part, { convertTick }) {
      const perceiver = perceivers.get(brain);
      if (!perceiver || !part) return;
      schedule.assign(perceiver, schedule.slotOf(Math.max(1, convertTick(part.next))));
      for (const [id, sensor] of Object.entries(part.sensors)) sensors.unpack(id, sensor, perceiver);
      loadPerceiver(clock, parts, perceiver, part.mind, convertTick);
      for (const stimulus of part.pending) stimuli.pending.push(retimeNews(stimulus, convertTick));
    },
  };
}
