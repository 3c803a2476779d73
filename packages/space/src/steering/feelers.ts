import { atan2, cos, sin } from "../angles.ts";
import type { Legs } from "../movement/legs.ts";
import { walkerOfPose } from "../movement/walker.ts";
import { lift, onGround } from "../paths/ground.ts";
import type { Navigator } from "../paths/navigator.ts";
import { across, copy, distance, type Up, type Vec } from "../vec.ts";

export const TURN = 6.283185307179586;
/** How often `reach` halves what it does not know. */
const HALVINGS = 4;

/** The shortest turn from one bearing to another, from -π to π. */
export const turnBetween = (from: number, to: number): number => to - from - TURN * Math.round((to - from) / TURN);

export const clamp = (value: number, limit: number): number => Math.max(-limit, Math.min(limit, value));

/**
 * The ground round one pair of legs: distances and bearings on it, and where the walls let them go. It never searches.
 * Legs that know no walls find all ways clear.
 */
export class Feelers {
  readonly up: Up;
  readonly radius: number;
  private readonly navigator: Navigator | undefined;

  constructor(private readonly legs: Legs) {
    const walker = legs.pose && walkerOfPose.get(legs.pose);
    this.up = legs.up ?? walker?.up ?? "z";
    this.radius = legs.radius ?? walker?.radius ?? 0;
    this.navigator = walker?.context.planner.navigatorFor(walker.radius);
  }

  /** The distance on the ground. Height counts only for legs that walk on several floors. */
  gap(a: Vec, b: Vec): number {
    if (this.legs.footing) return distance(a, b);
    const dx = b.x - a.x;
    const dy = across(b, this.up) - across(a, this.up);
    return Math.sqrt(dx * dx + dy * dy);
  }

  bearing(from: Vec, to: Vec): number {
    return atan2(across(to, this.up) - across(from, this.up), to.x - from.x);
  }

  /** The bearing of a direction. */
  headingOf(direction: Vec): number {
    return atan2(across(direction, this.up), direction.x);
  }

  /** The point at some length along a bearing, and at the same height. */
  along(from: Vec, bearing: number, length: number): Vec {
    const to = copy(from);
    to.x += length * cos(bearing);
    to[this.up === "y" ? "z" : "y"] = across(from, this.up) + length * sin(bearing);
    return to;
  }

  /** Whether the legs can go straight from a to b. */
  clear(a: Vec, b: Vec): boolean {
    const { navigator, up } = this;
    if (navigator) return navigator.clear(onGround(a, up), onGround(b, up));
    return !this.legs.walls?.between(a, b).length;
  }

  /** How far the legs can go along a bearing, up to `most`. It errs short by up to a sixteenth of that. */
  reach(from: Vec, bearing: number, most: number): number {
    if (this.clear(from, this.along(from, bearing, most))) return most;
    let free = 0;
    for (let step = most / 2, left = HALVINGS; left > 0; step /= 2, left--)
      if (this.clear(from, this.along(from, bearing, free + step))) free += step;
    return free;
  }

  /** The point itself if the legs fit there, or else the nearest at which they are known to. */
  free(point: Vec): Vec {
    const spot = this.navigator && !this.clear(point, point) && this.navigator.moveOut(onGround(point, this.up));
    return spot ? lift([spot], point, point, this.up)[0]! : point;
  }

  /** False if there is surely no way from a to b. */
  connects(a: Vec, b: Vec): boolean {
    return this.navigator?.connects(onGround(a, this.up), onGround(b, this.up)) ?? this.clear(b, b);
  }
}
