import { distance } from "@watchword/space";
import { pointBetween } from "@watchword/space/parts";
import { isOpen, type Corner } from "./find-way.ts";
import type { Journey } from "./journey.ts";
import type { Crossing, Link } from "./link.ts";
import type { Agent, Crowd } from "./sidestep.ts";
import { gap, toPoint, type Point, type Surface } from "./surface.ts";

/** The share of its pace that a walker spends on a sidestep, at most. */
const ASIDE = 0.6;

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

  /** Steps aside for others, as far as the navmesh has room. */
  makeWay(crowd: Crowd, agent: Agent): void {
    const { surface, position, journey } = this;
    const corners = journey.trip?.corners;
    if (!corners?.[0] || corners[0].link || corners[0].entry || journey.crossing) return;
    const [next, after] = corners;
    const length = gap(position, next);
    if (length <= this.left + agent.radius) return;
    const [dx, dz] = [(next.x - position.x) / length, (next.z - position.z) / length];
    crowd.way.x = dx;
    crowd.way.y = dz;
    crowd.avoid(agent);
    this.left *= crowd.pace;
    const aside = ASIDE * this.left * crowd.sidestep;
    const foothold = aside !== 0 && surface.under(position);
    if (!foothold) return;
    const moved = surface.slide(foothold, { x: position.x - dz * aside, y: position.y, z: position.z + dx * aside });
    if (!surface.isClear(moved, next)) return;
    // Pushed off its line, it need not go back to a corner that it can see past.
    if (after && !after.link && length < 4 * agent.radius && surface.isClear(moved, after)) corners.shift();
    this.left -= Math.min(Math.abs(aside), gap(position, moved));
    this.position = toPoint(moved);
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
