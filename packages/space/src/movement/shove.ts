import { checkObject, checkVec, refuse } from "@watchword/checks";
import { toMillis, type Duration } from "@watchword/core";
import { SHOVE, SHOVED, WIDTH } from "../crowd/bodies.ts";
import { across, type Vec } from "../vec.ts";
import type { Legs } from "./legs.ts";
import { walkerOfPose } from "./walker.ts";

/**
 * Knocks a walker back: it slides along the ground by `offset`, fast at first, on top of any walking. Walls stop it, and a
 * solid walker jostles those in its way. It slides in the runtime's time, so also while it is frozen. Shoves add up.
 *
 * @example
 * ```ts
 * import { freeze, type Brain } from "watchword";
 * import { shove, type Legs } from "watchword/space";
 *
 * function blast(zombie: Brain, legs: Legs) {
 *   shove(legs, { x: 3, y: 0 });
 *   freeze(zombie, "1 second");
 * }
 * ```
 *
 * @param legs - Legs from `movement.add`. Driven legs are the game's own to push.
 * @param duration - How long the slide takes. Default 250 ms.
 */
export function shove(legs: Legs, offset: Vec, duration: Duration = 250): void {
  checkObject("shove: the legs", legs);
  checkVec("shove: the offset", offset);
  const millis = toMillis(duration, "shove: the duration");
  if (millis === Infinity) refuse("shove: the duration", duration, "finite");
  const walker = legs.pose && walkerOfPose.get(legs.pose);
  if (!walker) throw new TypeError("shove: these legs are not from movement.add. Push them with whatever moves them.");
  const { slot } = walker.body;
  if (slot < 0) return;
  const { crowd, ai } = walker.context;
  const { rows, flags } = crowd.bodies;
  const at = slot * WIDTH + SHOVE;
  rows[at]! += offset.x;
  rows[at + 1]! += across(offset, walker.up);
  rows[at + 2] = Math.max(1, rows[at + 2]!, Math.round((millis * ai.tickRate) / 1000));
  flags[slot]! |= SHOVED;
}
