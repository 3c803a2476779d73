import { createLearner } from "../create-learner.ts";
import { indexOfBest, range } from "../numbers.ts";
import type { RuleOptions } from "../settings.ts";
import { deriveSeed, SplitMix } from "../split-mix.ts";
import type { Bench } from "./bench.ts";
import { play, playFixed, type Enemy, type Fixture, type Lesson, type Mark } from "./enemy.ts";
import { PURPOSE, type Behaviour } from "./subject.ts";

/**
 * The contenders that meet A, then B, then A again: the learner, and its controls. In a squad, each of the learner's roles
 * learns from its own reward. `joint` is for squads alone: it chooses among all mixes of tactics, from the mean of the rewards.
 */
export type SwitchContender = "learner" | "uniform" | "best fixed" | "frozen" | "reset" | "no switch" | "joint";

/** The contenders that meet A and B in a random order: told which it is, told nothing, and told at random. */
export type ContextContender = "separate" | "pooled" | "shuffled";

/** One way of choosing tactics in a study. */
export type Contender = SwitchContender | ContextContender;

/** A mark for every encounter of the three phases, by contender. */
export type Marks = ReadonlyMap<Contender, readonly Mark[]>;

function enemyOf<Case>({ game, candidate }: Bench<Case>, rule: RuleOptions, joint = false): Enemy {
  const names = game.plans.map((_, index) => String(index));
  const playbook = joint ? new Map([["squad", names]]) : game.playbook;
  const seed = deriveSeed(PURPOSE.learner, candidate.seed);
  const learner = createLearner({ ...rule, roles: Object.fromEntries(playbook), seed });
  return { learner, playbook, plans: joint ? names.map((squad) => ({ squad })) : game.plans, joint };
}

/** Trains on A for `length` encounters. Clones then face B and A again for as long, beside the other controls. */
export function playSwitch<Case>(
  bench: Bench<Case>,
  rule: RuleOptions,
  length: number,
): { marks: Marks; lessons: Lesson[] } {
  const phase = (index: number, behaviour: Behaviour): Fixture[] =>
    range(length, index * length).map((number) => ({ number, behaviour }));
  const [training, onB, onA] = [phase(0, "A"), phase(1, "B"), phase(2, "A")];
  const whole = [...training, ...onB, ...onA];

  const lessons: Lesson[] = [];
  const veteran = enemyOf(bench, rule);
  const trained = play(bench, veteran, training, lessons);
  const clone = (): Enemy => ({ ...veteran, learner: veteran.learner.clone() });
  const frozen = (enemy: Enemy): Enemy => {
    enemy.learner.freeze();
    return enemy;
  };
  const afresh = (fixtures: readonly Fixture[]): Mark[] => {
    const enemy = clone();
    enemy.learner.reset();
    return play(bench, enemy, fixtures);
  };
  const bestFixed = indexOfBest(bench.expected.A.map((value, plan) => value + bench.expected.B[plan]!));

  const marks = new Map<Contender, Mark[]>([
    ["learner", [...trained, ...play(bench, clone(), [...onB, ...onA], lessons)]],
    ["uniform", play(bench, frozen(enemyOf(bench, {})), whole)],
    ["best fixed", playFixed(bench, bestFixed, whole)],
    ["frozen", [...trained, ...play(bench, frozen(clone()), [...onB, ...onA])]],
    ["reset", [...trained, ...afresh(onB), ...afresh(onA)]],
    ["no switch", [...trained, ...play(bench, clone(), [...phase(1, "A"), ...onA])]],
  ]);
  if (bench.game.playbook.size > 1) marks.set("joint", play(bench, enemyOf(bench, rule, true), whole));
  return { marks, lessons };
}

function shuffled<Item>(items: readonly Item[], stream: SplitMix): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = Math.floor(stream.draw() * (last + 1));
    [result[last], result[other]] = [result[other]!, result[last]!];
  }
  return result;
}

/** Three phases of `length`, each half A and half B in a random order. The true label is the behaviour's name. */
export function playContexts<Case>(bench: Bench<Case>, rule: RuleOptions, length: number): Marks {
  const stream = new SplitMix(BigInt(deriveSeed(PURPOSE.order, bench.candidate.seed)));
  const halves = range(length).map((index): Behaviour => (index % 2 ? "B" : "A"));
  const deal = (): Behaviour[] => range(3).flatMap(() => shuffled(halves, stream));
  const behaviours = deal();
  const told = (labels: readonly string[]): Mark[] => {
    const fixtures = behaviours.map((behaviour, number) => ({ number, behaviour, context: labels[number]! }));
    return play(bench, enemyOf(bench, rule), fixtures);
  };
  return new Map([
    ["separate", told(behaviours)],
    ["pooled", told(behaviours.map(() => "either"))],
    ["shuffled", told(deal())],
  ]);
}
