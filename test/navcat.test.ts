// Legs on a navmesh, with all that stands on legs: saves, replays, parcels and the stealth guard.
import { expect, it } from "vitest";
import { adopt, record, release, replay } from "watchword";
import { createSquad, spawnStealthGuard } from "watchword/guard";
import { createPerception } from "watchword/perception";
import { approach, distance } from "watchword/space";
import { checkSaves } from "watchword/testing";
import { addLink, at, errand, house, poke, to, UPSTAIRS } from "../packages/navcat/src/house.fixture.ts";
import { slow } from "./effort.ts";

const WALKS = {
  climber: [at(2, 0, 2), to(at(6, UPSTAIRS, 2))],
  east: [at(2, 0, 7), to(at(12, 0, 7))],
  west: [at(12, 0, 7), to(at(2, 0, 7))],
  follower: [at(5, 0, 12), (legs) => legs.follow(() => at(25, 0, 12))],
  hunter: [at(5, 0, 14), (legs) => approach(legs, at(12, 0, 14), { within: 1 })],
};

function yard() {
  const scene = house({ searchBudget: 1 });
  addLink(scene.navMesh, [3, 0, 4.4], [3, UPSTAIRS, 4.4]);
  const spawn = ({ id }) => ({ definition: errand, host: scene.hostOf(...WALKS[id], { turnRate: 4 }) });
  return { ...scene, spawn };
}

function busyYard() {
  const scene = yard();
  for (const id in WALKS) scene.ai.spawn(errand, { id, host: scene.spawn({ id }).host });
  return scene;
}

const posesIn = (ai) => ai.brains().map(({ host }) => structuredClone(host.legs.pose));

slow("has the same future from a save on any tick: in the queue, on a link, in a sidestep and in a reaction", () => {
  function build() {
    const { ai, spawn } = busyYard();
    ai.use({ name: "pokes", start: () => ai.tick % 25 === 15 && ai.brains().forEach((brain) => brain.signal(poke)) });
    return { ai, spawn };
  }
  expect(() => checkSaves(build, { duration: "3 seconds" })).not.toThrow();
});

it("refuses a save whose path is spoilt, before it changes anything", () => {
  const { ai } = busyYard();
  ai.step(8);
  const save = ai.save();
  save.systems.navcat.east.journey.trip.corners[0].z = "north";
  expect(() => ai.load(save)).toThrow("east.journey.trip.corners[0].z");
});

it("replays what the game did to poses and speeds", () => {
  const { ai } = busyYard();
  const recorder = record(ai);
  ai.step(10);
  ai.get("east").host.legs.pose.position.y = UPSTAIRS;
  ai.get("east").host.legs.pose.position.z = 2;
  ai.get("west").host.legs.speed = 1;
  ai.step(40);
  const viewer = yard();
  expect(replay(viewer.ai, JSON.stringify(recorder.stop()), { spawn: viewer.spawn }).play()).toBeUndefined();
  expect(posesIn(viewer.ai)).toEqual(posesIn(ai));
});

it("takes a walker in a parcel from the middle of a ladder", () => {
  const [stayed, left, there] = [busyYard(), busyYard(), yard()];
  for (const { ai, run } of [stayed, left]) run(() => ai.get("climber").host.legs.crossing?.progress > 0.3);
  there.ai.step(7);
  const climber = adopt(there.ai, JSON.stringify(release(left.ai.get("climber"))), { spawn: there.spawn });
  for (const ticks of [1, 60]) {
    for (const { ai } of [stayed, there]) ai.step(ticks);
    expect(climber.host.legs.pose).toEqual(stayed.ai.get("climber").host.legs.pose);
  }
  expect(climber.mood).toBe("there");
});

function garrison(...posts) {
  const { ai, movement, run } = house();
  const perception = createPerception(ai, { up: "y" });
  const squad = createSquad(ai, { walls: movement.walls });
  const world = { ai, movement, perception, squad };
  const strikes = [];
  const guards = posts.map((position) => {
    const pose = { position, facing: at(1, 0, 0) };
    return spawnStealthGuard(world, { pose, attackRange: 2, onStrike: () => strikes.push({ ...position }) });
  });
  return { ai, perception, squad, guards, strikes, run };
}

it("sends the guard who is nearest on foot to a noise", () => {
  const { perception, guards, run } = garrison(at(3, 0, 2), at(9, UPSTAIRS, 2));
  perception.noise({ source: "coin", position: at(3, UPSTAIRS, 2) });
  run(() => guards.some(({ mood }) => mood === "investigate"));
  run(() => guards.every(({ mood }) => mood !== "suspicious"));
  expect(guards.map(({ mood }) => mood)).toEqual(["watch", "investigate"]);
});

it("has guards go round a pit to strike, and leave each other room", () => {
  const { ai, perception, guards, strikes, run } = garrison(at(7.4, 0, 9.5), at(7.4, 0, 10.5));
  perception.addTarget({ id: "thief", pose: { position: at(9.2, 0, 10) } });
  run(() => strikes.length >= 4);
  expect(strikes.filter(({ x }) => x < 9)).toEqual([]);
  ai.advance("2 seconds");
  expect(distance(...guards.map(({ host }) => host.pose.position))).toBeGreaterThan(0.7);
});

/** Two guards who have lost a thief at a place on the ramp. */
function searchOnRamp(z) {
  const place = at(18.5, (UPSTAIRS * (13 - z)) / 8, z);
  const scene = garrison(at(17.6, place.y, z - 0.5), at(17.6, place.y, z + 0.5));
  const thief = scene.perception.addTarget({ id: "thief", pose: { position: place } });
  scene.run(() => scene.guards.every(({ mood }) => mood === "chase"));
  thief.visibility = 0;
  scene.run(() => scene.guards.every(({ mood }) => mood === "search"));
  return scene;
}

it.each([6, 9])("spreads a search from a ramp, at z = %d, to the floors at both its ends", (z) => {
  const { ai, squad, guards, run } = searchOnRamp(z);
  expect(distance(...guards.map(({ host }) => host.pose.position))).toBeGreaterThan(0.75);
  ai.advance("1 second");
  const cells = squad.likelihood().cells.map(({ position }) => position);
  expect(cells.some(({ x, y }) => x < 17 && Math.abs(y) < 0.2)).toBe(true);
  expect(cells.some(({ x, y }) => x < 17 && Math.abs(y - UPSTAIRS) < 0.2)).toBe(true);
  for (const { host } of guards) run(() => host.pose.position.x < 16);
  expect(guards.map(({ mood }) => mood)).toEqual(["search", "search"]);
});

it("carries on with a search over two floors after a load", () => {
  const [first, second] = [searchOnRamp(9), searchOnRamp(9)];
  first.ai.advance("2 seconds");
  second.ai.load(JSON.stringify(first.ai.save()));
  for (const { ai } of [first, second]) ai.advance("3 seconds");
  expect(second.ai.save()).toEqual(first.ai.save());
});
