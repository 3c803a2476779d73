import { checkOptions } from "@watchword/checks";
import { indexOfBest, mean, range } from "../numbers.ts";
import type { Roles } from "../roles.ts";
import { deriveSeed } from "../split-mix.ts";
import { PURPOSE, readSubject, SUBJECT_KEYS, type Behaviour, type Game, type Plan, type Subject } from "./subject.ts";

/** What the trials of one candidate case showed. */
export interface Candidate<Case> {
  readonly seed: number;
  /** Counts from 1 within its seed. */
  readonly attempt: number;
  readonly case: Case;
  /** The plan with the highest mean value against each behaviour. */
  readonly best: Readonly<Record<Behaviour, Plan>>;
  /** The value lost against each behaviour by keeping the other's best plan. */
  readonly loss: Readonly<Record<Behaviour, number>>;
  /** The reward lost against each behaviour by keeping the other's best plan. For a squad, the mean over the roles. */
  readonly rewardGap: Readonly<Record<Behaviour, number>>;
}

/** A candidate that did not qualify, with the first test that it failed. */
export interface Rejection<Case> extends Candidate<Case> {
  readonly reason: "same best tactic" | "too little at stake" | "reward hides it";
}

/** The result of `qualify`. */
export interface Qualification<Case> {
  /** Each seed's first candidate that qualified. */
  readonly cases: readonly Candidate<Case>[];
  readonly rejections: readonly Rejection<Case>[];
  /** The seeds that ran out of attempts. */
  readonly unqualified: readonly number[];
}

function tryOut<Case>(game: Game<Case>, seed: number, attempt: number): Candidate<Case> {
  const candidate = game.makeCase(deriveSeed(PURPOSE.case, seed, attempt));
  const seeds = range(game.trials).map((trial) => deriveSeed(PURPOSE.trial, seed, attempt, trial));
  const against = (behaviour: Behaviour): { values: number[]; rewards: number[] } => {
    const results = game.plans.map((tactics) =>
      seeds.map((seed) => game.play({ case: candidate, behaviour, tactics, seed })),
    );
    return {
      values: results.map((trials) => mean(trials.map(({ value }) => value))),
      rewards: results.map((trials) => mean(trials.flatMap(({ rewards }) => rewards))),
    };
  };
  const [A, B] = [against("A"), against("B")];
  const [forA, forB] = [indexOfBest(A.values), indexOfBest(B.values)];
  const gaps = (of: "values" | "rewards"): Record<Behaviour, number> => ({
    A: A[of][forA]! - A[of][forB]!,
    B: B[of][forB]! - B[of][forA]!,
  });
  const best = { A: game.plans[forA]!, B: game.plans[forB]! };
  return { seed, attempt, case: candidate, best, loss: gaps("values"), rewardGap: gaps("rewards") };
}

function objection<Case>(game: Game<Case>, candidate: Candidate<Case>): Rejection<Case>["reason"] | undefined {
  const fallsShort = ({ A, B }: Record<Behaviour, number>, least: number): boolean =>
    Math.min(A, B) < least || Math.min(A, B) <= 0;
  if (candidate.best.A === candidate.best.B) return "same best tactic";
  if (fallsShort(candidate.loss, game.minLoss)) return "too little at stake";
  return fallsShort(candidate.rewardGap, game.minRewardGap) ? "reward hides it" : undefined;
}

/** `onSeed` is told how many seeds are done. */
export function qualifyGame<Case>(game: Game<Case>, onSeed?: (done: number) => void): Qualification<Case> {
  const cases: Candidate<Case>[] = [];
  const rejections: Rejection<Case>[] = [];
  const unqualified: number[] = [];

  function firstCase(seed: number): Candidate<Case> | undefined {
    for (let attempt = 1; attempt <= game.attempts; attempt++) {
      const candidate = tryOut(game, seed, attempt);
      const reason = objection(game, candidate);
      if (!reason) return candidate;
      rejections.push({ ...candidate, reason });
    }
    return undefined;
  }

  game.seeds.forEach((seed, index) => {
    const found = firstCase(seed);
    if (found) cases.push(found);
    else unqualified.push(seed);
    onSeed?.(index + 1);
  });
  return { cases, rejections, unqualified };
}

/**
 * Finds, for each seed, the first case in which there is something to learn: the two behaviours have different best
 * tactics, keeping the old one is costly both ways, and the reward shows it. No learner has a say.
 */
export function qualify<Case, const R extends Roles>(subject: Subject<Case, R>): Qualification<Case> {
  checkOptions("qualify: options", subject, SUBJECT_KEYS);
  return qualifyGame(readSubject("qualify:", subject));
}
