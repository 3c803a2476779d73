import { checkAmount, checkFinite } from "@watchword/checks";
import type { Vec } from "../vec.ts";
import { lift, onGround } from "./ground.ts";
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

/** The options of `paths.find`. */
export interface FindOptions {
  /** If the goal is unreachable, returns the path to the nearest point that can be reached. */
  readonly nearest?: boolean | undefined;
  /** Lets the path go through walls and tiles that have a `breach`, at that extra cost. */
  readonly breach?: boolean | undefined;
  /** The most work that the search may do, in links between corners that are looked at. Default: no limit. */
  readonly budget?: number | undefined;
}

export function checkRadius(what: string, radius: unknown): number {
  return checkAmount(what, checkFinite(what, radius));
}

/** Adds the work that it does to `meter`. */
export function findPath(navigator: Navigator, from: Vec, to: Vec, options: FindOptions, meter = { work: 0 }): Path {
  const { nearest = false, breach = false, budget = Infinity } = options;
  const { up } = navigator.walls;
  let way: Way | undefined;
  const query = { goal: onGround(to, up), nearest, breach };
  const search = navigator.search([onGround(from, up)], query, (_, found) => (way = found));
  for (let limit = meter.work + budget, step; !way && meter.work <= limit && !(step = search.steps.next()).done;)
    meter.work += step.value;
  const { status, spots, cost } = way ?? search.soFar();
  return { status, points: lift(spots, from, to, up), cost };
}
