import { checkBoolean, checkFunction, checkObject, checkOptions, checkWhole, formatPath } from "@watchword/checks";
import { range } from "../numbers.ts";
import type { Roles } from "../roles.ts";
import { readRule, type RuleOptions } from "../settings.ts";
import { playContexts, playSwitch } from "./contenders.ts";
import { Bench } from "./bench.ts";
import { checkConfidence } from "./bootstrap.ts";
import type { Lesson } from "./enemy.ts";
import { summarize, type Findings, type Run } from "./findings.ts";
import { qualifyGame, type Candidate, type Qualification } from "./qualify.ts";
import { readSubject, SUBJECT_KEYS, type Subject } from "./subject.ts";

/** The options of `runStudy`. */
export interface StudyOptions<Case, R extends Roles = Roles> extends Subject<Case, R> {
  /** The rules to try, under names of your choice. Default: `softmax` and `thompson`, with their own constants. The others are also compared with the first. */
  readonly learners?: Readonly<Record<string, RuleOptions>> | undefined;
  /** The length of each of the three phases. Default 32. */
  readonly encounters?: number | undefined;
  /** Whether to compare separate contexts with pooled and shuffled ones too. Default true. */
  readonly contexts?: boolean | undefined;
  /** The chance that all of the study's intervals hold at once. Default 0.95. */
  readonly confidence?: number | undefined;
  /** Called with the share that is done, from 0 to 1, after each seed is qualified and each case is played. */
  readonly onProgress?: ((share: number) => void) | undefined;
}

/** A qualified case, with each learner's every encounter on it. */
export interface StudiedCase<Case> extends Candidate<Case> {
  readonly lessons: Readonly<Record<string, readonly Lesson[]>>;
}

/** The result of `runStudy`. It is plain JSON, if the cases are. */
export interface Study<Case> extends Qualification<Case>, Findings {
  readonly cases: readonly StudiedCase<Case>[];
  /** The length of each phase. */
  readonly encounters: number;
  readonly confidence: number;
}

const WHO = "runStudy:";
const BOTH_RULES = { softmax: {}, thompson: { rule: "thompson" } } as const;
/** The part of a progress bar that qualifying gets. */
const QUALIFYING = 0.2;

function readLearners(learners: Readonly<Record<string, RuleOptions>>): [string, RuleOptions][] {
  checkObject(`${WHO} learners`, learners);
  const entries = Object.entries(learners);
  if (entries.length === 0) throw new TypeError(`${WHO} learners is empty, but must name at least one.`);
  for (const [name, rule] of entries) readRule(`${WHO} ${formatPath(["learners", name])}:`, rule);
  return entries;
}

function checkEnough<Case>({ cases, rejections, unqualified }: Qualification<Case>): void {
  if (cases.length >= 2) return;
  const counts = new Map<string, number>();
  for (const { reason } of rejections) counts.set(reason, (counts.get(reason) ?? 0) + 1);
  const reasons = Array.from(counts, ([reason, count]) => `${count} for "${reason}"`).join(", ") || "none";
  throw new Error(
    `${WHO} ${cases.length} of ${cases.length + unqualified.length} seeds gave a case that qualifies, but an ` +
      `interval needs 2. Rejected: ${reasons}. qualify gives the figures of each.`,
  );
}

/**
 * Measures what learning is worth in a game. It qualifies a case for each seed, trains on behaviour A, and has clones
 * face B and then A again beside their controls, all with the same luck. The same options give the same study.
 *
 * @example
 * ```ts
 * import { runStudy, type Behaviour } from "watchword/learning";
 *
 * declare function damageDealt(reach: number, player: Behaviour, tactic: "high" | "low", seed: number): number;
 *
 * const study = runStudy({
 *   roles: { boxer: ["high", "low"] },
 *   makeCase: (seed) => ({ reach: 1 + (seed % 3) }),
 *   encounter({ case: { reach }, behaviour, tactics, seed }) {
 *     const value = damageDealt(reach, behaviour, tactics.boxer, seed);
 *     return { value, reward: value > 0 ? 1 : -1 };
 *   },
 *   minLoss: 5,
 * });
 * console.table(study.gains, ["learner", "over", "span", "low", "high"]);
 * ```
 */
export function runStudy<Case, const R extends Roles>(options: StudyOptions<Case, R>): Study<Case> {
  const keys = [...SUBJECT_KEYS, "learners", "encounters", "contexts", "confidence", "onProgress"];
  checkOptions(`${WHO} options`, options, keys);
  const { learners = BOTH_RULES, encounters = 32, contexts = true, confidence = 0.95, onProgress = () => {} } = options;
  const game = readSubject(WHO, options);
  const rules = readLearners(learners);
  checkWhole(`${WHO} encounters`, encounters, 3);
  checkBoolean(`${WHO} contexts`, contexts);
  checkConfidence(`${WHO} confidence`, confidence);
  checkFunction(`${WHO} onProgress`, onProgress);

  const qualification = qualifyGame(game, (done) => onProgress((QUALIFYING * done) / game.seeds.length));
  checkEnough(qualification);

  const runs = new Map(rules.map(([name]) => [name, [] as Run[]]));
  const cases = qualification.cases.map((candidate, index, { length }) => {
    // The second phase is played against both behaviours anyway, for "no switch".
    const bench = new Bench(game, candidate, range(encounters, encounters));
    const lessons = rules.map(([name, rule]) => {
      const { marks, lessons } = playSwitch(bench, rule, encounters);
      const contextMarks = contexts ? playContexts(bench, rule, encounters) : [];
      runs.get(name)!.push({ marks: new Map([...marks, ...contextMarks]), expected: bench.expected });
      return [name, lessons] as const;
    });
    onProgress(1 - ((1 - QUALIFYING) * (length - 1 - index)) / length);
    return { ...candidate, lessons: Object.fromEntries(lessons) };
  });
  return { ...qualification, cases, encounters, confidence, ...summarize(runs, confidence) };
}
