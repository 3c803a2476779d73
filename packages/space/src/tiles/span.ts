import type { Area } from "../box-grid.ts";
import type { Spot } from "../paths/obstacle.ts";

/** The shares of a way at which it enters something and leaves it. */
export type Span = readonly [enter: number, leave: number];

/** Where a coordinate that goes from one value to another is between two limits. One that stays the same always is. */
export function spanWithin(from: number, to: number, low: number, high: number): Span {
  if (from === to) return [-Infinity, Infinity];
  const [atLow, atHigh] = [(low - from) / (to - from), (high - from) / (to - from)];
  return from < to ? [atLow, atHigh] : [atHigh, atLow];
}

/** Where the line through a and b is within `reach` of an area that it is known to touch. */
export function areaSpan(a: Spot, b: Spot, { left, top, right, bottom }: Area, reach: number): Span {
  const [x, y] = [spanWithin(a.x, b.x, left - reach, right + reach), spanWithin(a.y, b.y, top - reach, bottom + reach)];
  return [Math.max(x[0], y[0]), Math.min(x[1], y[1])];
}
