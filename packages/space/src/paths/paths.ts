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
