// The way that a leader has come, as points from the latest to the oldest.
import { pointBetween, type Vec } from "../vec.ts";
import type { Feelers } from "./feelers.ts";

/** Returns a trail that goes on to where the leader is, with a point for each `step`, and no more than `length` needs. */
export function extend(
  feelers: Feelers,
  trail: readonly Vec[],
  leader: Vec,
  step: number,
  length: number,
): readonly Vec[] {
  if (feelers.gap(trail[0]!, leader) < step) return trail;
  const longer = [leader];
  for (let index = 0, left = length; index < trail.length && left > 0; index++) {
    left -= feelers.gap(longer[index]!, trail[index]!);
    longer.push(trail[index]!);
  }
  return longer;
}

/**
 * The point that is `behind` the leader on its trail. Past either end the trail goes straight on, as far as the walls let it: ahead,
 * by `heading`.
 */
export function pointOn(feelers: Feelers, trail: readonly Vec[], leader: Vec, heading: number, behind: number): Vec {
  let [from, bearing, left] = [leader, heading, Math.abs(behind)];
  if (behind > 0) {
    let before = leader;
    for (const to of trail) {
      const length = feelers.gap(from, to);
      if (left < length) return pointBetween(from, to, left / length);
      left -= length;
      if (length > 0) [before, from] = [from, to];
    }
    bearing = before === from ? heading + Math.PI : feelers.bearing(before, from);
  }
  return feelers.along(from, bearing, feelers.reach(from, bearing, left));
}
