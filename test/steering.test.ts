// What all steering waits have in common: any legs, a brain's own time, saves, parcels and recordings.
import { describe, expect, it, vi } from "vitest";
import {
  adopt,
  compareSaves,
  createRuntime,
  defineBrain,
  freeze,
  race,
  record,
  release,
  replay,
  sleep,
} from "watchword";
import { createMovement, createWalls, distance } from "watchword/space";
import { flee, flock, holdFormation, intercept, keepDistance, surround, wander } from "watchword/space";
import { checkSaves, testBrain } from "watchword/testing";
import { house } from "../packages/navcat/src/house.fixture.ts";
import { CornerNavigator } from "../packages/space/src/paths/corner-navigator.ts";
import { arena, at, block, box, hit, room, steerer } from "../packages/space/src/steering/arena.fixture.ts";
import { slow } from "./effort.ts";

/** Each wait, and how far from the player it leaves a walker who starts 5 away. */
const WAITS = {
  flee: [(legs, { position }) => flee(legs, position, { distance: 9 }), 9, 10],
  keepDistance: [(legs, { position }) => keepDistance(legs, position, { min: 2, max: 3 }), 2, 3],
  intercept: [(legs, { position }) => intercept(legs, position, { within: 1 }), 0, 1],
  surround: [(legs, { position }) => surround(legs, position, { radius: 2 }), 1.9, 2.1],
  holdFormation: [(legs, player) => holdFormation(legs, player, { shape: "column", spacing: 2 }), 1.9, 2.1],
  wander: [(legs, { position }) => wander(legs, { around: position, radius: 3 }), 0, 3],
  flock: [(legs, { position }) => flock(legs, { around: position, radius: 3 }), 0, 3],
};

/** A game's own movement, which goes straight, stays within `limit` of the x axis, and tells no speed. */
function tween(ai, pose, limit = Infinity) {
  let walk;
  function move() {
    if (!walk) return;
    const { position } = pose;
    const share = Math.min(1, 0.15 / distance(position, walk.point));
    position.x += share * (walk.point.x - position.x);
    position.y = Math.min(limit, position.y + share * (walk.point.y - position.y));
    if (share === 1) walk.errand.arrived();
  }
  ai.use({ name: "tween", move });
  return { pose, go: (point, errand) => (walk = { point, errand }), stop: () => (walk = undefined) };
}

function drive(run, start, limit) {
  const { ai, movement } = arena();
  const pose = { position: start, facing: at(1) };
  const driver = tween(ai, pose, limit);
  const brain = ai.spawn(steerer, { host: (brain) => ({ run, legs: movement.drive(brain, driver) }) });
  return { ai, brain, position: pose.position };
}

const flat = () => ({ position: at(0), facing: at(1) });
const tall = (y) => ({ position: { x: 4, y, z: 8 }, facing: { x: 1, y: 0, z: 0 } });
const LEGS = {
  "driven legs": (run, player = flat()) => ({ ...drive((legs) => run(legs, player), at(3, 4)), player }),
  "a game's own legs"(run, player = flat()) {
    const { ai, walker } = arena();
    const own = (legs) => ({
      pose: { position: legs.pose.position, facing: legs.pose.facing },
      moveTo: (point) => legs.moveTo(point),
      follow: (point) => legs.follow(point),
    });
    return { ai, player, ...walker(at(3, 4), (legs) => run(own(legs), player)) };
  },
  "y up"(run, player = tall(0)) {
    const { ai, movement } = arena({ up: "y", walls: [{ min: { x: 0, y: 0, z: 14 }, max: { x: 12, y: 2, z: 15 } }] });
    const pose = { ...tall(0), position: { x: 7, y: 0, z: 12 } };
    const host = (brain) => ({ run: (legs) => run(legs, player), legs: movement.add(brain, { pose, speed: 3 }) });
    ai.spawn(steerer, { host });
    return { ai, player, ...pose };
  },
  "a navmesh"(run, player = tall(0)) {
    const { ai, walker } = house();
    return { ai, player, ...walker({ x: 7, y: 0, z: 12 }, (legs) => run(legs, player)) };
  },
  testBrain(run, player = { ...flat(), position: at(3, 4) }) {
    const states = { steer: { run: ({ host }) => run(host.legs, player) } };
    const { ai, pose } = testBrain(defineBrain({ name: "tested", initial: "steer", states }));
    return { ai, player, ...pose };
  },
};

/** Three who run one wait among walls that change, while the player walks, and the game slows, hits and freezes them. */
function skirmish(run, { definition = steerer, spawns = true, ...options } = {}) {
  const walls = createWalls([...room(-8, -8, 8, 8), box(2, -2, 3, 1)]);
  const { ai, movement } = arena({ walls, ...options });
  const player = flat();
  const spawn = ({ id }) => ({
    definition,
    host(brain) {
      const pose = { position: block(3, 4, 0)[Number(id)], facing: at(1) };
      return { run: (legs) => run(legs, player), legs: movement.add(brain, { pose, speed: 3 }) };
    },
  });
  if (spawns) for (const id of "012") ai.spawn(definition, { id, host: spawn({ id }).host });
  function beforeTick(tick) {
    player.position.y = tick / 20;
    if (tick === 8) ai.get("0").timeScale = 0.7;
    if (tick === 13) ai.get("1").signal(hit);
    if (tick === 17) freeze(ai.get("2"), 300);
    if (tick === 25) walls.add(box(4, 3, 7, 4, { id: "crate" }));
  }
  return { ai, spawn, beforeTick, player };
}

const positionsIn = (ai) => ai.brains().map(({ host }) => ({ ...host.legs.pose.position }));

describe.each(Object.entries(WAITS))("%s", (_, [run, least, most]) => {
  it.each(Object.entries(LEGS))("works with %s", (_, build) => {
    const { ai, position, player } = build(run);
    ai.advance("8 seconds");
    expect(distance(position, player.position)).toBeGreaterThanOrEqual(least);
    expect(distance(position, player.position)).toBeLessThanOrEqual(most + 0.05);
  });

  it("keeps to the brain's own time", () => {
    const { ai, walker, travel } = arena();
    const one = walker(at(6), (legs) => run(legs, flat()));
    ai.step();
    const lengths = [0.5, 0].map((scale) => ((one.brain.timeScale = scale), travel(0.5, one)));
    one.brain.timeScale = 1;
    for (const stop of [() => freeze(one.brain, 500), () => one.brain.signal(hit)]) {
      stop();
      lengths.push(travel(0.4, one));
      ai.step(2);
    }
    expect([...lengths, travel(0.2, one)]).toEqual([0.75, 0, 0, 0, 0.6].map((length) => expect.closeTo(length)));
  });

  it("stops the legs when it loses a race", () => {
    const { walker, travel } = arena();
    const one = walker(at(6), (legs) => race(run(legs, flat()), sleep(500)));
    expect([travel(0.5, one) > 1, travel(1, one)]).toEqual([true, 0]);
  });

  it("has the same future from a save on any tick", () => {
    const [plain, loaded] = [false, true].map((loads) => {
      let scene = skirmish(run);
      for (let tick = 1; tick < 36; tick++) {
        scene.beforeTick(tick);
        scene.ai.step();
        if (!loads) continue;
        const save = JSON.stringify(scene.ai.save());
        if (tick % 2) scene = skirmish(run, { spawns: false });
        scene.ai.load(save, { spawn: scene.spawn });
      }
      return scene.ai.save();
    });
    expect(compareSaves(plain, loaded)).toBeUndefined();
  });

  it("replays", () => {
    const [played, viewer] = [skirmish(run), skirmish(run, { spawns: false })];
    played.ai.step(3);
    const recorder = record(played.ai);
    for (let tick = 4; tick < 40; tick++) {
      played.beforeTick(tick);
      played.player.position.y = 0;
      played.ai.step();
    }
    expect(replay(viewer.ai, JSON.stringify(recorder.stop()), { spawn: viewer.spawn }).play()).toBeUndefined();
    expect(positionsIn(viewer.ai)).toEqual(positionsIn(played.ai));
  });

  it("goes on in another runtime, from parcels", () => {
    const [stayed, left, there] = [skirmish(run), skirmish(run), skirmish(run, { spawns: false })];
    for (const { ai } of [stayed, left]) ai.step(9);
    there.ai.step(100);
    for (const brain of left.ai.brains()) adopt(there.ai, JSON.stringify(release(brain)), { spawn: there.spawn });
    for (const { ai } of [stayed, there]) ai.step(30);
    expect(positionsIn(there.ai)).toEqual(positionsIn(stayed.ai));
  });

  it("stands out a spoilt pose of another walker's", () => {
    const errors = [];
    const { ai, walker } = arena({ onError: (error) => errors.push(error) });
    const player = walker(at(0), () => sleep(Infinity));
    const { brain } = walker(at(6), (legs) => run(legs, player.pose));
    ai.step(3);
    player.position.x = NaN;
    ai.step(9);
    expect([brain.status, errors.length]).toEqual(["running", 1]);
  });

  it("seldom searches, and feels for walls in proportion to the walkers", () => {
    const [few, many] = [15, 90].map((count) => {
      const spies = ["search", "clear"].map((method) => vi.spyOn(CornerNavigator.prototype, method));
      const { walker, play } = arena({ walls: [...room(-30, -30, 30, 30), box(2, -2, 3, 1)], radius: 0.1 });
      for (const start of block(count, 4, -9, 15)) walker(start, (legs) => run(legs, flat()));
      play(2);
      return spies.map((spy) => [spy.mock.calls.length / count / 40, spy.mockRestore()][0]);
    });
    expect(many[0]).toBeLessThan(0.1);
    expect(many[1]).toBeLessThan(3 * few[1] + 1);
  });
});

slow("carries on in an exact generator, at any of them", () => {
  const definition = defineBrain({
    name: "zombie",
    exact: true,
    triggers: { hit },
    initial: "live",
    states: {
      live: {
        *run({ host: { legs } }) {
          const prey = { position: at(0), facing: at(1) };
          yield* race(flock(legs), sleep(300));
          yield* race(
            surround(legs, () => prey.position, { radius: 2 }),
            sleep(300),
          );
          yield* race(holdFormation(legs, prey), sleep(300));
          yield* flee(legs, prey.position, { distance: 4 });
          yield* wander(legs, { radius: 3 });
        },
      },
    },
  });
  expect(() => checkSaves(() => skirmish(undefined, { definition }), { duration: "1.5 seconds" })).not.toThrow();
});

it("gets away along a wall that driven legs know nothing of", () => {
  const { ai, brain } = drive((legs) => flee(legs, at(0), { distance: 9 }), at(0, 2), 3);
  ai.advance("20 seconds");
  expect(brain.mood).toBe("done");
});

it("surrounds, follows and intercepts with legs that have no pose", () => {
  const ends = ["surround", "holdFormation", "intercept"].map((name) => {
    const { ai, position } = drive(
      (legs) => WAITS[name][0]({ moveTo: (to) => legs.moveTo(to), follow: (to) => legs.follow(to) }, flat()),
      at(3, 4),
    );
    ai.advance("5 seconds");
    return distance(position, at(0));
  });
  expect(ends).toEqual([2, 2, 0].map((gap) => expect.closeTo(gap)));
});

it("keeps the groups of two runtimes apart", () => {
  const [first, second] = [0, 1].map(() => {
    const { ai, walker } = arena();
    return { ai, ...walker(at(3, 4), (legs) => WAITS.holdFormation[0](legs, flat())) };
  });
  for (const { ai } of [first, second]) ai.advance("5 seconds");
  expect(second.position).toEqual(first.position);
});

it.each([
  [() => wander(undefined), "wander: the legs is missing"],
  [() => flock({ follow() {} }), "flock: the legs' pose is missing"],
  [(legs) => flee(legs, flat()), "flee: the point.x is missing"],
  [(legs) => flee(legs, at(0), { distance: -1 }), "flee: distance is -1"],
  [(legs) => flee(legs, at(0), { within: 1 }), '"within"'],
  [(legs) => wander(legs, { around: at(0) }), "wander: radius is missing"],
  [(legs) => keepDistance(legs, at(0), {}), "Give min, max or both."],
  [(legs) => keepDistance(legs, at(0), { min: 3, max: 2 }), "keepDistance: max is 2, but must be at least min"],
  [(legs) => intercept(legs, at(0), { within: NaN }), "intercept: within is NaN"],
  [(legs) => surround(legs, at(0)), "surround: radius is missing"],
  [(legs) => surround(legs, at(0), { radius: 2, spacing: 0 }), "surround: spacing is 0"],
  [(legs) => holdFormation(legs, at(0)), "holdFormation: the leader is a point, but must be a pose"],
  [(legs) => holdFormation(legs, flat(), { shape: "wegde" }), 'holdFormation: shape is "wegde"'],
  [(legs) => holdFormation(legs, flat(), { shape: [at(1)] }), "holdFormation: shape[0]"],
  [(legs) => flock(legs, { group: "" }), "flock: group"],
])("throws at the call: %#", (call, message) => {
  const ai = createRuntime();
  const brain = ai.spawn(defineBrain({ name: "idle", initial: "idle", states: { idle: {} } }));
  expect(() => call(createMovement(ai).add(brain, { pose: flat(), speed: 1 }))).toThrow(message);
});
