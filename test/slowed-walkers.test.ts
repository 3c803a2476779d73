// Rules 20 and 21, for walking and turning.
import { adopt, createRuntime, defineBrain, freeze, race, record, release, repeat, replay, sleep } from "watchword";
import { spawnGuard } from "watchword/guard";
import { createPerception } from "watchword/perception";
import { approach, atan2, createMovement, interpolated } from "watchword/space";
import { checkSaves, testBrain } from "watchword/testing";
import { describe, expect, it } from "vitest";

const at = (x, y = 0) => ({ x, y });
const WALKS = {
  moveTo: (legs) => legs.moveTo(at(100)),
  follow: (legs) => legs.follow(() => at(100)),
  approach: (legs) => approach(legs, at(100), { within: 1 }),
};

/** One walker, which at full speed goes one unit a tick. */
function field(run, { walls, ...build } = {}, spawns = true) {
  const ai = createRuntime({ tickRate: 10 });
  const movement = createMovement(ai, { walls });
  const pose = { position: at(0), facing: at(1) };
  const definition = defineBrain({
    name: "walker",
    initial: "walk",
    states: { walk: { run: ({ host }) => run(host.legs), done: "there" }, there: {} },
  });
  const host = (brain) => ({ legs: movement.add(brain, { pose, speed: 10, ...build }) });
  const brain = spawns ? ai.spawn(definition, { host }) : undefined;
  const trail = (ticks, read = () => pose.position.x) => Array.from({ length: ticks }, () => (ai.step(), read()));
  return { ai, brain, pose, trail, spawn: () => ({ definition, host }) };
}

describe.each(Object.entries(WALKS))("%s", (_, walk) => {
  it("goes at the brain's time scale from the next tick on", () => {
    const { brain, trail } = field(walk);
    const legs = [1, 0.5, 0, 2, 1].flatMap((scale) => ((brain.timeScale = scale), trail(2)));
    expect(legs).toEqual([1, 2, 2.5, 3, 3, 3, 5, 7, 8, 9].map((x) => expect.closeTo(x)));
    expect(brain.host.legs.speed).toBe(10);
  });

  it("stands in a freeze, and goes on at a scale that was set meanwhile", () => {
    const { ai, brain, trail } = field(walk);
    ai.step(2);
    freeze(brain, 300);
    brain.timeScale = 0.5;
    expect(trail(5)).toEqual([2, 2, 2, 2.5, 3].map((x) => expect.closeTo(x)));
  });

  it("is as slow after a load, an adoption and in a replay", () => {
    const first = field(walk);
    const recorder = record(first.ai);
    first.ai.step(2);
    first.brain.timeScale = 0.25;
    first.ai.step(2);
    const [loaded, adopted, replayed] = [0, 1, 2].map(() => field(walk, {}, false));
    loaded.ai.load(first.ai.save(), { spawn: loaded.spawn });
    expect(replay(replayed.ai, recorder.stop(), { spawn: replayed.spawn }).play()).toBeUndefined();
    adopt(adopted.ai, release(first.brain), { spawn: adopted.spawn });
    expect([loaded.trail(1), adopted.trail(1), replayed.pose.position.x]).toEqual([[2.75], [2.75], 2.5]);
  });
});

describe("turning", () => {
  const watch = (legs) => legs.watch(() => at(0, 100));

  it.each([watch, (legs) => legs.moveTo(at(0, 100))])("goes at the time scale, and stops in a freeze", (run) => {
    const { brain, pose, trail } = field(run, { turnRate: 1 });
    const angles = (ticks) => trail(ticks, () => atan2(pose.facing.y, pose.facing.x));
    const scaled = [1, 0.5, 0, 0.5, 1].flatMap((scale) => ((brain.timeScale = scale), angles(1)));
    freeze(brain, 200);
    expect([...scaled, ...angles(3)]).toEqual(
      [0.1, 0.15, 0.15, 0.2, 0.3, 0.3, 0.3, 0.4].map((it) => expect.closeTo(it)),
    );
  });

  it("stops at a scale of 0, though it has no limit", () => {
    const { ai, brain, pose } = field(watch);
    brain.timeScale = 0;
    ai.step(3);
    expect(pose.facing).toEqual(at(1));
  });
});

it("does not arrive at a scale of 0, however fast it is", () => {
  const { ai, brain, pose } = field(WALKS.moveTo, { speed: Infinity });
  brain.timeScale = 0;
  ai.step(3);
  expect([brain.mood, pose.position]).toEqual(["walk", at(0)]);
  brain.timeScale = 0.1;
  ai.step();
  expect([brain.mood, pose.position]).toEqual(["there", at(100)]);
});

it("draws a frozen walker where it stands", () => {
  const { ai, brain } = field(WALKS.moveTo);
  ai.step(2);
  freeze(brain, 500);
  ai.advance(150);
  expect(interpolated(brain.host.legs).position).toEqual(at(2));
});

it("saves a slowed and frozen walker exactly", () => {
  const run = (legs) =>
    repeat(
      legs.moveTo(at(4, 1)),
      race(
        legs.watch(() => at(0, 9)),
        sleep(200),
      ),
      approach(legs, at(0), { within: 1 }),
    );
  const scene = () => {
    const { ai, spawn } = field(run, { walls: [{ min: at(1, -1), max: at(2, 2) }], turnRate: 3, radius: 0.2 });
    const scales = { 3: 0.7, 12: 0, 15: 0.4, 24: 1.5 };
    function beforeTick(tick) {
      const [brain] = ai.brains();
      if (tick in scales) brain.timeScale = scales[tick];
      if (tick === 6 || tick === 22) freeze(brain, 300);
    }
    return { ai, spawn, beforeTick };
  };
  expect(() => checkSaves(scene, { duration: "4 seconds" })).not.toThrow();
});

it("has a ready guard at half speed walk the same round in twice the time", () => {
  const [full, half] = [1, 0.5].map((scale) => {
    const ai = createRuntime();
    const world = { ai, perception: createPerception(ai), movement: createMovement(ai) };
    const pose = { position: at(0), facing: at(1) };
    spawnGuard(world, { pose, route: [at(3), at(3, 30)] }).timeScale = scale;
    ai.advance(5000 / scale);
    return pose.position;
  });
  expect(full.y).toBeGreaterThan(1);
  expect(half).toEqual(at(3, expect.closeTo(full.y, 1)));
});

it("approaches with the legs of testBrain, which can be blocked", () => {
  const run = ({ host }) => approach(host.legs, at(10), { within: 2 });
  const chaser = defineBrain({
    name: "chaser",
    initial: "run",
    states: { run: { run, done: "near", failed: "cut" }, near: {}, cut: {} },
  });
  const [free, blocked] = [testBrain(chaser), testBrain(chaser)];
  blocked.legs.block();
  for (const harness of [free, blocked]) harness.advance("20 seconds");
  expect([free.brain.mood, free.pose.position.x, blocked.brain.mood]).toEqual(["near", expect.closeTo(8, 0), "cut"]);
});
