import { soundVec } from "@watchword/checks";
import { copy, distance, type Vec, type Wall } from "@watchword/space";
import type { LineOfSightTest } from "../occlusion.ts";
import { covers, onEye, type SightWorld, type Viewer } from "./look.ts";

/** How often a line is halved to find where it is stopped. */
const HALVINGS = 14;

/** A line of sight from an eye to a point of a target that lies in one of its vision cones. */
export interface Ray {
  /** The id of the sensor. */
  readonly sensor: string;
  /** The id of the target. */
  readonly target: string;
  /** Where the eye is. */
  readonly from: Vec;
  /** The point of the target. */
  readonly to: Vec;
  /** Where the ray is blocked, if it is. */
  readonly stop?: Vec;
  /** The wall that blocks it, as it was given. Missing if the option `blocked` is what blocks it. */
  readonly wall?: Wall;
}

export function along(from: Vec, to: Vec, share: number): Vec {
  const mix = (a = 0, b = 0): number => a + (b - a) * share;
  const z = from.z === undefined && to.z === undefined ? undefined : mix(from.z, to.z);
  return copy({ x: mix(from.x, to.x), y: mix(from.y, to.y), z });
}

/** The first point of a blocked line that cannot be seen. The game's test gives only yes or no, hence the halving. */
export function stopOf(blocked: LineOfSightTest, from: Vec, to: Vec): Vec {
  let share = 1;
  for (let round = 0, step = 0.5; round < HALVINGS; round++, step /= 2) {
    if (blocked(from, along(from, to, share - step))) share -= step;
  }
  return along(from, to, share);
}

/** The rays that a brain's eyes would cast at this moment. */
export function raysOf({ targets, occlusion }: SightWorld, { brain, sensors, memory }: Viewer): Ray[] {
  const { walls, blocked } = occlusion;
  const rays: Ray[] = [];
  for (const sensor of sensors) {
    const eye = sensor.eye();
    if (!eye) continue;
    for (const target of targets.byId.values()) {
      const position = soundVec(target.pose, "position");
      if (!position || distance(eye.at, position) > eye.sight.reach + target.extent) continue;
      if (target.id === brain.id || !target.sensable || !target.locate()) continue;
      for (const point of target.worldPoints) {
        if (!covers(eye, point, target, memory.sees(target.id))) continue;
        const stop = !onEye(eye, point) && blocked(eye.at, point) && stopOf(blocked, eye.at, point);
        const wall = stop && walls.between(eye.at, stop).find(({ glass }) => !glass);
        const ray = { sensor: sensor.id, target: target.id, from: copy(eye.at), to: copy(point) };
        rays.push({ ...ray, ...(stop && { stop }), ...(wall && { wall }) });
      }
    }
  }
  return rays;
}
