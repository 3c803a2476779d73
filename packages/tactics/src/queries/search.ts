import {
  checkAmount,
  checkBoolean,
  checkName,
  checkVec,
  checkWhole,
  fields,
  listOf,
  type Check,
} from "@watchword/checks";
import type { Vec } from "@watchword/space";
import { checkStep } from "../ground.ts";
import type { Source, Test } from "./rule.ts";
import type { Candidate } from "./spot.ts";
import type { Surroundings } from "../surroundings.ts";
import { Survey, type Asker } from "./survey.ts";

/** What a search is for. */
export interface Question {
  readonly asker: Asker;
  readonly source: Source;
  readonly tests: readonly Test[];
  /** How many of the best are wanted. */
  readonly wanted: number;
}

/** How far a search has got. */
export interface SavedSearch {
  readonly origin: Vec;
  /** The names of the source and the tests, and the places that each was given. */
  readonly rules: readonly { readonly name: string; readonly points: readonly Vec[] }[];
  candidates?: Candidate[];
  /** The cheap tests are done, and the candidates are in the order of the most that they can score. */
  ranked: boolean;
  /** The index of the next candidate. */
  next: number;
}

export function searchShape(): Check {
  const candidate = fields({
    position: checkVec,
    score: checkAmount,
    "peek?": checkVec,
    "cost?": checkAmount,
    "index?": checkWhole,
    "refusedBy?": checkName,
    "object?": checkName,
    "slot?": checkWhole,
    "within?": checkAmount,
    "side?": checkStep,
  });
  return fields({
    origin: checkVec,
    rules: listOf(fields({ name: checkName, points: listOf(checkVec) })),
    "candidates?": listOf(candidate),
    ranked: checkBoolean,
    next: checkWhole,
  });
}

const RESERVED = "reserved";
const isKept = ({ refusedBy }: Candidate): boolean => refusedBy === undefined;
const outlineOf = (rules: SavedSearch["rules"]): string => rules.map(({ name }) => name).join();

/**
 * Finds the best candidates, a step at a time. Each gets the cheap tests, the cheapest first. The dear ones are then run
 * on the most hopeful, until no other can beat those that have passed.
 */
export class Search {
  readonly progress: SavedSearch;
  /** The best first, once it has finished. */
  winners: Candidate[] | undefined = undefined;
  private readonly survey: Survey;
  /** The scores of the best that have passed, as many as are wanted, the highest first. It follows from `progress`. */
  private leading: number[] | undefined = undefined;

  /** `isFree` says that no other brain has a candidate at this moment. */
  constructor(
    surroundings: Surroundings,
    private readonly question: Question,
    private readonly isFree: (candidate: Candidate) => boolean,
    saved?: SavedSearch,
  ) {
    const rules = [question.source, ...question.tests].map(({ name, points }) => ({ name, points }));
    const fits = saved && outlineOf(saved.rules) === outlineOf(rules);
    this.survey = new Survey(surroundings, question.asker, saved?.origin);
    this.progress = fits ? saved : { origin: this.survey.origin, rules, ranked: false, next: 0 };
  }

  /** Returns the work that it did. */
  step(): number {
    const { progress, survey } = this;
    const { candidates } = progress;
    survey.work = 1;
    if (!candidates) {
      progress.candidates = this.question.source.generate(survey, progress.rules[0]!.points);
      survey.work += progress.candidates.length;
    } else if (progress.ranked) {
      this.decide(candidates);
    } else if (progress.next < candidates.length) {
      this.test(candidates[progress.next++]!, false);
    } else {
      this.rank(candidates);
    }
    return survey.work;
  }

  /** Says how many candidates each test has refused. */
  describeRefusals(): string {
    const counts = new Map<string, number>();
    for (const { refusedBy } of this.progress.candidates!) counts.set(refusedBy!, (counts.get(refusedBy!) ?? 0) + 1);
    const refusals = Array.from(counts, ([name, count]) => `${count} by ${name}`);
    return counts.size > 0 ? `Refused: ${refusals.join(", ")}.` : "There were no candidates.";
  }

  private test(candidate: Candidate, dear: boolean): void {
    const { tests } = this.question;
    for (let index = 0; index < tests.length && isKept(candidate); index++) {
      const test = tests[index]!;
      if (!!test.bound !== dear) continue;
      candidate.score *= test.score(candidate, this.survey, this.progress.rules[index + 1]!.points);
      if (candidate.score === 0) candidate.refusedBy = test.name;
    }
  }

  /** The most that a candidate can score, once it has had the cheap tests. If that is nothing, it is refused. */
  private hopeOf(candidate: Candidate): number {
    let hope = candidate.score;
    for (const test of this.question.tests) {
      if (hope > 0 && test.bound && (hope *= test.bound(candidate, this.survey)) === 0) refuse(candidate, test.name);
    }
    return hope;
  }

  private rank(candidates: Candidate[]): void {
    const hopes = candidates.map((candidate) => ({ candidate, hope: this.hopeOf(candidate) }));
    hopes.sort((a, b) => b.hope - a.hope).forEach(({ candidate }, index) => (candidates[index] = candidate));
    this.survey.work += candidates.length;
    Object.assign(this.progress, { ranked: true, next: 0 });
  }

  private decide(candidates: readonly Candidate[]): void {
    const { progress } = this;
    const { wanted } = this.question;
    const rival = candidates[progress.next];
    const hope = rival ? this.hopeOf(rival) : 0;
    const leading = (this.leading ??= wanted < Infinity ? this.bestOf(candidates).map(({ score }) => score) : []);
    if (!rival || hope <= (leading[wanted - 1] ?? 0)) return this.finish(this.bestOf(candidates));
    if (this.checkFree(rival)) this.test(rival, true);
    progress.next++;
    if (wanted === Infinity || !isKept(rival)) return;
    let rank = leading.length;
    while (rank > 0 && leading[rank - 1]! < rival.score) rank--;
    leading.splice(rank, 0, rival.score);
    if (leading.length > wanted) leading.pop();
  }

  private bestOf(candidates: readonly Candidate[]): Candidate[] {
    const passed = candidates.slice(0, this.progress.next).filter(isKept);
    return passed.sort((a, b) => b.score - a.score).slice(0, this.question.wanted);
  }

  /** One that was free on an earlier tick may have been taken since, and then the search goes on. */
  private finish(best: Candidate[]): void {
    this.leading = undefined;
    this.survey.work += this.progress.next;
    if (best.filter((candidate) => !this.checkFree(candidate)).length === 0) this.winners = best;
  }

  private checkFree(candidate: Candidate): boolean {
    if (!this.isFree(candidate)) refuse(candidate, RESERVED);
    return isKept(candidate);
  }
}

function refuse(candidate: Candidate, by: string): void {
  candidate.score = 0;
  candidate.refusedBy = by;
}
