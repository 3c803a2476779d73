import fc from "fast-check";
import { describe, expect, it, onTestFinished } from "vitest";
import { createPaths, createWalls } from "../index.ts";
import { bruteForce } from "./brute-force.fixture.ts";
import { ChangingField } from "./changing-field.ts";
import { ChangingNavigator } from "./changing-navigator.ts";
import { isFree } from "./nearest.ts";
import { StackTree } from "./stack-tree.ts";

const at = (x, y) => ({ x, y });
const box = (x0, y0, x1, y1) => ({ min: at(x0, y0), max: at(x1, y1) });
const diamond = (x, y, size) => ({ polygon: [at(x - size, y), at(x, y - size), at(x + size, y), at(x, y + size)] });

function run(navigator, from, goal) {
  let way;
  const { steps } = navigator.search([from], { goal, nearest: false, breach: false }, (_, found) => (way = found));
  const work = [...steps].reduce((sum, step) => sum + step, 0);
  return { ...way, work };
}

/** Each makes the wall at a share of the way through its heap. */
const HEAPS = {
  identical: () => box(0, 0, 5, 5),
  nested: (t) => box(-t, -t, 5 + t, 5 + t),
  staggered: (t) => box(t, 0, 5 + t, 5),
  diagonal: (t) => box(t, t, 5 + t, 5 + t),
  slanted: (t) => ({ polygon: [at(t, 0), at(5 + t, 5)] }),
  fanned: (t) => ({ polygon: [at(5 * t, 0), at(5 - 5 * t, 5)] }),
  polygons: (t) => diamond(2 + t, 2.5, 3),
};
const heapOf = (kind, count) => Array.from({ length: count }, (_, n) => HEAPS[kind](n / count));

describe("walls that lie on one another", () => {
  it.each(Object.keys(HEAPS))("%s: three times as many take about three times the work", (kind) => {
    const { some } = StackTree.prototype;
    let looks;
    onTestFinished(() => void (StackTree.prototype.some = some));
    StackTree.prototype.some = function (opens, test, stacks) {
      looks += stacks?.length ?? 1;
      return some.call(this, opens, test, stacks);
    };
    const [few, many] = [70, 210].map((count) => {
      looks = 0;
      const navigator = new ChangingNavigator(createWalls(heapOf(kind, count)), 0.3);
      return { setUp: looks, ...run(navigator, at(-8, 2), at(14, 3)) };
    });
    expect(many.setUp / few.setUp).toBeLessThan(5);
    expect(many.work / few.work).toBeLessThan(4);
    expect(many.cost).toBeCloseTo(few.cost, 1);
  });

  it("are gone round as by brute force, and shut a way or open it, while they come and go", () => {
    const outcomes = { found: 0, unreachable: 0 };
    const point = fc.record({ x: fc.integer({ min: -4, max: 9 }), y: fc.integer({ min: -4, max: 9 }) });
    const kinds = fc.constantFrom("nested", "staggered", "diagonal", "slanted", "fanned");
    fc.assert(
      fc.property(kinds, fc.nat(), fc.array(point, { minLength: 3, maxLength: 3 }), (kind, pick, points) => {
        const heap = heapOf(kind, kind === "slanted" || kind === "fanned" ? 36 : 70);
        const walls = createWalls([...heap, box(2, -9, 2.2, 2.4)], { bounds: box(-5, -5, 10, 10) });
        const navigator = new ChangingNavigator(walls, 0.3);
        const gate = walls.add(box(2.6, 2.6, 2.8, 19));
        for (const removed of [[], [gate, `wall-0`, `wall-${pick % heap.length}`]]) {
          for (const id of removed) walls.remove(id);
          const field = new ChangingField(walls, 0.3);
          const starts = points.map(({ x, y }) => at(x + 0.41, y + 0.53)).filter((start) => isFree(field, start));
          bruteForce(field, starts, at(9, 1)).forEach((cost, index) => {
            const way = run(navigator, starts[index], at(9, 1));
            expect(way).toEqual(run(new ChangingNavigator(walls, 0.3), starts[index], at(9, 1)));
            expect(navigator.connects(starts[index], at(9, 1))).toBe(cost < Infinity);
            expect(way.cost).toBeCloseTo(cost, 5);
            outcomes[way.status]++;
          });
        }
      }),
      { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 4), endOnFailure: true },
    );
    expect(Math.min(outcomes.found, outcomes.unreachable)).toBeGreaterThan(1);
  });
});

describe("a long way among thousands of small walls", () => {
  const litter = fc
    .sample(fc.noBias(fc.tuple(fc.nat(149), fc.nat(149))), { seed: 1, numRuns: 2300 })
    .map(([x, y]) => box(x, y, x + 1, y + 1));
  const [from, to] = [at(-2, 30), at(152, 110)];

  /** A search for several starts is exact. */
  function shortest(radius) {
    let cost;
    const query = { goal: to, nearest: false, breach: false };
    const navigator = new ChangingNavigator(createWalls(litter), radius);
    const work = [...navigator.search([from, from], query, (_, way) => (cost = way.cost)).steps];
    return { cost, work: work.reduce((sum, step) => sum + step, 0) };
  }

  it("is within 5% of the shortest, for a fraction of the work", () => {
    const [way, exact] = [run(new ChangingNavigator(createWalls(litter), 0.4), from, to), shortest(0.4)];
    expect(way.cost / exact.cost).toBeLessThan(1.05);
    expect(way.work).toBeLessThan(exact.work / 4);
  });

  it("is the shortest for a walker without a radius", () => {
    expect(createPaths(litter).find(from, to).cost).toBeCloseTo(shortest(0).cost, 6);
  });
});
