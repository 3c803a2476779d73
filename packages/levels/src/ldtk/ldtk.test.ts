import { expect, it } from "vitest";
import { box, entity, field, ldtk, ldtkLevel, open, picture, points, refusal } from "../levels.fixture.ts";

const withActors = (...entities) => open(ldtk({ levels: [ldtkLevel("Yard", entities)] }));
const to = (entityIid) => ({ entityIid });

it("takes IntGrid values for walls, but for ladders, from the level's own corner", async () => {
  const project = ldtk({ levels: [ldtkLevel("Yard")] });
  expect(await open(project)).toMatchObject({
    walls: [box(0, 0, 8, 8), box(16, 0, 24, 8)],
    bounds: box(0, 0, 24, 16),
    tileSize: 8,
  });
  expect((await open(project, {}, { walls: { values: [2] } })).walls).toEqual([box(8, 0, 16, 8)]);
  expect((await open(project, {}, { walls: { layers: ["collisions"] } })).walls).toEqual([box(0, 0, 24, 8)]);
});

it("finds a level in any world, and in a file of its own", async () => {
  const cellar = { identifier: "Yard", layerInstances: null, externalRelPath: "a/Yard.ldtkl" };
  const worlds = [
    { identifier: "Up", levels: [ldtkLevel("Yard")] },
    { identifier: "Down", levels: [cellar] },
  ];
  const project = ldtk({ levels: [], worlds });
  const load = (level, file?) => open(project, { "maps/a/Yard.ldtkl": file }, { level });
  expect((await load(undefined)).walls).toHaveLength(2);
  expect((await load("Down/Yard", ldtkLevel("Yard", [], [0, 0, 0, 1, 1, 1]))).walls).toEqual([box(0, 8, 24, 16)]);
  expect(await refusal(load("Down/Yard", ldtkLevel("Yard", [], [1])))).toBe(
    'maps/a/Yard.ldtkl, layer "Collisions": it has 1 cells, but its size calls for 6.',
  );
  expect(await refusal(load("Down/Yard", { externalRelPath: "Yard.ldtkl" }))).toContain("references form a cycle");
  expect(await refusal(load("Attic"))).toContain('Valid levels: "Up/Yard", "Down/Yard".');
});

it("numbers IntGrid values by their order where an early project gives no numbers", async () => {
  const defs = { layers: [{ uid: 7, intGridValues: [{ identifier: "water" }, { identifier: null }] }] };
  expect((await open({ defs, levels: [ldtkLevel("Yard")] })).walls).toEqual([box(8, 0, 16, 8)]);
});

it("reads a patrol of points", async () => {
  const patrol = field("Patrol", "Array<Point>", [{ cx: 2, cy: 1 }, null]);
  const level = await withActors(
    entity("Mob", "m", [4, 16], patrol, field("speed", "Float", 3), field("brain", "String", null)),
    entity("PlayerStart", "p", [12, 16]),
  );
  expect(level.guards).toEqual([
    { id: "Mob", brain: "guard", position: { x: 4, y: 12 }, route: points([4, 12], [20, 12]), options: { speed: 3 } },
  ]);
  expect(level.targets).toEqual([{ id: "PlayerStart", position: { x: 12, y: 12 } }]);
});

it("follows a chain of references once round, and a list of them in order", async () => {
  const { guards, warnings } = await withActors(
    entity("Patrol", "a", [12, 16], field("next", "EntityRef", to("b"))),
    entity("Patrol", "b", [20, 16], field("next", "EntityRef", to("a"))),
    entity("Guard", "g", [4, 16], field("patrol", "EntityRef", to("a"))),
    entity("Guard", "h", [4, 16], field("route", "Array<EntityRef>", [to("b"), to("elsewhere"), to("a")])),
  );
  expect(guards.map(({ id, route }) => [id, ...route.map(({ x }) => x)])).toEqual([
    ["Guard", 4, 12, 20],
    ["Guard-2", 4, 20, 12],
  ]);
  expect(warnings).toEqual([
    'maps/a, level "Yard", layer "Actors": the route of "Guard" has a stop that is not in this level.',
  ]);
});

const bare = [0, 0, 0, 0, 0, 0];

it("takes entities for walls by their names, tags and fields, or as the options say", async () => {
  const entities = [
    entity("CollisionBox", "a", [4, 8]),
    { ...entity("Crate", "b", [12, 8]), __tags: ["solid"] },
    entity("Statue", "c", [20, 8], field("blocking", "Bool", true)),
    entity("Lever", "d", [4, 16]),
    entity("SecretWall", "e", [12, 16]),
  ];
  const project = ldtk({ levels: [ldtkLevel("Yard", entities, bare)] });
  const level = await open(project);
  expect(picture(level)).toEqual(["###", "..."]);
  expect(level.warnings).toEqual([expect.stringMatching(/"SecretWall" may be walls.*walls\.entities/)]);
  expect(picture(await open(project, {}, { walls: { entities: ["lever", "SecretWall"] } }))).toEqual(["...", "##."]);
});

it("takes tiles for walls by the enum values that they are tagged with", async () => {
  const gridTiles = [
    { px: [0, 0], t: 4 },
    { px: [8, 0], t: 5 },
  ];
  const layerInstances = [{ __identifier: "Art", __type: "Tiles", __gridSize: 8, __tilesetDefUid: 2, gridTiles }];
  const defs = { tilesets: [{ uid: 2, enumTags: [{ enumValueId: "Solid", tileIds: [5] }] }] };
  const level = await open({ defs, levels: [{ ...ldtkLevel("Yard"), layerInstances }] });
  expect(picture(level)).toEqual([".#.", "..."]);
  expect(points([4, 4], [20, 4]).map(level.paintedAt)).toEqual([true, false]);
});

it("names the level that has no walls, and the others", async () => {
  const { warnings } = await open(ldtk({ levels: [ldtkLevel("Blank", [], bare), ldtkLevel("Yard")] }));
  expect(warnings).toEqual([expect.stringMatching(/^maps\/a, level "Blank": no walls .* option "level": "Yard"\.$/)]);
});

it("warns that a level without its project has ladders that look like walls", async () => {
  const level = await open(ldtkLevel("Yard"));
  expect(picture(level)).toEqual(["###", "..."]);
  expect(level.warnings).toEqual([expect.stringContaining("ladders cannot be told from walls")]);
  expect((await open(ldtkLevel("Yard"), {}, { walls: { values: [1] } })).warnings).toEqual([]);
});

it("warns of a value that only its layer makes a wall, beside one that is called a wall", async () => {
  const defs = { layers: [{ uid: 7, intGridValues: [{ identifier: "wall" }, { identifier: "grass" }] }] };
  const { warnings } = await open({ defs, levels: [ldtkLevel("Yard")] });
  expect(warnings).toEqual([expect.stringContaining('IntGrid value 2 ("grass") may be no wall')]);
});
