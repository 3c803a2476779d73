import { compareSaves, createRuntime } from "@watchword/core";
import { createPerception } from "@watchword/perception";
import { createMovement, createWalls, distance } from "@watchword/space";
import { expect, it } from "vitest";
import { createSquad, spawnStealthGuard } from "../index.ts";

const at = (x, y = 0) => ({ x, y });
const box = (x, y, toX, toY) => ({ min: at(x, y), max: at(toX, toY) });
const CELLAR = [box(-3, -3, 9, -2), box(-3, 2, 9, 3), box(-3, -2, -2, 2), box(8, -2, 9, 2)];

/** Four guards lose a thief in a corner of a cellar, and have soon seen all of it. */
function search({ radius, squad, loads }) {
  const ai = createRuntime({ tickRate: 10 });
  const walls = createWalls(CELLAR);
  const perception = createPerception(ai, { walls });
  const world = { ai, perception, movement: createMovement(ai, { walls, radius }) };
  if (squad) world.squad = createSquad(ai, { walls });
  const thief = at(7.4, 1.4);
  perception.addTarget({ id: "thief", pose: { position: thief } });
  const places = [at(2), at(3), at(2, 1), at(3, 1)];
  const guards = places.map((position) => spawnStealthGuard(world, { pose: { position, facing: at(1) } }));
  for (let tick = 0; tick < 140; tick++) {
    if (tick === 30) thief.x = 500;
    ai.step();
    if (loads && tick % 7 === 0) ai.load(JSON.stringify(ai.save()));
  }
  expect(guards.map(({ mood }) => mood)).toEqual(places.map(() => "search"));
  const gaps = places.flatMap((a, index) => places.slice(0, index).map((b) => distance(a, b)));
  return { ai, closest: Math.min(...gaps), furthest: Math.max(...gaps) };
}

it.each([true, false])("gives each searching guard with a radius a spot of its own (squad: %s)", (squad) => {
  const { closest, furthest } = search({ radius: 0.4, squad });
  expect(closest).toBeGreaterThan(0.7);
  expect(furthest).toBeLessThan(3);
});

it("sends those with no radius to the last known position itself", () => {
  expect(search({ radius: 0 }).furthest).toBe(0);
});

it("keeps their spots through a load", () => {
  const [plain, loaded] = [false, true].map((loads) => search({ radius: 0.4, loads }).ai.save());
  expect(compareSaves(plain, loaded)).toBeUndefined();
});
