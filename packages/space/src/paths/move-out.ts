import { touchesBox } from "../segment-box.ts";
import { touchesPolygon } from "../segment-polygon.ts";
import type { Solid } from "../wall.ts";
import type { Field } from "./field.ts";
import { isFree, nearestFree, wallsAt } from "./nearest.ts";
import { gap, partWay, toLocal, type Obstacle, type Spot } from "./obstacle.ts";

// Walls that touch are one wall here, so that it makes no difference how a level is cut into tiles.

/** The open ground a hair away from a place. There is some on a wall's face, but none in a seam between two walls. */
function openBeside(field: Field, { x, y }: Spot): Spot[] {
  const sides = [-field.marginAt({ x, y }), field.marginAt({ x, y })];
  const corners = sides.flatMap((dx) => sides.map((dy) => ({ x: x + dx, y: y + dy })));
  return corners.filter((corner) => wallsAt(field, corner).length === 0);
}

const crosses = (a: Spot, b: Spot, { outline, bounds }: Solid): boolean =>
  outline
    ? touchesPolygon(a.x, a.y, b.x, b.y, outline)
    : touchesBox(a, b, { x: bounds[0], y: bounds[1] }, { x: bounds[2], y: bounds[3] });

/** The shares of the way from a to b at which it meets the lines of an obstacle's faces. */
function facesMet(obstacle: Obstacle, a: Spot, b: Spot): number[] {
  const { outline, bounds } = obstacle.solid;
  if (!outline)
    return bounds.map((side, index) => (index % 2 ? (side - a.y) / (b.y - a.y) : (side - a.x) / (b.x - a.x)));
  const start = toLocal(obstacle, a).y;
  return [start / (start - toLocal(obstacle, b).y)];
}

/** A place in the first stretch of open ground on the line from `from`, which is in a wall, to `to`, which is free. */
function firstOpen(field: Field, from: Spot, to: Spot): Spot {
  const shares = [0, 1];
  field.someOn(from, to, (obstacle) => {
    shares.push(...facesMet(obstacle, from, to).filter((share) => share > 0 && share < 1));
    return false;
  });
  shares.sort((a, b) => a - b);
  for (let index = 1; index < shares.length; index++) {
    const [start, end] = [shares[index - 1]!, shares[index]!];
    if ((end - start) * gap(from, to) < field.margin) continue; // A crack that rounding has left.
    const place = partWay(from, to, (start + end) / 2);
    if (wallsAt(field, place).length === 0) return place;
  }
  return to;
}

/** `spot` if it is free, or else the nearest free place within `limit` that lies beyond no wall but the one it is in. */
export function moveOut(field: Field, spot: Spot, limit: () => number): Spot | undefined {
  if (isFree(field, spot)) return spot;
  const inside = field.within(spot);
  if (inside !== spot) {
    const place = moveOut(field, inside, limit);
    return place && gap(place, spot) <= limit() ? place : undefined;
  }
  const open = openBeside(field, spot);
  const isBarred = (from: Spot, to: Spot): boolean =>
    field.someOn(from, to, ({ solid }) => solid !== field.fence && crosses(from, to, solid));
  return nearestFree(field, spot, limit(), (place) =>
    (open.length > 0 ? open : [firstOpen(field, spot, place)]).some((from) => !isBarred(from, place)),
  );
}

/** How thick the wall at a place is, along the axis on which it is thinner. A polygon counts as its bounds. */
function thicknessAt(field: Field, spot: Spot): number {
  const margin = field.marginAt(spot);
  const spans = (["x", "y"] as const).map((axis, side) => ({ axis, side, low: spot[axis], high: spot[axis] }));
  for (;;) {
    // Only the shorter span grows, so a long wall is never followed to its end.
    const span = spans.reduce((a, b) => (b.high - b.low < a.high - a.low ? b : a));
    const { axis, side, low, high } = span;
    for (const end of [low - margin, high + margin]) {
      for (const { bounds } of wallsAt(field, { ...spot, [axis]: end })) {
        span.low = Math.min(span.low, bounds[side]!);
        span.high = Math.max(span.high, bounds[side + 2]!);
      }
    }
    if (span.low === low && span.high === high) return high - low;
  }
}

/** How far a goal may be moved out: past the radius, by as much again or by a quarter of its wall's thickness. */
export function slackAt(field: Field, goal: Spot): number {
  const { radius, margin } = field;
  return radius + Math.max(radius, thicknessAt(field, goal) / 4) + 4 * margin;
}
