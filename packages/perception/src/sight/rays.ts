import { soundVec } from "@watchword/checks";
import { copy, distance, type Vec, type Wall } from "@watchword/space";
import type { Observer } from "../mind/observer.ts";
import type { Scene } from "../scene.ts";
import { onEye, strengthAt } from "./look.ts";

/** How often a line is halved to find where it is stopped. */
const HALVINGS = 14;

/** A line of sight from an eye to a point of a target that lies in one of its zones. */
export interface Ray {
  /** The id of the sensor. */
  readonly sensor: string;
  /** The id of the target. */
  readonly target: string;
  readonly from: Vec;
  readonly to: Vec;
  /** Where it is stopped, unless it gets there. */
  readonly stop?: Vec;
  /** The wall that stops it, as it was given. Missing if the game's own `blocked` does. */
  readonly wall?: Wall;
}

export function along(from: Vec, to: Vec, share: number): Vec {
  const mix = (a = 0, b = 0): number => a + (b - a) * share;
  const z = from.z === undefined && to.z === undefined ? undefined : mix(from.z, to.z);
  return copy({ x: mix(from.x, to.x), y: mix(from.y, to.y), z });
}

/** The first point of a blocked line that cannot be seen. The game's test gives only yes or no, hence the halving. */
export function stopOf(scene: Scene, from: Vec, to: Vec): Vec {
  let share = 1;
  for (let round = 0, step = 0.5; round < HALVINGS; round++, step /= 2) {
    if (scene.blocked(from, along(from, to, share - step))) share -= step;
  }
  return along(from, to, share);
}

/** The rays that a brain's eyes would cast at this moment. */
export function raysOf(scene: Scene, { brain, devices, memory }: Observer): Ray[] {
  const rays: Ray[] = [];
  for (const device of devices) {
    const eye = device.eye();
    if (!eye) continue;
    for (const body of scene.targets.byId.values()) {
      const position = soundVec(body.pose, "position");
      if (!position || distance(eye.at, position) > eye.sight.reach + body.extent) continue;
      if (body.id === brain.id || !body.sensable || !body.locate()) continue;
      for (const spot of body.spots) {
        if (strengthAt(eye, spot, body.visibility, memory.sees(body.id)) === 0) continue;
        const stop = !onEye(eye, spot) && scene.blocked(eye.at, spot) && stopOf(scene, eye.at, spot);
        const wall = stop && scene.walls.between(eye.at, stop).find(({ glass }) => !glass);
        const ray = { sensor: device.id, target: body.id, from: copy(eye.at), to: copy(spot) };
        rays.push({ ...ray, ...(stop && { stop }), ...(wall && { wall }) });
      }
    }
  }
  return rays;
}
