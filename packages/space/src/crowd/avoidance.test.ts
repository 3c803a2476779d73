// Walkers that have a radius, but need not be solid.
import { describe, expect, it } from "vitest";
import { createTileMap, distance } from "../index.ts";
import { Neighbours } from "./neighbours.ts";
import { at, block, box, door, leastGap, play, stage } from "./scene.fixture.ts";

it.each([30, 60, 90, 120, 150, 180])("two that cross at %i° miss each other", (degrees) => {
  const [x, y] = [6 * Math.cos((degrees * Math.PI) / 180), 6 * Math.sin((degrees * Math.PI) / 180)];
  for (const lead of [0, 0.05, 0.2, 0.5]) {
    const agents = [
      { from: at(lead - 6), to: at(6) },
      { from: at(-x, -y), to: at(x, y) },
    ];
    expect(play({ solid: false, agents }).gap).toBeGreaterThan(0.9);
  }
});

it("never waits for another, and does not tremble in a door", () => {
  const agents = block(at(-10, -3), 6, 6, 1, ({ x, y }) => ({ to: at(x + 18, y) }));
  const { seconds, shudder, inWall } = play({ solid: false, walls: door(1.2), agents });
  expect(seconds).toBeLessThan(10);
  expect([shudder < 4, inWall]).toEqual([true, false]);
});

describe.each([false, true])("followers of one point, with solid %s", (solid) => {
  const pack = (point) => block(at(-14, -4), 7, 7, 1.2, () => ({ run: (legs, ai) => legs.follow(() => point(ai)) }));

  it("stop short of each other, on all sides of it, and come to rest", () => {
    const { ai, walkers, gap, shudder } = play({ solid, agents: pack((ai) => at(Math.min(ai.tick / 40, 5))) }, 15);
    const places = walkers.map(({ position }) => ({ ...position }));
    ai.step(30);
    expect(walkers.map(({ position }) => position)).toEqual(
      places.map(({ x, y }) => at(expect.closeTo(x), expect.closeTo(y))),
    );
    expect([gap > 0.85, shudder < 10]).toEqual([true, true]);
    expect(places.filter(({ x }) => x > 5).length).toBeGreaterThan(5);
    expect(Math.max(...places.map((place) => distance(place, at(5))))).toBeLessThan(5);
  });

  it("all get out of a room, though they meet from both sides at its door", () => {
    const run = (legs) => legs.follow(() => at(12));
    const agents = [-7, 2].flatMap((y) => block(at(-2, y), 2, 6, 1, () => ({ run })));
    const { ai, walkers } = stage({ solid, walls: door(1), agents });
    ai.step(1500);
    expect(walkers.filter(({ position }) => position.x < 1)).toEqual([]);
  });

  it("all get through a door one tile wide, with the point in line behind it", () => {
    const rows = Array.from({ length: 11 }, (_, row) => `........${row === 5 ? "." : "#"}.........`);
    const walls = createTileMap(rows, { tiles: { "#": { solid: true } } });
    const agents = block(at(0.6, 1), 6, 3, 1.2, () => ({ run: (legs) => legs.follow(() => at(14, 5.5)) }));
    const { ai, walkers } = stage({ solid, walls, agents });
    ai.step(1200);
    expect(walkers.filter(({ position }) => position.x < 9)).toEqual([]);
  });

  it("do not push the walker that they follow", () => {
    const { ai, walkers } = stage({ solid, agents: [{ from: at(0) }, ...pack(() => at(0))] });
    ai.step(600);
    expect(walkers[0].position).toEqual(at(0));
    expect(leastGap(walkers)).toBeGreaterThan(0.85);
  });
});

it("sets off a horde of 1,000 within 10 ticks, by the road and round a barricade", () => {
  const rows = Array.from({ length: 128 }, (_, y) =>
    Array.from({ length: 128 }, (_, x) => (x === 64 && y > 8 ? "#" : x > 44 && x < 60 && y > 20 ? "~" : ".")),
  );
  const walls = createTileMap(rows, { tiles: { "#": { solid: true }, "~": { cost: 20 } } });
  const run = (legs, ai) => legs.follow(() => at(100, 100 + ai.tick / 20));
  const agents = block(at(2.5, 30.5), 25, 40, 1.5, () => ({ run }));
  const { ai, walkers } = stage({ walls, agents });
  ai.step(10);
  expect(walkers.filter(({ position }, index) => distance(position, agents[index].from) === 0)).toEqual([]);
  const turnsInTime = ({ legs }) => legs.ahead.find(({ x }) => x > 45).y < 22 && legs.ahead.some(({ y }) => y < 9);
  expect(walkers.filter((walker) => !turnsInTime(walker))).toEqual([]);
});

describe("neighbours", () => {
  function pairsOf(places) {
    const neighbours = new Neighbours();
    places.forEach((place, slot) => neighbours.add(slot, ...place));
    neighbours.find(true);
    return Array.from({ length: neighbours.size / 2 }, (_, n) =>
      neighbours.pairs
        .slice(2 * n, 2 * n + 2)
        .sort((a, b) => a - b)
        .join(),
    );
  }

  it("are all the pairs within reach, once each, whatever their sizes", () => {
    const places = Array.from({ length: 300 }, (_, n) => [
      ((n * 37) % 101) - 50,
      ((n * 53) % 97) - 48,
      [0.5, 1.9, 7, 30][n % 50 ? n % 3 : 3],
    ]);
    const near = places.flatMap(([x, y, reach], a) =>
      places.flatMap(([u, v, range], b) =>
        a < b && (x - u) ** 2 + (y - v) ** 2 < (reach + range) ** 2 ? [`${a},${b}`] : [],
      ),
    );
    expect(pairsOf(places).sort()).toEqual(near.sort());
  });

  it("are no more for a heap than a crowd has", () => {
    expect(pairsOf(Array.from({ length: 2000 }, () => [0, 0, 1])).length).toBeLessThan(2000 * 100);
  });
});

it("is not swerved into a wall", () => {
  const walls = [box(-9, 0.45, 9, 1), box(-9, -1, 9, -0.45)];
  const { inWall, late } = play({
    solid: false,
    walls,
    agents: [
      { from: at(-5), to: at(5) },
      { from: at(5), to: at(-5) },
    ],
  });
  expect([inWall, late]).toEqual([false, 0]);
});
