import type { Area } from "../box-grid.ts";
import type { Vec } from "../vec.ts";
import type { WallId } from "../wall.ts";
import type { Walls } from "../fixed-walls.ts";
import type { Spot } from "./obstacle.ts";

/** What stands in the way of a walk that may breach: a wall, or a solid tile. */
export type Barrier = { readonly id: WallId } | { readonly column: number; readonly row: number };

/** Where a search is bound, and how. */
export interface Query {
  readonly goal: Spot;
  /** A goal that there is no way to gives the way to the nearest place that there is one to. */
  readonly nearest: boolean;
  /** Walls and tiles that have a `breach` can be gone through, at that extra cost. */
  readonly breach: boolean;
}

/** What a search has come to, for one start. */
export interface Way {
  readonly status: "found" | "partial" | "unreachable";
  readonly spots: readonly Spot[];
  /** Each stretch's length times the cost of its ground, and each breach. Infinity if it is unreachable. */
  readonly cost: number;
}

/**
 * A search that goes a step at a time. Its steps, their work and its ways depend only on its arguments and on the walls
 * as they are: not on what is cached, nor on the changes by which they came to be so. So one that is begun again and
 * given the same work stands at the same step. A navigator runs one at a time; its other methods do not disturb that one.
 */
export interface Search {
  /** Each step yields the work that it has cost. Looking at one link between two corners is 1. */
  readonly steps: Iterator<number, void, void>;
  /** For a search from one start: the way to the place nearest to the goal that it has got to. */
  soFar(): Way;
  /** False only if a change in `area` can have altered none of its steps so far, and it may go on as if begun anew. */
  dependsOn(area: Area): boolean;
}

/** The walls as walkers of one radius find them. Each answer is for the walls as they are at the call. */
export interface Navigator {
  readonly walls: Walls;
  readonly radius: number;
  /** Whether any ground costs more or less than other ground, so that a straight line may not be the best way. */
  readonly costed: boolean;
  /** Whether a walker can go straight from a to b. */
  clear(a: Spot, b: Spot): boolean;
  /** Ends a path where it first meets something to breach, and returns that. Without this, no search breaches. */
  cutAtBarrier?(points: Vec[]): Barrier | undefined;
  /** On costed ground: which of a path's points is the cheapest to go straight to and on from, or -1 if none can be. */
  cheapestJoin?(from: Vec, points: readonly Vec[]): number;
  /** The factor on the speed of whoever walks at a place. It is undefined while that is 1 everywhere. */
  readonly speedAt: ((x: number, y: number) => number) | undefined;
  /** `spot` itself if a walker fits there, or else the nearest place where one does, if any, beyond no other wall. */
  moveOut(spot: Spot): Spot | undefined;
  /** Whether a search from a to b, with no breach, would find a way. Unless the walls have changed, it needs no search. */
  connects(a: Spot, b: Spot): boolean;
  /** Finds the way from each start, in one search for all, and calls `answer` once for each, within some step. */
  search(starts: readonly Spot[], query: Query, answer: (start: number, way: Way) => void): Search;
}
