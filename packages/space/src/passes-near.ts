import type { Area } from "./box-grid.ts";
import { touchesBox } from "./segment-box.ts";
import { onGround } from "./paths/ground.ts";
import type { Up, Vec } from "./vec.ts";

/** Paths grow a wall's corners square, so a slanting one reaches this many radii past its bounds, at most. */
const REACH = 1.5;

/** Whether a walker of `radius` that stands at a point, or goes through several, may touch anything in one of `areas`. */
export function passesNear(points: readonly Vec[], areas: readonly Area[], radius: number, up: Up): boolean {
  const reach = REACH * radius + 1e-6;
  const spots = points.map((point) => onGround(point, up));
  return areas.some(({ left, top, right, bottom }) => {
    const [min, max] = [
      { x: left - reach, y: top - reach },
      { x: right + reach, y: bottom + reach },
    ];
    return spots.some((spot, index) => touchesBox(spots[index - 1] ?? spot, spot, min, max));
  });
}
