import { checkAmount, refuse } from "@watchword/checks";
import { checkBetween, clamp, sum } from "../numbers.ts";
import { exp } from "./exp.ts";
import type { Rule } from "./rule.ts";

/**
 * The default rule: odds follow the scores, and each score creeps towards its rewards. A score lies from −1 to 1, and starts
 * at 0. Over the n allowed tactics, `odds = (1 − exploration) × softmax(score / temperature) + exploration / n`.
 *
 * With the default constants it is a contextual bandit that is held to an exact benchmark: over 64 seeds, 4,568 wins in
 * encounters 500 to 599, and 906 in the 30 after a swap of the good tactics.
 */
export interface SoftmaxOptions {
  readonly rule?: "softmax" | undefined;
  /** Scores are divided by this, so a lower one favours the best tactic more. Default 0.3. */
  readonly temperature?: number | undefined;
  /** The share of the odds that is spread evenly, whatever the scores. Default 0.16. */
  readonly exploration?: number | undefined;
  /** The share that every score, in every role and context, loses at a commit with any reward. Default 0.025. */
  readonly decay?: number | undefined;
  /** The share of the way that a score moves to the mean of its rewards at a commit, after `decay`. Default 0.22. */
  readonly learningRate?: number | undefined;
  /** The most that one commit moves a score, by decay and learning together. Default 0.16. */
  readonly maxStep?: number | undefined;
}

export const SOFTMAX_CONSTANTS = ["temperature", "exploration", "decay", "learningRate", "maxStep"] as const;

export function softmax(who: string, options: SoftmaxOptions): Rule {
  const { temperature = 0.3, exploration = 0.16, decay = 0.025, learningRate = 0.22, maxStep = 0.16 } = options;
  if (!Number.isFinite(temperature) || temperature <= 0) refuse(`${who} temperature`, temperature, "a number above 0");
  checkBetween(`${who} exploration`, exploration, 0, 1);
  checkBetween(`${who} decay`, decay, 0, 1);
  checkBetween(`${who} learningRate`, learningRate, 0, 1);
  checkAmount(`${who} maxStep`, maxStep);

  return {
    odds(beliefs) {
      // Measured from the best score, no weight can overflow, however low the temperature.
      const best = beliefs.reduce((most, { score }) => Math.max(most, score), -1);
      const weights = beliefs.map(({ score }) => exp((score - best) / temperature));
      const total = sum(weights);
      return weights.map((weight) => ((1 - exploration) * weight) / total + exploration / beliefs.length);
    },

    update(beliefs, tallies) {
      beliefs.forEach((belief, index) => {
        const tally = tallies?.[index];
        let goal = belief.score * (1 - decay);
        if (tally?.count) goal += learningRate * (tally.total / tally.count - goal);
        belief.score = clamp(belief.score + clamp(goal - belief.score, -maxStep, maxStep), -1, 1);
      });
    },
  };
}
