import { orientation } from "./orientation.ts";

const apart = (a: number, b: number, c: number, d: number): boolean =>
  Math.max(a, b) < Math.min(c, d) || Math.max(c, d) < Math.min(a, b);
const sameSide = (first: number, second: number): boolean => (first > 0 && second > 0) || (first < 0 && second < 0);

/**
 * Whether the segment from a to b touches a closed polygon, convex or not, given as x and y in turn. It does if it meets
 * an edge, or else if it starts inside. Like the test for rectangles, this has no rounding error.
 */
export function touchesPolygon(ax: number, ay: number, bx: number, by: number, corners: readonly number[]): boolean {
  let inside = false;
  let px = corners.at(-2)!;
  let py = corners.at(-1)!;
  for (let index = 0; index < corners.length; index += 2) {
    const qx = corners[index]!;
    const qy = corners[index + 1]!;
    const sideOfA = orientation(px, py, qx, qy, ax, ay);
    if (
      !apart(ax, bx, px, qx) &&
      !apart(ay, by, py, qy) &&
      !sameSide(sideOfA, orientation(px, py, qx, qy, bx, by)) &&
      !sameSide(orientation(ax, ay, bx, by, px, py), orientation(ax, ay, bx, by, qx, qy))
    ) {
      return true;
    }
    // Counts the edges that cross a's level on one side of it.
    if (py > ay !== qy > ay && sideOfA > 0 === qy > py) inside = !inside;
    px = qx;
    py = qy;
  }
  return inside;
}
