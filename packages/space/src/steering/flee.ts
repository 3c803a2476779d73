import { checkOptions } from "@watchword/checks";
import type { Wait } from "@watchword/core";
import type { Legs, Superseded } from "../movement/legs.ts";
import type { Vec } from "../vec.ts";
import { retreat, type Retreat } from "./retreat.ts";
import { checkLegs, checkLength, readPoint, steer } from "./steer.ts";

/** With no distance to reach, a walker plans so many seconds of its running ahead, and bolts from a threat that near. */
const FORESIGHT = 2;

/** The options of `flee`. */
export interface FleeOptions {
  /** How far is far enough, in a straight line. Without it, the flight never ends. */
  readonly distance?: number | undefined;
}

/**
 * Runs away from a point that may move, and ends once it is `distance` away. It runs along walls and out of doors, and from
 * a dead end it bolts past the threat. Where there is no way out, it waits as far off as it can. Cancelling it stops the legs.
 *
 * It bolts once the threat is within `distance`, or without that, within a second of its running.
 *
 * @example
 * ```ts
 * import { flee, type Legs, type Vec } from "watchword/space";
 *
 * function* lickWounds(legs: Legs, player: { position: Vec }, self: { health: number }) {
 *   yield* flee(legs, () => player.position, { distance: 12 });
 *   self.health += 10;
 * }
 * ```
 *
 * @param point - A function that gives the point, or a vector that the game moves in place.
 */
export function flee(legs: Legs, point: Vec | (() => Vec), options: FleeOptions = {}): Wait<void, Superseded> {
  checkLegs("flee", legs, true);
  const read = readPoint("flee: the point", point);
  const { distance = Infinity } = checkOptions("flee: options", options, ["distance"]);
  const safe = distance === Infinity ? undefined : checkLength("flee: distance", distance);
  return steer<Retreat>(legs, {
    name: "flee",
    point: read,
    decide(pilot, point) {
      const gap = pilot.feelers.gap(pilot.position, point);
      const ahead = FORESIGHT * pilot.speed;
      if (safe === undefined) retreat(pilot, { point, safe: gap + ahead, panic: ahead / 2 });
      else if (pilot.feelers.gap(pilot.locate()!, point) >= safe) pilot.end();
      else retreat(pilot, { point, safe, panic: safe });
    },
  });
}
