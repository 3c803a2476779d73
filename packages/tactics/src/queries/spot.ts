import type { Vec } from "@watchword/space";
import type { Step } from "../ground.ts";

/** A place that a position query has found. */
export interface Spot {
  readonly position: Vec;
  /** The product of its tests' scores: above 0, and at most 1. */
  readonly score: number;
  /** After `coverFrom`: the place beside it from which the threat can be seen. */
  readonly peek?: Vec;
  /** After `walkingCost` or `soonest`: the cost of the walk there. */
  readonly cost?: number;
  /** Of one from the game's own list: its place in that. */
  readonly index?: number;
}

/** A place that is being tested. It is plain data, and is what a save holds. */
export interface Candidate {
  readonly position: Vec;
  /** The product of its scores so far. */
  score: number;
  peek?: Vec;
  cost?: number;
  readonly index?: number;
  /** The name of the test that refused it. */
  refusedBy?: string;
  /** For a smart object: its id, the slot unless any will do, and how near a walk must come. */
  readonly object?: string;
  readonly slot?: number;
  readonly within?: number;
  /** For one that is set in a wall: the step from its slot to here. */
  readonly side?: Step;
}

/** The error of a position query whose candidates have all been refused. Its message says by which tests. */
export class NoSpot extends Error {
  override readonly name = "NoSpot";
  /** For `Effect.catchTag`. */
  readonly _tag = "NoSpot";
}

export const spotOf = ({ position, score, peek, cost, index }: Candidate): Spot => ({
  position: { ...position },
  score,
  ...(peek && { peek: { ...peek } }),
  ...(cost !== undefined && { cost }),
  ...(index !== undefined && { index }),
});
