import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { settings } from "../../../test/effort.ts";
import { atan2, copy, cos, createWalls, degrees, distance, sin } from "./index.ts";

const box = (x0, y0, x1, y1) => ({ min: { x: x0, y: y0 }, max: { x: x1, y: y1 } });
const blocked = (walls, x0, y0, x1, y1) => createWalls(walls).blocked({ x: x0, y: y0 }, { x: x1, y: y1 });

describe("vectors and angles", () => {
  it("copies coordinates alone, and measures in 2D and 3D", () => {
    expect(copy({ x: 1, y: 2, texture: "guard" })).toStrictEqual({ x: 1, y: 2 });
    expect([distance({ x: 0, y: 0 }, { x: 3, y: 4 }), distance({ x: 0, y: 0 }, { x: 2, y: 3, z: 6 })]).toEqual([5, 7]);
  });

  it("agrees with Math on sines and cosines, and is exact at right angles", () => {
    for (let angle = -20; angle < 20; angle += 0.0137) {
      expect(Math.abs(cos(angle) - Math.cos(angle)) + Math.abs(sin(angle) - Math.sin(angle))).toBeLessThan(5e-15);
    }
    expect([cos(degrees(90)), cos(degrees(180)), sin(degrees(90))].map((value) => value + 0)).toEqual([0, -1, 1]);
  });

  it("agrees with Math on the angle of a direction, to the last bits", () => {
    const close = (y, x) => Math.abs(atan2(y, x) - Math.atan2(y, x)) <= 1e-15 * Math.abs(Math.atan2(y, x)) + 1e-320;
    for (let angle = -4; angle < 4; angle += 0.00137) expect(close(Math.sin(angle), Math.cos(angle))).toBe(true);
    fc.assert(fc.property(fc.double({ noNaN: true }), fc.double({ noNaN: true }), close), { numRuns: 2000 });
  });

  it("gives Math's own angle for axes, diagonals, signed zeros, infinities and NaN", () => {
    const special = [0, -0, 1, -1, Infinity, -Infinity, NaN];
    for (const y of special) for (const x of special) expect(atan2(y, x), `${y}, ${x}`).toBe(Math.atan2(y, x));
  });
});

describe("walls", () => {
  it.each([
    ["crosses", [-1, 1, 3, 1], true],
    ["ends on an edge", [-1, 1, 0, 1], true],
    ["runs along an edge", [-1, 2, 3, 2], true],
    ["touches a corner", [1, 3, 3, 1], true],
    ["lies inside", [1, 1, 1.5, 1], true],
    ["is a point on a corner", [2, 2, 2, 2], true],
    ["stops short", [-1, 1, -1e-12, 1], false],
    ["passes a corner", [1, 3.000001, 3, 1], false],
  ])("a ray that %s", (_, ray, expected) => expect(blocked([box(0, 0, 2, 2)], ...ray)).toBe(expected));

  it("lets a ray over a box with a height, and never over one without", () => {
    const ray = [
      { x: -1, y: 1, z: 1 },
      { x: 1, y: 1, z: 5.1 },
    ];
    expect(createWalls([{ min: { x: 0, y: 0, z: 0 }, max: { x: 2, y: 2, z: 3 } }]).blocked(...ray)).toBe(false);
    expect(createWalls([box(0, 0, 2, 2)]).blocked(...ray)).toBe(true);
  });

  it("no ray passes between two walls that touch at a corner, either way", () => {
    const walls = [box(-9, 0.3, 0.1, 9), box(0.1, -9, 9, 0.3)];
    const reach = fc.double({ min: 0.01, max: 2, noNaN: true });
    fc.assert(
      fc.property(reach, reach, reach, (dx, dy, scale) => {
        const [from, to] = [
          [0.1 - dx, 0.3 - dy],
          [0.1 + dx * scale, 0.3 + dy * scale],
        ];
        return blocked(walls, ...from, ...to) && blocked(walls, ...to, ...from);
      }),
      settings(3000),
    );
  });

  const cup = [
    [0, 0],
    [6, 0],
    [6, 6],
    [4, 6],
    [4, 2],
    [2, 2],
    [2, 6],
    [0, 6],
  ].map(([x, y]) => ({ x, y }));
  it.each([
    ["lies in its hollow", [3, 3, 3, 9], false],
    ["lies inside it", [1, 1, 5, 1], true],
    ["lies inside it, level with a corner", [1, 2, 1.5, 2], true],
    ["lies outside it, level with an edge", [7, 6, 9, 6], false],
    ["touches the hollow's floor", [3, 9, 3, 2], true],
    ["grazes a corner", [5, 7, 7, 5], true],
  ])("a ray by a concave polygon that %s", (_, [x0, y0, x1, y1], expected) => {
    for (const polygon of [cup, cup.toReversed()]) expect(blocked([{ polygon }], x0, y0, x1, y1)).toBe(expected);
    const upright = createWalls([{ polygon: cup.map(({ x, y }) => ({ x, y: 0, z: y })) }], { up: "y" });
    expect(upright.blocked({ x: x0, y: 50, z: y0 }, { x: x1, y: -3, z: y1 })).toBe(expected);
  });

  it("a polygon blocks what the same box does, both ways", () => {
    const tenth = fc.integer({ min: -9, max: 9 }).map((n) => n / 10);
    const square = [
      {
        polygon: [
          [-0.3, -0.1],
          [0.2, -0.1],
          [0.2, 0.4],
          [-0.3, 0.4],
        ].map(([x, y]) => ({ x, y })),
      },
    ];
    fc.assert(
      fc.property(tenth, tenth, tenth, tenth, (x0, y0, x1, y1) => {
        const expected = blocked([box(-0.3, -0.1, 0.2, 0.4)], x0, y0, x1, y1);
        expect([blocked(square, x0, y0, x1, y1), blocked(square, x1, y1, x0, y0)]).toEqual([expected, expected]);
      }),
      settings(3000),
    );
  });

  it("opens all the parts of a door, and names the doors that there are", () => {
    const parts = [
      { ...box(1, 0, 2, 1), door: "gate" },
      { ...box(3, 0, 4, 1), door: "gate", open: true },
    ];
    const walls = createWalls(parts);
    const ray = [
      { x: 0, y: 0 },
      { x: 9, y: 0 },
    ];
    expect(walls.between(...ray)).toEqual([]);
    walls.setOpen("gate", false);
    expect([walls.between(...ray), walls.carry(...ray)]).toEqual([parts, 0.25]);
    expect(() => walls.setOpen("gaet", true)).toThrow('Did you mean "gate"?');
  });

  it("agrees with clipping by fractions, in 3D", () => {
    const small = fc.integer({ min: -4, max: 4 });
    const point = fc.record({ x: small, y: small, z: small });
    const axes = ["x", "y", "z"];
    fc.assert(
      fc.property(point, point, point, point, (a, b, c, d) => {
        const corner = (pick) => Object.fromEntries(axes.map((axis) => [axis, pick(c[axis], d[axis])]));
        const [min, max] = [corner(Math.min), corner(Math.max)];
        // Every place at which the segment can enter the box is a whole number of 840ths along it.
        const inside = (step) =>
          axes.every(
            (k) =>
              a[k] * 840 + (b[k] - a[k]) * step >= min[k] * 840 && a[k] * 840 + (b[k] - a[k]) * step <= max[k] * 840,
          );
        return (
          createWalls([{ min, max }]).blocked(a, b) === Array.from({ length: 841 }, (_, step) => step).some(inside)
        );
      }),
      settings(3000),
    );
  });

  it.each([
    [[box(2, 0, 1, 1)], /walls\[0\].min.x is 2, but must be at most max.x/],
    [[box(0, NaN, 1, 1)], /walls\[0\].min.y is NaN/],
    [[{ min: { x: 0, y: 0 } }], /walls\[0\].max is missing/],
    [[{ x: 0, y: 0, width: 1, height: 1 }], /walls\[0\] has a width, but no corners. Write \{ min/],
    [box(0, 0, 1, 1), /walls is an object, but must be a list/],
  ])("refuses bad walls: %#", (walls, message) => expect(() => createWalls(walls)).toThrow(message));
});
