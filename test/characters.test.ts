// What the zombie, the raider, the companion and the villager have in common: they pass `explore` and `checkSaves`.
import { describe, expect, it } from "vitest";
import { findRestarts } from "watchword";
import { allyDown, companion, damaged, raider, spawnCompanion, spawnRaider } from "watchword/guard";
import { spawnVillager, spawnZombie, villager, zombie } from "watchword/guard";
import { createSmartObjects, createTactics } from "watchword/tactics";
import { checkSaves, explore, testBrain } from "watchword/testing";
import { at, box, FAR_AWAY, hamlet, poseAt } from "../packages/guard/src/characters/hamlet.fixture.ts";
import { sampled } from "./effort.ts";

const crates = [box(2, -1, 3, 1), box(-4, 3, -2, 4), box(5, -8, 6, -5)];

function furnished(ai) {
  const objects = createSmartObjects(ai);
  for (const [x, tag] of ["work", "bed", "shelter"].entries()) objects.add({ tags: [tag], position: at(x, 2) });
  return objects;
}

it.each([
  ["zombie", zombie, {}],
  [
    "raider",
    raider,
    { payloads: { damaged: [0, 30] }, host: (_, ai) => ({ tactics: createTactics(ai, { walls: crates }) }) },
  ],
  [
    "companion",
    companion,
    {
      payloads: {
        allyDown: [
          { id: "ada", position: at(3) },
          { id: "bo", position: at(0, 9) },
        ],
        allyUp: ["ada", "cy"],
      },
      host: { leader: poseAt(1) },
    },
  ],
  ["villager", villager, { host: (_, ai) => ({ objects: furnished(ai), dayLength: "30 seconds" }) }],
])("explores %s", async (_, definition, options) => {
  const invariants = { "can be saved exactly": ({ ai }) => ai.tick % 16 > 0 || findRestarts(ai).length === 0 };
  await expect(
    explore(definition, { ...options, invariants, tickRate: 10, runs: sampled(200, 8) }),
  ).resolves.not.toThrow();
});

/** Each spawns brains, and returns what the game does, by the tick. */
const SCENES = {
  zombie(world) {
    const smash = ({ id }) => world.ai.tick > 10 && world.walls.remove(id);
    world.walls.add(box(1, -50, 1.5, 50, { id: "gate", breach: 1 }));
    for (const y of [2, 3])
      spawnZombie(world, { pose: poseAt(0, y), speed: 4, swingTime: 400, lingerTime: 200, smash, bite() {} });
    return {
      3: () => world.perception.noise({ source: "player", position: at(3, 3), loudness: 1 }),
      22: () => world.putPlayer(at(5, 3)),
      36: () => world.putPlayer(FAR_AWAY),
    };
  },
  raider(world) {
    const options = { speed: 12, peeks: 1, burst: 2, reloadTime: 200, minRange: 3, maxRange: 7, shoot() {} };
    const raiders = [3, 5].map((y) => spawnRaider(world, { pose: poseAt(0, y), ...options }));
    return {
      2: () => world.putPlayer(at(8, 0)),
      20: () => raiders[1].signal(damaged, 80),
      36: () => world.putPlayer(FAR_AWAY),
    };
  },
  companion(world) {
    const brain = spawnCompanion(world, {
      pose: poseAt(0, 2),
      leader: poseAt(1, 3),
      reviveTime: 500,
      attack() {},
      revive() {},
    });
    return {
      5: () => world.putPlayer(at(7, 3)),
      18: () => brain.signal(allyDown, { id: "ada", position: at(0, 6) }),
      40: () => world.putPlayer(FAR_AWAY),
    };
  },
  villager(world) {
    for (const [x, kind] of ["work", "shelter"].entries()) world.objects.add({ kind, position: at(x, 3) });
    for (const y of [2, 4])
      spawnVillager(world, { pose: poseAt(0, y), dayLength: "4 seconds", calmTime: 1000, halfAngle: Math.PI });
    return { 22: () => world.putPlayer(at(4, 3)), 26: () => world.putPlayer(FAR_AWAY) };
  },
};

describe.each([zombie, raider, companion, villager])("$name", ({ name, states }) => {
  function scene() {
    const world = hamlet(crates);
    const script = SCENES[name](world);
    return { ...world, beforeTick: (tick) => script[tick]?.() };
  }

  it("carries on exactly from a save at any tick, in each mood, with no warning", () => {
    const { ai, beforeTick, play } = scene();
    const moods = play(6, () => (beforeTick(ai.tick + 1), ai.brains().map(({ mood }) => mood)));
    expect(new Set(moods.flat())).toEqual(new Set(Object.keys(states)));
    const scenes = [];
    checkSaves(() => scenes[scenes.push(scene()) - 1], { duration: sampled(6000, 2500) });
    expect(scenes.flatMap(({ warnings }) => warnings)).toEqual([]);
  });
});

it.each([
  [spawnZombie, { reach: 0 }, /reach .*above 0/],
  [spawnZombie, { bite: "hard" }, /bite .*function/],
  [spawnRaider, { minRange: 12 }, /minRange .*below maxRange/],
  [spawnRaider, { reloadTime: "soon" }, /reloadTime/],
  [spawnCompanion, {}, /leader is missing/],
  [spawnVillager, { schedule: { 25: "bed" } }, /schedule.*an hour/],
  [spawnVillager, { shedule: {} }, /schedule/],
])("refuses wrong options: %#", (spawn, options, message) => {
  expect(() => spawn(hamlet(), { pose: poseAt(0), ...options })).toThrow(message);
});

it("names the system that the world lacks", () => {
  const world = { ...hamlet(), tactics: undefined, objects: undefined };
  expect(() => spawnRaider(world, { pose: poseAt(0) })).toThrow(/createTactics/);
  expect(() => spawnVillager(world, { pose: poseAt(0) })).toThrow(/createSmartObjects/);
  expect(() => testBrain(villager)).toThrow(/host.objects, from createSmartObjects/);
});

it.each([
  [undefined, [expect.stringMatching(/where its leader does.*same team/)]],
  ["heroes", []],
])("warns if a companion attacks its leader, of the team %s", (team, expected) => {
  const world = hamlet();
  const leader = poseAt(3);
  world.perception.addTarget({ id: "leader", pose: leader, team });
  spawnCompanion(world, { pose: poseAt(0), leader, team });
  world.play(2);
  expect(world.warnings).toEqual(expected);
});
