import type { Brain, Runtime } from "@watchword/core";
import { lift, onGround } from "../paths/ground.ts";
import type { Barrier, Navigator, Way } from "../paths/navigator.ts";
import type { Spot } from "../paths/obstacle.ts";
import { copy, distance, pointBetween, type Vec } from "../vec.ts";
import type { FixedWalls } from "../fixed-walls.ts";
import { SHARED_BY, type PathRequester, type Planner, type Request } from "./planner.ts";
import type { Progress } from "./progress.ts";

/** A followed point that has moved by this share of the way to it calls for a new path. */
export const DRIFT = 0.1;
/** A walk stops this share of its last stretch short of a barrier, so that rounding leaves it outside. */
const SHORT = 1e-9;

export const same = (a: Vec, b: Vec): boolean => a.x === b.x && a.y === b.y && a.z === b.z;

/** What a walk asks of its paths. */
export interface Terms {
  readonly nearest: boolean;
  readonly breach: boolean;
  /** For `approach`: a path that ends further than this from its goal is no way there. */
  readonly within?: number | undefined;
}

/** The place in line, and the work, of a request that was withdrawn unanswered. The walker's next one takes them over. */
export interface Ticket extends Pick<Request, "tick" | "work"> {
  /** The last tick on which it holds. */
  readonly until: number;
}

/** A walker, as its routes know it. */
export interface Traveller {
  readonly brain: Brain;
  readonly radius: number;
  readonly context: { readonly ai: Runtime; readonly planner: Planner };
  readonly body: { readonly position: Vec };
  ticket: Ticket | undefined;
  /** Its path has changed. */
  aim(): void;
}

/** Keeps a path for one walk, and asks for a new one only when it must. */
export class Route implements PathRequester {
  readonly navigator: Navigator;
  /** The version of the walls that `progress.stale` is about. */
  private version: number;

  constructor(
    private readonly walker: Traveller,
    readonly terms: Terms,
    readonly progress: Progress,
  ) {
    this.navigator = walker.context.planner.navigatorFor(walker.radius);
    this.version = this.navigator.walls.version;
  }

  get serial(): number {
    return this.walker.brain.serial;
  }

  get request(): Request | undefined {
    return this.progress.request;
  }

  /** It is at the end of its path, and waits for no other. */
  get walked(): boolean {
    return this.progress.points?.length === 0 && !this.request;
  }

  /** Whether its request stands in line. A paused walk's does not. */
  setActive(active: boolean): void {
    const { clients } = this.walker.context.planner;
    if (active && this.request) clients.add(this);
    else clients.delete(this);
  }

  /** Gives up its request. So that a walk that is renewed again and again still sets off, the walker keeps its place for a second. */
  withdraw(): void {
    const { request, walker } = this;
    const { tick, tickRate } = walker.context.ai;
    if (request) walker.ticket = { tick: request.tick, work: request.work, until: tick + Math.ceil(tickRate) };
    this.progress.request = undefined;
    this.setActive(false);
  }

  clear(from: Vec, to: Vec): boolean {
    const { navigator } = this;
    const { up } = navigator.walls;
    return up === "z" ? navigator.clear(from, to) : navigator.clear(onGround(from, up), onGround(to, up));
  }

  /** Notes whether what has changed in the walls bears on its path. Any change may lengthen one that ends short. */
  catchUp(at: Vec | undefined): void {
    const { progress, navigator } = this;
    const { walls, radius } = navigator;
    if (this.version === walls.version) return;
    const { points } = progress;
    if (points && at && (!this.whole || (walls as FixedWalls).changedAlong([at, ...points], radius, this.version)))
      progress.stale = true;
    this.version = walls.version;
  }

  /** Makes sure of a path, or of a request for one, from `position` to `target`. */
  review(position: Vec, target: Vec): void {
    const { progress, navigator } = this;
    this.catchUp(progress.at && position);
    progress.at ??= copy(position);
    const stale =
      progress.stale || (progress.doors !== undefined && progress.doors !== (navigator.walls as FixedWalls).doorState);
    progress.stale = progress.doors = undefined;
    if (stale) this.recheck(position, target);

    const { points, planned, request, goal } = progress;
    if (goal ? points || request || progress.unreachable : planned && same(planned, target)) return;
    const { costed, radius } = navigator;
    const way = distance(position, target);
    if ((!costed || way <= 2 * radius) && this.clear(position, target)) this.take([copy(target)], target);
    else if (request) this.keepUp(request, position, target);
    else if (!costed && points && points.length > 1 && this.clear(points.at(-2)!, target))
      this.take(points.with(-1, copy(target)), target);
    else if (!planned || distance(planned, target) > Math.max(radius, DRIFT * way)) this.ask(position, target);
  }

  answer({ status, spots }: Way): void {
    const { progress } = this;
    const { from, to } = progress.request!;
    const points = lift(spots, from, to, this.navigator.walls.up);
    const position = this.walker.body.position;
    const { within = Infinity } = this.terms;
    progress.request = undefined;
    if (status === "unreachable" || (status === "partial" && distance(points.at(-1)!, to) > within)) {
      progress.unreachable = true;
      return this.walker.aim();
    }
    progress.barrier = this.terms.breach ? this.cutAtBarrier(points) : undefined;
    // A follower has walked on along its old path meanwhile, and joins the new one as far along as it can.
    const join = same(from, position) ? Number(same(points[0]!, position)) : this.joinOf(points, position);
    if (join < 0) this.drop();
    else progress.points = points.slice(Math.min(join, points.length - 1));
    // The path is for the walls as they are.
    this.version = this.navigator.walls.version;
    progress.stale = undefined;
    this.walker.aim();
  }

  /** Whether a walker that is `near` its next point, or else beyond it, can go straight to the one after. */
  canSkip(position: Vec, near: boolean): boolean {
    const [next, after] = this.progress.points as [Vec, Vec];
    return (near || distance(position, after) < distance(next, after)) && this.clear(position, after);
  }

  /** Takes it that there is no way to the goal. */
  giveUp(): void {
    this.drop();
    this.progress.unreachable = true;
  }

  /** Its path goes all the way to the point that it was planned for. */
  private get whole(): boolean {
    const { points, planned } = this.progress;
    return !!points?.length && !!planned && same(points.at(-1)!, planned);
  }

  /** A path that has been cut is given up. One that may no longer be the best is walked until there is a better. */
  private recheck(position: Vec, target: Vec): void {
    const { points, request } = this.progress;
    if (!points) return;
    if (points.some((point, index) => !this.clear(points[index - 1] ?? position, point))) this.drop();
    else if (!request && (!this.whole || this.navigator.costed)) this.ask(position, target);
  }

  private ask(position: Vec, target: Vec): void {
    const { progress, walker } = this;
    const { nearest, breach } = this.terms;
    const { ai, planner } = walker.context;
    const { tick, work } = walker.ticket && walker.ticket.until >= ai.tick ? walker.ticket : { tick: ai.tick, work: 0 };
    walker.ticket = undefined;
    progress.planned = copy(target);
    progress.request = { from: copy(position), to: copy(target), nearest, ...(breach && { breach }), tick, work };
    this.setActive(true);
    planner.serve();
  }

  /** In a long line, the followers of one point all ask for where it is now, and so can share a search. */
  private keepUp(request: Request, position: Vec, target: Vec): void {
    if (request.began !== undefined || this.walker.context.planner.clients.size < SHARED_BY) return;
    request.from = copy(position);
    request.to = copy(target);
    this.progress.planned = copy(target);
  }

  /** The point of a path to go straight to: the last that can be, unless the cost of the ground says otherwise. */
  private joinOf(points: readonly Vec[], position: Vec): number {
    const { navigator } = this;
    const ground = (point: Vec): Spot => onGround(point, navigator.walls.up);
    const cheapest = navigator.cheapestJoin?.(ground(position), points.map(ground));
    return cheapest ?? points.findLastIndex((point) => this.clear(position, point));
  }

  /** Ends a path where it first meets something to breach, and returns that. */
  private cutAtBarrier(points: Vec[]): Barrier | undefined {
    const { up } = this.navigator.walls;
    for (let index = 1; index < points.length; index++) {
      const [from, to] = [points[index - 1]!, points[index]!];
      const met = this.navigator.firstBarrier(onGround(from, up), onGround(to, up));
      if (!met) continue;
      points.splice(index, Infinity, copy(pointBetween(from, to, Math.max(0, met.share - SHORT))));
      return met.by;
    }
    return undefined;
  }

  private take(points: Vec[], target: Vec): void {
    this.drop();
    this.walker.ticket = undefined;
    this.progress.points = points;
    this.progress.planned = copy(target);
  }

  drop(): void {
    const { progress } = this;
    progress.points = progress.planned = progress.barrier = undefined;
    this.withdraw();
  }
}
