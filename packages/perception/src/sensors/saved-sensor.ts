import { anything, checkBoolean, checkName, checkPose, checkWhole, fields, type Check } from "@watchword/checks";
import type { Pose } from "@watchword/space";
import type { SightOptions } from "../sight/sight.ts";
import { readSensorConfig } from "./sensor-config.ts";
import type { HearingOptions } from "./sensor.ts";
import type { TrackedSensor } from "./tracked-sensor.ts";

/** Where a sensor comes from. */
export interface Origin {
  /** The id of the brain that it was made for. */
  readonly maker?: string;
  /**
   * The tick on which it was made, unless that was while the game or its brain was being set up. Such a sensor is made
   * again before a load, so a save that does not know it is from before a patch. A save that does not know any other
   * sensor is from before that was added.
   */
  readonly since?: number;
}

/** A sensor in a save or a recording. */
export interface SavedSensor extends Origin {
  readonly removed?: boolean;
  /** The id of the brain that it senses for. */
  readonly brain?: string;
  /** Used only to make it anew, if the game has not. */
  readonly pose?: Pose;
  readonly sight?: SightOptions;
  readonly hearing?: HearingOptions;
  /** The game has tuned it. Otherwise it keeps the figures that it was made with, which a patch may have changed. */
  readonly tuned?: boolean;
}

/** Builds the check of a `SavedSensor`. */
export function sensorShape(): Check {
  const checkKeys = fields({
    "maker?": checkName,
    "since?": checkWhole,
    "removed?": checkBoolean,
    "brain?": checkName,
    "pose?": checkPose,
    "sight?": anything,
    "hearing?": anything,
    "tuned?": checkBoolean,
  });
  return (what, value) => {
    checkKeys(what, value);
    readSensorConfig(`${what}:`, value as SavedSensor);
  };
}

export function saveSensor(sensor: TrackedSensor): SavedSensor {
  const { isRemoved, owner, sight, hearingRange, isTuned } = sensor;
  if (isRemoved) return { removed: true };
  const pose = sensor.lastValidPose();
  return {
    ...(owner && { brain: owner.brain.id }),
    ...(pose && { pose }),
    ...(sight && { sight: sight.options }),
    ...(hearingRange !== undefined && { hearing: { range: hearingRange } }),
    ...(isTuned && { tuned: true }),
  };
}
