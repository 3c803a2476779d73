import fc from "fast-check";
import { expect, it } from "vitest";
import { settings } from "../../../test/effort.ts";
import { placeTag } from "./tag-place.ts";

const LEVEL = { x: 1280, y: 704 };
const point = (min, max) =>
  fc.record({ x: fc.integer({ min: min.x, max: max.x }), y: fc.integer({ min: min.y, max: max.y }) });

it("keeps a tag of any size inside the level, and off its owner and the thief", () => {
  const cases = [
    point({ x: 60, y: 20 }, { x: 500, y: 130 }),
    point({ x: 0, y: 0 }, LEVEL),
    point({ x: -150, y: -150 }, { x: 150, y: 150 }),
  ];
  const property = fc.property(...cases, (tag, owner, offset) => {
    const thief = { x: owner.x + offset.x, y: owner.y + offset.y };
    const { x, y } = placeTag(tag, owner, thief, LEVEL);
    const covers = (figure) =>
      figure.x > x - 16 && figure.x < x + tag.x + 16 && figure.y > y - 16 && figure.y < y + tag.y + 16;
    expect([covers(owner), covers(thief)]).toEqual([false, false]);
    expect(Math.min(x, y, LEVEL.x - x - tag.x, LEVEL.y - y - tag.y)).toBeGreaterThanOrEqual(0);
  });
  fc.assert(property, settings(4000));
});
