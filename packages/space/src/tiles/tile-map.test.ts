import { describe, expect, it } from "vitest";
import { Blocked, createPaths, createTileMap, untilReachable } from "../index.ts";
import { at, box, town } from "../movement/town.fixture.ts";

const tiles = {
  "#": { solid: true },
  "~": { cost: 3, speed: 0.5 },
  B: { solid: true, breach: 8 },
  G: { solid: true, glass: true, muffle: 0.2 },
};

describe("createTileMap", () => {
  it("blocks sight between diagonal tiles, but not through glass, and muffles once for each run", () => {
    const diagonal = createTileMap([".#", "#."], { tiles });
    expect([diagonal.blocked(at(0, 0), at(2, 2)), diagonal.blocked(at(2, 2), at(0, 0))]).toEqual([true, true]);
    const map = createTileMap([".G.###.#."], { tiles });
    expect([2.5, 3].map((x) => map.blocked(at(0.5, 0.5), at(x, 0.5)))).toEqual([false, true]);
    expect([2.5, 6.5, 8.5].map((x) => map.carry(at(0.5, 0.5), at(x, 0.5)))).toEqual([0.8, 0.4, 0.2]);
    expect(map.list).toEqual([box(1, 0, 2, 1, { glass: true, muffle: 0.2 }), box(3, 0, 6, 1), box(7, 0, 8, 1)]);
  });

  it("copies typed rows, and lies where it is told to with y up", () => {
    const rows = [Uint8Array.of(0, 0, 0)];
    const map = createTileMap(rows, {
      tiles: { 1: { solid: true } },
      tileSize: 2,
      origin: { x: 10, y: 1, z: 20 },
      up: "y",
    });
    const ends = [map.centreOf(0, 0), map.centreOf(2, 0)];
    expect(createPaths(map).find(...ends)).toEqual({ status: "found", points: ends, cost: 4 });
    map.set(1, 0, 1);
    expect([map.get(1, 0), rows[0][1], map.blocked(...ends)]).toEqual([1, 0, true]);
    expect([map.tileAt({ x: 13, y: 0, z: 21 }), map.tileAt(at(13, 21))]).toEqual([{ column: 1, row: 0 }, undefined]);
  });

  it("refuses bad input at the call", () => {
    expect(() => createTileMap(["🌲.", "..."])).toThrow("rows[1] has 3 tiles, but rows[0] has 2");
    expect(() => createTileMap(["."], { tiles: { a: { soild: true } } })).toThrow('unknown key "soild"');
    expect(() => createTileMap(["."], { tiles: { a: { cost: 0 } } })).toThrow("cost is 0, but must be more than 0");
    expect(() => createTileMap(["."]).set(0, 1, "#")).toThrow("set: row is 1");
    expect(() => createTileMap(Array(5000).fill(".".repeat(5000)))).toThrow("The limit is 16777216");
  });
});

describe("walking on a tile map", () => {
  const walk = (rows, run) => {
    const map = createTileMap(rows, { tiles });
    const world = town({ walls: map });
    return { map, ...world, ...world.walker(at(0.5, 0.5), run, { speed: 1, radius: 0.3 }) };
  };
  const step = (ai, ticks) => Array.from({ length: ticks }, () => ai.update(100));

  it("is slower in mud", () => {
    const [dry, muddy] = ["....", ".~~."].map((row) => walk([row], (legs) => legs.moveTo(at(3.5, 0.5))));
    for (const { ai } of [dry, muddy]) step(ai, 60);
    expect(Math.abs(muddy.arrivals[0] - dry.arrivals[0] - 20)).toBeLessThanOrEqual(1);
  });

  it("stops at a tile to breach, and goes on once that has gone", () => {
    let by;
    const { ai, map, position, errors } = walk(["..B.."], function* (legs) {
      try {
        yield* legs.moveTo(at(4.5, 0.5), { breach: true });
      } catch (error) {
        by = error instanceof Blocked && error.by;
      }
      yield* untilReachable(legs, at(4.5, 0.5));
      yield* legs.moveTo(at(4.5, 0.5));
    });
    step(ai, 30);
    expect(by).toEqual({ column: 2, row: 0 });
    expect(position.x).toBeCloseTo(1.7);
    map.set(2, 0, ".");
    step(ai, 40);
    expect([position, errors]).toEqual([at(4.5, 0.5), []]);
  });

  it("moves a walker out of a tile that is set on it, and a load takes that back", () => {
    const { ai, map, position } = walk(["...", ".#."], (legs) => legs.follow(() => at(0.5, 0.5)));
    map.set(1, 1, ".");
    step(ai, 2);
    const save = ai.save();
    map.set(0, 0, "#");
    map.set(1, 1, "#");
    step(ai, 1);
    expect(Math.max(position.x, position.y)).toBeCloseTo(1.3);
    ai.load(save);
    expect([map.get(0, 0), map.get(1, 1), map.list]).toEqual([".", ".", []]);
  });
});
