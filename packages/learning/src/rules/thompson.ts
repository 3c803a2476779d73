import { checkBetween, clamp } from "../numbers.ts";
import { chanceOfHighest } from "./chance-of-highest.ts";
import type { Rule } from "./rule.ts";

/**
 * Thompson sampling with discounted evidence: a tactic is picked as often as it is likely to be the best.
 *
 * Each tactic has a normal posterior. Its mean, the score, is the discounted sum of its rewards over (evidence + `prior`), and
 * its deviation is `sigma` / √(evidence + `prior`), where evidence is the discounted count of those rewards. A tactic's odds
 * are the chance that a sample of its posterior would be the highest, worked out to within 0.001.
 */
export interface ThompsonOptions {
  readonly rule: "thompson";
  /** The share of its evidence that a role and context keeps at each commit in which it has a reward. Default 0.72. */
  readonly discount?: number | undefined;
  /** The doubt that is left after one reward, as a standard deviation. A higher one explores more. Default 0.1. */
  readonly sigma?: number | undefined;
  /** How many rewards of 0 every tactic is taken to have had. A lower one retries tactics sooner. Default 0.07. */
  readonly prior?: number | undefined;
}

export const THOMPSON_CONSTANTS = ["discount", "sigma", "prior"] as const;

/** With the limits on `sigma`, this keeps a posterior far wider than the gaps between numbers. */
export const MAX_EVIDENCE = 1e12;

export function thompson(who: string, options: ThompsonOptions): Rule {
  const { discount = 0.72, sigma = 0.1, prior = 0.07 } = options;
  checkBetween(`${who} discount`, discount, 0, 1);
  checkBetween(`${who} sigma`, sigma, 0.001, 1000);
  checkBetween(`${who} prior`, prior, 0.001, 1000);

  return {
    // One draw against these odds picks as sampling each posterior would, and the odds can be shown.
    odds: (beliefs) =>
      chanceOfHighest(
        beliefs.map(({ score, evidence }) => ({ mean: score, deviation: sigma / Math.sqrt(evidence + prior) })),
      ),

    update(beliefs, tallies) {
      // Evidence ages by its own context's encounters, or one that is rarely met would never learn.
      tallies?.forEach(({ count, total }, index) => {
        const belief = beliefs[index]!;
        const rewards = discount * belief.score * (belief.evidence + prior) + total;
        belief.evidence = Math.min(discount * belief.evidence + count, MAX_EVIDENCE);
        belief.score = clamp(rewards / (belief.evidence + prior), -1, 1);
      });
    },
  };
}
