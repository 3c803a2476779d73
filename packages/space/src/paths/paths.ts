import { checkAmount, checkBoolean, checkOptions, checkVec } from "@watchword/checks";
import type { Up, Vec } from "../vec.ts";
import type { Wall } from "../wall.ts";
import { createWalls, type Walls } from "../walls.ts";
import { checkRadius, findPath, type FindOptions, type Path } from "./find-path.ts";
import { navigatorFor } from "./navigator-for.ts";

/** The options of `createPaths`. */
export interface PathsOptions {
  /** How far paths keep from walls. Default 0. */
  readonly radius?: number | undefined;
  /** The axis that points up. Default: that of the walls, or `"z"`. */
  readonly up?: Up | undefined;
}

/** A pathfinder: it finds the shortest paths round some walls, for walkers of one radius. */
export interface Paths {
  /** The work that its searches have done so far, in the units of the option `budget`. */
  readonly work?: number;
  /** Returns the shortest path from one point to another. */
  find(from: Vec, to: Vec, options?: FindOptions): Path;
}

/**
 * Creates a pathfinder whose paths keep `radius` clear of the walls. Walls and doors count as they are at each call.
 *
 * A path is the shortest at any angle, with the walls grown by the radius and their corners left square. A wall counts
 * by its outline on the ground, and a path's height goes evenly from the start's to the goal's. An unreachable goal is
 * known without a search.
 *
 * - Through clutter, a path with a radius may be up to 5% longer, which makes it many times quicker to find. That is
 *   where the straight line meets over 16 walls, in a level of over 2,000. Each edge of a polygon counts as a wall.
 * - A start that is in a wall or too near one is moved out. So is a goal, unless its depth in the wall is more than
 *   both the radius and a quarter of the wall's thickness. Walls that touch count as one.
 * - That move is a straight line, which may enter no other wall. If there is none, as in a closed or bent passage too
 *   narrow to stand in, the path is `unreachable`; with `nearest`, such a start stays put.
 * - `nearest` considers the 256 walls closest to the goal. If it finds no place among those, the path ends where the
 *   straight line to the goal first meets a wall.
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

  const paths: Paths & { work: number } = {
    work: 0,
    find(from, to, findOptions = {}) {
      const { nearest, breach, budget } = checkOptions("find: options", findOptions, ["nearest", "breach", "budget"]);
      if (nearest !== undefined) checkBoolean("find: nearest", nearest);
      if (breach !== undefined) checkBoolean("find: breach", breach);
      if (budget !== undefined) checkAmount("find: budget", budget);
      return findPath(navigator, checkVec("find: from", from), checkVec("find: to", to), findOptions, paths);
    },
  };
  return paths;
}
