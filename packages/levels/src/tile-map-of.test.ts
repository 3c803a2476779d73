import { createPaths } from "@watchword/space";
import { expect, it } from "vitest";
import { tileMapOf } from "./index.ts";
import { drawn, ldtk, ldtkLevel, mapOf, open, things, typed } from "./levels.fixture.ts";

const rowOf = (map, row, length) => Array.from({ length }, (_, column) => map.get(column, row));
const at = (x, y) => ({ x, y });

it("lays walls, terrain and breaches on tiles that can be changed", async () => {
  const map = tileMapOf(await open(mapOf([drawn("World", [".1.23"])], [{ cost: 3 }, { solid: true }, { breach: 8 }])));
  expect(rowOf(map, 0, 5)).toEqual([".", "cost 3", ".", "#", "breach 8"]);
  const paths = createPaths(map);
  expect(paths.find(at(8, 8), at(40, 8)).cost).toBeCloseTo(8 + 48 + 8);
  expect(paths.find(at(8, 8), at(56, 8)).status).toBe("unreachable");
  map.set(3, 0, ".");
  expect(paths.find(at(8, 8), at(56, 8)).status).toBe("found");
});

it("keeps doors and thin walls as they are drawn", async () => {
  const gate = { x: 22, y: 0, width: 4, height: 16, properties: typed({ door: "gate" }) };
  const map = tileMapOf(
    await open(mapOf([drawn("Floor", ["111", "111"]), things("Walls", gate, { x: 22, y: 16, width: 4, height: 16 })])),
  );
  const cross = () => createPaths(map, { radius: 4 }).find(at(8, 8), at(40, 8)).status;
  expect([map.get(1, 0), map.blocked(at(8, 24), at(20, 24)), cross()]).toEqual([".", false, "unreachable"]);
  map.setOpen("gate", true);
  expect(cross()).toBe("found");
});

it("lays a costed polygon on the tiles whose centres it covers", async () => {
  const bog = { polygon: [at(0, 0), at(40, 0), at(0, 40)], properties: typed({ cost: 2 }) };
  const map = tileMapOf(await open(mapOf([drawn("Floor", ["11", "11"]), things("Areas", bog)])));
  expect([rowOf(map, 0, 2), rowOf(map, 1, 2)]).toEqual([
    ["cost 2", "cost 2"],
    ["cost 2", "."],
  ]);
});

it("takes LDtk, MovingAI and a map that begins left of zero", async () => {
  expect(rowOf(tileMapOf(await open(ldtk({ levels: [ldtkLevel("Yard")] }))), 0, 3)).toEqual(["#", ".", "#"]);
  expect(rowOf(tileMapOf(await open("type octile\nheight 1\nwidth 2\nmap\n.T")), 0, 2)).toEqual([".", "#"]);
  const chunks = [{ x: -2, y: -1, width: 2, height: 1, data: [0, 1] }];
  const map = tileMapOf(await open(mapOf([{ type: "tilelayer", name: "Walls", chunks }], [], { infinite: true })));
  expect([rowOf(map, 0, 2), map.blocked(at(-8, -8), at(-7, -8))]).toEqual([[".", "#"], true]);
});

it("keeps the shapes and the bounds of a hexagonal map", async () => {
  const level = await open(mapOf([drawn("Walls", [".1.", "..."])], [], { orientation: "hexagonal", hexsidelength: 8 }));
  const map = tileMapOf(level);
  expect([at(24, 8), at(17, 1), at(60, 8)].map((point) => map.blocked(point, point))).toEqual([true, false, true]);
});

it("refuses a level that is not awaited, or too wide to lay out", async () => {
  const chunks = [0, 1e6].map((x) => ({ x, y: x, width: 1, height: 1, data: [1] }));
  const loading = open(mapOf([{ type: "tilelayer", name: "Walls", chunks }], [], { infinite: true }));
  expect(() => tileMapOf(loading)).toThrow("Await it first");
  const level = await loading;
  expect(() => tileMapOf(level)).toThrow("1000001 by 1000001 tiles");
});
