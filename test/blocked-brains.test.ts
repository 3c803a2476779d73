// The ready brains in a corridor whose middle is shut and opened.
import { createRuntime } from "watchword";
import * as ready from "watchword/guard";
import { createPerception } from "watchword/perception";
import { createMovement, createTileMap, createWalls } from "watchword/space";
import { describe, expect, it, vi } from "vitest";
import { sampled } from "./effort.ts";

const at = (x, y = 0) => ({ x, y });
const box = (x, y, toX, toY, more = {}) => ({ min: at(x, y), max: at(toX, toY), ...more });
const SHELL = [box(-4, -3, 32, -2), box(-4, 2, 32, 3), box(-4, -3, -3, 3), box(31, -3, 32, 3)];
const BRAINS = ["spawnGuard", "spawnSentry", "spawnDrone", "spawnLookout", "spawnStealthGuard"];

/** Each way to shut the corridor at x = 5. */
const GATES = {
  door() {
    const walls = createWalls([...SHELL, box(5, -2, 6, 2, { door: "gate", open: true })]);
    return { walls, shut: () => walls.setOpen("gate", false), open: () => walls.setOpen("gate", true) };
  },
  wall() {
    const walls = createWalls(SHELL);
    return { walls, shut: () => walls.add(box(5, -2, 6, 2, { id: "gate" })), open: () => walls.remove("gate") };
  },
  tile() {
    const walls = createTileMap([".".repeat(34)], { origin: at(-3, -0.5), tiles: { "#": { solid: true } } });
    return { walls, shut: () => walls.set(8, 0, "#"), open: () => walls.set(8, 0, ".") };
  },
};

function corridor(spawn, options, gate = "door") {
  const ai = createRuntime({ tickRate: 10 });
  const { walls, shut, open } = GATES[gate]();
  const world = { ai, movement: createMovement(ai, { walls }), perception: createPerception(ai, { walls }) };
  const thief = at(500);
  world.perception.addTarget({ id: "thief", pose: { position: thief } });
  const said = [];
  const pose = { position: at(0), facing: at(1) };
  const say = (line) => said.push(line);
  const brain = ready[spawn](world, { id: "ada", pose, speed: 3, radius: 0.3, say, ...options });
  /** Plays for some seconds, and returns the least and the greatest x that it has been at. */
  function span(seconds) {
    const xs = Array.from({ length: seconds * 10 }, () => (ai.step(), pose.position.x));
    return [Math.min(...xs), Math.max(...xs)];
  }
  return { ...world, brain, pose, thief, said, shut, open, span };
}

describe.each(Object.keys(GATES))("with a %s", (gate) => {
  describe.each(BRAINS)("%s", (spawn) => {
    it.each(sampled([0, 5], [5]))(
      "stands if it is shut after %i ticks, and carries on each time that it opens",
      (ticks) => {
        const { ai, pose, said, shut, open, span } = corridor(spawn, { route: [at(10), at(0)] }, gate);
        ai.step(ticks);
        for (let time = 0; time < 2; time++) {
          shut();
          span(10);
          const { x } = pose.position;
          expect(span(5)).toEqual([x, x]);
          open();
          expect(span(20)).toEqual([0, 10]);
          while (pose.position.x > 4) ai.step();
        }
        expect(said).toHaveLength(1);
      },
    );

    it("walks the rest of a route that is cut, and then all of it again", () => {
      const { shut, open, span } = corridor(spawn, { route: [at(10), at(3), at(-1)] }, gate);
      shut();
      expect(span(20)).toEqual([-1, 3]);
      open();
      expect(span(30)).toEqual([-1, 10]);
    });

    it("waits when all of its route is cut off, and tries no walk meanwhile", () => {
      const { brain, shut, open, span } = corridor(spawn, { route: [at(10), at(14), at(12)] }, gate);
      shut();
      span(1);
      const asked = [vi.spyOn(brain.host.legs, "moveTo"), vi.spyOn(brain.host.legs, "pathTo")];
      expect([span(30), asked.map(({ mock }) => mock.calls.length)]).toEqual([
        [0, 0],
        [0, 0],
      ]);
      open();
      span(10);
      expect(span(20)).toEqual([10, 14]);
    });

    it("takes up its route after it has been shut out in a chase", () => {
      const { ai, pose, thief, shut, open, span } = corridor(spawn, { route: [at(1), at(0)], range: 20 }, gate);
      thief.x = 12;
      while (pose.position.x < 8) ai.step();
      thief.x = 500;
      shut();
      expect(span(60)[0]).toBeGreaterThan(6);
      open();
      span(10);
      expect(span(10)).toEqual([0, 1]);
    });
  });

  it.each(["spawnGuard", "spawnStealthGuard"])("%s with no route goes back to its post", (spawn) => {
    const { ai, brain, pose, thief, shut, open, span } = corridor(spawn, { range: 20 }, gate);
    thief.x = 12;
    while (pose.position.x < 8) ai.step();
    thief.x = 500;
    shut();
    span(60);
    expect(brain.mood).toBe("return");
    open();
    span(10);
    expect([brain.mood, pose.position]).toEqual(["patrol", at(0)]);
  });

  it("a sentry flees on", () => {
    const { ai, brain, pose, thief, shut, open, span } = corridor("spawnSentry", { halfAngle: Math.PI }, gate);
    shut();
    thief.x = -1;
    ai.step(2);
    brain.signal(ready.damaged, 99);
    thief.x = 500;
    span(10);
    expect(pose.position.x).toBeCloseTo(4.7);
    open();
    expect(span(15)[1]).toBeGreaterThan(20);
  });

  it.each(sampled(BRAINS, ["spawnGuard", "spawnStealthGuard"]))(
    "%s is saved exactly while it waits, and afterwards",
    (spawn) => {
      const scene = () => corridor(spawn, { route: [at(7), at(0)] }, gate);
      const play = ({ ai, shut, open }) => {
        if (ai.tick % 60 === 5) shut();
        if (ai.tick % 60 === 25) open();
        ai.step();
      };
      const [straight, loaded] = [scene(), scene()];
      for (let tick = 0; tick < 150; tick++) {
        loaded.ai.load(JSON.stringify(loaded.ai.save()));
        [straight, loaded].forEach(play);
        expect(loaded.ai.save()).toEqual(straight.ai.save());
      }
    },
  );
});

it.each(BRAINS)("%s sets off once it has a speed", (spawn) => {
  const { brain, said, span } = corridor(spawn, { route: [at(4), at(0)], speed: 0 });
  expect([span(5), said.length]).toEqual([[0, 0], 1]);
  brain.host.legs.speed = 3;
  expect(span(15)).toEqual([0, 4]);
});

const pausing = { wait: "repeat", at: 0, arms: [null] };
it.each([
  ["spawnGuard", "ended"],
  ["spawnSentry", "ended"],
  ["spawnDrone", "ended"],
  [
    "spawnLookout",
    {
      wait: "select of 3",
      data: [false, false, true],
      arms: [{ wait: "sequence of 3", at: 2, arms: [{ wait: "forever" }] }],
    },
  ],
  ["spawnStealthGuard", { wait: "sequence of 2", at: 1, arms: [pausing] }],
])("%s carries on from a save in which it had given up", (spawn, body) => {
  const { ai, shut, open, span } = corridor(spawn, { route: [at(10), at(0)] });
  shut();
  span(1);
  const saved = ai.save();
  saved.brains[0].body = body;
  ai.load(saved);
  expect(span(3)).toEqual([0, 0]);
  open();
  expect(span(20)[1]).toBe(10);
});
