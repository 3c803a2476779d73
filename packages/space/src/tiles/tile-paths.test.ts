import { describe, expect, it } from "vitest";
import { createPaths, createTerrain, createTileMap, distance } from "../index.ts";
import { at, box } from "../movement/town.fixture.ts";

const tiles = { "#": { solid: true }, "~": { cost: 3 }, "=": { cost: 0.5 }, B: { solid: true, breach: 4 } };
const costOf = (value) => tiles[value]?.cost ?? 1;

/** The least cost of an 8-way path that cuts no corner. */
function dijkstra(rows, from, to, breach) {
  const floor = (x, y) => rows[y]?.[x] !== undefined && !tiles[rows[y][x]]?.solid;
  const [open, done] = [[[0, ...from]], new Set()];
  while (open.length > 0) {
    const [cost, x, y] = open.sort((a, b) => b[0] - a[0]).pop();
    if (x === to[0] && y === to[1]) return cost;
    if (done.has(`${x} ${y}`)) continue;
    done.add(`${x} ${y}`);
    for (const [u, v] of [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [x + dx, y + dy]))) {
      const extra = floor(u, v) ? 0 : breach && rows[v]?.[u] === "B" ? 4 : undefined;
      if (done.has(`${u} ${v}`) || extra === undefined || (u !== x && v !== y && !(floor(u, y) && floor(x, v))))
        continue;
      open.push([cost + extra + (Math.hypot(u - x, v - y) * (costOf(rows[y][x]) + costOf(rows[v][u]))) / 2, u, v]);
    }
  }
  return Infinity;
}

function run(navigator, starts, query) {
  const ways = [];
  return { work: [...navigator.search(starts, query, (index, way) => (ways[index] = way)).steps], ways };
}

function dice(seed) {
  let state = seed * 7919 + 1;
  return (count) => (state = (state * 48_271) % 2_147_483_647) % count;
}

describe("paths on a tile map", () => {
  it.each([0, 0.3, 0.49])("cost no more than Dijkstra's while the map changes, at radius %d", (radius) => {
    const roll = dice(radius * 100);
    const pick = () => "......##~~=B"[roll(12)];
    const rows = Array.from({ length: 19 }, () => Array.from({ length: 21 }, pick));
    const map = createTileMap(rows, { tiles });
    const paths = createPaths(map, { radius });
    for (let round = 0; round < 60; round++) {
      const [changed, from, to] = [0, 1, 2].map(() => [roll(21), roll(19)]);
      for (const [[x, y], value] of [
        [changed, pick()],
        [from, "."],
        [to, "BB#."[round % 4]],
      ])
        map.set(x, y, (rows[y][x] = value));
      if (rows[from[1]][from[0]] !== ".") continue;
      const breach = roll(2) === 0;
      const { status, points, cost } = paths.find(map.centreOf(...from), map.centreOf(...to), { breach });
      const best = dijkstra(rows, from, to, breach);
      expect(status).toBe(best < Infinity ? "found" : "unreachable");
      expect(cost).toBeLessThanOrEqual(best + 1e-9);
      if (breach || best === Infinity) continue;
      let sum = 0;
      points.slice(1).forEach((b, index) => {
        const a = points[index];
        expect(map.blocked(a, b)).toBe(false);
        for (let part = 0.5; part < 2000; part++) {
          const [x, y] = ["x", "y"].map((axis) => Math.floor(a[axis] + ((b[axis] - a[axis]) * part) / 2000));
          sum += (distance(a, b) / 2000) * costOf(rows[y][x]);
        }
      });
      expect(cost).toBeCloseTo(sum, 1);
    }
  });

  it.each([0, 0.4, 0.8])("are those of a fresh map, for the same work, at radius %d", (radius) => {
    const roll = dice(radius * 10 + 5);
    const pick = () => "....................#~=B"[roll(24)];
    const rows = Array.from({ length: 20 }, () => Array.from({ length: 36 }, pick));
    const map = createTileMap(rows, { tiles });
    const navigator = map.createNavigator(radius);
    const place = () => at(roll(360) / 10, roll(200) / 10);
    const walls = [];
    for (let round = 0; round < 24; round++) {
      const [x, y, corner] = [roll(36), roll(20), place()];
      map.set(x, y, (rows[y][x] = pick()));
      if (round > 8 && round % 2) {
        walls.push({
          id: round,
          polygon: [corner, at(corner.x + roll(9) - 4, corner.y + 3)],
          breach: roll(2) ? 2 : undefined,
        });
        map.add(walls.at(-1));
        if (walls.length > 3) map.remove(walls.shift().id);
      }
      const starts = Array.from({ length: round % 3 ? 1 : 9 }, place);
      const query = { goal: place(), nearest: roll(2) === 0, breach: roll(3) === 0 };
      const result = run(navigator, starts, query);
      expect(result).toEqual(run(createTileMap(rows, { tiles, walls }).createNavigator(radius), starts, query));
      for (const { spots } of query.breach ? [] : result.ways)
        spots.slice(2, -1).forEach((spot, index) => expect(navigator.clear(spots[index + 1], spot)).toBe(true));
    }
  });

  it("lets each walker through only the gaps that it fits", () => {
    const map = createTileMap(["......", "......", "##..##", "......", "......"], { tiles });
    const status = (radius) => createPaths(map, { radius }).find(at(1, 1), at(5, 4)).status;
    expect([0.5, 1, 1.01].map(status)).toEqual(["found", "found", "unreachable"]);
    expect(createPaths(createTileMap([".#", "#."], { tiles })).find(at(0.5, 0.5), at(1.5, 1.5)).status).toBe(
      "unreachable",
    );
  });

  it("finds a doorway between plain walls that no tile's centre is in", () => {
    const walls = [box(0, 3, 3.55, 3.1), box(4.45, 3, 8, 3.1), box(3.55, 3, 4.45, 3.1, { door: "gate", open: true })];
    const map = createTerrain(walls, { bounds: box(0, 0, 8, 6), areas: [box(0, 0, 8, 1, { cost: 2 })] });
    const paths = createPaths(map, { radius: 0.4 });
    expect(paths.find(at(1, 1.5), at(1, 5)).status).toBe("found");
    map.setOpen("gate", false);
    const { status, points } = paths.find(at(1, 1.5), at(1, 5), { nearest: true });
    expect(status).toBe("partial");
    expect(distance(points.at(-1), at(1, 2.6))).toBeLessThan(1e-4);
  });

  it("depends on a far change only if that cuts the goal off", () => {
    const rows = Array.from({ length: 9 }, (_, row) => `${".".repeat(90)}${row === 8 ? "." : "#"}...`);
    const map = createTileMap(rows, { tiles });
    const search = map
      .createNavigator(0.4)
      .search([at(0.5, 0.5)], { goal: at(92.5, 0.5), nearest: false, breach: false }, () => {});
    search.steps.next();
    search.steps.next();
    const dependsOn = (column, row) => (
      map.set(column, row, "#"),
      search.dependsOn(map.changesSince(map.version - 1)[0])
    );
    expect([dependsOn(80, 4), dependsOn(90, 8)]).toEqual([false, true]);
  });

  it("answers 1,000 starts across 128 by 128 tiles within the budget of nine ticks", () => {
    const roll = dice(1);
    const rows = Array.from({ length: 128 }, () => Array.from({ length: 128 }, () => "............#~~B"[roll(16)]));
    const starts = Array.from({ length: 1000 }, () => at(roll(1280) / 10, roll(1280) / 10));
    const query = { goal: at(3.5, 3.5), nearest: true, breach: true };
    const { work, ways } = run(createTileMap(rows, { tiles }).createNavigator(0.3), starts, query);
    expect(ways.filter(Boolean)).toHaveLength(1000);
    expect(work.reduce((sum, each) => sum + each)).toBeLessThan(36_000);
  });
});
