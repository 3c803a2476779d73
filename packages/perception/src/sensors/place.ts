import { checkPose, checkVec, flawOf, isObject, isVec, soundVec, spoiltPosesIn } from "@watchword/checks";
import type { Runtime } from "@watchword/core";
import type { Vec } from "@watchword/space";

/** A pose that need not face any way. */
export interface Place {
  readonly position: Vec;
  readonly facing?: Vec | undefined;
}

const isZero = ({ x, y, z }: Vec): boolean => !x && !y && !z;

/** Refuses a pose that is not finite, or that must face some way and does not. */
export function checkPlace(what: string, pose: unknown, mustFace: boolean): void {
  if (!isObject(pose) || mustFace || pose.facing !== undefined || pose.position === undefined) checkPose(what, pose);
  const { position, facing } = pose as Place;
  checkVec(`${what}.position`, position);
  if (mustFace && isZero(facing!))
    throw new RangeError(`${what}.facing is zero. Give a direction, such as { x: 1, y: 0 }.`);
}

/** Whether a pose has a facing, be that sound or spoilt. */
export function hasFacing(pose: Place): boolean {
  try {
    return pose.facing !== undefined;
  } catch {
    return true;
  }
}

/** Whether a pose passes `checkPlace`. This never throws. */
export function isPlace(pose: Place, mustFace: boolean): boolean {
  try {
    const { position, facing } = pose;
    return isVec(position) && (!mustFace || (isVec(facing) && !isZero(facing)));
  } catch {
    return false;
  }
}

/** Reports a pose that has been spoilt in mid-game, unless another of its readers has, or its walker is about to. */
export function reportPlace(ai: Runtime, who: string, pose: Place, mustFace: boolean): void {
  const spoilt = spoiltPosesIn(ai);
  if (spoilt.walked.get(pose)?.busy && !soundVec(pose, "position")) return;
  const flaw = flawOf(who, pose, (what, { position, facing }) =>
    checkPlace(what, { position, facing: mustFace ? facing : undefined }, mustFace),
  );
  if (!flaw) return;
  const message = `${flaw.message} Until that is mended, perception leaves it out.`;
  spoilt.report(pose, new RangeError(message, { cause: flaw.cause }));
}
