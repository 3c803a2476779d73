import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { sampled, settings } from "../../../../test/effort.ts";
import { createPaths, createWalls, distance } from "../index.ts";
import { bruteForce } from "./brute-force.fixture.ts";
import { Field } from "./field.ts";
import { isFree } from "./nearest.ts";
import { Regions } from "./regions.ts";

const at = (x, y = 0) => ({ x, y });
const box = (x0, y0, x1, y1, rest) => ({ min: at(x0, y0), max: at(x1, y1), ...rest });
const lengthOf = (points) => points.reduce((sum, point, index) => sum + distance(points[index - 1] ?? point, point), 0);
const rounded = (points) => points.map(({ x, y }) => [x, y].map((value) => Math.round(value * 1e4) / 1e4 + 0));
/** Four walls round the square from 10 to 20. */
const room = (door) => [box(9, 9, 21, 10), box(9, 20, 21, 21), box(20, 10, 21, 20), box(9, 10, 10, 20, door)];

describe("find", () => {
  it("goes straight where it can, and otherwise the short way round, a radius off", () => {
    const paths = createPaths([box(4, -1, 6, 5)], { radius: 0.5 });
    expect(paths.find(at(0, 9), at(9, 7))).toEqual({
      status: "found",
      points: [at(0, 9), at(9, 7)],
      cost: Math.sqrt(85),
    });
    expect(rounded(paths.find(at(0), at(10)).points)).toEqual([
      [0, 0],
      [3.5, -1.5],
      [6.5, -1.5],
      [10, 0],
    ]);
  });

  it.each([
    [0, "found"],
    [0.49, "found"],
    [0.5, "found"],
    [0.51, "unreachable"],
  ])("takes a radius of %d through a gap of 1: %s", (radius, status) => {
    const walls = [...room().slice(0, 3), box(9, 10, 10, 14), box(9, 15, 10, 20)];
    expect(createPaths(walls, { radius }).find(at(0), at(15, 18)).status).toBe(status);
  });

  it("slips between no two walls that touch at a corner", () => {
    const { points } = createPaths([box(0, 1, 1, 2), box(1, 0, 2, 1)]).find(at(0.5, 0.5), at(1.5, 1.5));
    expect(lengthOf(points)).toBeCloseTo(2 + Math.SQRT2);
  });

  it("knows an unreachable goal within a budget too small for any search, and can go as near as possible", () => {
    const litter = Array.from({ length: 2000 }, (_, n) =>
      box(30 + (n % 50) * 3, Math.floor(n / 50) * 3, 31 + (n % 50) * 3, 1 + Math.floor(n / 50) * 3),
    );
    const paths = createPaths([...room(), ...litter], { radius: 0.4 });
    expect(paths.find(at(200, 50), at(15, 18), { budget: 10 })).toEqual({
      status: "unreachable",
      points: [],
      cost: Infinity,
    });
    const near = paths.find(at(200, 50), at(15, 18), { nearest: true });
    expect([near.status, rounded(near.points).at(-1)]).toEqual(["partial", [15, 21.4]]);
    expect(rounded(paths.find(at(15, 15), at(90, 90), { nearest: true }).points).at(-1)).toEqual([19.6, 19.6]);
    const cut = paths.find(at(200, 50), at(25, 90), { budget: 300 });
    expect([cut.status, cut.points[0], cut.points.at(-1).x < 200]).toEqual(["partial", at(200, 50), true]);
  });

  it("moves a start or goal out of a wall, but not a goal that lies deep in one", () => {
    const diamond = { polygon: [at(20, -5), at(25), at(20, 5), at(15)] };
    const paths = createPaths([box(4, -9, 8, 9), diamond], { radius: 0.5 });
    expect(rounded(paths.find(at(4.2), at(0)).points)).toEqual([
      [3.5, 0],
      [0, 0],
    ]);
    expect(rounded(paths.find(at(0), at(4.2)).points)).toEqual([
      [0, 0],
      [3.5, 0],
    ]);
    expect(paths.find(at(0), at(3.6, 9.4)).points.at(-1)).toEqual(at(3.6, 9.4));
    expect([at(6), at(20), at(22.4, 2.4)].map((goal) => paths.find(at(0), goal).status)).toEqual([
      "unreachable",
      "unreachable",
      "found",
    ]);
  });

  it.each([0.2, 0.3, 0])("moves a start at %d out of a narrow corridor by its mouth, and not through its side", (y) => {
    const sides = [box(0, -0.05, 10, 0), { polygon: [at(0, 0.4), at(10, 0.4)] }];
    const start = at(3, y);
    expect(rounded(createPaths(sides, { radius: 0.5 }).find(start, at(-4, y)).points)[0]).toEqual([-0.5, y]);
  });

  it("finds no way into or out of a sealed closet that is too narrow to stand in", () => {
    const closet = [box(0, -0.05, 1, 0), box(0, 0.4, 1, 0.45), box(-0.05, 0, 0, 0.4), box(1, 0, 1.05, 0.4)];
    const paths = createPaths(closet, { radius: 0.5 });
    const [inside, outside] = [at(0.5, 0.2), at(0.5, 5)];
    expect([paths.find(outside, inside).status, paths.find(inside, outside).status]).toEqual([
      "unreachable",
      "unreachable",
    ]);
    expect(paths.find(outside, inside, { nearest: true }).status).toBe("partial");
    expect(paths.find(inside, outside, { nearest: true })).toEqual({ status: "partial", points: [inside], cost: 0 });
  });

  it("moves a start out of the seam between two walls, but not through a third", () => {
    const paths = createPaths([box(0, -9, 3, 0), box(0, 0, 3, 9), box(-0.2, -9, -0.1, 9)], { radius: 0.5 });
    expect(rounded(paths.find(at(0.5), at(9)).points)[0]).toEqual([3.5, 0]);
  });

  it.each([0, 0.1, 0.4])("moves either end out of the corner tile of a room, at radius %d", (radius) => {
    const ring = [0, 1, 2, 3, 5, 6, 7, 8].map((n) => [n % 3, Math.floor(n / 3)]);
    const boxes = ring.map(([x, y]) => box(x, y, x + 1, y + 1));
    const polygons = ring.map(([x, y]) => ({ polygon: [at(x, y), at(x + 1, y), at(x + 1, y + 1), at(x, y + 1)] }));
    const [middle, sunk] = [at(1.5, 1.5), at(0.95, 0.99)];
    for (const paths of [createPaths(boxes, { radius }), createPaths(polygons, { radius })]) {
      const ends = [paths.find(middle, sunk).points.at(-1), paths.find(sunk, middle).points[0]];
      expect(rounded(ends.filter(Boolean))).toEqual(Array(2).fill([1 + radius, 1 + radius]));
    }
  });

  it.each([0, 0.4])("takes slices that touch for one thick wall, at radius %d", (radius) => {
    const slices = Array.from({ length: 40 }, (_, n) => box(5 + n * 0.1, -9, 5 + n * 0.1 + 0.1, 9));
    const paths = createPaths(slices, { radius });
    expect(rounded(paths.find(at(0), at(5.85)).points).at(-1)).toEqual([5 - radius, 0]);
    expect(rounded(paths.find(at(5.85), at(0)).points)[0]).toEqual([5 - radius, 0]);
    expect(paths.find(at(0), at(6.15)).status).toBe("unreachable");
  });

  it("takes doors as they are, and glass for a wall", () => {
    const walls = createWalls(room({ door: "gate" }));
    const paths = createPaths(walls, { radius: 1 });
    const status = (open) => (walls.setOpen("gate", open), paths.find(at(30, 15), at(15, 15)).status);
    expect([false, true, false].map(status)).toEqual(["unreachable", "found", "unreachable"]);
    expect(createPaths(room({ glass: true })).find(at(0), at(15, 15)).status).toBe("unreachable");
  });

  it("works on the xz plane with y up, and climbs evenly", () => {
    const { points } = createPaths([{ min: { x: 4, y: 0, z: -3 }, max: { x: 4, y: 2, z: 9 } }], { up: "y" }).find(
      { x: 0, y: 0, z: 0 },
      { x: 8, y: 2, z: 0 },
    );
    expect(points[1]).toEqual({ x: expect.closeTo(4), y: expect.closeTo(1), z: expect.closeTo(-3) });
  });

  it("refuses bad input", () => {
    expect(() => createPaths([], { radius: -1 })).toThrow("radius is -1");
    expect(() => createPaths([]).find(at(NaN), at(0))).toThrow("from.x is NaN");
    expect(createPaths([]).find(at(1), at(1))).toEqual({ status: "found", points: [at(1), at(1)], cost: 0 });
  });
});

it("finds the shortest way that brute force does, or knows that there is none, and keeps the radius clear", () => {
  const whole = fc.integer({ min: 0, max: 20 });
  const point = fc.record({ x: whole, y: whole });
  const wall = fc.oneof(
    {
      weight: 4,
      arbitrary: fc
        .tuple(point, fc.nat(9), fc.nat(1), fc.boolean())
        .map(([{ x, y }, a, b, flip]) => box(x, y, x + (flip ? a : b), y + (flip ? b : a))),
    },
    fc
      .tuple(point, fc.array(fc.record({ x: fc.nat(7), y: fc.nat(7) }), { minLength: 2, maxLength: 4 }))
      .map(([from, steps]) => ({ polygon: steps.map(({ x, y }) => at(from.x + x, from.y + y)) })),
  );
  const door = fc.constantFrom({}, {}, {}, {}, { door: "shut" }, { door: "open", open: true });
  const fence = [box(-2, -2, 22, -1), box(-2, 21, 22, 22), box(-2, -1, -1, 21)];
  const outcomes = { found: 0, unreachable: 0 };

  fc.assert(
    fc.property(
      fc.array(fc.tuple(wall, door), { minLength: 8, maxLength: 30, size: "max" }),
      fc.constantFrom(0, 0.3, 0.77),
      fc.array(point, { minLength: 6, maxLength: 6 }),
      (parts, radius, ends) => {
        const walls = createWalls([...fence, ...parts.map(([wall, door]) => ({ ...wall, ...door }))]);
        const [paths, field] = [createPaths(walls, { radius }), new Field(walls, radius)];
        const regions = new Regions(field, () => true);
        const [from, ...goals] = ends.map(({ x, y }) => at(x + 0.41, y + 0.53)).filter((end) => isFree(field, end));
        const costs = from ? bruteForce(field, goals, from) : [];
        for (const to of goals) {
          const { status, points } = paths.find(from, to);
          const expected = costs[goals.indexOf(to)];
          outcomes[status]++;
          expect([status, regions.between(from, to) === 0]).toEqual(
            expected < Infinity ? ["found", true] : ["unreachable", false],
          );
          if (status === "found") expect(lengthOf(points)).toBeCloseTo(expected, 5);
          else
            expect(distance(paths.find(from, to, { nearest: true }).points.at(-1), to)).toBeLessThanOrEqual(
              distance(from, to),
            );
          // Lines drawn a radius to either side of the path, and along it, touch no wall.
          for (const [index, b] of points.slice(1).entries()) {
            const a = points[index];
            const share = (radius * 0.999) / (distance(a, b) || 1);
            for (const side of [-share, 0, share]) {
              const shift = ({ x, y }) => at(x - (b.y - a.y) * side, y + (b.x - a.x) * side);
              expect(walls.between(shift(a), shift(b))).toEqual([]);
            }
          }
        }
      },
    ),
    settings(300),
  );
  expect(Math.min(outcomes.found, outcomes.unreachable)).toBeGreaterThan(sampled(20, 0));
});
