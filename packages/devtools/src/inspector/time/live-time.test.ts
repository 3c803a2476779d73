import { call, createRuntime, defineBrain, record, trigger } from "@watchword/core";
import { createPerception, lostSight, sighted } from "@watchword/perception";
import { describe, expect, it } from "vitest";
import { LiveTime } from "./live-time.ts";

const bell = trigger("bell");
const watcher = defineBrain({
  name: "watcher",
  triggers: { sighted, lostSight, bell },
  blackboard: () => ({}),
  initial: "calm",
  on: { bell: "rung" },
  states: { calm: { on: { sighted: "alert" } }, alert: { on: { lostSight: "calm" } }, rung: {} },
});

/** A game at 10 ticks a second, whose player walks one unit a frame along x, and is in view from 15 to 25. */
function game(limits = {}) {
  const ai = createRuntime({ tickRate: 10 });
  const perception = createPerception(ai, { interval: 0 });
  const player = { x: 0, y: 0 };
  perception.addTarget({ id: "player", pose: { position: player } });
  const pose = { position: { x: 20, y: 0 }, facing: { x: 1, y: 0 } };
  const host = (brain) => perception.add(brain, { pose, sight: { range: 5, halfAngle: Math.PI } });
  const brain = ai.spawn(watcher, { id: "gate", host });
  const seeks = [];
  const spawn = limits.spawn ? () => ({ definition: watcher, host }) : undefined;
  const time = new LiveTime(ai, { keep: 30_000, recordUpTo: 100, ...limits, spawn }, () => seeks.push(ai.tick));
  function frames(count) {
    for (let frame = 0; frame < count; frame++) {
      if (!ai.paused) player.x++;
      ai.update(100);
      time.frame(100);
    }
  }
  const story = () => time.history.of("gate").map(({ tick, to, reason }) => `${tick} ${to} (${reason})`);
  return { ai, brain, player, time, seeks, frames, story, add: (id) => ai.spawn(watcher, { id, host }) };
}

const BOTH = ["15 alert (sighted)", "26 calm (lostSight)"];

it("holds a game that keeps calling update, and steps it", () => {
  const { ai, time, frames } = game();
  frames(3);
  time.pause();
  frames(10);
  time.step();
  expect([ai.tick, time.playing, time.inPast]).toEqual([4, false, false]);
  time.play();
  frames(2);
  expect(ai.tick).toBe(6);
});

it("goes back with the game's own objects, and returns to the present as it was", () => {
  const { ai, brain, player, time, seeks, frames, story } = game();
  frames(30);
  brain.signal(bell);
  const present = ai.save();
  time.seek(20);
  frames(5);
  brain.signal(bell);
  expect([ai.tick, player.x, brain.mood, time.inPast, time.lastTick]).toEqual([20, 20, "alert", true, 30]);
  time.seek(3);
  time.seek(30);
  expect([ai.save(), player.x, time.inPast, seeks]).toEqual([present, 30, false, [20, 3, 30]]);
  expect(story()).toEqual([...BOTH, "30 rung (bell)"]);
});

it("goes back and returns in a game of 1,000 brains", () => {
  const { ai, time, frames, add } = game({ recordUpTo: 2000 });
  for (let index = 1; index < 1000; index++) add(`watcher ${index}`);
  frames(20);
  const past = ai.save();
  frames(30);
  const present = ai.save();
  time.seek(20);
  expect([time.inPast, time.notice, ai.brains().filter(({ mood }) => mood === "alert").length]).toEqual([
    true,
    undefined,
    1000,
  ]);
  expect(ai.save()).toEqual(past);
  time.seek(50);
  expect(ai.save()).toEqual(present);
});

it("plays the past up to the present, and then the game goes on", () => {
  const { ai, player, time, frames, story } = game();
  frames(30);
  time.seek(10);
  time.play();
  frames(19);
  expect([ai.tick, time.inPast, ai.paused]).toEqual([29, true, true]);
  frames(3);
  expect([ai.tick, player.x, time.inPast, story()]).toEqual([32, 32, false, BOTH]);
});

it.each([
  ["carryOn", ({ time }) => (time.carryOn(), time.play())],
  ["the game unpausing", ({ ai, time }) => ((ai.paused = false), time.frame(0))],
])("forgets the future on %s, and can still go back further", (_, carryOn) => {
  const played = game();
  const { brain, player, time, frames, story } = played;
  frames(30);
  time.seek(20);
  carryOn(played);
  player.x = 100;
  frames(2);
  expect([time.lastTick, story()]).toEqual([22, ["15 alert (sighted)", "21 calm (lostSight)"]]);
  time.seek(16);
  expect([player.x, brain.mood]).toEqual([16, "alert"]);
  time.seek(21);
  expect([player.x, brain.mood, time.notice]).toEqual([101, "calm", undefined]);
});

it("undoes a signal from just after the tick that it carries on from", () => {
  const { brain, time, frames, story } = game();
  frames(5);
  brain.signal(bell);
  frames(5);
  time.seek(5);
  time.carryOn();
  expect([brain.mood, story()]).toEqual(["calm", []]);
});

describe("when the game loads a save", () => {
  function saved() {
    const played = game();
    played.frames(20);
    const save = played.ai.save();
    played.frames(10);
    return { ...played, load: () => (played.ai.load(save), (played.player.x = 20)) };
  }

  it("follows a rewind", () => {
    const { player, time, frames, story, load } = saved();
    load();
    frames(1);
    expect([time.firstTick, time.lastTick, story()]).toEqual([0, 21, ["15 alert (sighted)"]]);
    time.seek(7);
    expect([player.x, time.notice]).toEqual([7, undefined]);
  });

  it("ends a visit to the past, and drops nothing that the game does next", async () => {
    const { ai, brain, time, story, load } = saved();
    time.seek(5);
    load();
    brain.signal(bell);
    await Promise.resolve();
    expect([ai.tick, time.inPast, time.firstTick, story()]).toEqual([20, false, 0, [BOTH[0], "20 rung (bell)"]]);
  });

  it("names the load as the reason for a mood from another future", () => {
    const { brain, time, frames, story, load } = saved();
    time.seek(5);
    time.carryOn();
    brain.signal(bell);
    load();
    frames(1);
    expect([time.firstTick, story()]).toEqual([20, ["20 alert (load)"]]);
  });

  it.each([
    ["from later than it has come", 5, 0],
    ["from another run, in which the mood was another", 30, 1],
    ["while it shows the past, from later than the present", 18, 2],
  ])("begins afresh at a save %s", (_, ticks, way) => {
    const other = game();
    other.frames(20);
    if (way === 1) other.brain.signal(bell);
    const { mood } = other.brain;
    const { ai, brain, time, frames, story } = game();
    frames(ticks);
    if (way === 2) time.seek(3);
    ai.load(other.ai.save());
    time.play();
    time.frame(0);
    ai.step(2);
    expect([time.history.startFor(time.lastTick), time.firstTick, story()[0]]).toEqual([20, 20, `20 ${mood} (load)`]);
    time.seek(20);
    expect([ai.tick, brain.mood, time.notice]).toEqual([20, mood, undefined]);
  });

  it("keeps its past through a load of the present, though no frame has shown it that tick", () => {
    const { ai, time, frames, story } = game();
    frames(16);
    ai.step(10);
    ai.load(ai.save());
    expect([time.firstTick, story()]).toEqual([0, [BOTH[0]]]);
  });
});

describe("when brains come and go", () => {
  it("brings them back with spawn, and keeps those that it need not make anew", () => {
    const { ai, brain, time, frames, add } = game({ spawn: true });
    frames(5);
    const late = add("late");
    frames(20);
    brain.despawn();
    frames(5);
    time.seek(22);
    expect([ai.get("gate").mood, ai.get("late") === late]).toEqual(["alert", true]);
    time.seek(2);
    expect(ai.brains().map(({ id }) => id)).toEqual(["gate"]);
    time.seek(30);
    expect(ai.brains().map(({ id }) => id)).toEqual(["late"]);
  });

  it("brings back those whose hosts add their own targets, however often", () => {
    const ai = createRuntime({ tickRate: 10 });
    const perception = createPerception(ai, { interval: 0 });
    const pose = () => ({ position: { x: 0, y: 0 }, facing: { x: 1, y: 0 } });
    const targets = new Map();
    const moth = defineBrain({ name: "moth", initial: "fly", states: { fly: {} } });
    const host = ({ id }) => targets.set(id, perception.addTarget({ id, pose: pose() }));
    // A moth comes on every tenth tick, and stays for five.
    ai.use({
      name: "moths",
      start() {
        if (ai.tick % 10 === 8) ai.spawn(moth, { id: `moth ${ai.tick}`, host });
        if (ai.tick % 10 === 3) ai.get(`moth ${ai.tick - 5}`)?.despawn();
      },
      remove: ({ id }) => targets.get(id)?.remove(),
      save: () => 0,
      load() {},
    });
    const sight = { range: 5, halfAngle: Math.PI };
    const gate = ai.spawn(watcher, { host: (brain) => perception.add(brain, { pose: pose(), sight }) });
    const time = new LiveTime(ai, { keep: 30_000, recordUpTo: 100, spawn: () => ({ definition: moth, host }) });
    ai.step(41);
    const moods = [11, 15, 21, 20, 25, 9, 31, 35, 41].map((tick) => (time.seek(tick), `${gate.mood} ${time.notice}`));
    expect(moods).toEqual(
      "alert calm alert alert calm alert alert calm alert".split(" ").map((mood) => `${mood} undefined`),
    );
    ai.step(4);
    expect(gate.mood).toBe("calm");
  });

  it.each([0, 5])("without spawn, goes back only as far as that, here tick %i", (tick) => {
    const { ai, time, frames, add } = game();
    frames(tick);
    const late = add("late");
    frames(20);
    expect([time.firstTick, /give the inspector spawn/.test(time.notice)]).toEqual([tick + 1, true]);
    expect(() => time.seek(tick)).toThrow(`from ${tick + 1} to ${tick + 20}`);
    time.seek(tick + 1);
    expect(ai.get("late")).toBe(late);
  });

  it("stops recording for a crowd, and starts again once that has left", () => {
    const { time, frames, story, add } = game({ recordUpTo: 3, spawn: true });
    const crowd = ["a", "b", "c"].map(add);
    frames(30);
    expect([time.firstTick, time.notice, story()]).toEqual([30, expect.stringContaining("more than 3 brains"), BOTH]);
    crowd[0].despawn();
    frames(5);
    expect([time.firstTick, time.notice]).toEqual([31, undefined]);
  });

  it("waits for a crowd that keeps changing to be still for a second, if it has no spawn", () => {
    const { ai, time, frames, add } = game({ recordUpTo: 2000 });
    for (let index = 0; index < 120; index++) add(`early ${index}`);
    frames(20);
    expect(time.firstTick).toBe(1);
    for (let index = 0; index < 5; index++) {
      add(`late ${index}`);
      frames(1);
    }
    frames(5);
    expect([time.firstTick, time.notice]).toEqual([ai.tick, expect.stringContaining("give the inspector spawn")]);
    frames(10);
    expect([time.firstTick, ai.tick]).toEqual([35, 40]);
  });
});

it("keeps only the latest time, and the change that led to the mood", () => {
  const { ai, time, frames, story, add } = game({ keep: 2000 });
  add("brief").despawn();
  frames(100);
  expect([time.firstTick, story(), time.history.of("brief")]).toEqual([80, [BOTH[1]], []]);
  time.seek(80);
  expect(ai.tick).toBe(80);
});

it("says when the replay strays, and still returns to the true present", () => {
  const { ai, brain, time, frames } = game();
  frames(21);
  brain.blackboard.note = "from outside";
  frames(4);
  const present = ai.save();
  time.seek(23);
  expect(time.notice).toContain(
    'differs from the recording on tick 22: the mood, blackboard, wait or random stream of "gate"',
  );
  time.seek(25);
  expect(ai.save()).toEqual(present);
});

it("will not go back at the cost of something that cannot be saved", () => {
  const { ai, brain, time, frames } = game();
  const callback = (brain.blackboard.callback = () => {});
  frames(5);
  expect(() => time.seek(2)).toThrow("blackboard.callback");
  expect([ai.tick, time.inPast, brain.blackboard.callback]).toEqual([5, false, callback]);
});

it("makes no request in the past, and makes a pending one again on leaving it", () => {
  const { ai, time, frames } = game();
  let requests = 0;
  const run = call(() => new Promise(() => requests++));
  ai.spawn(defineBrain({ name: "asker", initial: "ask", states: { ask: { run } } }));
  frames(10);
  time.seek(5);
  time.seek(3);
  expect(requests).toBe(1);
  time.carryOn();
  expect(requests).toBe(2);
});

it("leaves the recording to a game that has its own", () => {
  const ai = createRuntime();
  const recorder = record(ai);
  const time = new LiveTime(ai, { keep: 1000, recordUpTo: 100 });
  time.step();
  expect([time.firstTick, time.notice]).toEqual([1, expect.stringContaining("already being recorded")]);
  time.close();
  expect(recorder.stop().chapters[0].steps).toHaveLength(2);
});

it("on closing, gives the game back from the moment that is showing", () => {
  const { ai, brain, time, frames, story } = game();
  frames(30);
  time.seek(20);
  time.close();
  brain.signal(bell);
  frames(1);
  expect([ai.tick, brain.mood, story(), record(ai).firstTick]).toEqual([21, "rung", BOTH, 21]);
  expect(() => time.seek(21)).toThrow("seek: this inspector has been detached.");
});
