import { describe, expect, it } from "vitest";
import { box, objects, open, points, refusal, TILES, tmj, tmx } from "../levels.fixture.ts";

const walls = (body) => open(tmx(objects("Walls", body)));

describe("objects", () => {
  it.each([
    ['x="100" y="100" width="64" height="16" rotation="90"', box(84, 100, 100, 164)],
    ['gid="1" x="0" y="32" width="32" height="32"', box(0, 0, 32, 32)],
    ['gid="1" x="0" y="32" rotation="90"', box(0, 32, 16, 48)],
    ['gid="2147483651" x="0" y="32" width="32" height="32"', box(24, 0, 32, 16)],
  ])("with %s lie where the editor shows them", async (attributes, wall) => {
    expect((await walls(`<object ${attributes}/>`)).walls).toEqual([wall]);
  });

  it.each([
    [
      "<ellipse/>",
      [
        [20, 10],
        [0, 10],
        [20, 20],
      ],
      [
        [2, 2],
        [8, 1],
      ],
    ],
    [
      "<capsule/>",
      [
        [20, 10],
        [8, 1],
        [30, 20],
      ],
      [[2, 2]],
    ],
    ['<polygon points="0,0 40,0 0,20"/>', [[5, 5]], [[35, 15]]],
    [
      '<polyline points="0,0 40,0 0,20"/>',
      [
        [20, 0],
        [20, 10],
      ],
      [
        [5, 5],
        [0, 10],
      ],
    ],
    ["<point/>", [], [[0, 0]]],
    ["<text>Keep out</text>", [], [[20, 10]]],
  ])("cover the shape of %s", async (shape, inside, outside) => {
    const { solidAt } = await walls(`<object width="40" height="20">${shape}</object>`);
    expect(points(...inside, ...outside).filter(solidAt)).toEqual(points(...inside));
  });

  it("are guards and targets by name, class or type", async () => {
    const level = await open(
      tmx(
        objects(
          "Actors",
          `
      <object name="Guard" x="5" y="5"><polyline points="0,0 10,0"/><properties>
        <property name="brain" value="sentry"/><property name="speed" type="float" value="2.5"/>
        <property name="sight" type="class"><properties><property name="range" type="int" value="9"/></properties></property>
        <property name="tags" type="list"><item value="a"/><item type="bool" value="true"/></property>
      </properties></object>
      <object name="Guard"><polygon points="1,1 2,1 2,2"/></object>
      <object name="Ann" class="PATROL"><polyline points="0,0 1,1"/></object>
      <object type="patrol"><polyline points="0,0 1,1"/></object>
      <object name="guard"><point/></object>
      <object class="Player_Start" x="8" y="8" width="4" height="4"/>
      <object class="Fixture" width="1" height="1"/>`,
        ),
      ),
    );
    expect(level.guards[0]).toEqual({
      id: "Guard",
      brain: "sentry",
      position: { x: 5, y: 5 },
      route: points([5, 5], [15, 5]),
      options: { speed: 2.5, sight: { range: 9 }, tags: ["a", true] },
    });
    expect(level.guards.slice(1).map(({ id, brain }) => `${id} ${brain}`)).toEqual([
      "Guard-2 guard",
      "Ann guard",
      "patrol guard",
    ]);
    expect(level.targets).toEqual([{ id: "Player_Start", position: { x: 10, y: 10 } }]);
    expect(level.warnings).toEqual([expect.stringContaining('layer "Actors": "guard" has no route')]);
  });
});

describe("templates", () => {
  const map = (...list) =>
    tmj([{ type: "objectgroup", name: "Things", objects: list }], {
      tilesets: [
        { firstgid: 1, tilewidth: 16, tileheight: 16 },
        { firstgid: 65, source: "..\\sets\\props.tsx" },
      ],
    });
  const solid = (value) => [{ name: "collides", type: "bool", value }];
  const tileset = { firstgid: 1, source: "../sets/props.tsx" };
  const files = {
    "sets/props.tsx": `<tileset tilewidth="16" tileheight="16">${TILES}</tileset>`,
    "kit/post.tx": '<template><tileset firstgid="1" source="../sets/props.tsx"/><object gid="3"/></template>',
    "kit/crate.tj": { tileset, object: { gid: 2 } },
    "kit/ghost.tj": { tileset, object: { gid: 2, properties: [{ name: "Collides", value: false }] } },
    "kit/a.tj": { object: { template: "b.tj" } },
    "kit/b.tj": { object: { template: "./a.tj" } },
  };
  const wallsOf = async (object) => (await open(map({ y: 16, ...object }), files)).walls;

  it("number their tiles for themselves", async () => {
    expect(await wallsOf({ template: "../kit/post.tx" })).toEqual([box(0, 0, 4, 8)]);
    expect(await wallsOf({ template: "../kit/post.tx", gid: 66 })).toEqual([box(0, 0, 16, 16)]);
  });

  it("resolve properties from the instance, then the template, then the tile", async () => {
    expect(await wallsOf({ template: "../kit/crate.tj" })).toHaveLength(1);
    expect(await wallsOf({ template: "../kit/ghost.tj" })).toHaveLength(0);
    expect(await wallsOf({ template: "../kit/ghost.tj", properties: solid(true) })).toHaveLength(1);
    expect(await wallsOf({ template: "../kit/crate.tj", properties: solid(false) })).toHaveLength(0);
  });

  it("are refused when missing, or in a cycle", async () => {
    expect(await refusal(wallsOf({ template: "gone.tx" }))).toBe(
      'maps/a, layer "Things": it needs maps/gone.tx, which cannot be read: there is no such file.',
    );
    expect(await refusal(wallsOf({ template: "../kit/a.tj" }))).toBe(
      "kit/b.tj: references form a cycle: maps/a → kit/a.tj → kit/b.tj → kit/a.tj.",
    );
  });
});
