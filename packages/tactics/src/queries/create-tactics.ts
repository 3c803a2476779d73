import { checkFunction, checkOptions, checkRuntime, checkWhole } from "@watchword/checks";
import { sequence, type ErrorOf, type Runtime, type ServicesOf, type ValueOf, type Wait } from "@watchword/core";
import { checkLength, type Place } from "../ground.ts";
import { withTicket } from "../ticket.ts";
import { workQueueIn } from "../work-queue.ts";
import { readCandidates } from "./candidates.ts";
import { roomToStand } from "./measure-tests.ts";
import { QUERY, QuerySystem, QueryTicket, type Request, type SavedQuery } from "./query-system.ts";
import { partOfWait, readTest, type Candidates, type SpotTest, type Test } from "./rule.ts";
import type { Question } from "./search.ts";
import type { NoSpot, Spot } from "./spot.ts";
import { Surroundings, type SurroundingsOptions } from "../surroundings.ts";
import { checkAsker, type Asker } from "./survey.ts";

/** The options of `createTactics`. */
export interface TacticsOptions extends SurroundingsOptions {
  /** The work that all queries and searches for smart objects share in one tick, where a line of sight is 3. Default 4000. */
  readonly budget?: number | undefined;
}

/** The options of `query.best`. */
export interface BestOptions {
  /** Picks evenly among so many of the best, by the brain's seeded stream. Default 1. */
  readonly among?: number | undefined;
}

/** The options of `query.reserve`. */
export interface ReserveOptions extends BestOptions {
  /** No other brain's query gives a spot nearer than this to the reserved one. Default: three times the asker's radius. */
  readonly spacing?: number | undefined;
}

/** A position query. Each method returns a wait, which takes at least a tick and passes over the spots that others have reserved. */
export interface Query {
  /** Returns the spot with the highest score, or fails with `NoSpot`. */
  best(options?: BestOptions): Wait<Spot, NoSpot>;
  /** Returns every spot that passes, the best first. There may be none. */
  all(): Wait<Spot[]>;
  /** Finds a spot as `best` does, and keeps it from other brains while `use` runs, however that ends. `use` may be a generator. */
  reserve<Result>(
    use: (spot: Spot) => Result,
    options?: ReserveOptions,
  ): Wait<ValueOf<() => Result>, NoSpot | ErrorOf<() => Result>, ServicesOf<() => Result>>;
}

/** The system that answers position queries. */
export interface Tactics {
  /** Makes a query for the candidates that pass all the tests. Their scores are multiplied. It does no work until a brain waits for it. */
  find(legs: Asker, candidates: Candidates | readonly Place[], ...tests: readonly SpotTest[]): Query;
}

function refuseQuery(): never {
  throw new TypeError("A query is not a wait. Wait for its best(), all() or reserve(use).");
}

function createQuery(system: QuerySystem, question: Omit<Question, "wanted">): Query {
  function ask(terms: Pick<Request, "wanted" | "spacing">, then: (spots: Spot[]) => unknown): Wait<never> {
    return withTicket(
      system.ai,
      QUERY,
      "tactics.find",
      (control, saved) => new QueryTicket(system, control, { ...question, ...terms }, saved as SavedQuery | undefined),
      (ticket) => sequence(ticket.granted("tactics.answer"), () => then(ticket.spots())),
    );
  }

  return {
    best(options = {}) {
      const { among = 1 } = checkOptions("best: options", options, ["among"]);
      return ask({ wanted: checkWhole("best: among", among, 1) }, ([spot]) => spot);
    },
    all: () => ask({ wanted: Infinity }, (spots) => spots),
    reserve(use, options = {}) {
      checkFunction("reserve: the first argument", use);
      const radius = question.asker.radius || system.surroundings.radius;
      const { among = 1, spacing = 3 * radius } = checkOptions("reserve: options", options, ["among", "spacing"]);
      const wanted = checkWhole("reserve: among", among, 1);
      return ask({ wanted, spacing: checkLength("reserve: spacing", spacing) }, ([spot]) => use(spot!));
    },
  };
}

/**
 * Adds position queries to a runtime, with which a brain chooses where to stand: cover, a flank, a place to hide. They are
 * what Unreal calls environment queries.
 *
 * @example
 * ```ts
 * import type { Runtime } from "watchword";
 * import type { Legs, Vec } from "watchword/space";
 * import { alongWalls, coverFrom, createTactics, distanceFrom, soonest } from "watchword/tactics";
 *
 * declare const ai: Runtime;
 * const tactics = createTactics(ai);
 *
 * function* takeCover(legs: Legs, shooter: Vec) {
 *   const spot = yield* tactics
 *     .find(legs, alongWalls({ radius: 15 }), coverFrom(shooter), distanceFrom(shooter, { min: 6, max: 11 }), soonest())
 *     .best();
 *   yield* legs.moveTo(spot.position);
 * }
 * ```
 */
export function createTactics(ai: Runtime, options: TacticsOptions = {}): Tactics {
  checkRuntime("createTactics", ai);
  checkOptions("createTactics: options", options, ["walls", "up", "blocked", "radius", "budget"]);
  const budget = options.budget === undefined ? undefined : checkWhole("createTactics: budget", options.budget, 1);
  const surroundings = new Surroundings("createTactics", ai, options);
  const queue = workQueueIn(ai);
  const system = new QuerySystem(ai, surroundings, queue);
  ai.use(system);
  queue.budget = budget ?? queue.budget;

  return {
    find(legs, candidates, ...given) {
      checkAsker("find", legs);
      const source = readCandidates("find: the candidates", candidates);
      const tests = given.map((test, index) => readTest(`find: test ${index + 1}`, test));
      if (!Array.isArray(candidates) && !tests.some(({ name }) => name === "roomToStand"))
        tests.push(roomToStand() as Test);
      tests.sort((a, b) => (a.price === b.price ? 0 : a.price - b.price));
      const query = createQuery(system, { asker: legs, source, tests });
      return partOfWait(Object.assign(query, { [Symbol.iterator]: refuseQuery }));
    },
  };
}
