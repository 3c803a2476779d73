import { distance } from "@watchword/space";
import { expect, it } from "vitest";
import { allyDown, allyUp, spawnCompanion } from "../index.ts";
import { at, box, FAR_AWAY, hamlet, poseAt } from "./hamlet.fixture.ts";

function party(walls) {
  const world = hamlet(walls);
  const [leader, pose, attacks] = [poseAt(0), poseAt(-2), []];
  const revive = (id) => world.log.push(`revives ${id}`);
  const companion = spawnCompanion(world, { pose, leader, revive, attack: ({ id }) => attacks.push(id) });
  return { ...world, companion, leader, attacks, position: pose.position };
}

it("follows in formation, fights, and falls in again", () => {
  const { play, leader, position, putPlayer, attacks, log } = party();
  play(5, () => (leader.position.x += 0.3));
  expect(distance(position, leader.position)).toBeLessThan(3.5);
  putPlayer(at(20));
  play(3);
  putPlayer(FAR_AWAY);
  play(1);
  expect([log, attacks.length >= 4 && attacks.length <= 6]).toEqual([["fight", "follow"], true]);
});

it("breaks off a fight when its leader leaves", () => {
  const { play, leader, position, putPlayer, log } = party();
  putPlayer(at(5));
  play(9, () => (leader.position.x -= 0.4));
  expect([log, distance(position, leader.position) < 5]).toEqual([["fight", "follow"], true]);
});

it("leaves a fight to revive each in turn, but not one who has got up", () => {
  const { play, companion, putPlayer, log } = party();
  putPlayer(at(5));
  play(1);
  for (const id of ["ada", "bo", "cy", "bo"]) companion.signal(allyDown, { id, position: at(1, 3) });
  putPlayer(FAR_AWAY);
  play(1);
  companion.signal(allyUp, "ada");
  play(8);
  expect(log).toEqual(["fight", "revive", "revive", "revives bo", "revives cy", "follow"]);
});

it("comes back to one whom it could not get to", () => {
  const ring = [box(3, -3, 9, -2), box(3, 2, 9, 3), box(8, -2, 9, 2), box(3, -2, 4, 2, { id: "door" })];
  const { play, companion, walls, log } = party(ring);
  companion.signal(allyDown, { id: "shut in", position: at(6) });
  companion.signal(allyDown, { id: "near", position: at(-3) });
  play(12);
  walls.remove("door");
  play(8);
  expect(log.filter((line) => line.startsWith("revives"))).toEqual(["revives near", "revives shut in"]);
});
