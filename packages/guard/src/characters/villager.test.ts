import { distance } from "@watchword/space";
import { expect, it } from "vitest";
import { spawnVillager } from "../index.ts";
import { at, FAR_AWAY, hamlet, poseAt } from "./hamlet.fixture.ts";

function village(options) {
  const world = hamlet();
  for (const [x, kind] of ["work", "leisure", "bed"].entries())
    world.objects.add({ id: kind, kind, position: at(2 * x) });
  const pose = poseAt(0, 2);
  const uses = () => world.log.filter((line) => line.startsWith("uses")).map((line) => line.slice(5));
  return { ...world, uses, position: pose.position, villager: spawnVillager(world, { pose, ...options }) };
}

it("goes through its day, and through midnight", () => {
  const { play, uses } = village({ dayLength: "24 seconds" });
  play(24);
  expect(uses()).toEqual(["work", "leisure", "bed", "work"]);
});

it("keeps the game's own hours, and finds another object when its own goes", () => {
  let hour = 3;
  const { play, uses, objects } = village({ hour: () => hour, schedule: { 6.5: "leisure", 20: "bed" } });
  play(3);
  objects.remove("bed");
  play(2);
  objects.add({ id: "hammock", kind: "bed", position: at(3, 3) });
  play(4);
  hour = 6.5;
  play(4);
  expect(uses()).toEqual(["bed", "hammock", "leisure"]);
});

it("runs to a shelter, or else away, and goes back to work once all is calm", () => {
  const { play, objects, putPlayer, position, player, villager } = village({ halfAngle: Math.PI });
  putPlayer(at(4, 2));
  play(3);
  expect([villager.mood, distance(position, player) > 8]).toEqual(["hide", true]);
  objects.add({ id: "cellar", kind: "shelter", position: at(-9) });
  putPlayer(FAR_AWAY);
  play(4);
  expect(objects.usersOf("cellar")).toEqual([villager.id]);
  play(4);
  expect([villager.blackboard.doing, objects.usersOf("cellar")]).toEqual(["work", [undefined]]);
});
