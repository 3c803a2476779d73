import { checkFinite } from "@watchword/checks";
import type { Vec } from "@watchword/space";
import { plus, rectangle, rotation, rounded, type Outline, type Transform } from "../outline.ts";
import { numberIn, objectsIn, type Json } from "../values.ts";
import type { Projection } from "./grid.ts";

export const SHAPE_KEYS = ["polygon", "polyline", "ellipse", "capsule", "point", "text"];

export function sizeOf(object: Json): Vec {
  return { x: numberIn(object, "width"), y: numberIn(object, "height") };
}

/** The shape of an object that is no tile, about its own position. Points and text cover nothing. */
export function shapeOf(object: Json): Outline {
  const corners = object.polygon ?? object.polyline;
  if (corners !== undefined) {
    const points = objectsIn("points", corners).map(({ x, y }) => ({
      x: checkFinite("a point's x", x),
      y: checkFinite("a point's y", y),
    }));
    return { points, closed: corners === object.polygon };
  }
  const size = sizeOf(object);
  if (object.point || (size.x === 0 && size.y === 0)) return { points: [{ x: 0, y: 0 }], closed: false };
  if (object.text) return { points: [{ x: size.x / 2, y: size.y / 2 }], closed: false };
  if (object.ellipse) return rounded(size, { x: size.x / 2, y: size.y / 2 });
  const radius = Math.min(size.x, size.y) / 2;
  return object.capsule ? rounded(size, { x: radius, y: radius }) : rectangle(size);
}

/** Turns an object about its position, which the editor does on the screen, and moves it there. */
export function placementOf(object: Json, { toScreen, fromScreen }: Projection): Transform {
  const position = { x: numberIn(object, "x"), y: numberIn(object, "y") };
  const angle = numberIn(object, "rotation");
  if (angle === 0) return (point) => plus(position, point);
  const turn = rotation(angle);
  return (point) => plus(position, fromScreen(turn(toScreen(point))));
}
