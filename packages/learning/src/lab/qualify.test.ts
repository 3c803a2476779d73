import { runInNewContext } from "node:vm";
import { expect, it } from "vitest";
import { qualify } from "../index.ts";
import { duel } from "./duel.fixture.ts";

/** A case is a table of [value, reward] by behaviour and tactic, and the candidates come in the order given. */
function qualifyTables(tables, options) {
  const queue = [...tables];
  const encounter = ({ case: table, behaviour, tactics }) => {
    const [value, reward] = table[`${behaviour} ${tactics.boxer}`] ?? [0, 0];
    return { value, reward };
  };
  return qualify({ ...duel, makeCase: () => queue.shift(), encounter, ...options });
}

const sound = { "A high": [12, 0.5], "B low": [30, 0.25] };

it("takes a seed's first case that qualifies, and records why each before it did not", () => {
  const { cases, rejections, unqualified } = qualifyTables(
    [
      { "A high": [20, 1], "B high": [20, 1] },
      { ...sound, "A high": [11.9, 1] },
      { ...sound, "B low": [11.9, 1] },
      { ...sound, "A high": [20, 0.04] },
      { ...sound, "B low": [20, -0.5] },
      sound,
      { "A high": [99, 1], "B low": [99, 1] },
    ],
    { seeds: [5] },
  );
  expect(rejections.map(({ attempt, reason }) => `${attempt} ${reason}`)).toEqual([
    "1 same best tactic",
    "2 too little at stake",
    "3 too little at stake",
    "4 reward hides it",
    "5 reward hides it",
  ]);
  expect(unqualified).toEqual([]);
  expect(cases).toEqual([
    {
      seed: 5,
      attempt: 6,
      case: sound,
      best: { A: { boxer: "high" }, B: { boxer: "low" } },
      loss: { A: 12, B: 30 },
      rewardGap: { A: 0.5, B: 0.25 },
    },
  ]);
});

it("lists a seed that runs out of attempts", () => {
  const { cases, rejections, unqualified } = qualifyTables([{}, {}, sound], { seeds: 2, attempts: 2 });
  expect([unqualified, rejections.length, cases.map(({ seed }) => seed)]).toEqual([[1], 2, [2]]);
});

it("gives a seed the same case whichever others are asked for", () => {
  expect(qualify({ ...duel, seeds: [3] }).cases).toEqual([qualify(duel).cases[2]]);
});

it.each([
  [{ minLoss: undefined }, "qualify: minLoss is missing"],
  [{ seeds: [1, 1] }, "seeds has a seed twice"],
  [{ roles: { boxer: ["high"] } }, "the number of ways to give each role a tactic is 1"],
  [{ encounter: () => ({ value: NaN, reward: 0 }) }, /outcome of "high" against A with seed \d+: value is NaN/],
  [{ encounter: () => ({ value: 1, reward: 30 }) }, "reward is 30, but must be a number from -1 to 1"],
  [{ encounter: () => ({ value: 1, reward: { boxr: 1 } }) }, "reward.boxer is missing"],
  [{ encounter: async () => ({ value: 1, reward: 0 }) }, "is a promise"],
  [{ encounter: runInNewContext("async () => ({ value: 1, reward: 0 })") }, "is a promise"],
])("refuses %o", (change, message) => {
  expect(() => qualify({ ...duel, ...change })).toThrow(message);
});
