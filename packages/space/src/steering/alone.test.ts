// The steering waits that need no group.
import { describe, expect, it } from "vitest";
import { approach, createWalls, distance, flee, intercept, keepDistance, wander } from "../index.ts";
import { arena, at, box, deadEnd, dungeon, room } from "./arena.fixture.ts";

describe("flee", () => {
  it("runs straight away, and ends once it is far enough", () => {
    const { walker, play } = arena();
    const { position, brain } = walker(at(3, 4), (legs) => flee(legs, at(0), { distance: 10 }));
    play(3);
    expect([brain.mood, position.y / position.x]).toEqual(["done", expect.closeTo(4 / 3)]);
    expect(distance(position, at(0))).toBeCloseTo(10.15, 0);
  });

  it("ends at once if it is far enough already", () => {
    expect(arena().walker(at(11), (legs) => flee(legs, at(0), { distance: 10 })).brain.mood).toBe("done");
  });

  const hut = [box(-1, -1, 11, 0), box(-1, 0, 0, 8), box(10, 0, 11, 8), box(-1, 8, 2, 9), box(3.4, 8, 11, 9)];
  it.each([
    ["out of a corner", () => room(0, 0, 20, 20), at(2, 2), at(4, 4)],
    ["from against a wall", () => room(0, 0, 20, 20), at(0.1, 10), at(2, 10)],
    ["out of a hut by its door", () => hut, at(7, 3), at(5, 4)],
    ["past the threat from a dead end", () => deadEnd, at(8), at(5)],
    ["through a tile map", dungeon, at(13, 9), at(11, 11)],
    ["from the threat's very spot", () => [], at(1), at(1)],
  ])("gets %s", (_, walls, start, threat) => {
    const { walker, play } = arena({ walls: walls() });
    const { position, brain } = walker(start, (legs) => flee(legs, threat, { distance: 10 }));
    play(14);
    expect([brain.mood, distance(position, threat) >= 10]).toEqual(["done", true]);
  });

  it("waits in a far corner of a closed room, and leaves when a wall goes", () => {
    const walls = createWalls(room(0, 0, 8, 8).map((wall, id) => ({ ...wall, id })));
    const { walker, play, travel } = arena({ walls });
    const hare = walker(at(4, 3), (legs) => flee(legs, at(2, 2), { distance: 15 }));
    play(6);
    expect([distance(hare.position, at(2, 2)) > 7, travel(4, hare), hare.brain.mood]).toEqual([true, 0, "steer"]);
    walls.remove(0);
    play(12);
    expect(hare.brain.mood).toBe("done");
  });

  it("is never caught in a room by a slower hunter, with no distance to end at", () => {
    const { walker, play } = arena({ walls: room(0, 0, 20, 14) });
    const hunter = walker(at(4, 4), (legs) => legs.follow(() => hare.position), { speed: 2 });
    const hare = walker(at(6, 6), (legs) => flee(legs, hunter.position));
    expect(Math.min(...play(30, () => distance(hare.position, hunter.position)))).toBeGreaterThan(1.5);
  });
});

describe("keepDistance", () => {
  it("backs away, closes in, and stands in between", () => {
    const { walker, play, travel } = arena();
    const player = at(0);
    const archers = [at(0, -1), at(0, 5), at(20)].map((start) =>
      walker(start, (legs) => keepDistance(legs, player, { min: 4, max: 6 })),
    );
    play(6);
    const gaps = archers.map(({ position }) => distance(position, player));
    expect(gaps).toEqual([4.6, 5, 5.1].map((gap) => expect.closeTo(gap)));
    expect(travel(2, ...archers)).toBe(0);
  });

  it("stays in step with a point that keeps coming, with no room between the limits", () => {
    const { walker, play } = arena();
    const player = at(0);
    const { position } = walker(at(4), (legs) => keepDistance(legs, player, { min: 4, max: 4 }));
    const gaps = play(4, () => position.x - (player.x += 0.1) + 0.1).slice(40);
    expect(gaps).toEqual(gaps.map(() => expect.closeTo(4)));
  });

  it("slips out of a corner that it is driven into", () => {
    const { walker, play } = arena({ walls: room(0, 0, 20, 20) });
    const player = walker(at(10, 10), (legs) => legs.moveTo(at(1, 1)), { speed: 1.5 });
    const { position } = walker(at(6, 6), (legs) => keepDistance(legs, player.position, { min: 4 }));
    expect(Math.min(...play(12, () => distance(position, player.position)))).toBeGreaterThan(1.8);
    expect(distance(position, player.position)).toBeGreaterThan(4);
  });

  it("finds its way through a tile map", () => {
    const { walker, play } = arena({ walls: dungeon() });
    const { position } = walker(at(20, 20), (legs) => keepDistance(legs, at(3, 3), { max: 3 }));
    play(16);
    expect(distance(position, at(3, 3))).toBeCloseTo(2.55, 0);
  });
});

describe("intercept", () => {
  function race(chase) {
    const { walker, play } = arena();
    const runner = at(0);
    const { brain } = walker(at(20, 10), (legs) => chase(legs, runner, { within: 1 }));
    return play(10, () => ((runner.x += 0.2), brain.mood)).indexOf("done") / 20;
  }

  it("catches one who is faster, as approach cannot", () => {
    expect([race(intercept), race(approach)]).toEqual([expect.closeTo(3.5, 0), -0.05]);
  });

  it("ends on a point that is slower, with no within", () => {
    const { walker, play } = arena();
    const runner = at(0);
    const { brain } = walker(at(0, 6), (legs) => intercept(legs, runner));
    play(3, () => (runner.x += 0.05));
    expect(brain.mood).toBe("done");
  });

  it("does not lead a point through a wall", () => {
    const { walker, play } = arena({ walls: room(-9, -9, 6, 9) });
    const runner = at(0);
    const { brain } = walker(at(0, 8), (legs) => intercept(legs, runner, { within: 1 }));
    play(4, () => (runner.x = Math.min(5.5, runner.x + 0.2)));
    expect(brain.mood).toBe("done");
  });

  it("fails where there is no way, unless it can reach from outside", () => {
    const { walker, play } = arena({ walls: room(10, -1, 12, 1) });
    const brains = [1, 4].map((within) => walker(at(0, within), (legs) => intercept(legs, at(11), { within })).brain);
    play(5);
    expect(brains.map(({ mood }) => mood)).toEqual(["failed", "done"]);
  });
});

describe("wander", () => {
  function trail(seed) {
    const { walker, play } = arena({ seed });
    const { position } = walker(at(0), wander);
    return play(10, () => ({ ...position }));
  }

  it("goes in gentle curves, which depend on the seed alone", () => {
    const points = trail(1);
    const bends = points.slice(2).map((point, index) => distance(point, points[index]));
    expect(Math.min(...bends)).toBeGreaterThan(0.299);
    expect(trail(1)).toEqual(points);
    expect(distance(trail(2).at(-1), points.at(-1))).toBeGreaterThan(1);
  });

  it.each([
    ["a closet", () => room(0, 0, 2, 2), at(1, 1)],
    ["a corner", () => room(0, 0, 9, 9), at(8.9, 8.9)],
    ["a dead end", () => deadEnd, at(11)],
    ["a tile map", dungeon, at(3, 3)],
  ])("keeps moving in %s", (_, walls, start) => {
    const { walker, travel } = arena({ walls: walls() });
    const stroller = walker(start, wander);
    for (let lap = 0; lap < 10; lap++) expect(travel(2, stroller)).toBeGreaterThan(3);
  });

  it("stays within its radius of where it starts, and walks round a wall to a point that it is given", () => {
    const { walker, play } = arena({ walls: [box(27, -3, 28, 5)] });
    const native = walker(at(0), (legs) => wander(legs, { radius: 4 }));
    const stranger = walker(at(32), (legs) => wander(legs, { around: at(20), radius: 4 }));
    const gaps = play(30, () => [distance(native.position, at(0)), distance(stranger.position, at(20))]);
    expect(Math.max(...gaps.slice(140).flat())).toBeLessThanOrEqual(4);
  });

  it("roams where it is while there is no way to its point", () => {
    const { walker, travel } = arena({ walls: room(0, 0, 9, 9) });
    const stroller = walker(at(4, 4), (legs) => wander(legs, { around: at(30), radius: 4 }));
    expect(travel(20, stroller)).toBeGreaterThan(40);
  });
});
