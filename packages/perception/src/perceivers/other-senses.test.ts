import { describe, expect, it } from "vitest";
import { at, box, facing, ids, yard } from "../yard.fixture.ts";

const hearing = { range: 10 };
const changes = (heard) =>
  heard
    .filter(({ payload }) => payload?.sense)
    .map(({ tick, name, payload }) => `${tick} ${name} ${payload.id} by ${payload.sense}`);

describe("hearing", () => {
  it.each([
    ["at its range", {}, -10, 1, true],
    ["past it", {}, -10.01, 1, false],
    ["twice as far at twice the loudness", {}, -20, 2, true],
    ["with no loudness", {}, 0, 0, false],
    ["at half the range through a wall", { walls: [box(-2, -1, -1, 1)] }, -5, 1, true],
    ["past that", { walls: [box(-2, -1, -1, 1)] }, -5.01, 1, false],
    ["through two walls", { walls: [box(-2, -1, -1.5, 1), box(-1, -1, -0.5, 1, { glass: true })] }, -2.6, 1, false],
    ["through a curtain", { walls: [box(-2, -1, -1, 1, { muffle: 0.1 })] }, -9, 1, true],
    ["through a vault's wall", { walls: [box(-2, -1, -1, 1, { muffle: 1 })] }, -3, Infinity, false],
    ["past the game's own test", { blocked: () => true }, -5.01, 1, false],
  ])("a noise %s", (_, world, x, loudness, audible) => {
    const { ai, perception, watcher } = yard(world);
    const { senses } = watcher({ hearing });
    perception.noise({ source: "coin", position: at(x), loudness });
    ai.step();
    expect(ids(senses.known())).toEqual(audible ? ["coin"] : []);
  });

  it("can be recalled when it is noticed, however short the memory", () => {
    const { ai, perception, watcher, story } = yard({ interval: 500 });
    const { brain, senses } = watcher({ hearing: { range: 10, memory: 0 } });
    const recalled = [];
    const { signal } = brain;
    brain.signal = (...args) => (recalled.push(senses.recall("coin")?.sense), signal.apply(brain, args));
    ai.step();
    perception.noise({ source: "coin", position: at(1) });
    ai.step(5);
    expect(story("noticed", "forgotten")).toEqual(["6 noticed coin", "6 forgotten coin"]);
    expect(recalled.slice(1, 4)).toEqual(["hearing", "hearing", undefined]); // At heard, noticed and forgotten.
  });

  it("never hears the brain's own noise, nor any without ears, but does through a microphone", () => {
    const { ai, perception, watcher } = yard();
    const [me, deaf, spy] = [watcher({ id: "me", hearing }), watcher(), watcher({ pose: facing(at(500)) })];
    spy.senses.addSensor({ pose: facing(at(0)), hearing });
    perception.noise({ source: "me", position: at(1) });
    ai.step();
    expect([me, deaf, spy].map(({ senses }) => ids(senses.known()))).toEqual([[], [], ["me"]]);
  });

  it("is noticed and then forgotten, never lost, and a repeat only renews it", () => {
    const { ai, perception, watcher, heard } = yard();
    const { senses } = watcher({ hearing });
    perception.noise({ source: "coin", position: at(-3) });
    ai.step(30);
    perception.noise({ source: "coin", position: at(-4) });
    ai.step();
    expect(senses.recall("coin")).toEqual({
      id: "coin",
      sense: "hearing",
      position: at(-4),
      velocity: at(0),
      active: false,
      time: 3100,
      strength: 0.7,
      attitude: "hostile",
    });
    ai.step(99);
    expect(changes(heard)).toEqual(["1 noticed coin by hearing", "81 forgotten coin by hearing"]);
  });

  it("tells of a noise at the next sample, even if memory is shorter than that", () => {
    const { ai, perception, watcher, heard } = yard({ interval: 500 });
    watcher({ hearing: { ...hearing, memory: 100 } });
    ai.step();
    perception.noise({ source: "coin", position: at(1) });
    ai.step(20);
    expect(changes(heard)).toEqual(["6 noticed coin by hearing", "6 forgotten coin by hearing"]);
  });

  it("a sound that fades is no loss of sight", () => {
    const { ai, perception, watcher, target, heard, story } = yard();
    const { senses } = watcher({ hearing });
    target("thief", at(5));
    perception.noise({ source: "thief", position: at(5) });
    ai.step(200);
    expect(changes(heard)).toEqual([
      "1 noticed thief by hearing",
      "1 noticed thief by sight",
      "51 forgotten thief by hearing",
    ]);
    expect([story("lostSight"), senses.recall("thief").active]).toEqual([[], true]);
  });
});

it("feels touch, and damage with its direction but not where the attacker is", () => {
  const { ai, watcher, target, heard } = yard();
  const { senses } = watcher({ pose: facing(at(1, 1)), memory: { damage: Infinity } });
  target("sniper", at(1, -90));
  senses.touch({ source: "cat", position: at(0, 1) });
  senses.damage({ source: "sniper", direction: at(0, -91), amount: 30 });
  ai.step(500);
  expect(senses.recall("sniper")).toMatchObject({
    sense: "damage",
    direction: at(0, -1),
    position: at(1, 0),
    strength: 30,
  });
  expect(changes(heard)).toEqual(["1 noticed cat by touch", "1 noticed sniper by damage", "51 forgotten cat by touch"]);
});

it("says how a target was moving, from what was sensed alone", () => {
  const { ai, watcher, target } = yard({ interval: 200 });
  const { senses } = watcher();
  const { position } = target("thief", at(0));
  const velocities = [2, 3, 50, 9].map((x) => ((position.x = x), ai.step(2), senses.recall("thief").velocity.x));
  expect(velocities).toEqual([0, 5, 5, 0]);
  senses.forget("thief");
  expect([senses.known(), senses.visible()]).toEqual([[], []]);
});

describe("shared knowledge", () => {
  /** Ann sees the thief at (5, 0) on tick 1 only. The others stand behind her. */
  function squad() {
    const scene = yard();
    const member = (id, x, team = "watch") =>
      scene.watcher({ id, team, hearing, pose: facing(at(x), x === 0 ? 1 : -1) }).senses;
    const members = {
      ann: member("ann", 0),
      bob: member("bob", -20),
      cy: member("cy", -40),
      spy: member("spy", -20, "guild"),
    };
    const thief = scene.target("thief", at(5));
    scene.ai.step();
    thief.position.y = 99;
    scene.ai.step(9);
    return { ...scene, ...members };
  }

  it("reaches allies in range, or the brains that are named", () => {
    const { ai, ann, bob, cy, spy } = squad();
    ann.share({ range: 20 });
    ai.step();
    expect([bob, cy, spy].map((senses) => ids(senses.known()))).toEqual([["thief"], [], []]);
    expect([ann.recall("thief", "shared"), bob.recall("thief")]).toMatchObject([
      undefined,
      { sense: "shared", position: at(5), time: 100, from: "ann", active: false },
    ]);
    ann.share({ to: ["spy", "nobody"], about: "thief" });
    ann.share({ to: ["cy"], about: "someone else" });
    ai.step();
    expect([cy, spy].map((senses) => ids(senses.known()))).toEqual([[], ["thief"]]);
    expect(() => ann.share({})).toThrow("one of to");
  });

  it("keeps its first time however often it is relayed, and so fades for all at once", () => {
    const { ai, ann, bob, cy, heard } = squad();
    for (let tick = 0; tick < 200; tick++) {
      for (const senses of [ann, bob, cy]) senses.share({ range: 20 });
      ai.step();
    }
    const told = heard
      .filter(({ payload }) => payload?.sense === "shared")
      .map(({ tick, brain, name }) => `${tick} ${brain} ${name}`);
    expect(told).toEqual(["11 bob noticed", "12 cy noticed", "101 bob forgotten", "101 cy forgotten"]);
  });

  it("never overwrites anything newer", () => {
    const { ai, perception, ann, bob, cy } = squad();
    perception.noise({ source: "thief", position: at(-21) });
    ai.step();
    bob.share({ to: ["cy"] });
    ann.share({ to: ["bob", "cy"] });
    ai.step();
    expect([bob.recall("thief"), bob.recall("thief", "shared"), cy.recall("thief")]).toMatchObject([
      { sense: "hearing" },
      undefined,
      { position: at(-21), from: "bob" },
    ]);
  });
});

describe("a sense of the game's own", () => {
  it("smell: a dog follows the wind, loses the scent and forgets it", () => {
    const { ai, watcher, target, heard } = yard();
    const wind = at(1);
    const smell = {
      name: "smell",
      memory: "1 second",
      sample: ({ position, near }) =>
        near(30)
          .filter((target) => (position.x - target.position.x) * wind.x > 0)
          .map(({ id, position, distance }) => ({ id, position, strength: 1 - distance / 30 })),
    };
    const { senses } = watcher({ senses: [smell] });
    target("thief", at(-15));
    target("far", at(-31));
    ai.step(30);
    expect(senses.recall("thief")).toMatchObject({ sense: "smell", active: true, strength: 0.5 });
    wind.x = -1;
    ai.step(30);
    expect(changes(heard)).toEqual([
      "1 noticed thief by smell",
      "31 lost thief by smell",
      "40 forgotten thief by smell",
    ]);
  });

  it("can be an event, and one that throws stops no other", () => {
    const { ai, watcher, target, heard, errors } = yard();
    const { senses } = watcher({ senses: [{ name: "hunch", sample: () => [{ id: "thief" }] }] });
    target("thief", at(5));
    senses.report("tremor", { id: "worm", position: at(3) });
    ai.step();
    expect(changes(heard)).toEqual(["1 noticed thief by sight", "1 noticed worm by tremor"]);
    expect(errors[0].message).toContain('Sense "hunch": a stimulus.position is missing');
    expect(() => watcher({ senses: [{ name: "sight", sample: () => [] }] })).toThrow("a built-in sense");
  });
});
