import type { Vec } from "@watchword/space";

/** A place that a position query has found. */
export interface Spot {
  readonly position: Vec;
  /** The product of its tests' scores: above 0, and at most 1. */
  readonly score: number;
  /** After `coverFrom`: the place beside it from which the threat can be seen. */
  readonly peek?: Vec;
  /** After `walkingCost` or `soonest`: the cost of the walk there. */
  readonly cost?: number;
}

/** A place that is being tested. It is plain data, and is what a save holds. */
export interface Candidate {
  readonly position: Vec;
  /** The product of its scores so far. */
  score: number;
  peek?: Vec;
  cost?: number;
  /** The name of the test that refused it. */
  refusedBy?: string;
  /** For a smart object: its id, the slot unless any will do, and how near a walk must come. */
  readonly object?: string;
  readonly slot?: number;
  readonly within?: number;
}

/** The error of a position query whose candidates have all been refused. Its message says by which tests. */
export class NoSpot extends Error {
  override readonly name = "NoSpot";
  /** For `Effect.catchTag`. */
  readonly _tag = "NoSpot";
}

export const spotOf = ({ position, score, peek, cost }: Candidate): Spot => ({
  position: { ...position },
  score,
  ...(peek && { peek: { ...peek } }),
  ...(cost !== undefined && { cost }),
});
