// What candidates and tests have in common.
import { PART_OF_WAIT, refuse } from "@watchword/checks";
import type { Vec } from "@watchword/space";
import type { Candidate } from "./spot.ts";
import type { Survey } from "./survey.ts";

/** Where a position query looks: `ring`, `grid`, `fan` or `alongWalls`. */
export interface Candidates {
  readonly name: string;
  readonly kind: "candidates";
}

/** A filter or a score for the candidates of a position query, such as `coverFrom`. Make your own with `where`. */
export interface SpotTest {
  /** What the overlay and errors call it. */
  readonly name: string;
  readonly kind: "test";
}

/**
 * `points` are the copies of the places that it was given. They are handed back to its functions, since a load makes the
 * query anew from what the brain knows then, and puts the saved ones in their place.
 */
interface Rule {
  readonly points: readonly Vec[];
}

export interface Source extends Candidates, Rule {
  generate(survey: Survey, points: readonly Vec[]): Candidate[];
}

export interface Test extends SpotTest, Rule {
  /** Tests run in the order of this. */
  readonly price: number;
  /** From 0, which refuses, to 1. */
  score(candidate: Candidate, survey: Survey, points: readonly Vec[]): number;
  /** The most that it can score. A test that has this is so dear that it is run only for those that may yet win. */
  bound?(candidate: Candidate, survey: Survey): number;
}

/** Lets an exact generator keep candidates, a test or a query in a local. */
export const partOfWait = <Part extends object>(part: Part): Part => Object.assign(part, { [PART_OF_WAIT]: true });

export const testOf = (test: Omit<Test, "kind">): SpotTest => partOfWait({ ...test, kind: "test" });

export function readTest(what: string, test: unknown): Test {
  if ((test as Partial<SpotTest> | undefined)?.kind === "test") return test as Test;
  const remedy =
    typeof test === "function" ? 'Call it, or for your own function write where("name", test).' : undefined;
  return refuse(what, test, "a test such as hiddenFrom(point)", remedy);
}
