import * as Effect from "effect/Effect";
import fc from "fast-check";
import { expect, it } from "vitest";
import { cooldown, cooldownLeft, machine } from "../decide/index.ts";
import { compareSaves, createWait, forever, inspect, record, replay, sequence, sleep, timeout } from "../index.ts";
import { go, hit, stage } from "../stage.fixture.ts";

/** States that lead to "next" after 450 ms, each by another kind of delay. */
const DELAYS = {
  sleep: { run: sleep(450), done: "next" },
  timeout: { run: timeout(450, forever), failed: "next" },
  after: { after: { delay: 450, to: "next" } },
  "Effect sleep": { run: Effect.sleep(450), done: "next" },
  cooldown: { run: cooldown(go, 450, () => {}), on: { go: "next" } },
  "nested after": {
    run: machine({ name: "m", initial: "a", states: { a: { after: { delay: 450, to: "b" } }, b: { final: true } } }),
    done: "next",
  },
};

it.each(Object.entries(DELAYS))("scales what is left of a %s, and ends it on a whole tick", (_, main) => {
  const ends = [0.5, 2, 0.1, 100].map((scale) => {
    const { ai, spawn, story } = stage();
    const brain = spawn({ main, next: {} });
    ai.step();
    brain.timeScale = scale;
    ai.step(50);
    return parseInt(story()[1]);
  });
  expect(ends).toEqual([8, 3, 36, 2]);
});

it.each(Object.entries(DELAYS))("stops a %s at 0, and saves it so", (_, main) => {
  const { ai, spawn, story } = stage();
  const brain = spawn({ main, next: {} });
  brain.timeScale = 0;
  ai.step(100);
  const saved = JSON.stringify(ai.save());
  brain.timeScale = 3;
  ai.load(saved);
  expect(brain.timeScale).toBe(0);
  brain.timeScale = 0.5;
  ai.step(20);
  expect(story()[1]).toMatch(/^109 next/);
});

it("loses no time to rounding, however often the scale changes, and whenever the game is saved", () => {
  const scales = fc.array(fc.constantFrom(0, 0.001, 0.1, 0.3, 0.75, 1, 1.7), { minLength: 1, maxLength: 40 });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 3000 }), scales, fc.nat(40), (ms, scales, loadOn) => {
      const { ai, spawn } = stage();
      const brain = spawn({ main: { run: sleep(ms), done: "next" }, next: {} });
      for (let micros = 0; brain.mood === "main";) {
        brain.timeScale = 5;
        const scale = (brain.timeScale = scales[ai.tick] ?? 0.9);
        if (ai.tick === loadOn) ai.load(JSON.stringify(ai.save()));
        ai.step();
        micros += Math.round(scale * 100_000);
        expect(brain.mood).toBe(micros >= ms * 1000 ? "next" : "main");
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});

it("applies to a sleep that a reaction has paused, and leaves now() and other brains alone", () => {
  const { ai, spawn, log, say } = stage();
  const states = { main: { run: ({ id, now }) => sequence(sleep(400), () => say(`${id} ${now()}`)) } };
  const [slow] = ["slow", "other"].map((id) => spawn(states, { reactions: { hit: () => sleep(100) } }, id));
  slow.signal(hit);
  slow.timeScale = 0.5;
  ai.step(20);
  expect(log).toEqual(["4 other 400", "10 slow 1000"]);
});

it("shows what is left in the brain's own time", () => {
  const { ai, play } = stage();
  const brain = play(
    sequence(
      cooldown("rest", 1000, () => {}),
      sleep(2000),
    ),
  );
  brain.timeScale = 0.5;
  ai.step(4);
  expect([cooldownLeft(brain, "rest"), inspect(brain).body[0].arms[0].left]).toEqual([800, 1800]);
});

it("tells a custom wait, and faults the brain if that throws", () => {
  const { play, errors } = stage();
  const heard = [];
  function rescale(scale) {
    if (heard.push(scale) === 2) throw new Error("clip");
  }
  const brain = play(createWait("clip", () => ({ rescale })));
  for (const scale of [0.5, 0.5, 2]) brain.timeScale = scale;
  expect([heard, brain.status, errors.length]).toEqual([[0.5, 2], "faulted", 1]);
});

it.each([-1, NaN, Infinity, "2", undefined])("refuses %s", (scale) => {
  const brain = stage().play(forever);
  expect(() => (brain.timeScale = scale)).toThrow(/Brain "test-1": timeScale/);
  expect(brain.timeScale).toBe(1);
});

it("is recorded and replayed", () => {
  const [live, again] = [stage(), stage()];
  const [brain] = [live, again].map(({ spawn }) => spawn({ main: DELAYS.sleep, next: {} }));
  const recorder = record(live.ai);
  live.ai.step(2);
  brain.timeScale = 0.25;
  live.ai.step(20);
  expect(replay(again.ai, JSON.stringify(recorder.stop())).play()).toBeUndefined();
  expect(again.story().at(-1)).toBe("12 next (done)");
});

it("is no difference between a save of version 1 and a newer one", () => {
  const { ai, play } = stage();
  play(sleep(450));
  const saved = ai.save();
  const { early, ...body } = saved.brains[0].body;
  const without = { ...saved, brains: [{ ...saved.brains[0], body }] };
  expect(early).toBe(50);
  expect(compareSaves({ ...without, version: 1 }, saved)).toBeUndefined();
  expect(compareSaves(without, saved).field).toBe("body.early");
});
