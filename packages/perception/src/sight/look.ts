import { isVec } from "@watchword/checks";
import type { Brain } from "@watchword/core";
import type { Pose, Up, Vec } from "@watchword/space";
import type { Direction } from "../grid/point-grid.ts";
import type { LineOfSightTest, Occlusion } from "../occlusion.ts";
import { nearness } from "../ranges.ts";
import { placeOffset } from "../targets/offset.ts";
import { isValidPose, type PartialPose } from "../targets/partial-pose.ts";
import type { TrackedTarget } from "../targets/targets.ts";
import type { Sight } from "./sight.ts";

/** A sensor's sight, placed in the world. */
export interface Eye {
  readonly at: Vec;
  readonly facing: Direction;
  sight: Sight;
  /** The strength of what it has last been found to cover or to see. A fraction that a function handed back would be boxed. */
  strength: number;
}

/** What sight needs of a sensor. */
export interface SightSensor {
  readonly id: string;
  readonly sight: Sight | undefined;
  /** Returns its eye where it is now, if it has sight and a valid pose. */
  eye(): Eye | undefined;
  /** Its pose, if that may be read without telling it. */
  readonly trustedPose: Pose | undefined;
  /** Its pose, if that is valid. It reports one that has gone bad. */
  validPose(): PartialPose | undefined;
}

/** What sight needs of a brain that has senses. */
export interface Viewer {
  readonly brain: Brain;
  /** In the order of their ids. */
  readonly sensors: readonly SightSensor[];
  readonly memory: { sees(id: string): boolean };
}

/** What there is to see, and what is in the way. */
export interface SightWorld {
  readonly targets: { readonly byId: ReadonlyMap<string, TrackedTarget> };
  readonly occlusion: Occlusion;
}

/** An eye for `place` to fill in. */
export const blankEye = (): Eye => ({
  at: { x: 0, y: 0, z: undefined },
  facing: { x: 0, y: 0, z: 0 },
  sight: undefined!,
  strength: 0,
});

/** Points an eye along a facing of any length but zero. */
function aim(eye: Eye, { x, y, z = 0 }: Vec): void {
  const length = Math.sqrt(x * x + y * y + z * z);
  if (length === 0 || length === Infinity) {
    // Its squares are too small or too great for a number.
    const longest = Math.max(Math.abs(x), Math.abs(y), Math.abs(z));
    return aim(eye, { x: x / longest, y: y / longest, z: z / longest });
  }
  eye.facing.x = x / length;
  eye.facing.y = y / length;
  eye.facing.z = z / length;
}

/** Puts an eye where a sensor is now, given its `sight` and `trustedPose`. Returns false if that has no sight, or no valid pose. */
export function place(
  eye: Eye,
  sensor: SightSensor,
  sight: Sight | undefined,
  trusted: Pose | undefined,
  up: Up,
): boolean {
  const pose = sight && (trusted && isValidPose(trusted, true) ? trusted : (sensor.validPose() as Pose | undefined));
  if (!pose) return false;
  const { at } = eye;
  const { position, facing } = pose;
  const { offset } = sight.options;
  eye.sight = sight;
  at.x = position.x;
  at.y = position.y;
  at.z = position.z;
  if (offset) placeOffset(at, position, facing, offset, up);
  aim(eye, facing);
  return !offset || isVec(at);
}

/**
 * Whether an eye would see a point if nothing were in the way, and if so with what `strength`. The target's `visibility`
 * shortens every range, and one that is `kept` in view already has the longer ones.
 */
export function covers(eye: Eye, point: Vec, { visibility }: { readonly visibility: number }, kept: boolean): boolean {
  const { at, facing } = eye;
  const { cones } = eye.sight;
  const dx = point.x - at.x;
  const dy = point.y - at.y;
  const dz = (point.z ?? 0) - (at.z ?? 0);
  const away = Math.sqrt(dx * dx + dy * dy + dz * dz);
  const ahead = dx * facing.x + dy * facing.y + dz * facing.z;
  let best = 0;
  for (let index = 0; index < cones.length; index++) {
    const cone = cones[index]!;
    if (away <= (kept ? cone.keep : cone.gain) * visibility && ahead >= cone.minCos * away)
      best = Math.max(best, cone.strength * nearness(away, cone.range) * visibility);
  }
  eye.strength = best;
  return best > 0;
}

/** Whether an eye would see any point of a target if nothing were in the way. */
export const inZones = (eye: Eye, target: TrackedTarget, kept: boolean): boolean =>
  target.worldPoints.some((point) => covers(eye, point, target, kept));

/** A target on the eye is seen, even in a wall. */
export const onEye = ({ at }: Eye, point: Vec): boolean =>
  at.x === point.x && at.y === point.y && (at.z ?? 0) === (point.z ?? 0);

/** Whether an eye sees a target, and if so with what `strength`. Range and cone come before the ray, which costs the most. */
export function look(eye: Eye, target: TrackedTarget, kept: boolean, blocked: LineOfSightTest): boolean {
  const { worldPoints } = target;
  let needed = target.required;
  let best = 0;
  for (let index = 0; worldPoints.length - index >= needed; index++) {
    const point = worldPoints[index]!;
    if (!covers(eye, point, target, kept) || (!onEye(eye, point) && blocked(eye.at, point))) continue;
    eye.strength = best = Math.max(best, eye.strength);
    if (--needed === 0) return true;
  }
  return false;
}
