import type { Brain } from "@watchword/core";
import { distance, type Vec } from "@watchword/space";
import type { Direction } from "../grid/point-grid.ts";
import type { LineOfSightTest, Occlusion } from "../occlusion.ts";
import { nearness } from "../ranges.ts";
import type { TrackedTarget } from "../targets/targets.ts";
import type { Cone, Sight } from "./sight.ts";

/** A sensor's sight, placed in the world. */
export interface Eye {
  readonly at: Vec;
  readonly facing: Direction;
  sight: Sight;
}

/** What sight needs of a sensor. */
export interface SightSensor {
  readonly id: string;
  readonly sight: Sight | undefined;
  /** Returns its eye where it is now, if it has sight and a valid pose. It fills in `scratch`, if that is given. */
  eye(scratch?: Eye): Eye | undefined;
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

/** An eye for `SightSensor.eye` to fill in. */
export const blankEye = (): Eye => ({
  at: { x: 0, y: 0, z: undefined },
  facing: { x: 0, y: 0, z: 0 },
  sight: undefined!,
});

/** Points an eye along a facing of any length but zero. */
export function aim(eye: Eye, { x, y, z = 0 }: Vec): void {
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

const inCone = (cone: Cone, away: number, ahead: number, visibility: number, kept: boolean): boolean =>
  away <= (kept ? cone.keep : cone.gain) * visibility && ahead >= cone.minCos * away;

/**
 * The strength with which an eye would see a point if nothing were in the way, or 0 if it is in none of its cones. The
 * target's `visibility` shortens every range, and one that is `kept` in view already has the longer ones.
 */
export function strengthAt({ at, facing, sight }: Eye, point: Vec, visibility: number, kept: boolean): number {
  const away = distance(at, point);
  const ahead = (point.x - at.x) * facing.x + (point.y - at.y) * facing.y + ((point.z ?? 0) - (at.z ?? 0)) * facing.z;
  let best = 0;
  for (let index = 0; index < sight.cones.length; index++) {
    const cone = sight.cones[index]!;
    if (inCone(cone, away, ahead, visibility, kept))
      best = Math.max(best, cone.strength * nearness(away, cone.range) * visibility);
  }
  return best;
}

/** Whether `strengthAt` is above 0. The loop asks this first, since a fraction that is handed back gets boxed. */
function covers({ at, facing, sight }: Eye, point: Vec, { visibility }: TrackedTarget, kept: boolean): boolean {
  const dx = point.x - at.x;
  const dy = point.y - at.y;
  const dz = (point.z ?? 0) - (at.z ?? 0);
  const away = Math.sqrt(dx * dx + dy * dy + dz * dz);
  if (away > sight.reach || visibility === 0) return false;
  const ahead = dx * facing.x + dy * facing.y + dz * facing.z;
  for (let index = 0; index < sight.cones.length; index++)
    if (inCone(sight.cones[index]!, away, ahead, visibility, kept)) return true;
  return false;
}

/** Whether an eye would see any point of a target if nothing were in the way. */
export function inZones(eye: Eye, target: TrackedTarget, kept: boolean): boolean {
  for (let index = 0; index < target.worldPoints.length; index++)
    if (covers(eye, target.worldPoints[index]!, target, kept)) return true;
  return false;
}

/** A target on the eye is seen, even in a wall. */
export const onEye = ({ at }: Eye, point: Vec): boolean =>
  at.x === point.x && at.y === point.y && (at.z ?? 0) === (point.z ?? 0);

/** The strength with which an eye sees a target, or 0. Range, then cone, then ray: rays cost the most. */
export function look(eye: Eye, target: TrackedTarget, kept: boolean, blocked: LineOfSightTest): number {
  const { worldPoints } = target;
  let needed = target.required;
  let best = 0;
  for (let index = 0; worldPoints.length - index >= needed; index++) {
    const point = worldPoints[index]!;
    if (!covers(eye, point, target, kept) || (!onEye(eye, point) && blocked(eye.at, point))) continue;
    best = Math.max(best, strengthAt(eye, point, target.visibility, kept));
    if (--needed === 0) return best;
  }
  return 0;
}
