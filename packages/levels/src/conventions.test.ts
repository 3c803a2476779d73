import { describe, expect, it } from "vitest";
import { box, drawn, mapOf, open, picture, refusal, things, typed } from "./levels.fixture.ts";

const cell = (column, rest = {}) => ({ x: 16 * column, y: 0, width: 16, height: 16, ...rest });
const warning = (text) => expect.stringContaining(text);

describe("walls are known", () => {
  it.each(["boundaries", "Boundary", "Blocked", "blockers", "not_walkable", "Colisiones", "Impassable", "ｗａｌｌ"])(
    "by a layer called %s",
    async (name) => {
      const level = await open(mapOf([drawn(name, ["1.1"])]));
      expect([picture(level), level.warnings]).toEqual([["#.#"], []]);
    },
  );

  it.each([
    { ge_collide: true },
    { ge_collide_up: true, ge_collide_down: true, ge_collide_left: true, ge_collide_right: true },
    { blocked: "" },
    { isSolid: "true" },
    { walkable: false },
    { type: "wall" },
  ])("by tiles with %j", async (properties) => {
    const level = await open(mapOf([drawn("World", ["121"])], [properties]));
    expect([picture(level), level.warnings]).toEqual([["#.#"], []]);
  });

  it("by an object's class, with or without a word for its shape", async () => {
    const names = ["CollisionBox", "invisible_wall", "collision-line", "wall torch"];
    const map = mapOf([drawn("Art", ["1111"]), things("Things", ...names.map((type, at) => cell(at, { type })))]);
    expect(picture(await open(map))).toEqual(["###."]);
  });

  it("as the outline of a boundary that is drawn round the player", async () => {
    const room = { x: 8, y: 8, width: 100, height: 100 };
    const level = await open(mapOf([things("Boundary", room), things("People", { name: "player", x: 50, y: 50 })]));
    expect([level.solidAt({ x: 50, y: 50 }), level.solidAt({ x: 8, y: 50 })]).toEqual([false, true]);
    expect(level.warnings).toEqual([warning("only its outline")]);
  });

  it("in a layer called Walkable, if its tiles line the rim as a floor's do not", async () => {
    const ring = ["1111", "1..1", "1...", "1111"];
    const level = await open(mapOf([drawn("Walkable", ring)]));
    expect([picture(level), level.warnings]).toEqual([
      ring.map((row) => row.replaceAll("1", "#")),
      [warning("a guess")],
    ]);
    expect((await open(mapOf([drawn("Walkable", ["....", ".11.", ".111", "...."])]))).walls).toEqual([]);
  });

  it("from the floor, in a layer that has a tile in every cell", async () => {
    const level = await open(mapOf([drawn("Collision", ["22222", "21112", "21212", "22222"])]));
    expect(picture(level)).toEqual(["#####", "#...#", "#.#.#", "#####"]);
    expect(level.warnings).toEqual([warning("These are taken for it: 1.")]);
    const field = await open(mapOf([drawn("Collision", ["1111", "1211", "1111", "1111"])]));
    expect(picture(field)).toEqual(["....", ".#..", "....", "...."]);
  });
});

describe("beside a layer of collisions", () => {
  it("art that it restates is left out", async () => {
    const level = await open(mapOf([drawn("collisions", ["1.1"]), drawn("walls1", ["222"])]));
    expect(picture(level)).toEqual(["#.#"]);
    expect(level.wallSources).toEqual(['layer "collisions": everything, by the name "collisions"']);
    expect(level.warnings).toEqual([
      expect.stringMatching(
        /layer "walls1": it disagrees with the collisions in "collisions" on 1 of its 3 .* left out/,
      ),
    ]);
  });

  it("art that it adds to is kept, as are tiles that are marked as solid", async () => {
    const layers = [drawn("Walls", ["11.."]), drawn("Roof", ["..22"]), things("Colliders", cell(3))];
    const level = await open(mapOf(layers, [{}, { collides: true }]));
    expect(picture(level)).toEqual(["####"]);
    expect(level.warnings).toEqual([warning("Both are taken"), warning("Both are taken")]);
  });

  it("art that agrees, doors and unmarked platforms cause no warning", async () => {
    const door = drawn("Wall doors", [".1.."], { properties: typed({ door: "gate" }) });
    const layers = [drawn("Collision", ["1.1."]), drawn("Walls", ["2.2."]), door, drawn("Platforms", ["...2"])];
    const level = await open(mapOf(layers));
    expect([picture(level), level.warnings]).toEqual([["###."], []]);
  });

  it("a pick-up's hit box is no wall", async () => {
    const tiles = [{ id: 1, objectgroup: { objects: [{ x: 4, y: 4, width: 8, height: 8 }] } }];
    const tilesets = [{ firstgid: 1, tilewidth: 16, tileheight: 16, tiles }];
    const level = await open(
      mapOf([drawn("Blocked", ["1."]), things("pickups", cell(1, { gid: 2, y: 16 }))], [], { tilesets }),
    );
    expect([picture(level), level.warnings]).toEqual([["#."], [warning("hit boxes. They are left out")]]);
  });
});

it.each([
  ["a guess", [drawn("Platforms", ["1."])], [], "#.", "so this is a guess"],
  ["decoration", [drawn("Walls", ["1."]), drawn("Wall shadows", [".1"])], [], "#.", "may hold walls too"],
  ["scenery", [drawn("Walls", ["1."]), drawn("Trees", [".1"])], [], "#.", "may hold walls too"],
  ["a layer called Walkable", [drawn("Walkable", ["1."])], [], "..", "or where one cannot"],
  [
    "a one-way tile",
    [drawn("World", ["12"])],
    [{ solid: true }, { ge_collide_up: true }],
    "#.",
    '"ge_collide_up" may be',
  ],
  ["an unmarked tile among marked ones", [drawn("Walls", ["12"])], [{ collides: true }], "##", "it disagrees"],
  [
    "an exit among colliders",
    [drawn("Art", ["11"]), things("colliders", cell(0, { name: "exit" }))],
    [],
    "#.",
    "may be none",
  ],
])("the doubt about %s is told", async (_, layers, tiles, row, text) => {
  const level = await open(mapOf(layers, tiles));
  expect(picture(level)).toEqual([row]);
  expect(level.warnings).toContainEqual(warning(text));
});

describe("options", () => {
  const layers = [drawn("World", ["12..."]), drawn("Walls", ["..3.."]), things("Things", cell(3, { type: "Crate" }))];
  const load = (walls) => open(mapOf(layers, [{ hard: true }, { hard: false, kind: "rock" }]), {}, { walls });

  it.each([
    [{ properties: ["Hard"] }, "#...."],
    [{ properties: { hard: false } }, ".#..."],
    [{ properties: { kind: "rock" } }, ".#..."],
    [{ classes: ["crate"] }, "...#."],
    [{ classes: ["Crate"], layers: ["Walls"] }, "..##."],
  ])("%j name the walls, and nothing else is one", async (walls, row) => {
    const level = await load(walls);
    expect([picture(level), level.warnings]).toEqual([[row], []]);
  });

  it("that match nothing are warned of, and bad ones refused", async () => {
    expect((await load({ classes: ["Crate", "Barel"] })).warnings).toEqual([
      warning('"Barel", as named in walls.classes'),
    ]);
    expect(await refusal(load({ properties: "hard" }))).toContain("options.walls.properties");
  });
});

describe("a spawn", () => {
  const read = async (layer, ...list) => {
    const { targets, objects, warnings } = await open(mapOf([things("Walls", cell(7)), things(layer, ...list)]));
    return [targets.map(({ id }) => id), objects.slice(1).map(({ name }) => name), warnings.length];
  };

  it.each([
    ["Things", { name: "cellar_bat", type: "spawn" }],
    ["Things", { name: "spawn", type: "Monster" }],
    ["Enemies", { name: "spawn" }],
    ["Things", { name: "spawn", properties: typed({ item: "apple" }) }],
    ["Things", { name: "spawn", properties: typed({ type: "bat" }) }],
  ])("in %s with %j is not the player's", async (layer, object) => {
    expect(await read(layer, object)).toEqual([[], [object.name], 0]);
  });

  it.each([{ name: "Spawn Point" }, { name: "player_1", type: "spawn" }, { name: "default", type: "spawn" }])(
    "with %j is the player's",
    async (object) => expect(await read("Things", object)).toEqual([[object.name], [], 0]),
  );

  it("gives way to the player, and is in doubt among others like it", async () => {
    const [spawn, start, player] = ["spawn", "start", "player"].map((name) => ({ name }));
    expect(await read("Things", spawn, start, player)).toEqual([["player", "start"], ["spawn"], 0]);
    expect(await read("Things", spawn, spawn)).toEqual([["spawn", "spawn-2"], [], 1]);
  });
});

it.each([
  ["y", 32, 32, 17, box(0, 2400, 32, 2431)],
  ["x", 32, 32, 17, box(2400, 0, 2431, 32)],
  ["y", 29, 33, 17, box(0, 2500, 28, 2533)],
  ["x", 33, 29, 16, box(2400, 0, 2432, 28)],
])(
  "hexagons along %s, of %i by %i with a side of %i, are laid in whole numbers",
  async (staggeraxis, tilewidth, tileheight, hexsidelength, extent) => {
    const marks = [..."1".padStart(101, ".")];
    const layer = drawn("Walls", staggeraxis === "y" ? marks : [marks.join("")]);
    const grid = { orientation: "hexagonal", staggeraxis, staggerindex: "odd", tilewidth, tileheight, hexsidelength };
    const { walls, paintedAt } = await open(mapOf([layer], [], grid));
    const [xs, ys] = ["x", "y"].map((axis) => walls[0].polygon.map((point) => point[axis]));
    expect(box(Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys))).toEqual(extent);
    expect(
      [
        { x: extent.min.x + 15, y: extent.min.y + 15 },
        { x: 15, y: 15 },
      ].map(paintedAt),
    ).toEqual([true, false]);
  },
);

it("reads a list inside a class alike from JSON and XML", async () => {
  const item = { type: "class", value: { counts: [{ type: "int", value: 2 }] } };
  const loot = { name: "loot", type: "class", value: { items: [{ type: "string", value: "key" }, item] } };
  const xml = `<map width="1" height="1" tilewidth="8" tileheight="8"><objectgroup><object><properties>
    <property name="loot" type="class"><properties><property name="items" type="list"><item value="key"/>
      <item type="class"><properties><property name="counts" type="list"><item type="int" value="2"/></property></properties></item>
    </property></properties></property></properties></object></objectgroup></map>`;
  for (const map of [xml, mapOf([things("", { properties: [loot] })])])
    expect((await open(map)).objects[0].properties).toEqual({ loot: { items: ["key", { counts: [2] }] } });
});

it.each(["x", "y", "width", "height"])("refuses an object whose %s is null", async (key) => {
  expect(await refusal(open(mapOf([things("Walls", cell(0, { [key]: null }))])))).toContain(
    `layer "Walls": ${key} is null`,
  );
});
