import { describe, expect, it } from "vitest";
import { runStudy } from "../index.ts";
import { duel } from "./duel.fixture.ts";

const gain = (study, over, span = "both", learner = "softmax") =>
  study.gains.find((gain) => gain.learner === learner && gain.over === over && gain.span === span);

describe("of a game with something to learn", () => {
  const asked = [];
  const progress = [];
  const study = runStudy({
    ...duel,
    encounter: (encounter) => (asked.push(JSON.stringify(encounter)), duel.encounter(encounter)),
    onProgress: (share) => progress.push(share),
  });
  const regret = (contender) =>
    study.curves.find((curve) => curve.learner === "softmax" && curve.contender === contender).regret;

  it("shows the gain from learning, and its price", () => {
    expect(gain(study, "frozen", "B").low).toBeGreaterThan(5);
    expect(gain(study, "frozen", "A again").high).toBeLessThan(0);
    expect(gain(study, "uniform").low).toBeGreaterThan(0);
    expect(gain(study, "best fixed").low).toBeGreaterThan(0);
    expect(gain(study, "reset").mean).toBeLessThan(0);
    expect(gain(study, "first learner", "both", "thompson").low).toBeGreaterThan(0);
  });

  it("does not take an easier player for a gain over no switch", () => {
    expect(gain(study, "no switch", "B").mean).toBeLessThan(0);
  });

  it("shows the gain from true contexts", () => {
    for (const over of ["pooled", "shuffled"]) expect(gain(study, over).low).toBeGreaterThan(3);
  });

  it("has controls that are what they are called", () => {
    const evenOdds = expect.closeTo(10, 9);
    expect(regret("uniform")).toEqual(Array(96).fill(evenOdds));
    expect([regret("reset")[32], regret("reset")[64]]).toEqual([evenOdds, evenOdds]);
    expect(new Set(regret("frozen").slice(32, 64))).toEqual(new Set([regret("learner")[32]]));
    expect(regret("best fixed")[32] + regret("best fixed")[64]).toBeCloseTo(20, 9);
    expect(Math.max(...regret("no switch").slice(32))).toBeLessThan(0.35 * 20);
  });

  it("counts recovery from the odds in each case's lessons", () => {
    const recovered = study.cases.map(({ lessons }) => {
      const near = lessons.softmax.slice(32, 64).map(({ odds }) => (odds.boxer.high <= 0.35 ? "y" : "n"));
      return near.join("").indexOf("yyy") + 3;
    });
    expect(study.recoveries[0]).toMatchObject({ learner: "softmax", span: "B", byCase: recovered, never: 0 });
  });

  it("keeps lessons that can be played again", () => {
    const lessons = study.cases[0].lessons.thompson;
    expect(lessons.map(({ behaviour }) => behaviour).join("")).toMatch(/^A{32}B{32}A{32}$/);
    for (const lesson of lessons)
      expect(duel.encounter(lesson)).toEqual({ value: lesson.value, reward: lesson.rewards.boxer });
    expect(lessons.slice(1).map(({ before }) => before)).toEqual(lessons.slice(0, -1).map(({ after }) => after));
  });

  it("asks for no encounter twice, and reports its progress", () => {
    expect(new Set(asked).size).toBe(asked.length);
    expect([progress.length, progress.at(-1)]).toEqual([16, 1]);
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  });
});

const brief = { ...duel, learners: { softmax: {} }, contexts: false };

it("finds no gain in a learner that cannot learn, and counts its recovery as 33", () => {
  const study = runStudy({ ...brief, learners: { softmax: { learningRate: 0 } } });
  for (const over of ["uniform", "frozen"]) expect(gain(study, over)).toMatchObject({ mean: 0, low: 0, high: 0 });
  expect(study.recoveries[0]).toMatchObject({ mean: 33, never: 8 });
  expect(gain(study, "pooled")).toBeUndefined();
});

const proven = ({ gains }) => gains.filter(({ low, high }) => low > 0 || high < 0);

it.each([2, 3, 5])("proves nothing from %i seeds, and keeps recovery within the phase", (seeds) => {
  const study = runStudy({ ...brief, seeds, encounters: 16 });
  expect(gain(study, "frozen", "B").mean).toBeGreaterThan(0);
  expect(proven(study)).toEqual([]);
  for (const { low, high } of study.recoveries) expect([low >= 3, high <= 17]).toEqual([true, true]);
});

it("needs more seeds to prove a gain on which all agree exactly", () => {
  const greedy = { softmax: { temperature: 0.001, exploration: 0, decay: 1, learningRate: 1, maxStep: 2 } };
  const overFrozen = (seeds) => gain(runStudy({ ...brief, learners: greedy, seeds }), "frozen", "B");
  const [few, enough] = [overFrozen(7), overFrozen(12)];
  expect([new Set(few.byCase).size, few.low]).toEqual([1, -few.mean]);
  expect(enough.low).toBeCloseTo(few.mean, 9);
});

it("is plain JSON, and the same every time", () => {
  const options = { ...brief, seeds: 2, encounters: 4 };
  expect(JSON.parse(JSON.stringify(runStudy(options)))).toEqual(runStudy(options));
});

it("sets a squad's independent learners against a joint one", () => {
  const study = runStudy({
    ...brief,
    roles: { first: ["high", "low"], second: ["high", "low"], third: ["high", "low"] },
    encounter({ tactics, ...rest }) {
      const parts = Object.entries(tactics).map(([role, boxer]) => [
        role,
        duel.encounter({ ...rest, tactics: { boxer } }),
      ]);
      return {
        value: parts.reduce((total, [, { value }]) => total + value, 0),
        reward: Object.fromEntries(parts.map(([role, { reward }]) => [role, reward])),
      };
    },
  });
  expect(study.cases[0].best.B).toEqual({ first: "low", second: "low", third: "low" });
  expect(gain(study, "joint").low).toBeGreaterThan(0);
  expect(study.curves.find(({ contender }) => contender === "joint").regret[0]).toBeCloseTo(30, 9);
});

it.each([
  [{ minLoss: 21 }, '0 of 8 seeds gave a case that qualifies, but an interval needs 2. Rejected: 160 for "too little'],
  [{ learners: {} }, "learners is empty"],
  [{ learners: { keen: { temperature: -1 } } }, "runStudy: learners.keen: temperature is -1"],
  [{ encounters: 2 }, "encounters is 2"],
  [{ seed: 1 }, 'Did you mean "seeds"?'],
])("refuses %j", (change, message) => {
  expect(() => runStudy({ ...duel, ...change })).toThrow(message);
});
