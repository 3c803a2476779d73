import { checkAmount, checkBoolean, checkFinite, checkOptions, checkVec } from "@watchword/checks";
import type { Up, Vec } from "../vec.ts";
import type { Wall } from "../wall.ts";
import { createWalls, type Walls } from "../walls.ts";
import { lift, onGround } from "./ground.ts";
import { navigatorFor } from "./navigator-for.ts";
import type { Navigator, Way } from "./navigator.ts";

/** The result of pathfinding from one point to another. */
export interface Path {
  /** `partial` ends short of the goal: as near as there is a way to, or as far as the budget went. */
  readonly status: "found" | "partial" | "unreachable";
  /** The start, each turn, and the end. Empty if it is unreachable. */
  readonly points: Vec[];
  /** Each stretch's length times the cost of its ground, plus each breach. Infinity if it is unreachable. */
  readonly cost?: number;
}

/** The options of `createPaths`. */
export interface PathsOptions {
  /** How far paths keep from walls. Default 0. */
  readonly radius?: number | undefined;
  /** The axis that points up. Default: that of the walls, or `"z"`. */
  readonly up?: Up | undefined;
}

/** The options of `paths.find`. */
export interface FindOptions {
  /** If the goal is unreachable, returns the path to the nearest point that can be reached. */
  readonly nearest?: boolean | undefined;
  /** Lets the path go through walls and tiles that have a `breach`, at that extra cost. */
  readonly breach?: boolean | undefined;
  /** The most work that the search may do, in links between corners that are looked at. Default: no limit. */
  readonly budget?: number | undefined;
}

/** A pathfinder: it finds the shortest paths round some walls, for walkers of one radius. */
export interface Paths {
  /** Returns the shortest path from one point to another. */
  find(from: Vec, to: Vec, options?: FindOptions): Path;
}

export function checkRadius(what: string, radius: unknown): number {
  return checkAmount(what, checkFinite(what, radius));
}

export function findPath(navigator: Navigator, from: Vec, to: Vec, options: FindOptions): Path {
  const { nearest = false, breach = false, budget = Infinity } = options;
  const { up } = navigator.walls;
  let way: Way | undefined;
  const query = { goal: onGround(to, up), nearest, breach };
  const search = navigator.search([onGround(from, up)], query, (_, found) => (way = found));
  for (let left = budget, step; !way && left >= 0 && !(step = search.steps.next()).done;) left -= step.value;
  const { status, spots, cost } = way ?? search.soFar();
  return { status, points: lift(spots, from, to, up), cost };
}

/**
 * Creates a pathfinder whose paths keep `radius` clear of the walls. Walls and doors count as they are at each call.
 *
 * @example
 * ```ts
 * import { createPaths } from "watchword/space";
 *
 * const paths = createPaths([{ min: { x: 4, y: -1 }, max: { x: 6, y: 5 } }], { radius: 0.5 });
 * const { status, points } = paths.find({ x: 0, y: 0 }, { x: 10, y: 0 });
 * console.log(status, points.length); // Prints: found 4
 * ```
 */
export function createPaths(walls: readonly Wall[] | Walls, options: PathsOptions = {}): Paths {
  checkOptions("createPaths: options", options, ["radius", "up"]);
  const indexed = createWalls(walls, { up: options.up });
  const navigator = navigatorFor(indexed, checkRadius("createPaths: radius", options.radius ?? 0));

  return {
    find(from, to, findOptions = {}) {
      const { nearest, breach, budget } = checkOptions("find: options", findOptions, ["nearest", "breach", "budget"]);
      if (nearest !== undefined) checkBoolean("find: nearest", nearest);
      if (breach !== undefined) checkBoolean("find: breach", breach);
      if (budget !== undefined) checkAmount("find: budget", budget);
      return findPath(navigator, checkVec("find: from", from), checkVec("find: to", to), findOptions);
    },
  };
}
