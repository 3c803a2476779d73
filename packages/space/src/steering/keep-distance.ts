import { checkAmount, checkFinite, checkOptions, refuse } from "@watchword/checks";
import type { Wait } from "@watchword/core";
import type { Legs, Superseded } from "../movement/legs.ts";
import type { Vec } from "../vec.ts";
import { retreat, type Retreat } from "./retreat.ts";
import { checkLegs, readPoint, steer } from "./steer.ts";

/** A walker that sets off goes this share of the distance past its limit, so that it does not start and stop all the time. */
const SLACK = 0.15;
/** A distance counts as kept within this share of it. */
const ROUNDING = 1e-3;

/** The options of `keepDistance`. Give one of them, or both. */
export interface KeepDistanceOptions {
  /** Nearer than this, it backs away. Default 0. */
  readonly min?: number | undefined;
  /** Further than this, it closes in. Default: no limit. */
  readonly max?: number | undefined;
}

interface Keeping extends Retreat {
  moving: "away" | "closer" | undefined;
}

/**
 * Keeps between `min` and `max` from a point that may move, as an archer does, and stands while it is. It backs away as
 * `flee` does. It never ends: race it with an attack, and with `legs.watch` to face the point meanwhile. It stands in
 * range even if a wall hides the point. Cornered, it bolts once the point is within half of `min`.
 *
 * @example
 * ```ts
 * import { race, repeat, sleep } from "watchword";
 * import { keepDistance, type Legs, type Vec } from "watchword/space";
 *
 * function* snipe(legs: Legs, player: { position: Vec }, shoot: () => void) {
 *   const target = () => player.position;
 *   yield* race(keepDistance(legs, target, { min: 6, max: 9 }), legs.watch(target), repeat(sleep("2 seconds"), shoot));
 * }
 * ```
 *
 * @param point - A function that gives the point, or a vector that the game moves in place.
 */
export function keepDistance(
  legs: Legs,
  point: Vec | (() => Vec),
  options: KeepDistanceOptions,
): Wait<never, Superseded> {
  checkLegs("keepDistance", legs, true);
  const read = readPoint("keepDistance: the point", point);
  checkOptions("keepDistance: options", options, ["min", "max"]);
  const min = checkAmount("keepDistance: min", checkFinite("keepDistance: min", options.min ?? 0));
  const max = checkAmount("keepDistance: max", options.max ?? Infinity);
  if (max < min) refuse("keepDistance: max", max, `at least min, which is ${min}`);
  if (min === 0 && max === Infinity) throw new TypeError("keepDistance: options has no limit. Give min, max or both.");
  const inner = min + Math.min(SLACK * min, (max - min) / 2);
  const outer = Math.max(max * (1 - SLACK), (min + max) / 2);

  return steer<Keeping>(legs, {
    name: "keepDistance",
    point: read,
    decide(pilot, point) {
      const { feelers, position, memory } = pilot;
      const gap = feelers.gap(position, point);
      const near = gap < (memory.moving === "away" ? inner : min) * (1 - ROUNDING);
      const far = gap > (memory.moving === "closer" ? outer : max) * (1 + ROUNDING);
      // With no room between the limits, it stays in step with a point that keeps coming or going.
      const inStep = memory.anchor && feelers.gap(memory.anchor, point) > 0 && outer - inner < SLACK * min;
      memory.moving = near ? "away" : far ? "closer" : undefined;
      if (!near) memory.refuge = undefined;
      if (!near && !far && !inStep) return pilot.stand();

      const place = feelers.along(position, feelers.bearing(position, point), gap - (near ? inner : outer));
      // With a wall between, a step towards the point may be no step along the way to it.
      const byPath = far && (gap > 2 * outer || !feelers.clear(position, feelers.free(point)));
      if (byPath) return pilot.go(point, point);
      const straight = gap > 0 && memory.refuge === undefined && feelers.clear(position, place);
      if (straight && !(near && pilot.stuck)) pilot.go(place, point);
      else if (near) retreat(pilot, { point, safe: inner, panic: min / 2 });
      else pilot.stand();
    },
  }) as Wait<never, Superseded>;
}
