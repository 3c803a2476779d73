// The steering waits of groups.
import { fail, race, sequence, sleep } from "@watchword/core";
import { describe, expect, it } from "vitest";
import { createWalls, distance, flock, holdFormation, surround } from "../index.ts";
import { arena, at, block, box, closest, deadEnd, dismissed, doorway, dungeon, hit, room } from "./arena.fixture.ts";

const near = (x, y) => expect.toSatisfy((point) => distance(point, at(x, y)) < 0.1, `near ${x}, ${y}`);

describe("surround", () => {
  function siege(starts, centre, options, radius = 2) {
    const scene = arena(options);
    const horde = starts.map((start) =>
      scene.walker(start, (legs) => surround(legs, () => ({ ...centre }), { radius })),
    );
    const gaps = () => horde.map(({ position }) => distance(position, centre)).sort((a, b) => a - b);
    return { ...scene, horde, gaps };
  }

  it("spreads evenly round the point, and goes round it rather than through", () => {
    const { horde, play, gaps, travel } = siege(block(6, 8, 0), at(0));
    expect(Math.min(...play(8, gaps).flat())).toBeGreaterThan(1.4);
    expect([gaps(), closest(horde), travel(2, ...horde)]).toEqual([
      horde.map(() => expect.closeTo(2)),
      expect.closeTo(2),
      0,
    ]);
  });

  it("forms a second row of those who do not fit", () => {
    const { horde, play, gaps } = siege(block(30, 8, 0), at(0));
    play(14);
    expect(gaps()).toEqual(horde.map((_, index) => expect.closeTo(index < 13 ? 2 : 2.92, 1)));
    expect(closest(horde)).toBeGreaterThan(0.85);
  });

  it.each([
    ["in a corner", () => room(0, 0, 16, 12), block(12, 8, 5), at(1, 1), 2],
    ["in a dead end", () => deadEnd, block(8, -9, 0), at(6), 2],
    ["in a room that is smaller than the ring", () => room(0, 0, 6, 6), block(6, 1, 1, 3), at(3, 3), 6],
    ["across a tile map", dungeon, block(20, 17, 17), at(11, 11), 2],
  ])("gives each a place of its own %s, and comes to rest", (_, walls, starts, centre, radius) => {
    const { horde, play, gaps, travel } = siege(starts, centre, { walls: walls() }, radius);
    play(20);
    expect([closest(horde) > 0.8, gaps().at(-1) < 5, travel(2, ...horde) < 0.1]).toEqual([true, true, true]);
  });

  it("moves with its point, and leaves a place that a new wall has taken", () => {
    const [centre, walls] = [at(0), createWalls([])];
    const { horde, play, gaps } = siege(block(4, 3, 0), centre, { walls });
    play(10, () => (centre.x += 0.05));
    walls.add(box(11, -9, 15, 9));
    play(6);
    expect(gaps()).toEqual(horde.map(() => expect.closeTo(2)));
    expect(Math.max(...horde.map(({ position }) => position.x))).toBeLessThanOrEqual(10.6);
  });

  it("keeps the rings of two points apart", () => {
    const { walker, play } = arena();
    const pairs = [0, 20].map((x) =>
      block(2, x + 4, 0).map((start) => walker(start, (legs) => surround(legs, at(x), { radius: 2 }))),
    );
    play(6);
    expect(pairs.map(closest)).toEqual([expect.closeTo(4), expect.closeTo(4)]);
  });

  it.each([
    ["a transition", sleep(Infinity), (brain) => brain.signal(dismissed), 4],
    ["a despawn", sleep(Infinity), (brain) => brain.despawn(), 4],
    ["a race", sleep(5000), () => {}, 4],
    ["a failure", sequence(sleep(5000), fail("no")), () => {}, 4],
    ["a reaction, which keeps it", sleep(Infinity), (brain) => brain.signal(hit), 2 * Math.sqrt(3)],
  ])("frees its place after %s", (_, rival, end, apart) => {
    const { walker, horde, play } = siege(block(2, 3, 0), at(0), { radius: 0 });
    const { brain } = walker(at(3, 2), (legs) => race(surround(legs, at(0), { radius: 2 }), rival));
    play(4);
    expect(closest(horde)).toBeCloseTo(2 * Math.sqrt(3));
    play(4, () => end(brain));
    expect(closest(horde)).toBeCloseTo(apart);
  });

  it("faults only the one whose point is bad", () => {
    const errors = [];
    const { walker, horde, play } = siege(block(2, 3, 0), at(0), { onError: (error) => errors.push(error) });
    const { brain } = walker(at(9), (legs) => surround(legs, () => at(NaN), { radius: 2 }));
    play(5);
    expect([errors.length, brain.status, closest(horde)]).toEqual([1, "faulted", expect.closeTo(4)]);
  });
});

describe("holdFormation", () => {
  function march(starts, options, { to, ...movement } = {}) {
    const scene = arena(movement);
    const leader = scene.walker(at(0), (legs) => (to ? legs.moveTo(to) : sleep(Infinity)), { speed: 2 });
    const squad = starts.map((start) => scene.walker(start, (legs) => holdFormation(legs, leader.pose, options)));
    const places = (walkers = squad) =>
      walkers.map(({ position }) => position).sort((a, b) => Math.round(b.x - a.x) || a.y - b.y);
    return { ...scene, leader, squad, places };
  }

  it.each([
    ["wedge", [near(-2, -2), near(-2, 2), near(-4, 4)]],
    ["line", [near(0, -2), near(0, 2), near(0, 4)]],
    ["column", [near(-2, 0), near(-4, 0), near(-6, 0)]],
    [
      [{ right: -1, behind: -3 }, { behind: 1 }],
      [near(3, -1), near(-1, 0), near(-3, 0)],
    ],
  ])("takes the shape %j", (shape, expected) => {
    const { play, places } = march(block(3, -9, 3), { shape, spacing: 2 });
    play(8);
    expect(places()).toEqual(expected);
  });

  it("closes up through a door, in the leader's wake, and opens out again", () => {
    const { play, squad, places, leader } = march(block(4, -4, -1, 2), {}, { walls: doorway, to: at(22) });
    const lags = play(14, () => Math.max(...squad.map(({ position }) => distance(position, leader.position))));
    expect(Math.max(...lags)).toBeLessThan(6.5);
    expect(places()).toEqual([near(20.4, -1.6), near(20.4, 1.6), near(18.8, -3.2), near(18.8, 3.2)]);
  });

  it("stands in single file in a corridor", () => {
    const walls = [box(3, 0.5, 30, 9), box(3, -9, 30, -0.5)];
    const { play, squad } = march(block(4, -4, -1, 2), { shape: "line" }, { walls, to: at(15) });
    play(12);
    expect([closest(squad) > 0.85, squad.every(({ position }) => position.x > 10)]).toEqual([true, true]);
  });

  it("has the last fill the place of one who leaves, and the rest keep theirs", () => {
    const { play, squad } = march(block(3, -9, 3), { shape: "column", spacing: 2 }, { radius: 0 });
    play(6);
    const [first, second, third] = squad.toSorted((a, b) => b.position.x - a.position.x);
    first.brain.despawn();
    play(3);
    expect([second.position, third.position]).toEqual([near(-4, 0), near(-2, 0)]);
  });

  it("does not swing round a leader who only turns", () => {
    const { play, squad, leader, travel } = march(block(2, -3, 0), {});
    play(4);
    Object.assign(leader.pose.facing, at(-1));
    expect(travel(2, ...squad)).toBe(0);
  });
});

describe("flock", () => {
  const span = (walkers) => Math.max(...walkers.flatMap((a) => walkers.map((b) => distance(a.position, b.position))));

  it("goes one way, together and apart, even from one spot", () => {
    const { walker, play } = arena({ radius: 0 });
    const herd = Array.from({ length: 12 }, () => walker(at(0), (legs) => flock(legs, { spacing: 1.5 })));
    play(15);
    const sum = (axis) => herd.reduce((total, { pose }) => total + pose.facing[axis], 0);
    expect(distance(at(sum("x"), sum("y")), at(0)) / 12).toBeGreaterThan(0.85);
    expect([span(herd) < 9, closest(herd) > 0.6]).toEqual([true, true]);
  });

  it("brings back one that is lost behind a wall, and leaves another flock alone", () => {
    const { walker, play } = arena({ walls: [...room(0, 0, 40, 30), box(18, 8, 21, 22)] });
    const herd = [...block(8, 4, 4), at(35, 15)].map((start) => walker(start, (legs) => flock(legs)));
    const strangers = block(3, 90, 0).map((start) => walker(start, (legs) => flock(legs, { group: "b", radius: 9 })));
    play(25);
    expect(span(herd)).toBeLessThan(12);
    expect(Math.min(...strangers.map(({ position }) => position.x))).toBeGreaterThan(80);
  });

  it("keeps moving on a tile map", () => {
    const { walker, play, travel } = arena({ walls: dungeon() });
    const herd = block(6, 9, 9, 3).map((start) => walker(start, (legs) => flock(legs)));
    play(10);
    for (const one of herd) expect(travel(3, one)).toBeGreaterThan(3);
  });
});
