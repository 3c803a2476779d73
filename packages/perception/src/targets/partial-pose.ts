import { checkPose, checkVec, flawOf, isObject, isVec, soundVec } from "@watchword/checks";
import type { SpoiltPoses } from "@watchword/checks/parts";
import type { Vec } from "@watchword/space";

/** A pose whose facing is optional, as that of a target is. */
export interface PartialPose {
  /** Where it is. */
  readonly position: Vec;
  /** Which way it faces. */
  readonly facing?: Vec | undefined;
}

const isZero = ({ x, y, z }: Vec): boolean => !x && !y && !z;

/** Refuses a pose that is not finite, or that must face some way and does not. */
export function checkPartialPose(what: string, pose: unknown, mustFace: boolean): void {
  if (!isObject(pose) || mustFace || pose.facing !== undefined || pose.position === undefined) checkPose(what, pose);
  const { position, facing } = pose as PartialPose;
  checkVec(`${what}.position`, position);
  if (mustFace && isZero(facing!))
    throw new RangeError(`${what}.facing is zero. Give a direction, such as { x: 1, y: 0 }.`);
}

/** Whether a pose has a facing, be that sound or spoilt. */
export function hasFacing(pose: PartialPose): boolean {
  try {
    return pose.facing !== undefined;
  } catch {
    return true;
  }
}

/** Whether a pose passes `checkPartialPose`. This never throws. */
export function isValidPose(pose: PartialPose, mustFace: boolean): boolean {
  try {
    const { position, facing } = pose;
    return isVec(position) && (!mustFace || (isVec(facing) && !isZero(facing)));
  } catch {
    return false;
  }
}

/**
 * Notes that a pose has become valid or invalid in mid-game. An invalid one is reported, unless another of its readers
 * has done so, or its walker is about to.
 */
export function notePoseValidity(
  spoilt: SpoiltPoses,
  who: string,
  pose: PartialPose,
  mustFace: boolean,
  valid: boolean,
): void {
  if (valid) return spoilt.admit(pose);
  if (spoilt.walked.get(pose)?.busy && !soundVec(pose, "position")) return;
  const flaw = flawOf(who, pose, (what, { position, facing }) =>
    checkPartialPose(what, { position, facing: mustFace ? facing : undefined }, mustFace),
  );
  if (!flaw) return;
  const message = `${flaw.message} Until that is fixed, perception leaves it out.`;
  spoilt.report(pose, new RangeError(message, { cause: flaw.cause }));
}
