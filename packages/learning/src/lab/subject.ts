import {
  checkAmount,
  checkFinite,
  checkFunction,
  checkObject,
  checkWhole,
  formatPath,
  isObject,
  listOf,
  show,
} from "@watchword/checks";
import { checkBetween, range } from "../numbers.ts";
import { readRoles, type Playbook, type Roles } from "../roles.ts";

/** One of the two ways in which the player behaves. The game says what each means, and may do so case by case. */
export type Behaviour = "A" | "B";

/** A tactic for each role. */
export type Plan<R extends Roles = Roles> = { readonly [Role in keyof R]: R[Role][number] };

/** All that decides one encounter. */
export interface Encounter<Case, R extends Roles = Roles> {
  readonly case: Case;
  readonly behaviour: Behaviour;
  readonly tactics: Plan<R>;
  /** 32 bits for the encounter's luck. All that are compared meet the same seeds in the same order, which differ from those that qualified the case. */
  readonly seed: number;
}

/** How an encounter went for the enemy. */
export interface Outcome<R extends Roles = Roles> {
  /** What the designer cares about, in the game's own unit, such as HP of damage dealt. More is better. */
  readonly value: number;
  /** What the learner is told, from −1 to 1: one number for all roles, or one for each. */
  readonly reward: number | { readonly [Role in keyof R]: number };
}

/** A game, as the lab sees it, and what a case of it must show. */
export interface Subject<Case, R extends Roles = Roles> {
  /** As for a learner. Several make a squad, with at most 1,024 mixes of tactics. */
  readonly roles: R;
  /** Makes a candidate case, such as a layout, from a 32-bit seed. */
  readonly makeCase: (seed: number) => Case;
  /** Plays one encounter, and returns no promise. The same argument must give the same outcome: the lab asks only once. */
  readonly encounter: (encounter: Encounter<Case, R>) => Outcome<R>;
  /** The least value that keeping the old best tactic must cost, in both directions. */
  readonly minLoss: number;
  /** The least reward that keeping the old best tactic must cost, in both directions. Default 0.05. */
  readonly minRewardGap?: number | undefined;
  /** The seeds, or how many to take from 1 up. Each gives at most one case. Default 32. */
  readonly seeds?: number | readonly number[] | undefined;
  /** How many candidates a seed may try. Default 20. */
  readonly attempts?: number | undefined;
  /** How many encounters judge each plan against each behaviour, in a candidate. Default 8. */
  readonly trials?: number | undefined;
}

export const SUBJECT_KEYS = [
  "roles",
  "makeCase",
  "encounter",
  "minLoss",
  "minRewardGap",
  "seeds",
  "attempts",
  "trials",
];

/** The first step of each derived seed, so that no two purposes share their luck. */
export const PURPOSE = { case: 1, trial: 2, encounter: 3, learner: 4, order: 5 } as const;

/** Every plan is played against both behaviours, so a squad with more than this is beyond the method. */
const MAX_PLANS = 1024;

/** An outcome, checked, with a reward for each role in declared order. */
export interface Result {
  readonly value: number;
  readonly rewards: readonly number[];
}

/** A subject, checked, with its defaults and every plan that its roles allow. */
export interface Game<Case> {
  readonly playbook: Playbook;
  readonly plans: readonly Plan[];
  readonly seeds: readonly number[];
  readonly minLoss: number;
  readonly minRewardGap: number;
  readonly attempts: number;
  readonly trials: number;
  makeCase(seed: number): Case;
  play(encounter: Encounter<Case>): Result;
}

/** The last role's tactic changes fastest, as the last digit of a number does. */
function plansOf(who: string, playbook: Playbook): Plan[] {
  const count = [...playbook.values()].reduce((product, tactics) => product * tactics.length, 1);
  checkWhole(`${who} the number of ways to give each role a tactic`, count, 2, MAX_PLANS);
  let plans: Plan[] = [{}];
  for (const [role, tactics] of playbook)
    plans = plans.flatMap((plan) => tactics.map((tactic) => Object.freeze({ ...plan, [role]: tactic })));
  return plans;
}

function readSeeds(what: string, seeds: number | readonly number[]): readonly number[] {
  if (typeof seeds === "number") return range(checkWhole(what, seeds, 1, 1e6), 1);
  listOf(checkWhole)(what, seeds);
  if (new Set(seeds).size < seeds.length) throw new TypeError(`${what} has a seed twice, which would count it twice.`);
  return [...seeds];
}

function readOutcome(what: string, outcome: unknown, roles: readonly string[]): Result {
  const { value, reward, then } = checkObject(what, outcome);
  if (typeof then === "function") throw new TypeError(`${what} is a promise, but the lab cannot wait for one.`);
  return {
    value: checkFinite(`${what}: value`, value),
    rewards: roles.map((role) =>
      isObject(reward)
        ? checkBetween(`${what}: ${formatPath(["reward", role])}`, reward[role], -1, 1)
        : checkBetween(`${what}: reward`, reward, -1, 1),
    ),
  };
}

export function readSubject<Case, R extends Roles>(who: string, subject: Subject<Case, R>): Game<Case> {
  const { roles, makeCase, encounter, minLoss, minRewardGap = 0.05, seeds = 32, attempts = 20, trials = 8 } = subject;
  const playbook = readRoles(who, roles);
  checkFunction(`${who} makeCase`, makeCase);
  checkFunction(`${who} encounter`, encounter);
  return {
    playbook,
    plans: plansOf(who, playbook),
    seeds: readSeeds(`${who} seeds`, seeds),
    minLoss: checkAmount(`${who} minLoss`, minLoss),
    minRewardGap: checkBetween(`${who} minRewardGap`, minRewardGap, 0, 2),
    attempts: checkWhole(`${who} attempts`, attempts, 1),
    trials: checkWhole(`${who} trials`, trials, 1),
    makeCase,
    play(given) {
      const tactics = Object.values(given.tactics).map(show).join(", ");
      const what = `${who} the outcome of ${tactics} against ${given.behaviour} with seed ${given.seed}`;
      return readOutcome(what, encounter(given as Encounter<Case, R>), [...playbook.keys()]);
    },
  };
}
