// A recording with no trace is held to one with a trace: both must put the first difference on the same tick.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { describe, expect, it } from "vitest";
import { createRuntime, defineBrain, LoadError, record, repeat, replay, sequence, sleep, trigger } from "watchword";
import { spawnGuard } from "watchword/guard";
import { createPerception, sighted } from "watchword/perception";
import { createMovement, shove } from "watchword/space";

const poseAt = (x, y) => ({ position: { x, y }, facing: { x: 1, y: 0 } });
const bell = trigger("bell");
const TICKS = 120;

/** A watchman whom a player walks past, among `sleepers` other brains. `code` has what a patch to the game has changed. */
function game(code = {}, sleepers = 0) {
  const { rule = "rest", speed = 2, turnRate = 3, delay = 700, nap = 300, range = 4, rise = 9000 } = code;
  const { draws = 1, step = 1, goal = 3, tide = 1, alsoLogs = false } = code;
  const ai = createRuntime({ tickRate: 10 });
  const [movement, perception] = [createMovement(ai), createPerception(ai)];
  const watchman = defineBrain({
    name: "watchman",
    triggers: { bell, sighted },
    blackboard: () => ({ laps: 0, seen: new Set(), purse: { coins: 0 } }),
    initial: "walk",
    on: alsoLogs ? { sighted: { do() {} } } : {},
    states: {
      walk: {
        run: ({ host, blackboard, random }) =>
          repeat(
            () => host.legs.moveTo({ x: 0, y: 0.5 }),
            () => host.legs.moveTo({ x: blackboard.laps > 0 ? goal : 1, y: 0.5 }),
            () => {
              blackboard.laps++;
              blackboard.seen.add(step);
              for (let draw = 0; draw < draws; draw++) random();
            },
            code.swapped ? sequence(sleep(400), sleep(nap)) : sequence(sleep(nap), sleep(400)),
          ),
        on: { bell: rule },
      },
      rest: { after: { delay, to: "walk" } },
      pray: { after: { delay, to: "walk" } },
    },
  });
  const sleeper = defineBrain({
    name: "sleeper",
    blackboard: () => ({ wet: 0 }),
    initial: "sleep",
    states: { sleep: {} },
  });
  for (let index = 0; index < sleepers; index++) ai.spawn(sleeper, { id: `sleeper ${index}` });
  const brain = ai.spawn(watchman, {
    id: "tom",
    host(brain) {
      const pose = poseAt(0, 0);
      const senses = perception.add(brain, { pose, sight: { range, halfAngle: Math.PI }, suspicion: { rise } });
      return { senses, legs: movement.add(brain, { pose, speed, turnRate }) };
    },
  });
  const player = poseAt(14, 0);
  const target = perception.addTarget({ id: "player", pose: player });
  let level = 0;
  ai.use({
    name: "sea",
    move() {
      if (ai.tick > 33) level += tide;
      if (ai.tick === code.floods) ai.get("sleeper 0").blackboard.wet++;
      if (ai.tick === code.robs) brain.blackboard.purse.coins--;
    },
    save: () => new Map([["level", level]]),
    load: (saved) => (level = saved.get("level")),
    ...(code.hidesTide && { digestState() {} }),
  });
  return { ai, brain, player, target };
}

function recorded(options, { code, sleepers, act } = {}) {
  const scene = game(code, sleepers);
  const recorder = record(scene.ai, options);
  for (let tick = 0; tick < TICKS; tick++) {
    scene.player.position.x -= 0.2;
    if (tick === 45) scene.brain.signal(bell);
    act?.(scene, tick);
    scene.ai.advance(tick % 2 ? 70 : 130);
  }
  return { ...scene, text: JSON.stringify(recorder.stop()) };
}

describe.each([0, 150])("among %i other brains", (sleepers) => {
  const [traced, traceless] = [true, false].map((trace) => recorded({ trace }, { sleepers }).text);
  const firstDifference = (text, code) => replay(game(code, sleepers).ai, text).play();

  it.each([{}, { alsoLogs: true }])("finds nothing in code that does the same: %o", (code) => {
    expect(firstDifference(traceless, code)).toBeUndefined();
  });

  it.each([
    [{ rule: "pray" }, "digest.brains", "tom"],
    [{ speed: 2.0000001 }, "digest.poses", undefined],
    [{ turnRate: 4 }, "digest.poses", undefined],
    [{ delay: 800 }, "digest.events", "tom"],
    [{ nap: 500 }, "digest.events", "tom"],
    [{ swapped: true }, "digest.events", "tom"],
    [{ goal: 4 }, "digest.events", "tom"],
    [{ range: 6 }, "digest.systems", undefined],
    [{ rise: 8000 }, "digest.systems", undefined],
    [{ draws: 2 }, "digest.brains", "tom"],
    [{ step: 2 }, "digest.brains", "tom"],
    [{ tide: 2 }, "digest.systems", undefined],
  ])("finds the tick on which %o first shows", (code, field, brain) => {
    const { tick } = firstDifference(traced, code);
    expect(firstDifference(traceless, code)).toMatchObject({ tick, field, brain });
  });
});

describe("a write to a blackboard from outside its brain", () => {
  const found = (code, sleepers) =>
    replay(game(code, sleepers).ai, recorded({ trace: false }, { sleepers }).text).play();

  it("is found on its tick among 128 brains", () => {
    expect(found({ floods: 17 }, 127)).toMatchObject({ tick: 17, brain: "sleeper 0" });
    expect(found({ robs: 47 }, 127)).toMatchObject({ tick: 47, brain: "tom" });
  });

  it("is found among more once that brain's turn to be read has come", () => {
    expect(found({ floods: 17 }, 159)).toMatchObject({ tick: 21, brain: "sleeper 0" });
  });
});

it.each([
  [5000, 50],
  [Infinity, TICKS],
])("names what the digest misses at the next save, or at the end, with saveEvery %d", (saveEvery, tick) => {
  const { text } = recorded({ trace: false, saveEvery }, { code: { hidesTide: true } });
  expect(replay(game({ hidesTide: true, tide: 2 }).ai, text).play()).toMatchObject({
    tick,
    field: "sea.entries[0][1]",
    expected: tick - 33,
    found: 2 * (tick - 33),
  });
});

it("has the same digests after any load, so that a seek takes the short way", () => {
  const { text, ai: first } = recorded({ trace: false, saveEvery: 1000 }, { sleepers: 150 });
  const { ai } = game({}, 150);
  let ticks = 0;
  ai.use({ name: "counter", move: () => ticks++ });
  const tape = replay(ai, text);
  for (let tick = TICKS - 1; tick > 0; tick -= 10) tape.seek(tick);
  expect([ticks, tape.difference]).toEqual([12 * 9, undefined]);
  expect([tape.play(), ai.save()]).toEqual([undefined, first.save()]);
});

it("keeps each thing that the game changes, and nothing that it only sets again", () => {
  const acts = {
    10: ({ brain }) => (brain.host.legs.speed = 1),
    20: ({ brain }) => (brain.host.legs.pose.position.y = 2),
    30: ({ brain }) => shove(brain.host.legs, { x: 1, y: 1 }),
    60: ({ brain }) => brain.host.senses.eyes.tune({ sight: { range: 9 } }),
    70: ({ brain }) => brain.host.senses.setAttitude("player", "friendly"),
    80: ({ target }) => (target.visibility = 0.5),
    90: ({ brain }) => brain.host.senses.eyes.remove(),
  };
  function act(scene, tick) {
    acts[tick]?.(scene);
    scene.brain.host.legs.speed += 0;
    scene.target.sensable = true;
  }
  const { text, ai: first } = recorded({ trace: false }, { act });
  const { ai } = game();
  expect([replay(ai, text).play(), ai.save()]).toEqual([undefined, first.save()]);
  const ofTom = ({ inputs = [] }) =>
    inputs.some(({ settings = [] }) => settings.some(([, key]) => key.endsWith("tom")));
  const steps = JSON.parse(text).chapters.flatMap(({ steps }) => steps);
  expect(steps.filter(ofTom).map(({ tick }) => tick - 1)).toEqual([10, 20, 30, 60, 70, 90]);
});

it("is not upset by a blackboard that holds itself, a function or an instance", () => {
  function odd() {
    const scene = game();
    const { blackboard } = scene.brain;
    scene.ai.use({
      name: "odd",
      move: () => Object.assign(blackboard, { own: blackboard, call() {}, when: new Date(0), not: NaN }),
      save: () => 0,
      load() {},
    });
    return scene.ai;
  }
  const ai = odd();
  const recorder = record(ai, { trace: false });
  ai.step(10);
  expect(replay(odd(), recorder.stop()).play()).toBeUndefined();
});

it.each([
  [(step) => delete step.digest, "steps[3].digest is missing"],
  [(step) => step.digest.pop(), "must be a list of 5 numbers"],
  [(step) => (step.digest[1] = "7"), 'steps[3].digest[1] is "7"'],
  [(step) => (step.carry = null), "steps[3].carry is null"],
  [(_, chapter) => delete chapter.trace, "steps[0].digest is"],
])("refuses damaged digests %#", (spoil, message) => {
  const recording = JSON.parse(recorded({ trace: false }).text);
  spoil(recording.chapters[0].steps[3], recording.chapters[0]);
  expect(() => replay(game().ai, recording)).toThrow(LoadError);
  expect(() => replay(game().ai, recording)).toThrow(message);
});

it("holds an hour of 20 guards and a player who never stands still in under 100 MB", () => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  function memory() {
    collect();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  }
  const ai = createRuntime();
  const world = { ai, perception: createPerception(ai), movement: createMovement(ai) };
  for (let x = 0; x < 20; x++)
    spawnGuard(world, {
      pose: poseAt(x, 0),
      route: [
        { x: x + 3.3, y: 9 },
        { x, y: 0 },
      ],
    });
  const player = poseAt(0, -30);
  world.perception.addTarget({ id: "player", pose: player });
  const recorder = record(ai, { trace: false });
  function playMinutes(minutes) {
    for (let tick = 0; tick < minutes * 3600; tick++) {
      player.position.x += 0.001;
      ai.step();
    }
    return memory();
  }
  const before = playMinutes(1);
  expect((playMinutes(3) - before) * 20).toBeLessThan(100e6);
  expect(recorder.firstTick).toBe(0);
});
