import { expect, it } from "vitest";
import { box, open, refusal } from "./levels.fixture.ts";

const MAP = "type octile\nheight 2\nwidth 3\nmap\n.@T\nG@W\n";

it.each([MAP, MAP.replaceAll("\n", "\r\n")])("merges cells, and puts a border just outside", async (text) => {
  expect(await open(text)).toMatchObject({
    walls: [box(1, 0, 3, 2), box(-1, -1, 4, 0), box(-1, 2, 4, 3), box(-1, 0, 0, 2), box(3, 0, 4, 2)],
    bounds: box(0, 0, 3, 2),
    tileSize: 1,
  });
});

it.each([
  [MAP.slice(0, -2), "row 1 has 2 cells, but the width is 3."],
  [MAP.slice(0, -4), "it has 1 rows, but the height is 2."],
  [MAP.replace("G", "?"), 'cell (0, 1) is "?", but must be one of .GS@OTW.'],
])("refuses a broken map", async (text, problem) => {
  expect(await refusal(open(text))).toBe(`maps/a: ${problem}`);
});
