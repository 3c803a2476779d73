import { Field } from "../paths/field.ts";
import { lift, onGround } from "../paths/ground.ts";
import { findPath, type Path } from "../paths/paths.ts";
import { Searcher, type Way } from "../paths/search.ts";
import type { Vec } from "../vec.ts";
import { doorState, type Walls } from "../walls.ts";

/** A walk's wish for a path, as plain data. */
export interface Request {
  readonly from: Vec;
  readonly to: Vec;
  readonly nearest: boolean;
  /** Requests are served by the tick on which they were made, and then in spawn order. */
  readonly tick: number;
  /** The work that its search has had, and the state of the doors then. With these a load can search up to the same step. */
  work: number;
  doors: string;
}

/** Whoever waits for a path. */
export interface PathRequester {
  readonly radius: number;
  readonly serial: number;
  readonly request: Request | undefined;
  /** Takes the answer, and withdraws the request. */
  answer(path: Path): void;
}

/** Shares one budget of work for each tick among all walkers' searches, first come first served. */
export class Planner {
  readonly clients = new Set<PathRequester>();
  /** The path data for each radius that walkers have, and how many have it. */
  private readonly radii = new Map<number, { readonly searcher: Searcher; walkers: number }>();
  /** The search that ran out of budget. A request of a later tick never gets ahead of it, but a resumed one may. */
  private unfinished:
    { readonly request: Request; readonly radius: number; readonly steps: Generator<number, Way, void> } | undefined;
  private left = 0;
  /** The state of the doors in this tick. */
  doors: string;

  constructor(
    readonly walls: Walls,
    private readonly budget: number,
  ) {
    this.doors = doorState(walls);
  }

  /** Builds all that a new walker of a radius needs, so that no tick has to. */
  retain(radius: number): void {
    const shared = this.radii.get(radius) ?? { searcher: this.searcherFor(radius), walkers: 0 };
    shared.walkers++;
    this.radii.set(radius, shared);
  }

  /** A walker has gone. The path data for its radius goes with the last that has it. */
  release(radius: number): void {
    if (--this.radii.get(radius)!.walkers > 0) return;
    this.radii.delete(radius);
    if (this.unfinished?.radius === radius) this.unfinished = undefined;
  }

  /** For a radius that no walker has, as when a despawned brain's legs are asked for a path, it is built and not kept. */
  searcherFor(radius: number): Searcher {
    return this.radii.get(radius)?.searcher ?? new Searcher(new Field(this.walls, radius));
  }

  /** Searches outside the budget. That spoils an unfinished search, which is then redone up to the same step. */
  findNow(radius: number, from: Vec, to: Vec): Path {
    this.unfinished = undefined;
    return findPath(this.searcherFor(radius), from, to, true, Infinity);
  }

  /** Renews the budget, and spends it first on those who have been waiting. */
  beginTick(): void {
    this.doors = doorState(this.walls);
    this.left = this.budget;
    this.serve();
  }

  serve(): void {
    if (this.clients.size === 0 || this.left <= 0) return;
    for (const client of [...this.clients].sort((a, b) => a.request!.tick - b.request!.tick || a.serial - b.serial)) {
      const request = client.request!;
      const steps = this.stepsOf(request, client.radius);
      let step: IteratorResult<number, Way> | undefined;
      while (this.left > 0 && !(step = steps.next()).done) {
        this.left -= step.value;
        request.work += step.value;
      }
      this.unfinished = step?.done ? undefined : { request, radius: client.radius, steps };
      if (!step?.done) return;
      this.clients.delete(client);
      client.answer({
        status: step.value.status,
        points: lift(step.value.spots, request.from, request.to, this.walls.up),
      });
    }
  }

  private stepsOf(request: Request, radius: number): Generator<number, Way, void> {
    const doors = doorState(this.walls);
    if (request.doors !== doors) {
      request.work = 0;
      request.doors = doors;
    } else if (this.unfinished?.request === request) return this.unfinished.steps;

    const { up } = this.walls;
    const begin = (): Generator<number, Way, void> =>
      this.searcherFor(radius).search(onGround(request.from, up), onGround(request.to, up), request.nearest);
    const steps = begin();
    for (let work = 0; work < request.work;) {
      const step = steps.next();
      if (step.done) return begin(); // A patch has changed the walls, and the search is shorter now.
      work += step.value;
    }
    return steps;
  }
}
