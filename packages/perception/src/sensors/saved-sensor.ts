import { checkBoolean, checkName, checkPose, checkWhole, fields, type Check } from "@watchword/checks";
import type { Pose } from "@watchword/space";
import { observerOf, type Scene } from "../scene.ts";
import type { SightOptions } from "../sight/sight.ts";
import { readFaculties, type Device, type HearingOptions } from "./sensor.ts";

/** Where a sensor comes from. */
export interface Origin {
  /** The id of the brain that it was made for. */
  readonly maker?: string;
  /**
   * The tick on which it was made, unless that was while the game or its brain was being set up. Such a *fixture* is made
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

const any: Check = () => true;
const checkKeys = fields({
  "maker?": checkName,
  "since?": checkWhole,
  "removed?": checkBoolean,
  "brain?": checkName,
  "pose?": checkPose,
  "sight?": any,
  "hearing?": any,
  "tuned?": checkBoolean,
});

export const checkSavedSensor: Check = (what, value) => {
  checkKeys(what, value);
  readFaculties(`${what}:`, (value as SavedSensor).sight, (value as SavedSensor).hearing);
};

export function saveDevice(device: Device): SavedSensor {
  const { removed, owner, sight, earshot, tuned } = device;
  if (removed) return { removed };
  const pose = device.soundPose();
  return {
    ...(owner && { brain: owner.brain.id }),
    ...(pose && { pose }),
    ...(sight && { sight: sight.options }),
    ...(earshot !== undefined && { hearing: { range: earshot } }),
    ...(tuned && { tuned }),
  };
}

export function restoreDevice(scene: Scene, device: Device, saved: SavedSensor): void {
  if (saved.removed) return scene.sensors.retire(device);
  device.removed = false;
  device.equip(saved.tuned ? readFaculties(device.who, saved.sight, saved.hearing) : device.first);
  device.attach(saved.brain === undefined ? undefined : observerOf(scene, saved.brain));
}
