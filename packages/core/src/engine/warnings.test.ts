import * as Effect from "effect/Effect";
import { describe, expect, it } from "vitest";
import { cooldown, retry, utility } from "../decide/index.ts";
import { fail, forever, repeat, sequence, sleep, timeout, toMillis, trigger, until } from "../index.ts";
import { stage } from "../stage.fixture.ts";

function watched(options = {}) {
  const warnings = [];
  return { ...stage({ ...options, onWarning: ({ code, message }) => warnings.push(`${code}: ${message}`) }), warnings };
}

describe("seconds given to update", () => {
  const warningsOf = (frames, options = {}) => {
    const { ai, warnings } = watched({ tickRate: 60, ...options });
    for (let lap = 0; lap < 100; lap++) for (const frame of frames) ai.update(frame);
    return warnings;
  };

  it.each([1 / 15, 1 / 60, 1 / 240])("are warned of once (%f)", (frame) =>
    expect(warningsOf([frame, 0])).toEqual([expect.stringMatching(/^seconds-in-update/)]),
  );

  it("are not a pause, a fast screen, a stutter, or the frames of a very fast clock", () => {
    for (const frames of [[0], [0.5], [16, 0.05, 0.05]]) expect(warningsOf(frames)).toEqual([]);
    expect(warningsOf([0.05], { tickRate: 20_000 })).toEqual([]);
  });
});

describe("seconds given to sleep", () => {
  it.each([0.3, 1, 1.5, 10])("are warned of once for all brains (%f)", (number) => {
    const { ai, play, warnings } = watched({ tickRate: 60 });
    play(repeat(sleep(number)));
    play(sleep(number));
    ai.step(5);
    expect(warnings).toEqual([expect.stringContaining(`Write sleep("${number} seconds")`)]);
  });

  it("are not a time with its unit, a computed one, or one that lasts a tick", () => {
    const { ai, play, warnings } = watched({ tickRate: 200 });
    for (const run of [
      ...[0, "2 ms", 10 / 3, 1e-13, 5].map(sleep),
      timeout("2 ms", sleep(0)),
      Effect.sleep("2 millis"),
      until(() => false, { every: "1 ms" }),
      retry(Infinity, fail("no"), { delay: "1 ms" }),
      utility({ idle: { score: 1, run: forever } }, { every: "1 ms", commit: "2 ms" }),
    ])
      play(run);
    ai.step(3);
    expect(warnings).toEqual([]);
  });
});

describe("a signal by name", () => {
  it("is warned of once if no trigger has that name", () => {
    const { play, warnings } = watched();
    for (const brain of [play(forever), play(forever)]) brain.signal("pinng");
    expect(warnings).toEqual([expect.stringMatching(/^unknown-trigger: .*"pinng".*Did you mean "ping"/)]);
  });

  it("is not if only a later wait has it, or only another kind of brain", () => {
    const { play, warnings } = watched();
    const brains = [play(sequence(sleep(100), trigger("knocked"))), play(forever, { triggers: { go: trigger("go") } })];
    for (const brain of brains) for (const name of ["knocked", "ping"]) brain.signal(name);
    expect(warnings).toEqual([]);
  });
});

describe("a system", () => {
  it.each([
    ["sence", "sense"],
    ["strat", "start"],
    ["Remove", "remove"],
    ["reconsile", "reconcile"],
  ])("with %s beside a valid hook is warned of, as an object or as a class", (slip, hook) => {
    const { ai, warnings } = watched();
    ai.use({ name: "a", move() {}, [slip]() {} });
    ai.use(Object.assign(Object.create({ move() {}, [slip]() {} }), { name: "b" }));
    expect(warnings).toEqual(Array(2).fill(expect.stringContaining(`Did you mean "${hook}"?`)));
  });

  it("may have methods and fields of its own", () => {
    const { ai, warnings } = watched();
    ai.use({
      name: "a",
      move() {},
      moved() {},
      add() {},
      state() {},
      send() {},
      wave() {},
      starts: 0,
      load: undefined,
    });
    expect(warnings).toEqual([]);
  });

  it("is refused if reconcile is no function", () =>
    expect(() => stage().ai.use({ name: "a", move() {}, reconcile: true })).toThrow('System "a": reconcile'));
});

it("takes a time that rounding has put just below zero as 0, wherever it takes a duration", () => {
  const { ai, spawn, say, log, errors } = watched();
  const late = -0.001;
  const run = cooldown("nap", late, timeout(late, sleep(late)));
  spawn({ a: { run, done: "b" }, b: { after: { delay: () => late, do: () => say("after") } } });
  ai.step(2);
  expect([log, errors, toMillis(late)]).toEqual([["2 after"], [], 0]);
  expect(() => sleep(-0.002)).toThrow("sleep: the duration");
});
