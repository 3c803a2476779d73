import { createRuntime, defineBrain, repeat, sequence, sleep } from "@watchword/core";
import { drone, guard, sentry } from "@watchword/guard";
import { expect, it } from "vitest";
import { sampled } from "../../../../../test/effort.ts";
import { checkSaves, InexactSave, testBrain } from "../index.ts";

function failure(search) {
  const definition = defineBrain({
    name: "scout",
    blackboard: () => ({ looks: 0 }),
    initial: "rest",
    states: { rest: { run: sleep(500), done: "search" }, search: { run: search, done: "rest" } },
  });
  try {
    checkSaves(() => testBrain(definition, { tickRate: 10, onWarning() {} }), { duration: 3000 });
  } catch (error) {
    expect(error).toBeInstanceOf(InexactSave);
    return error;
  }
}

it("passes an exact body, and one that starts from its top to the same effect", () => {
  expect(failure(({ blackboard }) => sequence(sleep(200), () => blackboard.looks++, sleep(300)))).toBeUndefined();
  expect(
    failure(function* ({ blackboard }) {
      for (;;) {
        yield* sleep(100);
        blackboard.looks++;
      }
    }),
  ).toBeUndefined();
});

it.each([
  [
    function* () {
      yield* sleep(200);
      yield* sleep(300);
    },
    7,
    /past its first wait.*sequence or repeat/,
  ],
  [
    ({ blackboard }) => (blackboard.looks++, sleep(300)),
    5,
    /blackboard.looks of "scout" is 2 instead of 1[^]*Move that to enter/,
  ],
  [
    function* ({ blackboard, random }) {
      const luck = random();
      yield* sleep(700);
      blackboard.looks = luck;
    },
    5,
    /on tick 12[^]*a local variable/,
  ],
])("names the first state whose future differs, with the remedy: %#", (search, tick, message) => {
  expect(failure(search)).toMatchObject({
    brain: "scout",
    mood: "search",
    tick,
    message: expect.stringMatching(message),
  });
});

it("finds state in a system that does not save, and a scene that is not steady", () => {
  let builds = 0;
  const scene = (start) => () => {
    const harness = testBrain(defineBrain({ name: "x", initial: "a", states: { a: {} } }), { tickRate: 10 });
    let hours = start();
    harness.ai.use({ name: "sundial", move: () => (harness.blackboard.hours = ++hours) });
    return harness;
  };
  expect(() =>
    checkSaves(
      scene(() => 0),
      { duration: 500 },
    ),
  ).toThrow("a system without save and load");
  expect(() =>
    checkSaves(
      scene(() => builds++),
      { duration: 500 },
    ),
  ).toThrow("does not play the same twice");
});

it("loads brains that other brains have spawned", () => {
  const child = defineBrain({ name: "child", initial: "a", states: { a: { run: sleep(300), done: "a" } } });
  let asked = 0;
  checkSaves(
    () => {
      const ai = createRuntime({ tickRate: 10 });
      ai.spawn({ name: "nest", initial: "a", states: { a: { run: repeat(sleep(400), () => ai.spawn(child)) } } });
      return { ai, spawn: () => (asked++, { definition: child }) };
    },
    { duration: 1000 },
  );
  expect(asked).toBe(10);
});

it.each(sampled([guard, sentry, drone], [drone]))("passes $name", (definition) => {
  const moods = new Set();
  checkSaves(() => {
    const scene = testBrain(definition, {
      tickRate: 10,
      host: {
        route: [
          { x: 2, y: 0 },
          { x: 0, y: 2 },
        ],
      },
    });
    scene.ai.events$.subscribe(({ to }) => moods.add(to));
    return {
      ai: scene.ai,
      beforeTick: (tick) => (tick === 5 || (tick > 50 && tick < 70) ? scene.see({ x: 4, y: 1 }) : scene.hide()),
    };
  });
  expect(moods.size).toBeGreaterThan(3);
});
