import type { Brain } from "@watchword/core";
import type { Field } from "../paths/field.ts";
import { onGround } from "../paths/ground.ts";
import type { Path } from "../paths/paths.ts";
import { copy, distance, type Vec } from "../vec.ts";
import type { PathRequester, Planner, Request } from "./planner.ts";

/** A followed point that has moved by this share of the way to it calls for a new path. */
export const DRIFT = 0.1;

/** How far a walk has got. It is plain data, and is what a save holds. */
export interface Progress {
  /** The fixed goal of a `moveTo`. */
  readonly goal?: Vec | undefined;
  /** The turns still ahead, and the end. Missing until there is a path. */
  points?: Vec[] | undefined;
  /** The point that this path was planned for. */
  planned?: Vec | undefined;
  /** Where the walker last stood, with the doors then. Found anywhere else, it has been displaced. */
  at?: Vec | undefined;
  doors?: string | undefined;
  request?: Request | undefined;
  unreachable?: boolean | undefined;
}

/** A copy that has every key, so that all walks' have one shape. */
export function fillProgress({ goal, points, planned, at, doors, request, unreachable }: Progress): Progress {
  return { goal, points, planned, at, doors, request, unreachable };
}

/** A copy that has no key without a value, for a save. */
export function trimProgress(progress: Progress): Progress {
  return Object.fromEntries(Object.entries(progress).filter(([, value]) => value !== undefined));
}

export const same = (a: Vec, b: Vec): boolean => a.x === b.x && a.y === b.y && a.z === b.z;

/** Keeps a path for one walk, and asks for a new one only when it must. */
export class Route implements PathRequester {
  constructor(
    private readonly planner: Planner,
    private readonly field: Field,
    private readonly brain: Brain,
    private readonly nearest: boolean,
    readonly progress: Progress,
    /** For `approach`: a path that ends further than this from its goal is no way there. */
    readonly within?: number,
  ) {}

  get radius(): number {
    return this.field.radius;
  }

  get serial(): number {
    return this.brain.serial;
  }

  get request(): Request | undefined {
    return this.progress.request;
  }

  /** Whether its request stands in line. A paused walk's does not. */
  setActive(active: boolean): void {
    if (active && this.request) this.planner.clients.add(this);
    else this.planner.clients.delete(this);
  }

  clear(from: Vec, to: Vec): boolean {
    const { field } = this;
    const { up } = field.walls;
    return (
      field.obstacles.length === 0 ||
      (up === "z" ? field.clear(from, to) : field.clear(onGround(from, up), onGround(to, up)))
    );
  }

  /** Makes sure of a path, or of a request for one, from `position` to `target`. */
  review(position: Vec, target: Vec, tick: number): void {
    const { progress } = this;
    const { doors } = this.planner;
    const displaced = progress.at !== undefined && !same(progress.at, position);
    if (progress.at && (displaced || progress.doors !== doors)) this.recheck(position, displaced);
    if (!progress.at || displaced) progress.at = copy(position);
    progress.doors = doors;
    if (
      progress.goal
        ? progress.points || progress.request || progress.unreachable
        : progress.planned && same(progress.planned, target)
    )
      return;

    const { points, planned } = progress;
    if (this.clear(position, target)) this.take([copy(target)], target);
    else if (progress.request) return;
    else if (points && points.length > 1 && this.clear(points.at(-2)!, target))
      this.take(points.with(-1, copy(target)), target);
    else if (!planned || distance(planned, target) > Math.max(this.radius, DRIFT * distance(position, target))) {
      progress.planned = copy(target);
      progress.request = { from: copy(position), to: copy(target), nearest: this.nearest, tick, work: 0, doors };
      this.setActive(true);
      this.planner.serve();
    }
  }

  answer({ status, points }: Path): void {
    const { progress } = this;
    const { from, to } = progress.request!;
    const position = progress.at ?? from;
    progress.request = undefined;
    if (
      status === "unreachable" ||
      (status === "partial" && distance(points.at(-1)!, to) > (this.within ?? Infinity))
    ) {
      progress.unreachable = true;
      return;
    }
    // A follower has walked on along its old path meanwhile, and joins the new one as far along as it can.
    const join = same(from, position)
      ? Number(same(points[0]!, position))
      : points.findLastIndex((point) => this.clear(position, point));
    if (join < 0) this.drop();
    else progress.points = points.slice(Math.min(join, points.length - 1));
  }

  /** Takes it that there is no way to the goal. */
  giveUp(): void {
    this.drop();
    this.progress.unreachable = true;
  }

  /** A path that a door has cut is given up. So is one that ends short, since a door may have opened. */
  private recheck(position: Vec, displaced: boolean): void {
    const { points, planned } = this.progress;
    const whole = points && planned && points.length > 0 && same(points.at(-1)!, planned);
    if (displaced || !whole || points.some((point, index) => !this.clear(points[index - 1] ?? position, point)))
      this.drop();
  }

  private take(points: Vec[], target: Vec): void {
    this.drop();
    this.progress.points = points;
    this.progress.planned = copy(target);
  }

  private drop(): void {
    this.progress.points = this.progress.planned = this.progress.request = undefined;
    this.setActive(false);
  }
}
