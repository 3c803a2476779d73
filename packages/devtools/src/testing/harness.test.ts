import { defineBrain, forever, sleep, trigger } from "@watchword/core";
import { guard, sentry } from "@watchword/guard";
import { Blocked, untilReachable } from "@watchword/space";
import { describe, expect, it } from "vitest";
import { matchers, testBrain, trackCoverage, unreachableStates } from "./index.ts";

expect.extend(matchers);
const triggers = { go: trigger("go"), stop: trigger("stop") };

describe("testBrain", () => {
  it("plays a guard with fake legs and senses, and tells its story", () => {
    const scene = testBrain(guard, { tickRate: 10 });
    scene.see({ x: -5, y: 0 });
    scene.step();
    scene.hide();
    scene.signal("damaged", 1);
    expect(scene.until("patrol")).toBe(4000);
    expect([scene.legs.goals, scene.senses.recall("intruder").active]).toEqual([
      [
        { x: -5, y: 0 },
        { x: 0, y: 0 },
      ],
      false,
    ]);
    expect(scene.moods).toEqual(["patrol", "investigate", "return", "patrol"]);
    expect(scene.story[2]).toEqual({ type: "reaction", tick: 1, brain: "guard", trigger: "damaged" });
    expect(scene.text().split("\n")[1]).toBe("0.10 s  tick 1   guard  patrol → investigate (sighted)");
  });

  it("can block a walk, and takes a host that uses the fakes", () => {
    const said = [];
    const scene = testBrain(guard, {
      host: ({ pose }) => ({ route: [{ x: pose.position.x + 99, y: 0 }], say: (line) => said.push(line) }),
    });
    scene.advance("1 second");
    scene.legs.block();
    scene.advance("1 second");
    expect([said.length, scene.pose.position.x]).toEqual([1, expect.closeTo(5)]);
    scene.legs.unblock();
    scene.advance("1 second");
    expect(scene.pose.position.x).toBeGreaterThan(9);
  });

  it.each(["moveTo", "follow"])("can fail a breaching %s with Blocked, and then open the way", (walk) => {
    const goal = { x: 99, y: 0 };
    const met = [];
    function* dig({ host: { legs } }) {
      try {
        yield* legs[walk](walk === "follow" ? () => goal : goal, { breach: true });
      } catch (error) {
        met.push(error instanceof Blocked && error.by);
      }
      yield* untilReachable(legs, goal);
    }
    const scene = testBrain(defineBrain({ name: "x", initial: "a", states: { a: { run: dig, done: "b" }, b: {} } }));
    scene.advance("1 second");
    scene.legs.block({ column: 5, row: 0 });
    scene.advance("9 seconds");
    expect([met, scene.brain.mood]).toEqual([[{ column: 5, row: 0 }], "a"]);
    scene.legs.unblock();
    expect(scene.until("b")).toBeLessThan(200);
  });

  it("until sees a mood that lasts no time, and fails with the story at its limit", () => {
    const scene = testBrain(
      defineBrain({ name: "x", initial: "a", states: { a: { run: sleep(500), done: "b" }, b: { done: "c" }, c: {} } }),
    );
    expect([scene.until("b"), scene.until("c")]).toEqual([500, 0]);
    expect(() => scene.until("a", "2 seconds")).toThrow(
      /did not become "a" within 2 seconds. It is "c".\n\n.*starts in a[^]*b → c \(done\)/,
    );
    expect(scene.ai.now()).toBe(2500);
    expect(() => scene.until("d")).toThrow('Valid states: "a", "b", "c"');
  });

  it("throws a fault, with the story", () => {
    expect(() => testBrain(sentry).signal("damaged", NaN)).toThrow(/has faulted: .*damage is NaN[^]*faults in patrol/);
  });
});

it("has matchers whose failure prints the story", () => {
  const scene = testBrain(guard);
  scene.signal("damaged", 1);
  expect(scene).toBeInMood("patrol");
  expect(scene).toHaveHadMoods(["patrol"]);
  expect(scene).toHaveReactedTo("damaged", 1);
  expect(scene).not.toHaveReactedTo("stuck");
  expect(() => expect(scene).toBeInMood("chase")).toThrow(
    /to be in "chase", but it is in "patrol".\n\n.*starts in patrol/,
  );
  expect(() => expect(scene).not.toHaveHadMoods(["patrol"])).toThrow(
    /not to have had \["patrol"\][^]*reacts to damaged/,
  );
  expect(() => expect(scene).toHaveReactedTo(guard.triggers.damaged, 2)).toThrow("2 times, but it has done so once");
  expect(() => expect(scene).not.toBeInMood("chace")).toThrow('Did you mean "chase"?');
  expect(() => expect(scene).not.toHaveReactedTo("stuk")).toThrow('Did you mean "stuck"?');
  expect(() => expect(scene.brain).toBeInMood("patrol")).toThrow("a harness");
});

it("lists the states and edges that no test took", () => {
  const coverage = trackCoverage(
    defineBrain({
      name: "x",
      triggers,
      initial: "a",
      on: { stop: "a" },
      states: {
        a: { on: { go: [{ if: (_, n) => n === 1, to: "b" }, "b"] } },
        b: { after: { delay: 100, to: "c" } },
        c: {},
      },
    }),
  );
  const scene = testBrain(coverage.definition);
  scene.signal("stop");
  scene.signal("go", 2);
  expect(coverage.missed()).toEqual({
    states: ["c"],
    edges: ["any state → a (stop)", "a → b (go, rule 1)", "b → c (after)"],
  });
  scene.until("c");
  scene.signal("stop");
  testBrain(coverage.definition).signal("go", 1);
  expect(coverage.missed()).toEqual({ states: [], edges: [] });
});

it("finds the states that nothing leads to", () => {
  const states = {
    start: { run: forever, on: { go: ["open", "shadowed"], stop: "outranked" } },
    open: { failed: { if: () => false, to: "rare" }, after: { delay: Infinity, to: "never" } },
    rare: {},
    dead: { final: true },
    shadowed: {},
    outranked: {},
    never: {},
    island: { done: "shore" },
    shore: { done: "island" },
  };
  expect(unreachableStates({ name: "x", triggers, initial: "start", on: { stop: "dead" }, states })).toEqual([
    "shadowed",
    "outranked",
    "never",
    "island",
    "shore",
  ]);
  expect([guard, sentry].flatMap(unreachableStates)).toEqual([]);
});
