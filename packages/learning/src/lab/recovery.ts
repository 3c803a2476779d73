import { checkAmount, checkFinite, listOf } from "@watchword/checks";

export const IN_A_ROW = 3;
const SHARE_OF_RANGE = 0.35;

/**
 * How many encounters it took until three in a row had an expected regret within 35% of `range`, the gap between the
 * best tactic and the worst. The third of them is counted. One that never recovers gets one more than there are regrets.
 */
export function encountersToRecovery(regrets: readonly number[], range: number): number {
  listOf(checkFinite)("encountersToRecovery: regrets", regrets);
  const limit = SHARE_OF_RANGE * checkAmount("encountersToRecovery: range", range);
  let run = 0;
  for (const [index, regret] of regrets.entries()) {
    run = regret <= limit ? run + 1 : 0;
    if (run === IN_A_ROW) return index + 1;
  }
  return regrets.length + 1;
}
