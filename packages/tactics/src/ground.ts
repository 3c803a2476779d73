// Geometry on the ground, whichever axis is up.
import { checkFinite, checkVec, isObject, readEach, refuse } from "@watchword/checks";
import { copy, type Up, type Vec, type Wall } from "@watchword/space";

/** A point, or anything that has one, such as a percept or a pose. */
export type Place = Vec | { readonly position: Vec };

/** A way along the ground: by x, and by the other axis that is not up. */
export type Step = readonly [x: number, across: number];

/** A copy of where a place is now. */
export function readPlace(what: string, place: unknown): Vec {
  return copy(checkVec(what, isObject(place) && "position" in place ? place.position : place));
}

export const checkLength = (what: string, length: unknown): number =>
  checkFinite(what, length) > 0 ? (length as number) : refuse(what, length, "above 0");

export function checkStep(what: string, step: unknown): void {
  if (readEach(what, step, checkFinite).length !== 2) refuse(what, step, "two numbers");
}

export const across = (point: Vec, up: Up): number => (up === "y" ? (point.z ?? 0) : point.y);
export const lengthOf = ([x, y]: Step): number => Math.sqrt(x * x + y * y);
export const stepBetween = (from: Vec, to: Vec, up: Up): Step => [to.x - from.x, across(to, up) - across(from, up)];
export const leftOf = ([x, y]: Step): Step => [-y, x];

/** At unit length. With no length, it is along x. */
export function unit(step: Step): Step {
  const length = lengthOf(step);
  return length > 0 ? [step[0] / length, step[1] / length] : [1, 0];
}

/** `step`, turned as far as the x axis must turn to lie along the unit step `by`. */
export const turned = ([x, y]: Step, [cos, sin]: Step): Step => [x * cos - y * sin, x * sin + y * cos];

/** The point that is `times` a step from another, at its height. */
export function moved(point: Vec, [x, y]: Step, times: number, up: Up): Vec {
  const result = copy(point);
  result.x += x * times;
  result[up === "y" ? "z" : "y"] = across(point, up) + y * times;
  return result;
}

export function raised(point: Vec, height: number, up: Up): Vec {
  return height === 0 ? point : { ...point, [up]: (point[up] ?? 0) + height };
}

/** A wall's corners, as steps from a point. */
export function outlineOf(wall: Wall, from: Vec, up: Up): Step[] {
  if ("polygon" in wall && wall.polygon) return wall.polygon.map((corner) => stepBetween(from, corner, up));
  const { min, max } = wall as { min: Vec; max: Vec };
  const [[left, top], [right, bottom]] = [stepBetween(from, min, up), stepBetween(from, max, up)];
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

/** The step to the nearest point on each edge of an outline. */
export function feetOn(outline: readonly Step[]): Step[] {
  return outline.map(([bx, by], index) => {
    const [ax, ay] = outline.at(index - 1)!;
    const [dx, dy] = [bx - ax, by - ay];
    const share = shareAlong(ax, ay, dx, dy);
    return [ax + dx * share, ay + dy * share];
  });
}

const shareAlong = (x: number, y: number, dx: number, dy: number): number =>
  Math.max(0, Math.min(1, -(x * dx + y * dy) / (dx * dx + dy * dy) || 0));

/** How far an outline is from the point that it is measured from: 0 if that is inside it. */
export function distanceTo(outline: readonly Step[]): number {
  let least = Infinity;
  let inside = false;
  let [ax, ay] = outline.at(-1)!;
  for (const [bx, by] of outline) {
    const [dx, dy] = [bx - ax, by - ay];
    const share = shareAlong(ax, ay, dx, dy);
    least = Math.min(least, lengthOf([ax + dx * share, ay + dy * share]));
    if (ay > 0 !== by > 0 && ax - (ay * dx) / dy > 0) inside = !inside;
    [ax, ay] = [bx, by];
  }
  return inside ? 0 : least;
}
