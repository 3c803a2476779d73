import { checkOptions } from "@watchword/checks";
import type { Wait } from "@watchword/core";
import type { Legs, Superseded } from "../movement/legs.ts";
import { readLeash, roam, type Roaming, type WanderOptions } from "./roam.ts";
import { checkLegs, steer } from "./steer.ts";

/**
 * Strolls in gentle curves, by the brain's seeded random numbers, and turns aside before walls. With a `radius` it
 * stays in that circle, and walks back to it from outside. It never ends: race it with a `sleep` or a trigger. It
 * seldom leaves a room by a narrow door.
 *
 * @example
 * ```ts
 * import { race, repeat, sleep } from "watchword";
 * import { wander, type Legs, type Vec } from "watchword/space";
 *
 * function* graze(legs: Legs, barn: Vec) {
 *   yield* repeat(race(wander(legs, { around: barn, radius: 8 }), sleep("4 seconds")), sleep("2 seconds"));
 * }
 * ```
 */
export function wander(legs: Legs, options: WanderOptions = {}): Wait<never, Superseded> {
  checkLegs("wander", legs, true);
  checkOptions("wander: options", options, ["around", "radius"]);
  const { point, leash } = readLeash("wander", options);
  return steer<Roaming>(legs, {
    name: "wander",
    point,
    decide: (pilot, at) => roam(pilot, leash(pilot, at)),
  }) as Wait<never, Superseded>;
}
