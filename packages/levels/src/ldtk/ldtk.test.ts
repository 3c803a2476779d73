import { expect, it } from "vitest";
import { box, entity, field, ldtk, ldtkLevel, open, points, refusal } from "../levels.fixture.ts";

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
  expect(warnings).toEqual(['maps/a, layer "Actors": the route of "Guard" has a stop that is not in this level.']);
});
