import { checkObject, refuse, show } from "@watchword/checks";

/** How desirable an option is, or a function that returns that. An option at 0 or below is never chosen. */
export type Score = number | (() => number);

/** The number that a score is now. `call` and `name` are for the error. */
export function readScore(call: string, name: string, score: unknown): number {
  const value: unknown = typeof score === "function" ? (score as () => unknown)() : score;
  if (typeof value === "number" && !Number.isNaN(value)) return value;
  return refuse(`${call}: the score of ${show(name)}`, value, "a number", "Use 0 to rule an option out.");
}

/** The index of the first of the highest scores above zero, or -1. */
export function highest(scores: readonly number[]): number {
  return scores.reduce((top, score, index) => (score > (scores[top] ?? 0) ? index : top), -1);
}

/** Returns the name with the highest score above zero, or `undefined`. The first wins a tie. Throws on NaN. */
export function best<Name extends string>(scores: { readonly [Key in Name]: Score }): Name | undefined {
  const names = Object.keys(checkObject("best: the scores", scores)) as Name[];
  return names[highest(names.map((name) => readScore("best", name, scores[name])))];
}
