import { freeze, race, repeat, sequence, sleep } from "@watchword/core";
import { approach, createMovement, distance, inspectMovement, interpolated, untilReachable } from "@watchword/space";
import { Superseded, Unreachable } from "@watchword/space";
import fc from "fast-check";
import { DEFAULT_QUERY_FILTER, getNodeByRef, removeOffMeshConnection } from "navcat";
import { describe, expect, it } from "vitest";
import { settings, slow } from "../../../test/effort.ts";
import { addLink, at, ended, house, houseMesh, poke, to, UPSTAIRS } from "./house.fixture.ts";
import { bakeNavMesh, createNavMovement } from "./index.ts";

const near = (x, y, z) => ({ x: expect.closeTo(x, 6), y: expect.closeTo(y, 0.5), z: expect.closeTo(z, 6) });
const ISLAND = at(25, 0, 15);

function failureOf(from, walk) {
  const { ai, walker } = house();
  let failure;
  walker(from, function* (legs) {
    try {
      yield* walk(legs);
    } catch (error) {
      failure = error;
    }
  });
  ai.step(3);
  return failure;
}

describe("a walk", () => {
  slow("goes up the ramp to the point over its head, by the path that pathTo gives", () => {
    const { walker, run } = house();
    const one = walker(at(2, 0, 2), to(at(2, UPSTAIRS, 2)));
    const { status, points, cost } = one.legs.pathTo(at(2, UPSTAIRS, 2));
    expect([status, points[0], points.at(-1)]).toEqual(["found", at(2, 0, 2), near(2, UPSTAIRS, 2)]);
    let height = 0;
    const ticks = run(ended(one), () => {
      expect(Math.abs(one.position.y - height)).toBeLessThan(0.35);
      height = one.position.y;
    });
    expect([one.brain.mood, one.position]).toEqual(["there", near(2, UPSTAIRS, 2)]);
    expect(Math.abs((ticks * 4) / 20 - cost)).toBeLessThan(1);
  });

  it("gets from anywhere to anywhere in a crowd, and never leaves the navmesh", () => {
    const tenths = (min, max) => fc.integer({ min: 10 * min, max: 10 * max }).map((value) => value / 10);
    const place = fc.oneof(
      fc.record({ x: tenths(0.5, 7.5), y: fc.constant(0), z: tenths(0.5, 19.5) }),
      fc.record({ x: tenths(9.5, 16.5), y: fc.constant(0), z: tenths(0.5, 19.5) }),
      fc.record({ x: tenths(0.5, 19.5), y: fc.constant(UPSTAIRS), z: tenths(0.5, 4.5) }),
    );
    const trips = fc.array(fc.tuple(place, place, fc.constantFrom(2, 4, 30)), { minLength: 12, maxLength: 12 });
    const property = fc.property(trips, (trips) => {
      const { walker, run, movement, errors } = house();
      const all = trips.map(([from, goal, speed]) => walker(from, to(goal), { speed }));
      const strays = () => all.filter(({ position }) => distance(movement.slide(position, position), position) > 0.3);
      run(
        () => all.every((one) => ended(one)()),
        () => expect(strays()).toEqual([]),
      );
      expect([errors, all.filter(({ brain }) => brain.mood !== "there")]).toEqual([[], []]);
      all.forEach(({ position }, index) => expect(distance(position, trips[index][1])).toBeLessThan(0.3));
    });
    fc.assert(property, settings(4));
  });

  it.each([
    ["an island", at(2, 0, 2), ISLAND, "there is no way to"],
    ["thin air", at(2, 0, 2), at(5, 9, 12), "there is no way to"],
    ["the end of the world", at(2, 0, 2), at(1e300, 0, 0), "there is no way to"],
    ["anywhere, from off the navmesh", at(-1e300, 0, 0), at(2, 0, 2), "it is not on the navmesh"],
  ])("to %s fails with Unreachable", (_, from, goal, words) => {
    const failure = failureOf(from, to(goal));
    expect(failure).toBeInstanceOf(Unreachable);
    expect(failure.message).toContain(words);
  });

  it.each([ISLAND, at(500, 0, 15)])("with nearest ends at the nearest edge to %o", (goal) => {
    const { walker, run } = house();
    const one = walker(at(2, 0, 2), to(goal, { nearest: true }));
    expect(one.legs.pathTo(goal).status).toBe("partial");
    run(ended(one));
    expect(one.brain.mood).toBe("there");
    expect(distance(one.position, at(19.5, 0, 15))).toBeLessThan(0.3);
  });

  it("is superseded by a newer one", () => {
    const both = (legs) => race(legs.moveTo(at(5, 0, 5)), legs.moveTo(at(2, 0, 9)));
    expect(failureOf(at(2, 0, 2), both)).toBeInstanceOf(Superseded);
  });

  it("keeps its brain's time, and stands in a freeze and a reaction, tick for tick as on a plane", () => {
    function gains({ ai, walker }) {
      const { brain, legs, position } = walker(at(1, 0, 2), to(at(19, 0, 2)));
      const gained = (ticks, from = position.x) => (ai.step(ticks), (position.x - from).toFixed(3));
      const all = [gained(5)];
      brain.timeScale = 0.5;
      all.push(gained(5));
      [brain.timeScale, legs.speed] = [1, 8];
      freeze(brain, 500);
      all.push(gained(9), gained(5));
      brain.signal(poke);
      return [...all, gained(9), gained(5)].map(Number);
    }
    expect(gains(house())).toEqual([1, 0.5, 0, 1.6, 0, 2]);
    expect(gains(house({}, (ai) => createMovement(ai, { up: "y" })))).toEqual([1, 0.5, 0, 1.6, 0, 2]);
  });

  it("is planned anew from where the game has put the walker", () => {
    const { ai, walker, run } = house();
    const one = walker(at(2, 0, 2), to(at(6, 0, 2)));
    ai.step(3);
    one.position.y = UPSTAIRS;
    expect(run(ended(one))).toBeGreaterThan(150);
    expect(one.position).toEqual(near(6, 0, 2));
  });

  it("fails when the polygons on its way close", () => {
    const { ai, navMesh, walker, run } = house();
    const one = walker(at(2, 0, 13), to(at(2, UPSTAIRS, 2)));
    ai.step(3);
    for (const node of navMesh.nodes) node.flags = 0;
    run(ended(one));
    expect(one.brain.mood).toBe("stuck");
  });

  it("is drawn between ticks, and shown to tools", () => {
    const { ai, walker } = house();
    const { brain, legs, position } = walker(at(2, 0, 12), to(at(14, 0, 12)));
    ai.step(2);
    const before = { ...position };
    ai.advance(75);
    expect(distance(before, interpolated(legs).position)).toBeCloseTo(0.1);
    expect(inspectMovement(ai).poseOf(brain).position).toEqual(position);
    expect(inspectMovement(ai).pathOf(brain)).toEqual(legs.pathTo(at(14, 0, 12)).points.slice(1));
  });
});

describe("a moving point", () => {
  it("is followed upstairs, and again after the follower is displaced", () => {
    const { ai, walker } = house();
    const prey = at(5, 0, 5);
    const { position } = walker(at(2, 0, 2), (legs) => legs.follow(() => prey));
    ai.step(40);
    expect(position).toEqual(near(5, 0, 5));
    position.x -= 0.3;
    ai.step(40);
    expect(position).toEqual(near(5, 0, 5));
    Object.assign(prey, at(5, UPSTAIRS, 3));
    ai.step(300);
    expect(position).toEqual(near(5, UPSTAIRS, 3));
  });

  it("that could not be reached is no nearer to the walk that comes next", () => {
    const { walker, run } = house();
    const chase = (legs) =>
      race(
        legs.follow(() => ISLAND),
        sleep(1500),
      );
    const one = walker(at(18, 0, 15), (legs) => sequence(chase(legs), legs.moveTo(ISLAND)));
    run(ended(one));
    expect(one.brain.mood).toBe("stuck");
  });

  it("is approached, across a gap only if that is near enough", () => {
    const { walker, run } = house();
    const [far, close] = [6, 2].map((within) => walker(at(12, 0, 15), (legs) => approach(legs, ISLAND, { within })));
    run(ended(far));
    expect([far.brain.mood, close.brain.mood]).toEqual(["there", "stuck"]);
    expect(distance(far.position, ISLAND)).toBeCloseTo(5.9, 0.5);
  });

  it("is watched at the turn rate, and never over the top", () => {
    const { ai, walker } = house();
    const { facing } = walker(at(10, 0, 8), (legs) => legs.watch(() => at(7, 3, 8)), { turnRate: Math.PI });
    ai.step(10);
    expect([facing.x, facing.y]).toEqual([expect.closeTo(0), expect.closeTo(Math.SQRT1_2)]);
    ai.step(10);
    expect(facing).toEqual(at(expect.closeTo(-Math.SQRT1_2), expect.closeTo(Math.SQRT1_2), expect.closeTo(0)));
  });
});

describe("walkers", () => {
  function passing(height) {
    const { walker, run } = house();
    const [a, b] = [walker(at(2, 0, 2), to(at(12, 0, 2))), walker(at(12, height, 2), to(at(2, height, 2)))];
    let [least, aside] = [Infinity, 0];
    run(ended(a), () => {
      least = Math.min(least, distance(a.position, b.position));
      aside = Math.max(aside, Math.abs(a.position.z - 2));
    });
    return { least, aside };
  }

  it("keep apart on one floor, and take no notice of another", () => {
    expect(passing(0).least).toBeGreaterThan(0.7);
    expect(passing(UPSTAIRS).aside).toBe(0);
  });

  /** Two whose ways cross at right angles, and who would get there together. */
  function crossing() {
    const game = house();
    const pair = [game.walker(at(10, 0, 12), to(at(16, 0, 12))), game.walker(at(13, 0, 9), to(at(13, 0, 15)))];
    return { ...game, pair };
  }

  it("miss each other where their ways cross", () => {
    const { pair, run } = crossing();
    let least = Infinity;
    run(
      () => pair.every(({ brain }) => brain.mood === "there"),
      () => (least = Math.min(least, distance(pair[0].position, pair[1].position))),
    );
    expect(least).toBeGreaterThan(0.7);
  });

  it("carry on with a swerve after a load", () => {
    const [first, second] = [crossing(), crossing()];
    first.ai.step(10);
    const save = first.ai.save();
    expect(Object.values(save.systems.navcat).map(({ journey }) => "swerve" in journey)).toEqual([true, true]);
    second.ai.load(JSON.stringify(save));
    for (const { ai } of [first, second]) ai.step(8);
    expect(second.ai.save()).toEqual(first.ai.save());
  });

  it.each([
    { from: "one side", starts: [at(11, 0, 12), at(11, 0, 13), at(10, 0, 12.5), at(10, 0, 14)] },
    { from: "opposite sides", starts: [at(11, 0, 12), at(17, 0, 12), at(14, 0, 9), at(14, 0, 15)] },
    { from: "the very spot", starts: [at(14, 0, 12), at(14, 0, 12), at(14.1, 0, 12)] },
    {
      from: "both ends of the ramp",
      starts: [at(18.5, 0, 15), at(18.5, 0, 16), at(18, UPSTAIRS, 3)],
      goal: at(18.5, 1.5, 9),
    },
  ])("that follow one point from $from stop short of each other, and close up", ({ starts, goal = at(14, 0, 12) }) => {
    const { ai, walker } = house();
    const all = starts.map((start) => walker(start, (legs) => legs.follow(() => goal)));
    const places = () => all.map(({ position }) => ({ ...position }));
    const first = () => all.find(({ brain, position }) => ai.get(brain.id) && distance(position, goal) < 0.2);
    ai.advance("3 seconds");
    const rest = places();
    const gaps = rest.flatMap((a, index) => rest.slice(0, index).map((b) => distance(a, b)));
    expect(Math.min(...gaps)).toBeGreaterThan(0.75);
    expect(Math.max(...rest.map((place) => distance(place, goal)))).toBeLessThan(2.5);
    ai.advance("1 second");
    expect(places()).toEqual(rest);
    first().brain.despawn();
    ai.advance("1 second");
    expect(first()).toBeDefined();
  });

  it("all get through a gap from both sides", () => {
    const { walker, run } = house();
    const all = [9, 10, 11, 12, 13, 14].flatMap((z) => [
      walker(at(6, 0, z + 3), to(at(12, 0, z + 3))),
      walker(at(11, 0, z + 3), to(at(5, 0, z + 3))),
    ]);
    expect(run(() => all.every(({ brain }) => brain.mood === "there"))).toBeLessThan(120);
  });

  it.each([{ solid: true }, { mass: 2 }, { acceleration: 5 }])("refuse %o", (figures) => {
    const message = `walkers on a navmesh have no option "${Object.keys(figures)[0]}"`;
    expect(() => house().walker(at(2, 0, 2), undefined, figures)).toThrow(message);
  });

  it("take turns to search, however often others renew their walks", () => {
    const { ai, walker } = house({ searchBudget: 1, radius: 0 });
    let lap = 0;
    const restless = (legs) => repeat(() => race(legs.moveTo(at(14, 0, 10 + (lap++ % 7))), sleep(0)));
    const all = Array.from({ length: 10 }, (_, index) =>
      walker(at(2, 0, 12), index < 5 ? restless : to(at(14, 0, 12))),
    );
    const moved = () => (ai.step(), all.filter(({ position }) => position.x !== 2).length);
    expect(all.map(moved)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  });

  it.each([
    ["a NaN", (legs) => (legs.pose.position.x = NaN)],
    ["a frozen position", (legs) => Object.freeze(legs.pose.position)],
    ["a getter that throws", (legs) => Object.defineProperty(legs.pose, "position", { get: () => null.x })],
  ])("are not harmed by %s in another's pose, which is reported once", (_, spoil) => {
    const { ai, walker, run, errors } = house();
    const [bad, good] = [walker(at(6, 0, 2), to(at(2, 0, 2))), walker(at(2, 0, 2), to(at(12, 0, 2)))];
    ai.step(2);
    spoil(bad.legs);
    run(ended(good));
    expect([good.brain.mood, errors.length]).toEqual(["there", 1]);
    expect(errors[0].message).toContain(`Brain "${bad.brain.id}"`);
    expect(() => ai.save()).not.toThrow();
  });
});

describe("an off-mesh link", () => {
  it("is crossed at its own speed, and told of meanwhile", () => {
    const { navMesh, walker, run } = house({ linkSpeed: ({ area }) => (area === 7 ? 0.5 : 1) });
    const id = addLink(navMesh, [3, 0, 4.4], [3, UPSTAIRS, 4.4]);
    const one = walker(at(3, UPSTAIRS, 2), to(at(3, 0, 9)));
    const seen = [];
    run(ended(one), () => one.legs.crossing && seen.push(one.legs.crossing));
    expect(seen.length).toBeCloseTo(30, -0.5);
    const ends = { from: near(3, UPSTAIRS, 4.4), to: near(3, 0, 4.4) };
    expect(seen[15]).toEqual({ id, area: 7, flags: 1, ...ends, progress: expect.closeTo(0.5, 1) });
    expect([one.position, one.legs.crossing]).toEqual([near(3, 0, 9), undefined]);
  });

  it("is finished after a cancel, but not in a freeze", () => {
    const { ai, navMesh, walker, run } = house();
    addLink(navMesh, [19, 0, 15], [24, 0, 15]);
    const { brain, legs, position } = walker(at(18, 0, 15), (legs) => race(legs.moveTo(at(27, 0, 15)), sleep(600)));
    run(() => brain.mood === "there");
    const { x } = position;
    freeze(brain, 500);
    ai.step(9);
    expect([position.x, legs.crossing.area]).toEqual([x, 7]);
    ai.step(40);
    expect(position).toEqual(near(24, 0, 15));
  });

  it("ends untilReachable when it comes, and fails a walk when it goes", () => {
    const { ai, navMesh, walker, run } = house();
    const waiter = walker(at(2, 0, 12), (legs) => untilReachable(legs, ISLAND));
    ai.step(60);
    expect(waiter.brain.mood).toBe("walk");
    const id = addLink(navMesh, [19, 0, 15], [24, 0, 15], { oneWay: true });
    expect(run(ended(waiter))).toBeLessThanOrEqual(20);
    expect(walker(ISLAND).legs.pathTo(at(2, 0, 12)).status).toBe("partial");
    const one = walker(at(12, 0, 15), to(ISLAND));
    ai.step(3);
    removeOffMeshConnection(navMesh, id);
    run(ended(one));
    expect([one.brain.mood, one.position]).toEqual(["stuck", near(19, 0, 15)]);
  });

  it("whose filter throws is reported once", () => {
    const { ai, walker, errors } = house({ filter: { ...DEFAULT_QUERY_FILTER, passFilter: () => null.x } });
    walker(at(2, 0, 12), to(ISLAND));
    ai.step(5);
    expect(errors).toEqual([expect.any(TypeError)]);
  });

  it("is left out by a filter", () => {
    const passFilter = (node, navMesh) => getNodeByRef(navMesh, node).area !== 7;
    const { navMesh, walker } = house({ filter: { ...DEFAULT_QUERY_FILTER, passFilter } });
    addLink(navMesh, [19, 0, 15], [24, 0, 15]);
    expect(walker(at(2, 0, 12)).legs.pathTo(ISLAND).status).toBe("partial");
  });
});

it("has the navmesh's edges as walls, and slides along them", () => {
  const { movement } = house();
  const between = (from, to) => movement.walls.between(from, to).length;
  expect(between(at(7, 0, 12), at(10, 0, 12))).toBe(1);
  expect(between(at(3, 0, 2), at(5, UPSTAIRS, 2))).toBe(1);
  expect(between(at(3, 0, 2), at(3, UPSTAIRS, 2))).toBe(1);
  expect(between(at(3, 0, 2), at(3, 0, 2))).toBe(0);
  expect(between(at(3, 0, 2), at(5, 1.6, 2))).toBe(0);
  expect(between(at(6, 0, 12), at(7.9, 0, 12))).toBe(0);
  expect(between(at(18.5, 0, 15), at(18.5, UPSTAIRS, 3))).toBe(0);
  expect(movement.slide(at(7, 0, 12), at(8.5, 0, 12.5))).toEqual({ ...near(0, 0, 12.5), x: expect.closeTo(7.5, 0.5) });
});

it("names what is wrong with its arguments", () => {
  const { ai, walker } = house();
  const floor = { positions: [0, 0, 0, 0, 0, 9, 9, 0, 9], indices: [0, 1, 2] };
  expect(() => createNavMovement(ai, { navMesh: { navMesh: houseMesh() } })).toThrow("navMesh");
  expect(() => createNavMovement(ai, { navmesh: houseMesh() })).toThrow('"navMesh"');
  expect(() => walker({ x: 1, y: 1 })).toThrow("need a z");
  expect(() => bakeNavMesh({ ...floor, indices: [0, 2, 1] })).toThrow("no floor to stand on");
  expect(() => bakeNavMesh({ ...floor, indices: [0, 1, 3] })).toThrow("indices[2]");
  expect(() => bakeNavMesh(floor, { radius: 0 })).toThrow("radius");
  expect(() => bakeNavMesh(floor, { slope: 45 })).toThrow("write degrees(45)");
  expect(() => bakeNavMesh(floor, { cellSize: 0.001 })).toThrow("9000 × 9000 cells");
});
