import { deflateSync } from "node:zlib";
import { createWalls } from "@watchword/space";
import fc from "fast-check";
import { expect, it } from "vitest";
import { sampled, settings } from "../../../test/effort.ts";
import { LevelError } from "./index.ts";
import { entity, field, layer, ldtk, ldtkLevel, objects, open, tmj, tmx } from "./levels.fixture.ts";

const packed = deflateSync(Uint32Array.of(1, 2, 3, 0)).toString("base64");
const route = {
  name: "guard",
  x: 1,
  y: 2,
  polyline: [
    { x: 0, y: 0 },
    { x: 5, y: 5 },
  ],
  properties: [{ name: "speed", value: 2 }],
};
const tiles = [{ id: 0, objectgroup: { objects: [{ width: 4, height: 4, ellipse: true }] } }];

const SAMPLES = {
  tmx: tmx(
    `<group offsetx="3">${layer("Walls", packed, 'encoding="base64" compression="zlib"')}</group>` +
      layer("Ground", "1,2,3,0") +
      objects("Solid", '<object gid="3" rotation="30"/><object name="guard"><polygon points="0,0 4,4 0,4"/></object>'),
    { orientation: "hexagonal", hexsidelength: 8 },
  ),
  tmj: JSON.stringify(
    tmj(
      [
        { type: "tilelayer", name: "Walls", chunks: [{ x: -2, y: 0, width: 2, height: 1, data: [1, 2] }] },
        { type: "objectgroup", name: "Actors", objects: [route, { gid: 1, name: "player", x: 3 }] },
      ],
      { orientation: "isometric", infinite: true, tilesets: [{ firstgid: 1, tilewidth: 8, tileheight: 8, tiles }] },
    ),
  ),
  ldtk: JSON.stringify(
    ldtk({
      levels: [
        ldtkLevel("Yard", [
          entity("Mob", "a", [4, 16], field("patrol", "Array<Point>", [{ cx: 1, cy: 1 }])),
          entity("Guard", "b", [4, 16], field("next", "EntityRef", { entityIid: "a" })),
        ]),
      ],
    }),
  ),
  map: "type octile\nheight 2\nwidth 3\nmap\n.@T\nG@W",
};

const TOKEN = /"[^"]*"|[\w.@]+|[^]/g;
const ODD = [
  "",
  "null",
  "-1",
  "0",
  "1e308",
  "0.5",
  "[]",
  "{}",
  "[null]",
  '""',
  '"1e308"',
  '"-1"',
  '"__proto__"',
  "true",
  "<",
  "\n",
];

it.each(Object.entries(SAMPLES))("gives a sound level or a clear refusal for a damaged %s", async (_, sample) => {
  const edits = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.constantFrom(...ODD)), { minLength: 1, maxLength: 2 });
  const property = fc.asyncProperty(edits, async (changes) => {
    const tokens = sample.match(TOKEN);
    const values = [...tokens.keys()].filter(
      (index) => /^["\w.@]/.test(tokens[index]) && !/[:=]/.test(tokens[index + 1]),
    );
    for (const [place, token] of changes) tokens[values[place % values.length]] = token;
    const result = await open(tokens.join("")).catch((error) => error);
    if (result instanceof Error) {
      expect(result).toBeInstanceOf(LevelError);
      expect(result.message).toMatch(/^maps\/a[,:] [^\n]+$/);
      expect(result.message).not.toMatch(/Cannot |is not a function|is not iterable|Invalid (typed )?array|call stack/);
    } else {
      createWalls([result.bounds, ...result.walls]);
      expect(result.walls.length + result.warnings.length).toBeGreaterThan(0);
    }
  });
  await fc.assert(property, settings(400));
});

it.each(Object.entries(SAMPLES))("refuses a %s that is cut short anywhere", async (_, sample) => {
  await open(sample);
  for (let length = 0; length < sample.length; length += sampled(1, 5)) {
    await expect(open(sample.slice(0, length))).rejects.toBeInstanceOf(LevelError);
  }
});

it("covers exactly the solid cells with boxes that do not overlap", async () => {
  const property = fc.asyncProperty(fc.array(fc.nat(1), { minLength: 36, maxLength: 36 }), async (data) => {
    const { walls } = await open(tmj([{ type: "tilelayer", name: "Walls", width: 6, height: 6, data }]));
    const covering = (x, y) => walls.filter(({ min, max }) => min.x < x && x < max.x && min.y < y && y < max.y);
    expect(data.map((_, index) => covering((index % 6) * 16 + 8, Math.floor(index / 6) * 16 + 8).length)).toEqual(data);
  });
  await fc.assert(property, settings(400));
});
