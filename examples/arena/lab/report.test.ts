import { expect, it } from "vitest";
import { answer, describeRecovery, verdictOf } from "./report.ts";

const gain = (over, mean, cases = 16) => ({
  over,
  span: "both",
  mean,
  low: mean - 2,
  high: mean + 2,
  byCase: Array(cases).fill(mean),
});
const study = (frozen, fixed) => ({ cases: Array(16), gains: [gain("frozen", frozen), gain("best fixed", fixed)] });

it("answers with the range of the gains, and how many are proven", () => {
  expect(answer({ vanguard: study(1, 0), flanker: study(9, 5), ranger: study(4, 1), squad: study(20, -7) })).toBe(
    "Learning is worth +1.0 to +20.0 HP of damage an encounter, over an enemy that has stopped learning: " +
      "a proven gain in 3 of the 4 rows below, and a proven loss in none. " +
      "Over the best fixed tactic, picked in hindsight, it is a proven gain in 1 of the 4 rows below, and a proven loss in 1.",
  );
});

it("calls nothing proven on too few cases", () => {
  expect([15, 16].map((cases) => verdictOf(gain("frozen", 9, cases)))).toEqual(["unproven", "gain"]);
});

it.each([
  [[4, 32], 0, "18.0"],
  [[4, 8, 33], 1, "6.0 (1 of 3 never)"],
  [[33, 33], 2, "none of 2 recovered"],
])("times only the cases that recovered, of %j", (byCase, never, text) => {
  expect(describeRecovery({ byCase, never }, 32)).toBe(text);
});
