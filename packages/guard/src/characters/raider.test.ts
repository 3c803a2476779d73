import { distance } from "@watchword/space";
import { inspectTactics } from "@watchword/tactics";
import { expect, it } from "vitest";
import { damaged, spawnRaider } from "../index.ts";
import { at, box, FAR_AWAY, hamlet, poseAt } from "./hamlet.fixture.ts";

const CRATES = [box(4, -1, 5, 1), box(11, 7, 13, 8)];

function raid(walls, options) {
  const world = hamlet(walls);
  const shots = [];
  const pose = poseAt(2, 3);
  const raider = spawnRaider(world, { pose, shoot: () => shots.push(world.ai.now()), ...options });
  world.putPlayer(at(12));
  return { ...world, raider, shots, position: pose.position };
}

it("hides, peeks to shoot, and then works round to a flank", () => {
  const { play, walls, player, position, shots, log } = raid(CRATES);
  const hidden = play(11, () => (walls.blocked(player, position) ? "h" : "s"));
  expect(hidden.join("")).toMatch(/^s+(h+s+){3}/);
  expect(shots.length).toBeGreaterThanOrEqual(9);
  play(3);
  expect([log, position.y > 7]).toEqual([["cover", "flank"], true]);
});

it("takes other cover than its fellow has", () => {
  const world = raid(CRATES);
  spawnRaider(world, { pose: poseAt(2, 4) });
  world.play(1);
  const [a, b] = inspectTactics(world.ai).reservations();
  expect(distance(a.position, b.position)).toBeGreaterThan(1.2);
});

it.each([
  ["there is no cover", [], {}],
  ["it is to use none", CRATES, { cover: false }],
])("keeps its distance and its rate of fire if %s", (_, walls, options) => {
  const { play, putPlayer, player, position, shots } = raid(walls, options);
  putPlayer(at(4, 3));
  play(10);
  expect(distance(position, player)).toBeGreaterThanOrEqual(5.9);
  expect(shots.length).toBeGreaterThan(9);
  for (const [index, time] of shots.slice(3).entries()) expect(time - shots[index]).toBeGreaterThanOrEqual(1400);
});

it("goes by where it last saw its enemy, searches there, and gives up", () => {
  const { play, putPlayer, log, position, shots } = raid(CRATES);
  play(0.2);
  putPlayer(FAR_AWAY);
  const before = shots.length;
  play(10);
  expect([log, position, shots.length]).toEqual([["cover", "search", "patrol"], at(12), before]);
});

it("takes cover from a shot that it only hears", () => {
  const { play, putPlayer, perception, log, raider } = raid(CRATES);
  putPlayer(FAR_AWAY);
  perception.noise({ source: "player", position: at(12), loudness: 1 });
  play(0.5);
  expect([log, raider.blackboard.threat]).toEqual([["cover"], at(12)]);
});

it("flees when hurt, and leaves its cover free", () => {
  const { ai, play, raider, position, player } = raid(CRATES);
  play(2);
  raider.signal(damaged, 74);
  expect(raider.mood).toBe("cover");
  raider.signal(damaged, 1);
  expect([raider.mood, inspectTactics(ai).reservations()]).toEqual(["flee", []]);
  play(8);
  expect([raider.mood, distance(position, player) >= 22]).toEqual(["cower", true]);
});
