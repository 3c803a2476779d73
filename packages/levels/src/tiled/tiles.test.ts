import { deflateSync, gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { box, layer, open, points, refusal, tmj, tmx } from "../levels.fixture.ts";

const bytes = Buffer.from(Uint32Array.of(1, 0, 1, 1).buffer);
const packed = (compression, data) =>
  tmx(layer("Walls", Buffer.from(data).toString("base64"), `encoding="base64" compression="${compression}"`));
const ZSTD = [0x28, 0xb5, 0x2f, 0xfd];
const rawZstd = [...ZSTD, 0x20, 16, (16 << 3) | 1, 0, 0, ...bytes];
const flipped = (data, fromEnd) => data.map((byte, index) => (index === data.length - fromEnd ? byte ^ 1 : byte));

describe("tile data", () => {
  it.each([
    ["csv", tmx(layer("Walls", "\n1,0,\n1,1\n"))],
    ["elements", tmx(layer("Walls", '<tile gid="1"/><tile/><tile gid="1"/><tile gid="1"/>', ""))],
    ["base64", packed("", bytes)],
    ["zlib", packed("zlib", deflateSync(bytes))],
    ["gzip", packed("gzip", gzipSync(bytes))],
    ["gzip whose trailer has a wrong size", packed("gzip", flipped(gzipSync(bytes), 4))],
    ["zstd", packed("zstd", rawZstd)],
    ["JSON", tmj([{ type: "tilelayer", name: "Walls", width: 2, height: 2, data: [1, 0, 1, 1] }])],
  ])("is read as %s", async (_, map) => {
    expect((await open(map)).walls).toEqual([box(0, 0, 16, 16), box(0, 16, 32, 32)]);
  });

  it.each([
    ['the compression "lzma" is unknown', packed("lzma", bytes)],
    ["its checksum is wrong", packed("zlib", flipped(deflateSync(bytes), 1))],
    ["its checksum is wrong", packed("gzip", flipped(gzipSync(bytes), 6))],
    ["zlib data is cut short", packed("zlib", deflateSync(bytes).subarray(0, 8))],
    ["gzip data is cut short", packed("gzip", gzipSync(bytes).subarray(0, -1))],
    ["gzip data is cut short", packed("gzip", [])],
    ["it unpacks to 12 bytes, but its cells need 16", packed("zlib", deflateSync(bytes.subarray(4)))],
    ["not one whole frame", packed("zstd", rawZstd.slice(0, -1))],
    ["asks for 1073741824 bytes", packed("zstd", [...ZSTD, 0, 20 << 3, 1, 0, 0])],
    ["more than the 16 bytes", packed("gzip", gzipSync(Buffer.alloc(20_000_000)))],
    ["it has 3 cells, but its size calls for 4", tmx(layer("Walls", "1,1,1"))],
    ['a tile id is "x"', tmx(layer("Walls", "1,1,x,1"))],
    ["base64 data is cut short", tmx(layer("Walls", "A!", 'encoding="base64"'))],
  ])("is refused, with its layer, when %s", async (problem, map) => {
    expect(await refusal(open(map))).toMatch(new RegExp(`^maps/a, layer "Walls": .*${problem}`));
  });
});

describe("flipped tiles", () => {
  const first = (id, flags, attributes?) => open(tmx(layer("Ground", `${flags * 0x10000000 + id},0,0,0`), attributes));
  const shapes = [
    box(0, 0, 4, 8),
    box(0, 0, 8, 4),
    box(0, 8, 4, 16),
    box(0, 12, 8, 16),
    box(12, 0, 16, 8),
    box(8, 0, 16, 4),
    box(12, 8, 16, 16),
    box(8, 12, 16, 16),
  ];

  it.each([...Array(16).keys()])("stay solid, and mirror their shapes, under flags %i", async (flags) => {
    expect((await first(2, flags)).walls).toEqual([box(0, 0, 16, 16)]);
    expect((await first(3, flags)).walls).toEqual([shapes[flags >> 1]]);
  });

  it("turn by 60° and 120° on a hexagonal map", async () => {
    expect((await first(3, 3, { orientation: "hexagonal", hexsidelength: 8 })).walls).toEqual([box(12, 8, 16, 16)]);
  });
});

describe("places", () => {
  it("add up the offsets of nested groups", async () => {
    const inner = layer("Walls", "1,0,0,0").replace("<layer", '<layer offsetx="1" offsety="1"');
    const { walls } = await open(tmx(`<group offsetx="10"><group offsety="5">${inner}</group></group>`));
    expect(walls).toEqual([box(11, 6, 27, 22)]);
  });

  it("merge across chunks at negative coordinates", async () => {
    const chunk = (x, data) => `<chunk x="${x}" y="-2" width="2" height="1">${data}</chunk>`;
    const level = await open(
      tmx(layer("Walls", chunk(0, "1,0") + chunk(-2, "0,1")) + layer("Bare", ""), { infinite: 1 }),
    );
    expect(level.walls).toEqual([box(-16, -32, 16, -16)]);
    expect(level.bounds).toEqual(box(-32, -32, 32, -16));
  });

  it.each([
    [{ orientation: "isometric", tilewidth: 32 }, box(16, 16, 32, 32), box(0, 0, 32, 32)],
    [{ orientation: "oblique", skewx: 8 }, box(16, 16, 32, 32), box(0, 0, 32, 32)],
    [
      { orientation: "staggered", tilewidth: 32, staggeraxis: "y", staggerindex: "odd" },
      { polygon: points([64, 8], [80, 16], [64, 24], [48, 16]) },
      box(0, 0, 80, 24),
    ],
    [
      { orientation: "hexagonal", hexsidelength: 8, staggeraxis: "x", staggerindex: "even" },
      { polygon: points([12, 24], [16, 32], [24, 32], [28, 24], [24, 16], [16, 16]) },
      box(0, 0, 28, 40),
    ],
  ])("follow the grid %j", async (attributes, wall, bounds) => {
    expect(await open(tmx(layer("Walls", "0,0,0,1"), attributes))).toMatchObject({ walls: [wall], bounds });
  });

  it("put a shape drawn on an isometric tile's ground on its cell", async () => {
    const tiles = [{ id: 0, objectgroup: { objects: [{ x: 0, y: 0, width: 8, height: 16 }] } }];
    const grid = { orientation: "isometric", width: 32, height: 16 };
    const map = tmj([{ type: "tilelayer", width: 2, height: 2, data: [0, 1, 0, 0] }], {
      orientation: "isometric",
      tilewidth: 32,
      tilesets: [{ firstgid: 1, tilewidth: 32, tileheight: 40, grid, tiles }],
    });
    expect((await open(map)).walls).toEqual([box(16, 0, 24, 16)]);
  });
});

describe("conventions", () => {
  it.each([
    ["wALLs", 1],
    ["OuterWalls", 1],
    ["collision_2", 1],
    ["Wallpaper", 0],
    ["Non-solid", 0],
  ])("a layer called %s gives %i walls", async (name, count) => {
    expect((await open(tmx(layer(name, "1,1,1,1")))).walls).toHaveLength(count);
  });

  it("say what they used, or list the layers", async () => {
    expect((await open(tmx(layer("Ground", "1,2,3,0")))).wallSources).toEqual([
      'layer "Ground": tiles with the property "Collides"',
      'layer "Ground": collision shapes on tiles',
    ]);
    expect((await open(tmx(layer("Ground", "1,1,1,1") + layer("Roof", "1,0,0,0")))).warnings).toEqual([
      'maps/a: no walls were found. Its layers are "Ground", "Roof". Call a layer "Walls", or name one in walls.layers.',
    ]);
  });

  it("give way to layers that are named outright", async () => {
    const map = tmx(layer("Walls", "2,2,0,0") + layer("Rock", "0,0,0,1"));
    expect((await open(map, {}, { walls: { layers: ["rock"] } })).walls).toEqual([box(16, 16, 32, 32)]);
    expect(await refusal(open(map, {}, { walls: { layers: ["Rok"] } }))).toContain('Did you mean "Rock"?');
    expect(await refusal(open(map, {}, { walls: { values: [1] } }))).toContain("is for LDtk");
  });
});
