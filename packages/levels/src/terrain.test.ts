import { expect, it } from "vitest";
import { box, drawn, ldtk, ldtkLevel, mapOf, open, picture, refusal, things, typed } from "./levels.fixture.ts";

const area = (column, name, properties, rest = {}) => ({
  x: 16 * column,
  width: 16,
  height: 16,
  name,
  properties: typed(properties),
  ...rest,
});

it("reads terrain from the properties of tiles, layers and areas, and not from those of wares and monsters", async () => {
  const level = await open(
    mapOf(
      [
        drawn("Ground", ["1123.."], {}),
        drawn("Road", ["....4."], { properties: typed({ cost: 0.5 }) }),
        things(
          "Things",
          area(5, "bog", { speed: 0.25 }),
          area(0, "sword", { cost: 90 }, { gid: 4 }),
          area(1, "bat", { speed: 60 }),
          area(2, "enemy", { speed: 2 }),
        ),
      ],
      [{ cost: 3, speed: 0.5 }, { ge_cost: "2" }, { breach: 8 }],
    ),
  );
  expect(level.terrain).toEqual([
    { ...box(0, 0, 32, 16), cost: 3, speed: 0.5 },
    { ...box(32, 0, 48, 16), cost: 2 },
    { ...box(64, 0, 80, 16), cost: 0.5 },
    { ...box(80, 0, 96, 16), speed: 0.25 },
  ]);
  expect([level.walls, level.warnings]).toEqual([[{ ...box(48, 0, 64, 16), breach: 8 }], []]);
});

it("takes terrain from the options, which decide what is a wall", async () => {
  const terrain = { rock: { cost: 2 }, 2: { breach: 5 }, lava: { cost: 9 } };
  const level = await open(ldtk({ levels: [ldtkLevel("Yard")] }), {}, { terrain });
  expect(picture(level)).toEqual([".#.", "..."]);
  expect(level.terrain).toEqual([box(0, 0, 8, 8), box(16, 0, 24, 8)].map((it) => ({ ...it, cost: 2 })));
  expect(level.warnings).toEqual([expect.stringContaining('nothing in it is called "lava"')]);
});

it("warns of a bad cost in a file, and refuses one in the options", async () => {
  const map = mapOf([drawn("Ground", ["1"])], [{ cost: 0 }]);
  expect((await open(map)).warnings[0]).toContain('the property "cost" is 0, and is left out');
  expect(await refusal(open(map, {}, { terrain: { Ground: { cost: -1 } } }))).toContain("cost is -1");
  expect(await refusal(open(map, {}, { terrain: { Ground: { cots: 1 } } }))).toContain('Did you mean "cost"');
});

it("keeps the solid tiles of a layer that the options give a cost", async () => {
  const level = await open(mapOf([drawn("Marsh", ["12"])], [{ solid: true }]), {}, { terrain: { marsh: { cost: 2 } } });
  expect([level.walls, level.terrain]).toEqual([[box(0, 0, 16, 16)], [{ ...box(16, 0, 32, 16), cost: 2 }]]);
});
