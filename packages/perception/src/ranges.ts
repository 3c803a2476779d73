/** Ranges and vision cones are inclusive, within this relative error. */
export const TOLERANCE = 1e-9;

/** Returns a range with room for rounding, so that a point on its very edge is inside it. */
export const padded = (range: number): number => range * (1 + TOLERANCE);

/** Returns how strongly something counts by its distance: 1 up close, falling evenly to a quarter at the edge of a range. */
export function nearness(distance: number, range: number): number {
  return distance > 0 ? 1 - 0.75 * Math.min(1, distance / range || 0) : 1;
}
