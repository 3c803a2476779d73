import { onGround } from "../paths/ground.ts";
import { navigatorFor } from "../paths/navigator-for.ts";
import type { Navigator, Search, Way } from "../paths/navigator.ts";
import { findPath, type Path } from "../paths/find-path.ts";
import type { Vec } from "../vec.ts";
import type { Walls } from "../fixed-walls.ts";

/** So many walkers who wait for the way to one place share a search. For fewer, one each is less work. */
export const SHARED_BY = 8;

/** A walk's wish for a path, as plain data. */
export interface Request {
  from: Vec;
  to: Vec;
  readonly nearest: boolean;
  readonly breach?: boolean;
  /** Requests are served by the tick on which they were made, and then in spawn order. */
  readonly tick: number;
  /** The work that its search has had. With this, a load can search up to the same step. */
  work: number;
  /** The tick on which that search was first served. A request made after that cannot join it. */
  began?: number;
}

/** Whoever waits for a path. */
export interface PathRequester {
  readonly navigator: Navigator;
  readonly serial: number;
  readonly request: Request | undefined;
  /** Takes the answer, and withdraws the request. */
  answer(way: Way): void;
}

/** A search that is under way, for one walker or several. */
interface Job {
  /** All its arguments. */
  readonly key: string;
  readonly search: Search;
  readonly ways: Way[];
  work: number;
  done: boolean;
  /** The version of the walls that it is known to hold for. */
  version: number;
}

const textOf = ({ x, y, z }: Vec): string => `${x} ${y} ${z}`;

/** The same text for requests that can share a search. */
function goalOf({ navigator, request }: PathRequester): string {
  const { to, nearest, breach } = request!;
  return `${navigator.radius} ${textOf(to)} ${nearest} ${breach}`;
}

/**
 * Shares one budget of work for each tick among all walkers' searches, first come first served.
 *
 * Work that has been paid for is never lost. Where a search cannot go on as it was, as after a load, a change to the walls
 * that it has looked at, or a change of goal, it is run again up to the same amount of work, outside the budget.
 */
export class Planner {
  readonly clients = new Set<PathRequester>();
  /** The path data for each radius that walkers have, and how many have it. */
  private readonly radii = new Map<number, { readonly navigator: Navigator; walkers: number }>();
  /** The search that ran out of budget. */
  private unfinished: Job | undefined;
  /** Where the walkers of an unfinished shared search began. It goes on from them all, whoever has left since. It is saved. */
  starts: readonly Vec[] | undefined;
  private left = 0;
  private tick = 0;

  constructor(
    readonly walls: Walls,
    private readonly budget: number,
  ) {}

  /** Builds all that a new walker of a radius needs, so that no tick has to. */
  retain(radius: number): void {
    const shared = this.radii.get(radius) ?? { navigator: this.navigatorFor(radius), walkers: 0 };
    shared.walkers++;
    this.radii.set(radius, shared);
  }

  /** A walker has gone. The path data for its radius goes with the last that has it. */
  release(radius: number): void {
    if (--this.radii.get(radius)!.walkers > 0) return;
    this.radii.delete(radius);
    this.unfinished = undefined;
  }

  /** For a radius that no walker has, as when a despawned brain's legs are asked for a path, it is built and not kept. */
  navigatorFor(radius: number): Navigator {
    return this.radii.get(radius)?.navigator ?? navigatorFor(this.walls, radius);
  }

  /** Searches outside the budget, which spoils an unfinished search. */
  findNow(radius: number, from: Vec, to: Vec): Path {
    this.unfinished = undefined;
    return findPath(this.navigatorFor(radius), from, to, { nearest: true });
  }

  /** Renews the budget, and spends it first on those who have been waiting. */
  beginTick(tick: number): void {
    this.tick = tick;
    this.left = this.budget;
    if (this.clients.size === 0) this.starts = undefined;
    this.serve();
  }

  serve(): void {
    const { clients } = this;
    if (clients.size === 0 || this.left <= 0) return;
    const line = [...clients].sort((a, b) => a.request!.tick - b.request!.tick || a.serial - b.serial);
    const alike = new Map<string, PathRequester[]>();
    for (const client of line) {
      const goal = goalOf(client);
      if (!alike.get(goal)?.push(client)) alike.set(goal, [client]);
    }
    for (const first of line) {
      if (this.left <= 0) return;
      if (!clients.has(first)) continue;
      const { began = this.tick, work } = first.request!;
      const party = alike.get(goalOf(first))!.filter((client) => clients.has(client) && client.request!.tick <= began);
      const known = new Set(work > 0 ? this.starts?.map(textOf) : []);
      const goesOn = party.every(({ request }) => known.has(textOf(request!.from)));
      if (!goesOn) this.starts = party.length < SHARED_BY ? undefined : party.map(({ request }) => request!.from);
      this.work(this.starts ? party : [first], began);
    }
  }

  /** Searches for a party, whose first member has waited longest, until the search or the budget ends. */
  private work(party: readonly PathRequester[], began: number): void {
    const starts = this.starts ?? [party[0]!.request!.from];
    const job = this.jobFor(party[0]!, starts);
    for (const paid = party[0]!.request!.work; !job.done && (job.work < paid || this.left > 0);) {
      const step = job.search.steps.next();
      if (job.work >= paid) this.left -= step.value ?? 0;
      job.work += step.value ?? 0;
      job.done = step.done === true;
    }
    this.unfinished = job.done ? undefined : job;
    if (job.done) this.starts = undefined;
    const ways = new Map(job.done ? starts.map((start, index) => [textOf(start), job.ways[index]!]) : []);
    for (const client of party) {
      const request = client.request!;
      request.work = job.work;
      request.began = began;
      if (job.done && this.clients.delete(client)) client.answer(ways.get(textOf(request.from))!);
    }
  }

  private jobFor(first: PathRequester, starts: readonly Vec[]): Job {
    const { walls, unfinished: job } = this;
    const { navigator, request } = first;
    const { to, nearest, breach = false, work } = request!;
    const key = [goalOf(first), ...starts.map(textOf)].join();
    if (job?.key === key && job.work === work) {
      const changes = walls.changesSince(job.version);
      job.version = walls.version;
      if (changes?.every((area) => !job.search.dependsOn(area))) return job;
    }
    const ways: Way[] = [];
    const spots = starts.map((start) => onGround(start, walls.up));
    const query = { goal: onGround(to, walls.up), nearest, breach };
    const search = navigator.search(spots, query, (index, way) => (ways[index] = way));
    return { key, search, ways, work: 0, done: false, version: walls.version };
  }
}
