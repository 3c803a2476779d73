import { createRuntime, defineBrain } from "@watchword/core";
import { createTileMap, createWalls } from "@watchword/space";
import { describe, expect, it, vi } from "vitest";
import { createSquad } from "../index.ts";

const at = (x, y = 0) => ({ x, y });
const box = (x, y, toX, toY, more = {}) => ({ min: at(x, y), max: at(toX, toY), ...more });
const idle = defineBrain({ name: "idle", initial: "idle", states: { idle: {} } });

/** Levels of 20 by 20, in which a column can be filled and emptied. */
const LEVELS = {
  doors() {
    const doors = [3, 5].map((x) => box(x + 0.1, 0, x + 0.9, 20, { door: `${x}`, open: true }));
    const walls = createWalls(doors, { bounds: box(0, 0, 20, 20) });
    return { walls, fill: (x, solid) => walls.setOpen(`${x}`, !solid) };
  },
  walls() {
    const walls = createWalls([], { bounds: box(0, 0, 20, 20) });
    return {
      walls,
      fill: (x, solid) => (solid ? walls.add(box(x, 0, x + 1, 20, { id: `${x}` })) : walls.remove(`${x}`)),
    };
  },
  tiles() {
    const walls = createTileMap(Array(20).fill(".".repeat(20)), { tiles: { "#": { solid: true } } });
    function fill(x, solid) {
      for (let row = 0; row < 20; row++) walls.set(x, row, solid ? "#" : ".");
    }
    return { walls, fill };
  },
};

/** One guard, who looks all round, on a search from the level's corner. */
function hunt(level) {
  const ai = createRuntime({ tickRate: 4 });
  const squad = createSquad(ai, { walls: level.walls });
  const pose = { position: at(1.5, 1.5), facing: at(1) };
  const comrade = squad.add(ai.spawn(idle, { id: "ada" }), { pose, range: 30, halfAngle: Math.PI });
  comrade.report(at(0.5, 0.5), 0);
  /** The columns that have any likelihood. */
  const columns = () =>
    [...new Set(squad.likelihood().cells.map(({ position }) => position.x - 0.5))].sort((a, b) => a - b);
  return { ...level, ai, squad, comrade, columns };
}

describe.each(Object.entries(LEVELS))("a search among %s", (_, level) => {
  it("stays inside the bounds", () => {
    const { ai, squad } = hunt(level());
    ai.step(100);
    expect(squad.likelihood().cells).toHaveLength(400);
  });

  it("spreads on, at its own pace, through a way that opens long after it has stopped", () => {
    const { ai, fill, columns } = hunt(level());
    fill(3, true);
    ai.step(100);
    expect(columns()).toEqual([0, 1, 2]);
    fill(3, false);
    ai.step(2);
    expect(columns()).toEqual([0, 1, 2, 3, 4]);
  });

  it("goes on beyond a room that has been cleared", () => {
    const { ai, fill, comrade, columns } = hunt(level());
    fill(3, true);
    ai.step(100);
    comrade.look();
    expect(comrade.nextPlace()).toBeUndefined();
    fill(3, false);
    ai.step(2);
    expect(columns()).toEqual([3, 4]);
    expect(comrade.nextPlace().x).toBeGreaterThan(3);
  });

  it("has no likelihood under a new wall, and sends nobody beyond it", () => {
    const { ai, fill, comrade, columns } = hunt(level());
    ai.step(100);
    fill(3, true);
    comrade.look();
    expect([columns()[0], comrade.nextPlace()]).toEqual([4, undefined]);
  });

  it("is the same after a load on any tick", () => {
    const changes = { 1: [3, true], 2: [5, true], 30: [3, false], 31: [3, true], 40: [5, false], 45: [3, false] };
    const straight = hunt(level());
    for (let tick = 0; tick < 60; tick++) {
      if (changes[tick]) straight.fill(...changes[tick]);
      const loaded = hunt(level());
      loaded.ai.load(JSON.stringify(straight.ai.save()));
      for (const { ai } of [straight, loaded]) ai.step();
      expect([loaded.ai.save(), loaded.squad.likelihood()]).toEqual([straight.ai.save(), straight.squad.likelihood()]);
    }
  });
});

it("looks again only at the ground near a change", () => {
  const { ai, walls, squad } = hunt(LEVELS.walls());
  ai.step(100);
  const rays = vi.spyOn(walls, "between");
  walls.add(box(9, 9, 10, 10));
  ai.step();
  expect(squad.likelihood().cells).toHaveLength(399);
  expect(rays.mock.calls.length).toBeLessThanOrEqual(16 * 4);
});

it("has a tile map's tiles for its cells", () => {
  const { squad } = hunt({ walls: createTileMap(["..", ".."], { tileSize: 32, origin: at(-8, -8) }) });
  expect(squad.likelihood()).toEqual({ cellSize: 32, cells: [{ position: at(8, 8), likelihood: 1 }] });
});
