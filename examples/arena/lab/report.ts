import type { Estimate, Gain, Recovery, Span, Study } from "watchword/learning";
import { signed } from "../view/signed.ts";
import { SUBJECT_NAMES, type ArenaCase, type SubjectName } from "./subjects.ts";

/** All that the lab found. */
export type Report = Readonly<Record<SubjectName, Study<ArenaCase>>>;

export const RULES = ["softmax", "thompson"] as const;

export function withInterval({ mean, low, high }: Estimate): string {
  return `${signed(mean, 1)} [${signed(low, 1)}, ${signed(high, 1)}]`;
}

/** With fewer cases a lopsided sample can mislead its interval, so nothing is called proven. */
export const FEW_CASES = 16;

export function verdictOf({ low, high, byCase }: Gain): "gain" | "loss" | "unproven" {
  if (byCase.length < FEW_CASES) return "unproven";
  return low > 0 ? "gain" : high < 0 ? "loss" : "unproven";
}

/** The mean time of the cases that did recover. The study's own mean counts the others too, as if just after the phase. */
export function describeRecovery({ byCase, never }: Recovery, encounters: number): string {
  const times = byCase.filter((count) => count <= encounters);
  if (times.length === 0) return `none of ${never} recovered`;
  const mean = times.reduce((total, count) => total + count) / times.length;
  return `${mean.toFixed(1)}${never > 0 ? ` (${never} of ${byCase.length} never)` : ""}`;
}

/** What learning is worth, in two sentences: over an enemy that has stopped learning, and over one that never needed to. */
export function answer(report: Report): string {
  const studies = SUBJECT_NAMES.map((name) => report[name]);
  const fewest = Math.min(...studies.map(({ cases }) => cases.length));
  if (fewest < FEW_CASES)
    return `This run cannot say: it has only ${fewest} cases of an enemy, and a proof takes ${FEW_CASES}. Run it with more --seeds.`;

  const gainsOver = (control: Gain["over"]): Gain[] =>
    studies.flatMap(({ gains }) => gains.filter(({ over, span }) => over === control && span === "both"));
  function tally(gains: readonly Gain[]): string {
    const count = (verdict: string): number => gains.filter((gain) => verdictOf(gain) === verdict).length;
    return `a proven gain in ${count("gain")} of the ${gains.length} rows below, and a proven loss in ${count("loss") || "none"}`;
  }
  const frozen = gainsOver("frozen");
  const means = frozen.map(({ mean }) => mean);
  return (
    `Learning is worth ${signed(Math.min(...means), 1)} to ${signed(Math.max(...means), 1)} HP of damage an encounter, ` +
    `over an enemy that has stopped learning: ${tally(frozen)}. ` +
    `Over the best fixed tactic, picked in hindsight, it is ${tally(gainsOver("best fixed"))}.`
  );
}

const COLUMNS: readonly (readonly [heading: string, over: Gain["over"], span: Span])[] = [
  ["Over frozen, on B", "frozen", "B"],
  ["Over frozen, B and A", "frozen", "both"],
  ["Over best fixed, B and A", "best fixed", "both"],
  ["Contexts over pooled", "pooled", "both"],
  ["Independent over joint", "joint", "both"],
];

/** The main figures as a table of text, headings first. Gains are HP an encounter. */
export function headlines(report: Report): string[][] {
  const rows = SUBJECT_NAMES.flatMap((name) =>
    RULES.map((rule) => {
      const { gains, recoveries, encounters } = report[name];
      const find = (over: Gain["over"], span: Span): Gain | undefined =>
        gains.find((gain) => gain.learner === rule && gain.over === over && gain.span === span);
      const recovery = recoveries.find(({ learner, span }) => learner === rule && span === "B")!;
      const cells = COLUMNS.map(([, over, span]) => find(over, span)).map((gain) => (gain ? withInterval(gain) : ""));
      return [name, rule, describeRecovery(recovery, encounters), ...cells];
    }),
  );
  return [["Enemy", "Rule", "Recovery on B", ...COLUMNS.map(([heading]) => heading)], ...rows];
}

/** How the cases were found, in a sentence. */
export function describeQualifying({ cases, rejections, unqualified }: Study<ArenaCase>): string {
  const reasons = [...new Set(rejections.map(({ reason }) => reason))].map(
    (kind) => `${rejections.filter(({ reason }) => reason === kind).length} for "${kind}"`,
  );
  const doubt = cases.length < FEW_CASES ? ", too few to prove anything" : "";
  const rejected = reasons.length > 0 ? `Layouts rejected: ${reasons.join(", ")}.` : "No layout was rejected.";
  return `${cases.length} of ${cases.length + unqualified.length} seeds qualified${doubt}. ${rejected}`;
}
