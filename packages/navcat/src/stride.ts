import { distance } from "@watchword/space";
import { ONWARD, pointBetween, SMOOTHING, WIDEST } from "@watchword/space/parts";
import type { Course, Swerve } from "./course.ts";
import { isOpen, type Corner } from "./find-way.ts";
import type { Journey } from "./journey.ts";
import type { Crossing, Link } from "./link.ts";
import { gap, toPoint, type Point, type Surface } from "./surface.ts";

/** In strides: a swerve that is too slight to take. */
const SLIGHT = 0.003;

const lengthOf = ({ x, z }: Swerve): number => Math.sqrt(x * x + z * z);

/** One tick's way for one walker: over a link, out of others' way, and along its path. It writes to no pose. */
export class Stride {
  /** The last point that it went towards. */
  heading: Point | undefined;

  constructor(
    private readonly surface: Surface,
    private readonly journey: Journey,
    public position: Point,
    /** How far it has yet to go in this tick. */
    private left: number,
  ) {}

  /** Eases its swerve towards a `wish`, and takes the whole stride that way if the navmesh has room. */
  swerve(wish: Swerve, { radius, corners: [next, after], seconds }: Course): void {
    const { surface, position, journey, left } = this;
    const last = journey.swerve ?? { x: 0, z: 0 };
    const way = gap(position, next!);
    const heed = after || way > left + radius ? WIDEST / Math.max(WIDEST, lengthOf(wish)) : 0;
    const rate = Math.min(1, seconds / SMOOTHING);
    const swerve = { x: last.x + (wish.x * heed - last.x) * rate, z: last.z + (wish.z * heed - last.z) * rate };
    journey.swerve = lengthOf(swerve) > SLIGHT ? swerve : undefined;
    const foothold = journey.swerve && way > left && surface.under(position);
    if (!foothold) return;

    const [dx, dz] = [(next!.x - position.x) / way, (next!.z - position.z) / way];
    const onward = Math.max(1, ONWARD - swerve.x * dx - swerve.z * dz);
    const step = { x: swerve.x + dx * onward, z: swerve.z + dz * onward };
    const scale = left / Math.max(1, lengthOf(step));
    const moved = surface.slide(foothold, {
      ...position,
      x: position.x + step.x * scale,
      z: position.z + step.z * scale,
    });
    // Pushed off its line, it need not go back to a corner that it can see past.
    if (after && !after.link && way < 4 * radius && surface.isClear(moved, after)) journey.trip!.corners.shift();
    else if (gap(moved, next!) >= way || !surface.isClear(moved, next!)) return;
    this.position = toPoint(moved);
    this.heading = { x: moved.x + step.x * way, y: next!.y, z: moved.z + step.z * way };
    this.left = 0;
  }

  /** Goes no further, but for a step out of others' way. */
  stopShort({ x, z }: Swerve): void {
    const { surface, position, journey } = this;
    this.left = 0;
    journey.swerve = undefined;
    const foothold = lengthOf({ x, z }) > SLIGHT * surface.radius && surface.under(position);
    if (!foothold) return;
    this.position = toPoint(surface.slide(foothold, { ...position, x: position.x + x, z: position.z + z }));
    // One who had arrived has a way to go again.
    if (journey.trip!.corners.length === 0) journey.trip!.corners.push(position);
  }

  /** Goes on until the stride is used up. Where the navmesh no longer lets it, it drops the trip. */
  advance(linkSpeed: (link: Link) => number): void {
    const { journey } = this;
    while (this.left > 0) {
      const next = journey.trip?.corners[0];
      if (journey.crossing) this.cross(journey.crossing, linkSpeed(journey.crossing));
      else if (!next) return;
      else if (!(next.link ? this.enter(next, next.link) : this.walk(next))) journey.trip = undefined;
    }
  }

  private enter(end: Corner, link: Link): boolean {
    if (!isOpen(this.surface, link)) return false;
    this.journey.trip!.corners.shift();
    this.journey.crossing = { ...link, from: this.position, to: toPoint(end), progress: 0 };
    return true;
  }

  private cross(crossing: Crossing, factor: number): void {
    const { from, to } = crossing;
    const whole = distance(from, to) / factor;
    const rest = whole * (1 - crossing.progress);
    const progress = rest > this.left ? crossing.progress + this.left / whole : 1;
    this.journey.crossing = progress < 1 ? { ...crossing, progress } : undefined;
    this.position = toPoint(progress < 1 ? pointBetween(from, to, progress) : to);
    this.heading = toPoint({ ...to, y: this.position.y });
    this.left = progress < 1 ? 0 : this.left - rest;
  }

  /** Its speed is measured on the ground, and its height is the floor's, since a path has no corner where stairs begin. */
  private walk(next: Corner): boolean {
    const { surface, position, left } = this;
    const length = gap(position, next);
    const arrives = length <= left;
    const end = toPoint(arrives ? next : pointBetween(position, next, left / length));
    if (!next.entry) {
      const foothold = surface.under(position);
      const reached = foothold && surface.slide(foothold, end);
      if (!reached || gap(reached, end) > surface.tolerance) return false;
      if (!arrives) end.y = reached.y;
    }
    if (arrives) this.journey.trip!.corners.shift();
    if (length > 0) this.heading = next;
    this.position = end;
    this.left = arrives ? left - length : 0;
    return true;
  }
}
