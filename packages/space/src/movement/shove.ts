import { checkObject, checkVec, refuse } from "@watchword/checks";
import { toMillis, type Duration } from "@watchword/core";
import { SHOVE, SHOVED, WIDTH, type Bodies } from "../crowd/bodies.ts";
import { shoving } from "../crowd/crowd.ts";
import { across, type Vec } from "../vec.ts";
import type { Legs } from "./legs.ts";
import { walkerOfPose } from "./walker.ts";

/** Takes this tick's part of a shove, which slows evenly to a stop. A wall ends it, or turns it aside. */
function takeShove(bodies: Bodies, slot: number): void {
  const { rows } = bodies;
  const at = slot * WIDTH + SHOVE;
  const ticks = Math.max(1, rows[at + 2]!);
  const dx = (2 * rows[at]!) / (ticks + 1);
  const dy = (2 * rows[at + 1]!) / (ticks + 1);
  rows[at]! -= dx;
  rows[at + 1]! -= dy;
  rows[at + 2] = ticks - 1;
  if (ticks === 1) bodies.flags[slot]! &= ~SHOVED;
  // It goes up to any wall, and then along it with what is left.
  let left = 1;
  for (const [x, y] of [
    [dx, dy],
    [dx, 0],
    [0, dy],
  ] as const) {
    for (let share = left; left > 0 && share > 0.001; share = Math.min(left, share / 2))
      if (bodies.isClear(slot, x * share, y * share) && bodies.slide(slot, x * share, y * share)) left -= share;
  }
}

function allowShoves(): (bodies: Bodies, slot: number, x: number, y: number, ticks: number) => void {
  shoving.take = takeShove;
  return ({ rows, flags }, slot, x, y, ticks) => {
    const at = slot * WIDTH + SHOVE;
    rows[at]! += x;
    rows[at + 1]! += y;
    rows[at + 2] = Math.max(1, rows[at + 2]!, ticks);
    flags[slot]! |= SHOVED;
  };
}

const addShove = /* @__PURE__ */ allowShoves();

/**
 * Knocks a walker back: it slides along the ground by `offset`, fast at first, on top of any walking. Walls stop it,
 * and a solid walker jostles those in its way. It slides in the runtime's time, so also while it is frozen. Shoves add
 * up. A walk carries on from where it ends. Saves, parcels and recordings hold it.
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
  const { crowd, ai } = walker.context;
  walker.context.edits++;
  if (slot >= 0)
    addShove(crowd.bodies, slot, offset.x, across(offset, walker.up), Math.round((millis * ai.tickRate) / 1000));
}
