import { createWalls } from "@watchword/space";
import { describe, expect, it } from "vitest";
import { box, entity, field, ldtk, ldtkLevel, objects, open, points, tmj, tmx } from "./levels.fixture.ts";

const listed = (properties) => Object.entries(properties).map(([name, value]) => ({ name, value }));
const square = (properties, name = "") => ({ name, width: 4, height: 4, properties: listed(properties) });
const group = (name, list, properties = {}) => ({
  type: "objectgroup",
  name,
  objects: list,
  properties: listed(properties),
});
const wall = (traits = {}) => ({ ...box(0, 0, 4, 4), ...traits });

describe("doors and glass", () => {
  it.each([
    [
      { door: "1", open: true },
      { door: "1", open: true },
    ],
    [{ Door: "True", OPEN: "false" }, { door: "door" }],
    [
      { glass: true, muffle: 0 },
      { glass: true, muffle: 0 },
    ],
    [{ muffle: "0.9" }, { muffle: 0.9 }],
    [{ door: "", glass: false, open: true }, {}],
  ])("come from the properties %j", async (properties, traits) => {
    const level = await open(tmj([group("Walls", [square(properties)])]));
    expect([level.walls, level.warnings]).toEqual([[wall(traits)], []]);
  });

  it("are walls in any layer, unless they are marked as none or other layers are named", async () => {
    const things = [{ door: "a" }, { glass: true }, { muffle: 1 }, { door: false }, { door: "b", solid: false }];
    const map = tmj([
      group(
        "Things",
        things.map((it) => square(it)),
      ),
      group("Empty", []),
    ]);
    const level = await open(map);
    expect(level.walls).toEqual([wall({ door: "a" }), wall({ glass: true })]);
    expect(level.wallSources[0]).toBe('layer "Things": objects with the property "door"');
    expect((await open(map, {}, { walls: { layers: ["Empty"] } })).walls).toEqual([]);
  });

  it("are handed down by layers and groups, and a door that is only ticked is named after its object", async () => {
    const doors = group("Doors", [square({}, "gate"), square({ muffle: 1 }, "gate"), square({})], { door: true });
    const level = await open(tmj([{ type: "group", layers: [doors], properties: listed({ muffle: 0.2 }) }]));
    expect(level.walls.map(({ door, muffle }) => `${door} ${muffle}`)).toEqual(["gate 0.2", "gate-2 1", "door 0.2"]);
    expect(createWalls(level.walls).doors).toEqual(["gate", "gate-2", "door"]);
  });

  it("keep a tile apart from its neighbours", async () => {
    const tiles = [{ id: 1, properties: listed({ glass: true }) }];
    const layer = { type: "tilelayer", name: "Walls", width: 2, height: 2, data: [1, 2, 1, 0] };
    const level = await open(tmj([layer], { tilesets: [{ firstgid: 1, tilewidth: 16, tileheight: 16, tiles }] }));
    expect(level.walls).toEqual([box(0, 0, 16, 32), { ...box(16, 0, 32, 16), glass: true }]);
  });

  it("leave out a value that does not fit, with a warning", async () => {
    const level = await open(tmj([group("Walls", [square({ door: 7, muffle: 50 })])]));
    expect(level.walls).toEqual([wall()]);
    expect(level.warnings).toEqual([
      'maps/a, layer "Walls": the property "door" is 7, and is left out. It must be a name, or true.',
      'maps/a, layer "Walls": the property "muffle" is 50, and is left out. It must be a number from 0 to 1.',
    ]);
  });
});

describe("the game's own objects", () => {
  it("are all that is neither a guard nor a target, where the editor shows it", async () => {
    const body = `<object name="player"><point/></object>
      <object name="guard"><polyline points="0,0 1,1"/></object>
      <object name="ruby" type="loot" x="3" y="4"><point/>
        <properties><property name="worth" type="int" value="500"/></properties></object>
      <object class="wall" x="10" y="10" width="8" height="2" rotation="90"/>`;
    const level = await open(tmx(objects("Things", body)));
    expect(level.objects).toEqual([
      {
        name: "ruby",
        class: "loot",
        layer: "Things",
        position: { x: 3, y: 4 },
        bounds: box(3, 4, 3, 4),
        points: points([3, 4]),
        rotation: 0,
        properties: { worth: 500 },
      },
      expect.objectContaining({
        name: "",
        position: { x: 9, y: 14 },
        bounds: box(8, 10, 10, 18),
        rotation: Math.PI / 2,
      }),
    ]);
  });

  it("are entities in LDtk, where a field makes a door", async () => {
    const gate = entity("Gate", "g", [4, 16], field("door", "Bool", true), field("key", "String", null));
    const entities = [gate, entity("Lamp", "l", [12, 16]), entity("Player", "p", [20, 16])];
    const level = await open(ldtk({ levels: [ldtkLevel("Yard", entities, [0, 0, 0, 0, 0, 0])] }));
    expect(level.walls).toEqual([{ ...box(0, 8, 8, 16), door: "Gate" }]);
    expect(level.objects.map((it) => [it.class, it.position, it.properties])).toEqual([
      ["Gate", { x: 4, y: 12 }, { door: true }],
      ["Lamp", { x: 12, y: 12 }, {}],
    ]);
  });
});
