import { createRuntime, defineBrain, sleep, trigger } from "@watchword/core";
import { describe, expect, it } from "vitest";
import { createPerception, forgotten, lost, lostSight, noticed, sighted } from "../index.ts";
import { at, facing, ids } from "../yard.fixture.ts";

const poke = trigger("poke");
const triggers = { poke, sighted, lostSight, noticed, lost, forgotten };

/** A guard that has had some samples in which nothing has changed, in a state that hears only what `idle` lists. */
function scene({ idle = {}, poked = {}, senses: options = {}, x = 5 } = {}) {
  const ai = createRuntime({ tickRate: 10, onError() {} });
  const perception = createPerception(ai, { interval: 0 });
  const position = at(x);
  const thief = perception.addTarget({ id: "thief", pose: { position } });
  const states = { idle: { ...idle, on: { poke: "poked", ...idle.on } }, poked, told: {} };
  const definition = defineBrain({ name: "guard", triggers, initial: "idle", states });
  const pose = facing(at(0));
  const brain = ai.spawn(definition);
  const senses = perception.add(brain, { pose, sight: { range: 10, halfAngle: 1 }, team: "watch", ...options });
  ai.step(4);
  return { ai, perception, thief, position, brain, pose, senses };
}

describe("a guard that hears nothing of its samples", () => {
  it("keeps its memory up to date", () => {
    const { ai, position, senses } = scene();
    position.x = 6;
    ai.step();
    const before = senses.recall("thief");
    position.x = 8;
    ai.step();
    expect(before).toMatchObject({ position: at(6), velocity: at(10), time: 500 });
    expect(senses.recall("thief")).toMatchObject({ position: at(8), velocity: at(20), time: 600, active: true });
    expect(senses.recall("thief").strength).toBeCloseTo(0.4);
  });

  it("has counted them all when it begins to listen", () => {
    const counts = [];
    const { ai, brain } = scene({ poked: { on: { sighted: { do: (_, { count }) => void counts.push(count) } } } });
    brain.signal(poke);
    ai.step(2);
    expect(counts).toEqual([5, 6]);
  });

  it.each([
    ["sighted", 5],
    ["lostSight", 50],
  ])("hears %s once its body waits for it", (name, x) => {
    function* run() {
      yield* sleep(600);
      yield* triggers[name];
    }
    const { ai, brain } = scene({ x, idle: { run, done: "told" } });
    ai.step(2);
    expect(brain.mood).toBe("idle");
    ai.step();
    expect(brain.mood).toBe("told");
  });

  it("hears this very sample if an earlier brain's turn makes it listen", () => {
    const ai = createRuntime({ tickRate: 10 });
    const perception = createPerception(ai, { interval: 0 });
    const states = {
      call: { on: { lostSight: { if: () => ai.tick === 5, do: () => guard.signal(poke) } } },
      idle: { on: { poke: "poked" } },
      poked: { on: { lostSight: "told" } },
      told: {},
    };
    const [, guard] = ["call", "idle"].map((initial) =>
      ai.spawn(defineBrain({ name: initial, triggers, initial, states }), {
        host: (brain) => perception.add(brain, {}),
      }),
    );
    ai.step(5);
    expect(guard.mood).toBe("told");
  });

  it.each([
    ["a load", ({ ai, saved }) => ai.load(saved)],
    [
      "a patch",
      ({ ai }) =>
        ai.redefine(
          defineBrain({
            name: "guard",
            triggers,
            initial: "idle",
            states: { idle: { on: { sighted: "told" } }, poked: { on: { sighted: "told" } }, told: {} },
          }),
        ),
    ],
  ])("hears what %s makes it listen for", (_, change) => {
    const { ai, brain } = scene({ poked: { on: { sighted: "told", poke: "idle" } } });
    brain.signal(poke);
    const saved = ai.save();
    brain.signal(poke);
    ai.step(3);
    change({ ai, saved });
    ai.step();
    expect(brain.mood).toBe("told");
  });

  it.each([
    ["its attitude is set", ({ senses }) => senses.setAttitude("thief", "neutral"), { attitude: "neutral" }],
    ["the target changes sides", ({ thief }) => (thief.team = "watch"), { attitude: "friendly" }],
    ["the target is hidden", ({ thief }) => (thief.sensable = false), { active: false }],
    ["the target is removed", ({ thief }) => thief.remove(), { active: false }],
    ["it forgets the target", ({ senses }) => senses.forget("thief"), { active: true, time: 500 }],
    ["its eyes are tuned", ({ senses }) => senses.eyes.tune({ sight: { range: 2 } }), { active: false }],
    ["its eyes are removed", ({ senses }) => senses.eyes.remove(), { active: false, time: 400 }],
    ["its pose is spoilt", ({ pose }) => (pose.position.x = NaN), { active: false }],
  ])("knows of it when %s", (_, change, percept) => {
    const world = scene();
    change(world);
    world.ai.step();
    expect(world.senses.recall("thief")).toMatchObject(percept);
  });

  it("tells one target from another that takes its place in view", () => {
    const { ai, perception, position, senses } = scene();
    position.x = 50;
    perception.addTarget({ id: "cat", pose: { position: at(5) } });
    ai.step();
    expect(ids(senses.visible())).toEqual(["cat"]);
  });

  it("sees through a sensor that it is given", () => {
    const { ai, senses } = scene({ x: 50 });
    senses.addSensor({ pose: facing(at(45)), sight: { range: 10, halfAngle: 1 } });
    ai.step();
    expect(ids(senses.visible())).toEqual(["thief"]);
  });

  it("is told of a touch, and forgets it on time", () => {
    const told = [];
    const tell = (name) => ({ do: () => void told.push([ai.tick, name]) });
    const on = { noticed: tell("noticed"), forgotten: tell("forgotten") };
    const { ai, senses } = scene({ x: 50, idle: { on } });
    senses.touch({ source: "cat", position: at(1) });
    ai.step(60);
    expect(told).toEqual([
      [5, "noticed"],
      [55, "forgotten"],
    ]);
  });

  it("grows suspicious by the time since its last sample alone", () => {
    const { ai, position, senses } = scene({ x: 50, senses: { suspicion: true } });
    position.x = 0;
    ai.step();
    expect(senses.suspicion("thief")).toBeCloseTo(0.1);
  });
});
