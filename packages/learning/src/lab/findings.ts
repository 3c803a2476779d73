import { clamp, mean, range } from "../numbers.ts";
import type { Contender, Marks } from "./contenders.ts";
import { bootstrap, type Interval } from "./bootstrap.ts";
import type { Mark } from "./enemy.ts";
import { encountersToRecovery, IN_A_ROW } from "./recovery.ts";
import type { Behaviour } from "./subject.ts";

/** The encounters that a figure covers: the second phase, the third, or both. Training is never counted. */
export type Span = "B" | "A again" | "both";

/**
 * What is measured on each case, in the order of the study's cases, with its mean and interval. That is Student's t interval,
 * widened by Bonferroni's rule for the number of figures in the study, and lengthened on the side to which a bootstrap leans.
 */
export interface Estimate extends Interval {
  /** The learner's name in the study's options. */
  readonly learner: string;
  readonly span: Span;
  readonly byCase: readonly number[];
}

/**
 * The value that a learner gained over a control, for each encounter. It is proven only if `low` is above 0, which takes
 * at least 6 cases at a confidence of 0.95, and more if all of them give the very same figure.
 *
 * Each side's value is taken relative to the best tactic against the behaviour that it met, so that `no switch` can be compared too.
 * `pooled` and `shuffled` are set against `separate`, and `first learner` is the first of the study's learners.
 */
export interface Gain extends Estimate {
  readonly over: Exclude<Contender, "learner" | "separate"> | "first learner";
}

/**
 * A learner's encounters to recovery after a switch: until three in a row have an expected regret of at most 35% of the gap
 * between the best tactic and the worst. A case that never recovers counts as the phase's length plus one, so where `never`
 * is above 0, `mean` is only a lower bound.
 */
export interface Recovery extends Estimate {
  /** The number of cases in which it never recovered. */
  readonly never: number;
}

/** One contender's means over the cases, for every encounter of the three phases. */
export interface LearningCurve {
  readonly learner: string;
  readonly contender: Contender;
  readonly value: readonly number[];
  /** The expected regret: the value that its odds give away to the best tactic. */
  readonly regret: readonly number[];
}

/** What a study found. */
export interface Findings {
  readonly gains: readonly Gain[];
  readonly recoveries: readonly Recovery[];
  readonly curves: readonly LearningCurve[];
}

/** All that one learner and its controls did on one case. */
export interface Run {
  readonly marks: Marks;
  readonly expected: Readonly<Record<Behaviour, readonly number[]>>;
}

type Unsure<Figure> = Omit<Figure, keyof Interval>;

/** A spread below this share of the mean is only rounding. */
const ROUNDING = 1e-9;
const SPANS = { B: [1, 2], "A again": [2, 3], both: [1, 3] } as const;

function during(span: Span, { marks }: Run, contender: Contender): readonly Mark[] {
  const all = marks.get(contender)!;
  const [from, to] = SPANS[span];
  return all.slice((from * all.length) / 3, (to * all.length) / 3);
}

/** Par cancels between contenders that meet the same player. It is for "no switch", which meets another. */
function againstPar(span: Span, run: Run, contender: Contender): number {
  return mean(during(span, run, contender).map(({ value, par }) => value - par));
}

function gainsOf(learner: string, runs: readonly Run[], firstRuns: readonly Run[]): Unsure<Gain>[] {
  const gain = (span: Span, contender: Contender, over: Gain["over"]): Unsure<Gain> => {
    const control = (index: number): number =>
      over === "first learner" ? againstPar(span, firstRuns[index]!, contender) : againstPar(span, runs[index]!, over);
    return { learner, over, span, byCase: runs.map((run, index) => againstPar(span, run, contender) - control(index)) };
  };
  const controls = [...runs[0]!.marks.keys(), ...(runs === firstRuns ? [] : ["first learner" as const])];
  return controls.flatMap((over) => {
    if (over === "learner" || over === "separate") return [];
    if (over === "pooled" || over === "shuffled") return gain("both", "separate", over);
    return (["B", "A again", "both"] as const).map((span) => gain(span, "learner", over));
  });
}

function recoveriesOf(learner: string, runs: readonly Run[]): Unsure<Recovery>[] {
  return (["B", "A again"] as const).map((span) => {
    const { length } = during(span, runs[0]!, "learner");
    const byCase = runs.map((run) => {
      const expected = run.expected[span === "B" ? "B" : "A"];
      const regrets = during(span, run, "learner").map(({ regret }) => regret);
      return encountersToRecovery(regrets, Math.max(...expected) - Math.min(...expected));
    });
    return { learner, span, byCase, never: byCase.filter((count) => count > length).length };
  });
}

function curvesOf(learner: string, runs: readonly Run[]): LearningCurve[] {
  return Array.from(runs[0]!.marks, ([contender, { length }]) => {
    const means = (of: keyof Mark): number[] =>
      range(length).map((number) => mean(runs.map(({ marks }) => marks.get(contender)![number]![of])));
    return { learner, contender, value: means("value"), regret: means("regret") };
  });
}

/**
 * A few cases can agree by luck, as a few coins can fall alike, and then their spread says nothing. While that is likelier
 * than `risk`, a gain's interval takes in the opposite result too. Cases with no spread at all prove a gain by their
 * number alone, so they get only one figure's share of the risk.
 */
function allowForLuck(interval: Interval, cases: readonly number[], risk: number, figures: number): Interval {
  const luck = cases.reduce((chance) => chance / 2, 2);
  const { mean, low, high } = interval;
  const hasSpread = high - low > ROUNDING * Math.abs(mean);
  if (luck <= (hasSpread ? risk : risk / figures)) return interval;
  return { mean, low: Math.min(low, 0 - mean), high: Math.max(high, 0 - mean) };
}

/** No case can recover sooner than it takes to tell, or count for more than one that never does. */
function withinPhase({ mean, low, high }: Interval, length: number): Interval {
  return { mean, low: clamp(low, IN_A_ROW, mean), high: clamp(high, mean, length + 1) };
}

/** From each learner's runs, one for each case. The intervals of all gains and recoveries are widened as one family. */
export function summarize(runsByLearner: ReadonlyMap<string, readonly Run[]>, confidence: number): Findings {
  const entries = [...runsByLearner];
  const gains = entries.flatMap(([learner, runs]) => gainsOf(learner, runs, entries[0]![1]));
  const recoveries = entries.flatMap(([learner, runs]) => recoveriesOf(learner, runs));
  const samples = [...gains, ...recoveries].map(({ byCase }) => byCase);
  const intervals = bootstrap(samples, { confidence });
  const { length } = during("B", entries[0]![1][0]!, "learner");
  return {
    gains: gains.map((gain, index) => ({
      ...gain,
      ...allowForLuck(intervals[index]!, gain.byCase, 1 - confidence, samples.length),
    })),
    recoveries: recoveries.map((recovery, index) => ({
      ...recovery,
      ...withinPhase(intervals[gains.length + index]!, length),
    })),
    curves: entries.flatMap(([learner, runs]) => curvesOf(learner, runs)),
  };
}
