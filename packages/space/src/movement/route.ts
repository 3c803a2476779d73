import type { Brain, Runtime } from "@watchword/core";
import { lift, onGround } from "../paths/ground.ts";
import type { Navigator, Way } from "../paths/navigator.ts";
import { copy, distance, same, type Vec } from "../vec.ts";
import { refuseUnshared, solidsOf, type Walls } from "../fixed-walls.ts";
import { SHARED_BY, type PathRequester, type Planner, type Request } from "./planner.ts";
import { progressOf, type Progress } from "./progress.ts";
import type { Tended, Tending } from "./route-upkeep.ts";

/** A followed point that has moved by this share of the way to it calls for a new path. */
export const DRIFT = 0.1;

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
  aim(settled?: boolean): void;
}

/** Keeps a path for one walk, and asks for a new one only when it must. */
export class Route implements Progress, PathRequester, Tended {
  readonly goal: Progress["goal"];
  points: Progress["points"];
  planned: Progress["planned"];
  barrier: Progress["barrier"];
  at: Progress["at"];
  stall: Progress["stall"];
  stale: Progress["stale"];
  doors: Progress["doors"];
  request: Progress["request"];
  unreachable: Progress["unreachable"];
  readonly navigator: Navigator;
  readonly walls: Walls & Partial<Tending>;
  version: number;
  protected readonly within: number | undefined;
  private readonly nearest: boolean;
  private readonly breach: boolean;

  constructor(
    protected readonly walker: Traveller,
    { nearest, breach, within }: Terms,
    from: Progress,
  ) {
    Object.assign(this, progressOf(from));
    this.nearest = nearest;
    this.breach = breach;
    this.within = within;
    this.navigator = walker.context.planner.navigatorFor(walker.radius);
    this.walls = this.navigator.walls;
    this.version = this.walls.version;
    if (breach && !this.navigator.cutAtBarrier && solidsOf(this.walls).some(({ breach }) => breach < Infinity))
      refuseUnshared("Walls that are breached");
  }

  get serial(): number {
    return this.walker.brain.serial;
  }

  /** It is at the end of its path, and waits for no other. */
  get walked(): boolean {
    return this.points?.length === 0 && !this.request;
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
    this.request = undefined;
    this.setActive(false);
  }

  clear(from: Vec, to: Vec): boolean {
    const { navigator } = this;
    const { up } = navigator.walls;
    return up === "z" ? navigator.clear(from, to) : navigator.clear(onGround(from, up), onGround(to, up));
  }

  /** Makes sure of a path, or of a request for one, from `position` to `target`. */
  protected ensurePath(position: Vec, target: Vec): void {
    const { navigator } = this;
    this.walls.tend?.(this, position, target);
    this.at ??= position; // Until the walk is paused or saved, all that counts is that it has one.
    this.stale = this.doors = undefined;

    const { points, planned, request, goal } = this;
    if (goal ? points || request || this.unreachable : planned && same(planned, target)) return;
    const { costed, radius } = navigator;
    const way = distance(position, target);
    if ((!costed || way <= 2 * radius) && this.clear(position, target)) this.take([this.keep(target)]);
    else if (request) this.keepUp(request, position, target);
    else if (!costed && points && points.length > 1 && this.clear(points.at(-2)!, target))
      this.take(points.with(-1, this.keep(target)));
    else if (!planned || distance(planned, target) > Math.max(radius, DRIFT * way)) this.ask(position, target);
  }

  answer({ status, spots }: Way): void {
    const { navigator } = this;
    const { from, to } = this.request!;
    const points = lift(spots, from, to, this.walls.up);
    const position = this.walker.body.position;
    const { within = Infinity } = this;
    this.request = undefined;
    if (status === "unreachable" || (status === "partial" && distance(points.at(-1)!, to) > within)) {
      this.unreachable = true;
      return this.walker.aim();
    }
    this.barrier = this.breach ? navigator.cutAtBarrier?.(points) : undefined;
    // A follower has walked on along its old path meanwhile, and joins the new one as far along as it can.
    const join = same(from, position)
      ? Number(same(points[0]!, position))
      : (navigator.cheapestJoin?.(position, points) ?? points.findLastIndex((point) => this.clear(position, point)));
    if (join < 0) this.drop();
    else this.points = points.slice(Math.min(join, points.length - 1));
    // The path is for the walls as they are.
    this.version = this.walls.version;
    this.stale = undefined;
    this.walker.aim();
  }

  /** Whether a walker that is `near` its next point, or else beyond it, can go straight to the one after. */
  canSkip(position: Vec, near: boolean): boolean {
    const [next, after] = this.points as [Vec, Vec];
    return (near || distance(position, after) < distance(next, after)) && this.clear(position, after);
  }

  /** Takes it that there is no way to the goal. */
  giveUp(): void {
    this.drop();
    this.unreachable = true;
  }

  ask(position: Vec, target: Vec): void {
    const { walker, nearest, breach } = this;
    const { ai, planner } = walker.context;
    const { tick, work } = walker.ticket && walker.ticket.until >= ai.tick ? walker.ticket : { tick: ai.tick, work: 0 };
    walker.ticket = undefined;
    const to = (this.planned = this.keep(target));
    this.request = { from: copy(position), to, nearest, ...(breach && { breach }), tick, work };
    this.setActive(true);
    planner.serve();
  }

  /** In a long line, the followers of one point all ask for where it is now, and so can share a search. */
  private keepUp(request: Request, position: Vec, target: Vec): void {
    if (request.began !== undefined || this.walker.context.planner.clients.size < SHARED_BY) return;
    request.from = copy(position);
    request.to = this.planned = this.keep(target);
  }

  private take(points: Vec[]): void {
    this.drop();
    this.walker.ticket = undefined;
    this.points = points;
    this.planned = points.at(-1);
  }

  /** A target as a point to keep. Nothing changes those in place, so one object serves all who hold it. */
  private keep(target: Vec): Vec {
    return this.goal && same(this.goal, target) ? this.goal : copy(target);
  }

  drop(): void {
    this.points = this.planned = this.barrier = undefined;
    this.withdraw();
  }
}
