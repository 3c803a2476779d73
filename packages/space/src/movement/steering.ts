import { across, copy, copyInto, distance, type Up, type Vec } from "../vec.ts";
import type { Agent, Crowd } from "./crowd.ts";
import type { Route } from "./route.ts";
import type { Heading } from "./turning.ts";

/** A step that falls short of a point by this share of its length gets there all the same: the rest is rounding. */
const ARRIVAL = 1e-9;

/** A walker, as steering sees it. */
interface Mover extends Agent {
  /** Units per second, at a time scale of 1. */
  readonly speed: number;
  readonly timeScale: number;
}

/** Moves walkers along their paths, one stride a tick: round corners, and out of one another's way. */
export class Steering {
  constructor(
    private readonly crowd: Crowd,
    private readonly up: Up,
    private readonly tickRate: number,
  ) {}

  /** Takes one stride, and writes its direction to `heading`. Returns whether there was a path to go along. */
  step(mover: Mover, route: Route, heading: Heading): boolean {
    const { points, at } = route.progress;
    if (!points?.length || !at) return false;
    const { position } = mover.pose;
    heading.x = heading.y = heading.z = 0;
    let left = (mover.speed * mover.timeScale) / this.tickRate;
    const { speedAt } = route.navigator;
    if (speedAt) left *= speedAt(position.x, across(position, this.up));
    if (mover.radius > 0 && left < Infinity) left = this.sidestep(mover, route, points, left);
    for (let next = points[0]; next && left >= 0; next = points[0]) {
      // Written out, since what `distance` returns would be boxed.
      const dx = next.x - position.x;
      const dy = next.y - position.y;
      const dz = (next.z ?? 0) - (position.z ?? 0);
      const length = Math.sqrt(dx * dx + dy * dy + dz * dz);
      if (length > 0) heading.aim(position, next);
      if (length > left * (1 + ARRIVAL)) {
        const share = left / length;
        position.x += heading.x * share;
        position.y += heading.y * share;
        if (position.z !== undefined) position.z += heading.z * share;
        break;
      }
      copyInto(position, next);
      points.shift();
      left -= length;
    }
    copyInto(at, position);
    return true;
  }

  /** Makes way for others, and returns how much of the stride is left for going on. */
  private sidestep(mover: Mover, route: Route, points: Vec[], stride: number): number {
    const { crowd, up } = this;
    const { position } = mover.pose;
    // Pushed off its line, it need not go back to a corner that it can already see past.
    const near = distance(position, points[0]!) < 4 * mover.radius;
    if (near && points.length > 1 && !route.navigator.costed && route.clear(position, points[1]!)) points.shift();
    const next = points[0]!;
    const dx = next.x - position.x;
    const dy = across(next, up) - across(position, up);
    const length = Math.sqrt(dx * dx + dy * dy);
    if (length <= stride + mover.radius) return stride;

    crowd.way.x = dx;
    crowd.way.y = dy;
    crowd.avoid(mover);
    const pace = stride * crowd.pace;
    if (crowd.sidestep === 0) return pace;
    const aside = 0.6 * pace * crowd.sidestep;
    const moved = copy(position);
    moved.x -= (dy / length) * aside;
    moved[up === "y" ? "z" : "y"] = across(position, up) + (dx / length) * aside;
    if (!route.clear(position, moved) || !route.clear(moved, next)) return pace;
    copyInto(position, moved);
    return pace - Math.abs(aside);
  }
}
