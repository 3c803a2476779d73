import { distance } from "@watchword/space";
import { expect, it } from "vitest";
import { spawnZombie } from "../index.ts";
import { at, box, FAR_AWAY, hamlet, poseAt } from "./hamlet.fixture.ts";

const horde = (world, count, options) =>
  Array.from({ length: count }, (_, y) => spawnZombie(world, { pose: poseAt(0, y), ...options }));
const placeOf = (brain) => brain.host.pose.position;

it("wanders with its pack", () => {
  const world = hamlet();
  const zombies = horde(world, 5);
  world.play(30);
  expect(distance(placeOf(zombies[0]), at(0))).toBeGreaterThan(5);
  expect(Math.max(...zombies.map((other) => distance(placeOf(other), placeOf(zombies[0]))))).toBeLessThan(8);
});

it("makes for a shot, breaks through a barricade a blow a second, and roams on", () => {
  const world = hamlet([box(3, -50, 4, 50, { id: "gate", breach: 5 })]);
  const blows = [];
  const smash = ({ id }) => blows.push(world.ai.now()) === 3 && world.walls.remove(id);
  const [zombie] = horde(world, 1, { smash });
  world.perception.noise({ source: "player", position: at(8), loudness: 1 });
  world.play(10);
  expect([placeOf(zombie), blows.length, blows[1] - blows[0] >= 1000]).toEqual([at(8), 3, true]);
  world.play(2);
  expect(world.log).toEqual(["investigate", "roam"]);
});

it("pays no heed to its own kind's noise", () => {
  const world = hamlet();
  horde(world, 1, { team: "dead" });
  world.perception.addTarget({ id: "moaner", team: "dead", pose: poseAt(4) });
  world.perception.noise({ source: "moaner", position: at(4), loudness: 1 });
  world.play(1);
  expect(world.log).toEqual([]);
});

it("surrounds and bites, and goes to where it lost its prey", () => {
  const world = hamlet([], { solid: true });
  const biters = new Set();
  const zombies = [0, 1, 2, 3].map((y) => spawnZombie(world, { pose: poseAt(0, y), bite: () => biters.add(y) }));
  world.putPlayer(at(5, 1));
  world.play(12);
  expect(biters.size).toBe(4);
  expect(zombies.some((zombie) => placeOf(zombie).x > 5.5)).toBe(true);
  world.putPlayer(FAR_AWAY);
  world.play(1.5);
  expect(zombies.map(({ mood, blackboard }) => [mood, blackboard.lure])).toEqual(
    Array(4).fill(["investigate", at(5, 1)]),
  );
});

it("bites no faster for prey that flickers in and out of view, and not through glass", () => {
  function bitesIn(walls) {
    const world = hamlet(walls);
    let bites = 0;
    horde(world, 1, { bite: () => bites++ });
    world.play(5, () => world.putPlayer(world.ai.tick % 4 < 2 ? at(1) : FAR_AWAY));
    return bites;
  }
  expect(bitesIn([])).toBeLessThanOrEqual(5);
  expect(bitesIn([])).toBeGreaterThan(0);
  expect(bitesIn([box(0.5, -50, 0.6, 50, { glass: true })])).toBe(0);
});
