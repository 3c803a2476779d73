import fc from "fast-check";
import { expect, it } from "vitest";
import { sampled, settings } from "../../../../test/effort.ts";
import { createPaths, createWalls } from "../index.ts";
import { bruteForce } from "./brute-force.fixture.ts";
import { ChangingNavigator } from "./changing-navigator.ts";
import { ChangingField } from "./changing-field.ts";
import { isFree } from "./nearest.ts";

const at = (x, y = 0) => ({ x, y });
const box = (x0, y0, x1, y1, rest) => ({ min: at(x0, y0), max: at(x1, y1), ...rest });

function begin(navigator, starts, goal, breach = false) {
  const ways = [];
  return { ways, ...navigator.search(starts, { goal, nearest: false, breach }, (index, way) => (ways[index] = way)) };
}
function run(...args) {
  const { ways, steps } = begin(...args);
  return { ways, work: [...steps] };
}
const total = ({ work }) => work.reduce((sum, step) => sum + step, 0);

it("finds what brute force does, with the steps of a fresh copy, while walls come and go and doors toggle", () => {
  const point = fc.record({ x: fc.nat(20), y: fc.nat(20) });
  const shape = fc
    .tuple(point, fc.nat(12), fc.nat(2), fc.nat(3))
    .map(([{ x, y }, a, b, kind]) =>
      kind === 0
        ? { polygon: [at(x, y), at(x + a - 6, y + 3 * b)] }
        : box(x, y, x + (kind === 1 ? a : b), y + (kind === 1 ? b : a)),
    );
  const wall = fc
    .tuple(shape, fc.constantFrom({}, {}, { door: "a" }, { door: "b", open: true }))
    .map(([a, b]) => ({ ...a, ...b }));
  const change = fc.tuple(fc.constantFrom("add", "add", "remove", "door"), wall, fc.nat());
  const outcomes = { found: 0, unreachable: 0 };
  fc.assert(
    fc.property(
      fc.array(wall, { maxLength: 20, size: "max" }),
      fc.array(change, { minLength: 8, maxLength: 16 }),
      fc.constantFrom(0, 0.3, 0.77),
      fc.array(point, { minLength: 5, maxLength: 5 }),
      fc.constantFrom({}, { bounds: box(-1, -1, 22, 22) }),
      (level, changes, radius, points, options) => {
        const walls = createWalls(level, options);
        const navigator = new ChangingNavigator(walls, radius);
        const ends = points.map(({ x, y }) => at(x + 0.41, y + 0.53));
        for (const [kind, added, pick] of changes) {
          const early = begin(navigator, [ends[0]], ends[1]);
          const first = [0, 1, 2].flatMap(() => early.steps.next().value ?? []);
          const { version, solids, doors } = walls;
          const door = doors[pick % doors.length];
          if (kind === "add") walls.add(added);
          else if (kind === "remove") walls.remove(solids[pick % solids.length]?.id);
          else if (door) walls.setOpen(door, !walls.isOpen(door));

          const copy = createWalls(level, options);
          for (const key of copy.edits.keys()) copy.edit(key, undefined);
          for (const [key, value] of [...walls.edits].reverse()) copy.edit(key, value);
          expect(copy.list).toEqual(walls.list);
          const fresh = new ChangingNavigator(copy, radius);
          if (first.length === 3 && !walls.changesSince(version).some(early.dependsOn))
            expect({ work: [...first, ...early.steps], ways: early.ways }).toEqual(run(fresh, [ends[0]], ends[1]));

          const field = new ChangingField(copy, radius);
          const [goal, ...starts] = ends.filter((end) => isFree(field, end));
          if (!goal) continue;
          const shared = run(navigator, starts, goal);
          expect(shared).toEqual(run(fresh, starts, goal));
          bruteForce(field, starts, goal).forEach((cost, index) => {
            const alone = run(navigator, [starts[index]], goal);
            expect(alone).toEqual(run(fresh, [starts[index]], goal));
            expect(navigator.connects(starts[index], goal)).toBe(cost < Infinity);
            for (const way of [alone.ways[0], shared.ways[index]]) expect(way.cost).toBeCloseTo(cost, 5);
            outcomes[alone.ways[0].status]++;
          });
        }
      },
    ),
    { ...settings(40), endOnFailure: true },
  );
  expect(Math.min(outcomes.found, outcomes.unreachable)).toBeGreaterThan(sampled(5, 0));
});

it("keeps paths inside the bounds, by the radius", () => {
  const paths = createPaths(createWalls([box(4, 0.5, 5, 8)], { bounds: box(0, 0, 10, 10) }), { radius: 0.4 });
  expect(paths.find(at(1, 1), at(9, 1)).points[1].y).toBeCloseTo(8.4);
  expect(paths.find(at(1, 1), at(-5, 1)).status).toBe("unreachable");
  expect(paths.find(at(1, 1), at(-5, 1), { nearest: true }).points.at(-1).x).toBeCloseTo(0.4);
  expect(paths.find(at(-50, 1), at(2, 1)).points[0].x).toBeCloseTo(0.4);
});

it.each([
  [1, 9],
  [100, 10],
])("breaches a wall that costs %d only if that is cheaper than the way round", (breach, cost) => {
  const walls = createWalls([box(4, -3, 4, 4, { breach, id: "fence" })]);
  const navigator = new ChangingNavigator(walls, 0);
  expect(run(navigator, [at(0)], at(8), true).ways[0].cost).toBeCloseTo(cost);
  expect(navigator.firstBarrier(at(0), at(8))).toEqual({ by: { id: "fence" }, share: expect.closeTo(0.5) });
});

it("does work in proportion to a row of walls whose ends line up, and turns only at its ends", () => {
  const [few, many] = [100, 1000].map((count) => {
    const walls = createWalls(Array.from({ length: count }, (_, n) => box(n * 3, 0, n * 3 + 0.1, 60)));
    return run(new ChangingNavigator(walls, 0.3), [at(1.5, 30)], at(count * 3 - 4.5, 30));
  });
  expect(total(many) / total(few)).toBeLessThan(13);
  expect(many.ways[0].spots).toHaveLength(4);
});

it("leads 300 walkers among 800 open doors to one place within 90 ticks' budget", () => {
  const rooms = Array.from({ length: 400 }, (_, n) => [(n % 20) * 10, Math.floor(n / 20) * 10]);
  const walls = rooms.flatMap(([x, y], n) => [
    ...[
      box(x, y, x + 4, y + 0.5),
      box(x + 6, y, x + 10, y + 0.5),
      box(x, y, x + 0.5, y + 4),
      box(x, y + 6, x + 0.5, y + 10),
    ],
    box(x + 4, y, x + 6, y + 0.5, { door: `north ${n}`, open: true }),
    box(x, y + 4, x + 0.5, y + 6, { door: `west ${n}`, open: true }),
  ]);
  const starts = rooms.slice(100).map(([x, y]) => at(x + 3, y + 7));
  const shared = run(new ChangingNavigator(createWalls(walls), 0.3), starts, at(3, 3));
  expect(shared.ways.filter(({ status }) => status === "found")).toHaveLength(300);
  expect(total(shared)).toBeLessThan(90 * 4000);
});
