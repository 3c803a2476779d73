import { describe, expect, it } from "vitest";
import { fail, forever, inspect, sequence, sleep } from "../index.ts";
import { begin, define, reload } from "../persistence/save/saving.fixture.ts";
import { bug, hit, ping, stage } from "../stage.fixture.ts";
import { best, curves, Declined, utility } from "./index.ts";

describe("best", () => {
  const choice = ({ health, visible = true, exposed = false, potion = true }) =>
    best({
      attack: visible ? 0.4 + 0.6 * health : 0,
      cover: visible && exposed ? 0.9 - 0.6 * health : 0,
      heal: potion ? 1 - health : 0,
    });

  it.each([
    [{ health: 1, exposed: true }, "attack"],
    [{ health: 0.3, exposed: true }, "cover"],
    [{ health: 0.3 }, "heal"],
    [{ health: 0.3, potion: false }, "attack"],
    [{ health: 1, visible: false }, undefined],
  ])("chooses for %o", (facts, name) => expect(choice(facts)).toBe(name));

  it("gives a tie to the first, and nothing to scores of 0 or less", () => {
    expect([best({ a: 1, b: () => 1 }), best({ a: -1, b: 0 }), best({}), best({ a: 1, b: Infinity })]).toEqual([
      "a",
      undefined,
      undefined,
      "b",
    ]);
  });

  it.each([NaN, undefined, "1", () => NaN])("names the option whose score is %s", (score) => {
    expect(() => best({ attack: 1, heal: score })).toThrow(/^best: the score of "heal" is .*, but must be a number/);
  });
});

describe("curves", () => {
  const samples = (curve) => [-5, 0, 2.5, 5, 10, 15, NaN].map(curve);

  it.each([
    [curves.linear(0, 10), [0, 0, 0.25, 0.5, 1, 1]],
    [curves.linear(10, 0), [1, 1, 0.75, 0.5, 0, 0]],
    [curves.quadratic(0, 10), [0, 0, 0.0625, 0.25, 1, 1]],
    [curves.root(0, 10), [0, 0, 0.5, Math.SQRT1_2, 1, 1]],
    [curves.smooth(0, 10), [0, 0, 0.15625, 0.5, 1, 1]],
    [curves.bell(0, 10), [0, 0, 0.5, 1, 0, 0]],
    [curves.through([0, 1], [5, 2], [10, 0]), [1, 1, 1.5, 2, 0, 0]],
  ])("have their shapes, and keep NaN", (curve, values) => expect(samples(curve)).toEqual([...values, NaN]));

  it("refuse what has no shape", () => {
    expect(() => curves.linear(1, 1)).toThrow("curves.linear: to is 1");
    expect(() => curves.through([0, 0])).toThrow("at least two points");
    expect(() => curves.through([1, 0], [1, 1])).toThrow("point 2's value is 1, but must be above the one before");
  });
});

/** A utility whose scores the test sets. Each option waits for ever, unless it is given. */
function chooser(scores, options = {}, settings = {}) {
  const scene = stage();
  const entries = Object.keys(scores).map((name) => [
    name,
    { score: () => scores[name], ...options[name], run: scene.noisy(name, options[name]?.run ?? forever) },
  ]);
  const brain = scene.play(utility(Object.fromEntries(entries), { on: [ping], ...settings }), {
    reactions: { hit: sleep(300) },
  });
  const set = (changes) => {
    Object.assign(scores, changes);
    brain.signal(ping);
    return inspect(brain).body[0]?.label;
  };
  return { ...scene, brain, set };
}

describe("utility", () => {
  it("does not dither, and cancels the old option before the new one starts", () => {
    const { set, log } = chooser({ a: 0.51, b: 0.5 });
    for (let swap = 0; swap < 5; swap++)
      expect([set({ a: 0.5, b: 0.51 }), set({ a: 0.51, b: 0.5 })]).toEqual(["a", "a"]);
    set({ b: 0.9 });
    expect(log).toEqual(["0 a starts", "0 a cleans up", "0 b starts"]);
  });

  it("drops an option whose score is zero, with no margin, and waits while there is none", () => {
    const { set } = chooser({ a: 0.05, b: 0.01 });
    expect([set({ a: 0 }), set({ b: 0 }), set({ a: 0.01 })]).toEqual(["b", undefined, "a"]);
  });

  it("runs a committed option to its end, though its score fell to zero at once", () => {
    const steps = [];
    const run = sequence(...["go", "look", "return"].flatMap((step) => [sleep(200), () => steps.push(step)]));
    const { ai, set, log } = chooser({ patrol: 0.3, noise: 0 }, { noise: { run, commit: Infinity } });
    set({ noise: 1 });
    expect(set({ noise: 0, patrol: 0.9 })).toBe("noise");
    ai.step(20);
    expect(steps).toEqual(["go", "look", "return"]);
    expect(log.slice(3)).toEqual(["6 noise cleans up", "6 patrol starts"]);
  });

  it("scores again as a commitment runs out, and lets an option preempt one", () => {
    const { ai, set, log } = chooser({ a: 0.5, b: 0, flee: 0 }, { flee: { preempt: true } }, { commit: "1 second" });
    expect(set({ b: 0.9 })).toBe("a");
    ai.step(12);
    expect(log.at(-1)).toBe("10 b starts");
    expect([set({ flee: 0.95 }), set({ flee: 2 })]).toEqual(["b", "flee"]);
  });

  it("scores only when it is told to, or as often as every says", () => {
    for (const [every, last] of [
      [undefined, "0 a starts"],
      [500, "5 b starts"],
    ]) {
      const scores = { a: 0.5, b: 0 };
      const { ai, log } = chooser(scores, {}, { every });
      scores.b = 1;
      ai.step(50);
      expect(log.at(-1)).toBe(last);
    }
  });

  it("runs the best again when one ends, a tick later if that took no time", () => {
    const starts = (run) => {
      const { ai, log } = chooser({ a: 1 }, { a: { run } });
      ai.step(4);
      return log.filter((line) => line.endsWith("starts")).map((line) => parseInt(line));
    };
    expect([starts(sleep(200)), starts(sequence())]).toEqual([
      [0, 2, 4],
      [0, 1, 2, 3, 4],
    ]);
  });

  it("falls from a failed option to the next, which it does not interrupt until its score has been zero", () => {
    const { set, log } = chooser({ a: 1, b: 0.5 }, { a: { run: fail("no") } });
    const tries = () => log.filter((line) => line.endsWith("a starts")).length;
    expect([set({}), tries()]).toEqual(["b", 1]);
    set({ a: 0 });
    expect([set({ a: 1 }), tries()]).toEqual(["b", 2]);
    set({ b: 0 });
    expect([set({}), tries()]).toEqual([undefined, 3]);
  });

  it("fails if it has nothing to run and nothing could wake it", () => {
    expect(chooser({ a: 1 }, { a: { run: fail("no") } }, { on: [] }).errors).toEqual(["no"]);
    expect(chooser({ a: 0 }, {}, { on: [] }).errors).toEqual([expect.any(Declined)]);
  });

  it("faults on a score of NaN and on a bug in an option, and cleans up once", () => {
    const { set, errors, log } = chooser({ a: 1, b: 0 });
    set({ b: NaN });
    expect([errors[0].message, log]).toEqual([
      expect.stringContaining('utility: the score of "b" is NaN'),
      ["0 a starts", "0 a cleans up"],
    ]);
    const error = new TypeError("bug");
    expect(chooser({ a: 1, b: 0.5 }, { a: { run: sequence(bug(error)) } }).errors).toEqual([error]);
  });

  it("stands still under a reaction, commitment and all", () => {
    const { ai, brain, set, log } = chooser({ a: 0.5, b: 0 }, { a: { commit: 200 } });
    brain.signal(hit);
    set({ b: 1 });
    ai.step(9);
    expect(log.at(-1)).toBe("5 b starts");
  });

  it("keeps its option, commitment and last scores through a save", () => {
    const scores = { a: 0.5, b: 0.25 };
    const make = ({ noisy }) =>
      define({
        main: {
          run: utility(
            { a: { score: () => scores.a, run: noisy("a") }, b: { score: () => scores.b, run: noisy("b") } },
            { commit: 500 },
          ),
        },
      });
    const first = begin(make);
    first.ai.step(2);
    scores.b = 1;
    const { ai, brain, log } = reload(first.ai, make);
    expect(inspect(brain).body[0]).toMatchObject({ wait: "utility", label: "a", scores: { a: 0.5, b: 0.25 } });
    ai.step(9);
    expect(log).toEqual(["2 a starts", "5 a cleans up", "5 b starts"]);
  });

  it.each([
    [() => utility({}), "utility needs at least one option."],
    [() => utility({ a: { score: 1 } }), 'utility: option "a": arm 1 is missing'],
    [() => utility({ a: { run: forever } }), 'utility: the score of "a" is missing'],
    [() => utility({ a: { score: 1, run: forever, comit: 1 } }), 'Did you mean "commit"?'],
    [() => utility({ a: { score: 1, run: forever } }, { margin: -1 }), "utility: margin is -1"],
  ])("refuses wrong arguments at the call", (call, message) => expect(call).toThrow(message));
});
