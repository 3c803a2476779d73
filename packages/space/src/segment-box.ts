import { orientation, ROUNDING } from "./orientation.ts";
import type { Up, Vec } from "./vec.ts";

/** The segment's ends and the box's least and greatest corner, as x, y and z. Held here, no number is boxed for a call. */
const points = /* @__PURE__ */ new Float64Array(12);
const A = 0;
const B = 3;
const MIN = 6;
const MAX = 9;
const X = 0;
const Y = 1;
const Z = 2;

function hold(at: number, { x, y, z }: Vec): void {
  points[at + X] = x;
  points[at + Y] = y;
  points[at + Z] = z ?? 0;
}

/** -1, 0 or 1, by the side of the segment that a corner lies on, in the view along the third axis. */
function sideOf(u: number, v: number, cornerU: number, cornerV: number): number {
  const x = points[cornerU + u]!;
  const y = points[cornerV + v]!;
  const left = (points[A + v]! - y) * (points[B + u]! - x);
  const right = (points[A + u]! - x) * (points[B + v]! - y);
  // A call would box its six numbers, so it is made only where rounding could have changed the sign.
  const side =
    Math.abs(left - right) > ROUNDING * Math.abs(left + right)
      ? left - right
      : orientation(points[A + u]!, points[A + v]!, points[B + u]!, points[B + v]!, x, y);
  return side > 0 ? 1 : side < 0 ? -1 : 0;
}

function isApartOn(axis: number): boolean {
  const a = points[A + axis]!;
  const b = points[B + axis]!;
  return Math.max(a, b) < points[MIN + axis]! || Math.min(a, b) > points[MAX + axis]!;
}

/** Whether the segment's own line passes the box by, in the view that has the axes u and v. */
function passesBy(u: number, v: number): boolean {
  // The two corners that lie farthest to either side of the line.
  const rising = points[B + u]! > points[A + u]! === points[B + v]! > points[A + v]!;
  return sideOf(u, v, MIN, rising ? MAX : MIN) * sideOf(u, v, MAX, rising ? MIN : MAX) > 0;
}

/** Whether the line through a and b, seen from above, passes by the area whose sides are in `sides` from `at` on. */
export function passesArea(a: Vec, b: Vec, up: Up, sides: Float64Array, at: number): boolean {
  const across = up === "y" ? Z : Y;
  hold(A, a);
  hold(B, b);
  points[MIN + X] = sides[at]!;
  points[MIN + across] = sides[at + 1]!;
  points[MAX + X] = sides[at + 2]!;
  points[MAX + across] = sides[at + 3]!;
  return passesBy(X, across);
}

/**
 * Whether the segment from a to b touches a closed box, which is infinitely tall if it has no z. It misses exactly when
 * an axis separates the two, or its own line does in one of the three views along the axes. `orientation` has no rounding
 * error: so the answer is the same both ways, and no corner leaks.
 */
export function touchesBox(a: Vec, b: Vec, min: Vec, max: Vec): boolean {
  hold(A, a);
  hold(B, b);
  hold(MIN, min);
  hold(MAX, max);
  if (isApartOn(X) || isApartOn(Y) || passesBy(X, Y)) return false;
  return min.z === undefined || !(isApartOn(Z) || passesBy(X, Z) || passesBy(Y, Z));
}
