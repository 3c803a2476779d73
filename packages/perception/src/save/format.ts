import {
  checkAmount,
  checkBoolean,
  checkName,
  checkObject,
  checkText,
  checkVec,
  checkWhole,
  fields,
  listOf,
  oneOf,
  refuse,
  tableOf,
  type Check,
} from "@watchword/checks";
import type { PendingStimulus } from "../loop/stimulus-queue.ts";
import type { PartialScan } from "../sight/scanner.ts";
import { checkAttitude, type Attitude, type Observation } from "../memory/percept.ts";
import type { Meter } from "../memory/suspicion.ts";
import { sensorShape, type SavedSensor } from "../sensors/saved-sensor.ts";

/** A trace of memory. The keys that it adds to an observation are left out where they are 0, empty or false. */
export interface SavedTrace extends Observation {
  readonly count?: number;
  readonly sensors?: readonly string[];
  readonly noticed?: boolean;
  readonly lost?: boolean;
  /** The target that was seen has been removed since. */
  readonly gone?: boolean;
}

/** One brain's part. All but `slot` is left out where there is nothing to say. */
export interface SavedPerceiver {
  readonly slot: number;
  /** Its own eyes, if they have been tuned or removed. */
  readonly eyes?: SavedSensor;
  readonly primary?: string;
  /** Its memory. */
  readonly traces?: readonly SavedTrace[];
  readonly attitudes?: Readonly<Record<string, Attitude>>;
  readonly suspicion?: { readonly updated: number; readonly meters: readonly Meter[] };
  readonly survey?: PartialScan;
}

/** Perception's part of a save. */
export interface SavedPerception {
  readonly brains: Readonly<Record<string, SavedPerceiver>>;
  readonly sensors: Readonly<Record<string, SavedSensor>>;
  /** The brains that wait for rays, in order. */
  readonly queue: readonly string[];
  readonly pending: readonly PendingStimulus[];
}

/** A brain's own eyes have the empty id. */
const sensorId = checkText;
const count: Check = (what, value) => checkWhole(what, value);
/** An adopted brain can remember what came before this runtime's first tick. */
const tick: Check = (what, value) => Number.isInteger(value) || refuse(what, value, "a whole number");
const fraction: Check = (what, value) => checkAmount(what, value) <= 1 || refuse(what, value, "at most 1");
const level: Check = (what, value) => checkWhole(what, value, 0, 2);
const sensed = { id: checkName, position: checkVec, strength: checkAmount };

// Functions build the checks, so that importing this file does no work.

/** Builds the check of a list of `PendingStimulus`. */
export function pendingShape(): Check {
  const news = listOf(fields({ ...sensed, tick, "velocity?": checkVec, "team?": checkName }));
  const shapes = {
    forget: fields({ type: checkName, brain: checkName, id: checkName }),
    noise: fields({ type: checkName, source: checkName, at: checkVec, loudness: checkAmount }),
    report: fields({ type: checkName, brain: checkName, sense: checkName, ...sensed, "direction?": checkVec }),
    tell: fields({ type: checkName, from: checkName, to: listOf(checkName), news }),
    call: fields({ type: checkName, from: checkName, "team?": checkName, at: checkVec, range: checkAmount, news }),
  };
  const checkType = oneOf(...Object.keys(shapes));
  return listOf((what, value) => {
    const { type } = checkObject(what, value);
    checkType(`${what}.type`, type);
    shapes[type as PendingStimulus["type"]](what, value);
  });
}

/** Builds the check of a `SavedPerceiver`. */
export function perceiverShape(): Check {
  const trace = fields({
    ...sensed,
    sense: checkName,
    attitude: checkAttitude,
    tick,
    "velocity?": checkVec,
    "direction?": checkVec,
    "from?": checkName,
    "team?": checkName,
    "count?": count,
    "sensors?": listOf(sensorId),
    "noticed?": checkBoolean,
    "lost?": checkBoolean,
    "gone?": checkBoolean,
  });
  const meter = fields({ id: checkName, value: fraction, level, position: checkVec, tick });
  const glimpse = fields({ ...sensed, sensor: sensorId, tick });
  return fields({
    slot: count,
    "eyes?": sensorShape(),
    "primary?": checkName,
    "traces?": listOf(trace),
    "attitudes?": tableOf(checkAttitude),
    "suspicion?": fields({ updated: tick, meters: listOf(meter) }),
    "survey?": fields({ sensor: sensorId, target: checkName, glimpses: listOf(glimpse) }),
  });
}

/** Builds the check of a `SavedPerception`. */
export function perceptionShape(): Check {
  return fields({
    brains: tableOf(perceiverShape()),
    sensors: tableOf(sensorShape()),
    queue: listOf(checkName),
    pending: pendingShape(),
  });
}
