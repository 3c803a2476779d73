import type { Field } from "./field.ts";
import { gap, type Obstacle, type Spot } from "./obstacle.ts";

/** Clutter is more than so many obstacles on the straight line, in a level of more than so many. */
const CLUTTER = 16;
const LARGE = 2000;
const MAX_EXCESS = 0.05;

/**
 * The weight of a search's estimate, which is also the most times that its way can be as long as the shortest.
 *
 * Through clutter, thousands of ways are nearly as short as the best, and an exact search looks at them all. A weight
 * that makes up for the usual detour spares it that. The detour goes by the square of the share of the line that is blocked.
 */
export function greedFor(field: Field, from: Spot, to: Spot): number {
  const met = new Set<Obstacle>();
  let thinnest = Infinity;
  // Walkers without a radius keep to the shortest way.
  if (field.radius > 0 && field.size > LARGE)
    field.someOn(from, to, (obstacle) => {
      thinnest = Math.min(thinnest, obstacle.along, obstacle.across);
      return !met.add(obstacle);
    });
  const blocked = (2 * thinnest * met.size) / gap(from, to);
  return met.size > CLUTTER ? 1 + Math.min(MAX_EXCESS, (blocked * blocked) / 3) : 1;
}
