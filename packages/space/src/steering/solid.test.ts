// Steering among solid walkers.
import { forever } from "@watchword/core";
import { expect, it } from "vitest";
import { distance, flee, flock, holdFormation, intercept, surround } from "../index.ts";
import { arena, at, block, box, closest, deadEnd, doorway, dungeon } from "./arena.fixture.ts";

it("rings a solid player with 30, in two rows that come to rest and leave it alone", () => {
  const { walker, play, travel } = arena({ solid: true });
  const player = walker(at(0), () => forever);
  const horde = block(30, 8, 0).map((start) => walker(start, (legs) => surround(legs, player.position, { radius: 2 })));
  play(14);
  const gaps = horde.map(({ position }) => distance(position, player.position)).sort((a, b) => a - b);
  expect(gaps).toEqual(horde.map((_, index) => expect.closeTo(index < 13 ? 2 : 2.92, 1)));
  expect([travel(1, ...horde) < 0.1, distance(player.position, at(0)) < 0.1]).toEqual([true, true]);
});

it("brings a horde through the doors of a tile map", () => {
  const { walker, play } = arena({ solid: true, walls: dungeon() });
  const horde = block(20, 17, 17).map((start) => walker(start, (legs) => surround(legs, at(11, 11), { radius: 2 })));
  play(25);
  expect(Math.max(...horde.map(({ position }) => distance(position, at(11, 11))))).toBeLessThan(4);
});

it("takes a formation through a door, with no overlap", () => {
  const { walker, play } = arena({ solid: true, walls: doorway });
  const leader = walker(at(0), (legs) => legs.moveTo(at(24)), { speed: 2 });
  const squad = block(6, -6, -1, 3).map((start) => walker(start, (legs) => holdFormation(legs, leader.pose)));
  expect(Math.min(...play(17, () => closest([leader, ...squad])))).toBeGreaterThan(0.7);
  const sides = squad.map(({ position }) => Math.abs(position.y)).sort((a, b) => a - b);
  expect(sides).toEqual([1.6, 1.6, 3.2, 3.2, 4.8, 4.8].map((side) => expect.closeTo(side, 0)));
});

it("has followers change places where they cannot pass", () => {
  const { walker, play, travel } = arena({ solid: true, walls: [box(-20, 0.5, 20, 2), box(-20, -2, 20, -0.5)] });
  const leader = { position: at(0), facing: at(1) };
  const join = (x) => walker(at(x), (legs) => holdFormation(legs, leader, { shape: "column" }));
  const first = join(-9);
  play(0.2);
  const second = join(-2);
  play(10);
  expect([second, first].map(({ position }) => position.x)).toEqual([-1.6, -3.2].map((x) => expect.closeTo(x, 1)));
  expect(travel(1, first, second)).toBe(0);
});

it("keeps a flock moving", () => {
  const { walker, play, travel } = arena({ solid: true });
  const herd = block(12, 0, 0).map((start) => walker(start, flock));
  expect(Math.min(...play(8, () => closest(herd)))).toBeGreaterThan(0.75);
  expect(travel(2, ...herd) / 12).toBeGreaterThan(5);
});

it("backs off again from a threat that it cannot get past", () => {
  const { walker, play } = arena({ solid: true, walls: deadEnd });
  const ogre = walker(at(5), () => forever, { mass: Infinity });
  const { position } = walker(at(8), (legs) => flee(legs, ogre.position, { distance: 10 }));
  expect(play(20, () => position.x).filter((x) => x > 7).length).toBeGreaterThan(200);
});

it("ends an interception up against a target that it cannot overlap", () => {
  const { walker, play } = arena({ solid: true });
  const runner = walker(at(0), (legs) => legs.moveTo(at(99)), { speed: 2 });
  const { brain } = walker(at(9, 5), (legs) => intercept(legs, runner.position));
  play(6);
  expect(brain.mood).toBe("done");
});
