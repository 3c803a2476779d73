import { delay, Subject } from "rxjs";
import { describe, expect, it } from "vitest";
import { call, createWait, forever, LoadError, record, repeat, replay, sequence, sleep } from "../../index.ts";
import { define } from "../save/saving.fixture.ts";
import { go, hit, ping, promises, stage } from "../../stage.fixture.ts";

const count = (field) => ({ do: ({ blackboard }, n = 1) => (blackboard[field] += n) });
const counter = ({ step = 1, nap = 300 } = {}) =>
  define(
    {
      a: {
        run: ({ blackboard, random }) =>
          repeat(
            () => sleep(100 + random() * 300),
            () => (blackboard.laps += step),
          ),
        on: { go: "b" },
      },
      b: { run: sleep(nap), done: "a" },
    },
    {
      blackboard: (host) => ({ laps: 0, pings: 0, born: host?.born }),
      on: { ping: count("pings") },
      reactions: { hit: () => sleep(200) },
    },
  );

/** Replays through JSON in a new stage. */
function again(recording, definition = counter(), setUp = () => {}) {
  const fresh = stage();
  setUp(fresh);
  const tape = replay(fresh.ai, JSON.stringify(recording), { spawn: () => ({ definition }) });
  return { ...fresh, tape };
}

/** Thirty seconds of signals, spawns and despawns, with the save after each tick. */
function longRun(options, definition = counter()) {
  const first = stage();
  const { ai } = first;
  ai.spawn(definition, { id: "x" });
  const recorder = record(ai, options);
  const saves = [ai.save()];
  for (let tick = 1; tick <= 300; tick++) {
    if (tick % 7 === 0) ai.get("x").signal([go, ping, hit][tick % 3]);
    if (tick % 40 === 0) ai.spawn(definition, { id: "y", host: { born: tick } });
    if (tick % 40 === 25) ai.get("y")?.despawn();
    ai.advance(100);
    saves.push(ai.save());
  }
  ai.get("x").signal(ping, 100);
  ai.advance(30);
  return { ...first, saves, recording: recorder.stop() };
}

describe("a replay", () => {
  it("gives the same events and the same final save", () => {
    const first = longRun();
    const { ai, tape, events } = again(first.recording);
    expect([tape.play(), tape.firstTick, tape.lastTick, first.recording.warnings]).toEqual([undefined, 0, 300, []]);
    expect([events.slice(1), ai.save()]).toEqual([first.events.slice(1), first.ai.save()]);
  });

  it.each([true, false])("seeks to any tick, either way, through the nearest save, with trace: %s", (trace) => {
    const { recording, saves } = longRun({ trace, saveEvery: 5000 });
    let ticks = 0;
    const { ai, tape } = again(recording, counter(), ({ ai }) =>
      ai.scheduler.schedule(function () {
        ticks++;
        this.schedule();
      }),
    );
    for (const tick of [299, 0, 150, 149, 151, 40, 39, 300, 7]) {
      ticks = 0;
      tape.seek(tick);
      expect([ai.save(), ticks < 50]).toEqual([saves[tick], true]);
    }
    expect(() => tape.seek(301)).toThrow("from 0 to 300");
    expect(tape.play()).toBeUndefined();
  });

  it.each([
    [
      "is past its first wait",
      function* ({ blackboard }) {
        for (;;) {
          yield* sleep(300);
          yield* sleep(400);
          blackboard.laps++;
        }
      },
    ],
    [
      "keeps a choice in a variable",
      ({ blackboard, now }) =>
        repeat(() => {
          const began = now();
          return sequence(sleep(700), () => (blackboard.laps += began));
        }),
    ],
  ])("seeks the long way round a body that %s", (_, run) => {
    const definition = define({ a: { run } }, { blackboard: () => ({ laps: 0 }) });
    const { recording, saves } = longRun({}, definition);
    const { ai, tape } = again(recording, definition);
    tape.seek(222);
    expect([ai.save(), tape.difference]).toEqual([saves[222], undefined]);
  });

  it("reports the first tick, brain and field that differ in changed code", () => {
    const { recording, saves } = longRun();
    const tick = saves.findIndex(({ brains }) => brains[0].blackboard.laps > 0);
    expect(again(recording, counter({ step: 2 })).tape.play()).toEqual({
      tick,
      brain: "x",
      field: "blackboard.laps",
      expected: 1,
      found: 2,
    });
    expect(again(recording, counter({ nap: 400 })).tape.play()).toEqual({
      tick: 21,
      brain: "x",
      field: "body.due",
      expected: 23,
      found: 24,
    });
  });

  it("reports a difference that shows in the events alone", () => {
    const { recording } = longRun({}, define({ a: {} }, { reactions: { ping() {} } }));
    expect(again(recording, define({ a: {} })).tape.play()).toMatchObject({
      tick: 7,
      brain: "x",
      field: "events",
      found: undefined,
    });
  });

  it("plays what subscribers, streams and unsaved systems did, once, whether or not they are there", () => {
    const keys = new Subject();
    let held = false;
    const wire = ({ ai }) => {
      ai.use({
        name: "keyboard",
        start: () => held && ai.get("x").signal(ping, 1),
        move: () => held && ai.get("x").signal(hit),
      });
    };
    const listen = ({ ai }) =>
      ai.events$.subscribe(({ to }) => to === "b" && (ai.get("x").signal(ping, 10), ai.spawn(counter())));
    const first = stage();
    wire(first);
    listen(first);
    const recorder = record(first.ai);
    const brain = first.ai.spawn(counter(), { id: "x", host: (brain) => (brain.signal(ping, 1000), {}) });
    brain.connect(go, keys.pipe(delay(200, first.ai.scheduler)));
    for (let tick = 0; tick < 40; tick++) {
      held = tick % 9 === 0;
      if (tick % 15 === 0) keys.next();
      first.ai.step();
    }
    expect(brain.blackboard.pings).toBe(1035);

    held = true;
    for (const setUp of [wire, (scene) => (wire(scene), listen(scene))]) {
      const { ai, tape } = again(recorder.recording(), counter(), setUp);
      expect([tape.play(), ai.save()]).toEqual([undefined, first.ai.save()]);
    }
  });

  it("lands the answers of calls and the results of custom waits on their ticks, and makes no request", async () => {
    const requests = [];
    let door;
    const opened = createWait("door", (control) => void (door = control));
    const definition = define({
      a: {
        run: ({ blackboard, now }) =>
          repeat(function* () {
            try {
              blackboard.last = [yield* call(() => new Promise((...settle) => requests.push(settle))), now()];
            } catch (error) {
              blackboard.last = [error.message, yield* opened];
            }
          }),
      },
    });
    const first = stage();
    const brain = first.ai.spawn(definition);
    requests[0][0]("before the recording");
    await promises();
    const recorder = record(first.ai);
    first.ai.step(3);
    requests[1][1](new Error("offline"));
    await promises();
    first.ai.step(2);
    door.succeed("open");
    first.ai.step(2);

    const { ai, tape } = again(recorder.stop(), definition);
    expect([tape.play(), ai.save(), requests.length, brain.blackboard.last]).toEqual([
      undefined,
      first.ai.save(),
      3,
      ["offline", "open"],
    ]);
  });

  it("follows a rollback, as if the late input had come on time", () => {
    const first = stage();
    const brain = first.ai.spawn(counter(), { id: "x" });
    const recorder = record(first.ai, { saveEvery: 500 });
    first.ai.step(12);
    const saved = first.ai.save();
    first.ai.step(8);
    first.ai.load(saved);
    brain.signal(go);
    first.ai.step(8);
    const { ai, tape, story } = again(recorder.stop());
    expect([tape.firstTick, tape.play(), ai.save(), story()]).toEqual([
      0,
      undefined,
      first.ai.save(),
      ["12 b (go)", "15 a (done)"],
    ]);
  });

  it.each(
    [1, 5, 8, 0].flatMap((tick) => [
      [tick, true],
      [tick, false],
    ]),
  )("keeps the inputs that came before a save on tick %i, through rollbacks to it, with trace: %s", (tick, trace) => {
    const first = stage();
    const recorder = record(first.ai, { saveEvery: 500, trace });
    const brain = first.ai.spawn(counter(), { id: "x" });
    first.ai.step(tick);
    brain.signal(go);
    const saved = JSON.stringify(first.ai.save());
    for (const ticks of [8, 0, 3]) {
      brain.signal(ping);
      first.ai.step(ticks);
      first.ai.load(saved);
    }
    first.ai.step(4);
    const { ai, tape, story } = again(recorder.stop());
    expect([tape.play(), ai.save(), brain.blackboard.pings]).toEqual([undefined, first.ai.save(), 0]);
    expect(story()).toEqual(["0 a (spawn)", `${tick} b (go)`, `${tick + 3} a (done)`]);
  });

  it("plays a system's result in its tick, though the replay lacks that system", () => {
    let door;
    const definition = define({ a: { run: createWait("door", (control) => void (door = control)), done: "b" }, b: {} });
    const first = stage();
    first.ai.spawn(definition);
    first.ai.use({ name: "physics", move: () => first.ai.tick === 3 && door.succeed() });
    const recorder = record(first.ai);
    first.ai.step(5);
    const { tape, story } = again(recorder.stop(), definition);
    expect([tape.play(), story()]).toEqual([undefined, ["3 b (done)"]]);
  });

  it("drops the game's own signals until it is stopped", () => {
    const { ai, tape } = again(longRun().recording);
    ai.get("x").signal(go);
    expect(ai.get("x").mood).toBe("a");
    tape.stop();
    ai.get("x").signal(go);
    expect(ai.get("x").mood).toBe("b");
    expect(() => tape.seek(3)).toThrow("stopped");
  });

  it.each([
    [(recording) => JSON.stringify(recording).slice(0, 999), "cut short"],
    [(recording) => ({ ...recording, version: 9 }), "newer Watchword"],
    [(recording) => ({ ...recording, chapters: recording.chapters.slice(0, 2) }), "last step is missing"],
    [(recording) => ({ ...recording, chapters: recording.chapters.toSpliced(1, 1) }), "chapters[1].save.tick is 100"],
    [
      (recording) => JSON.stringify(recording).replace('"type":"signal"', '"type":"cheat"'),
      'inputs[0].type is "cheat"',
    ],
    [(recording) => recording.chapters[0].save, 'Its format is "watchword save"'],
  ])("refuses bad recording %#, and leaves the runtime free", (spoil, message) => {
    const { ai } = stage();
    const spoilt = spoil(longRun().recording);
    expect(() => replay(ai, spoilt)).toThrow(LoadError);
    expect(() => replay(ai, spoilt)).toThrow(message);
    expect(record(ai).stop().chapters).toHaveLength(1);
  });
});

describe("a recorder", () => {
  it("keeps the last seconds in bounded memory", () => {
    const { recording, ai } = longRun({ keep: "4 seconds" });
    const fresh = again(recording);
    expect([fresh.tape.firstTick, fresh.tape.play(), fresh.ai.save()]).toEqual([260, undefined, ai.save()]);

    const recorder = record(ai, { keep: "4 seconds" });
    const size = (ticks) => (ai.step(ticks), JSON.stringify(recorder.recording()).length);
    expect(size(100) * 1.5).toBeGreaterThan(size(10_000));
  });

  it("warns of what it cannot hold, and never breaks the game", () => {
    const { ai, play, errors } = stage();
    const brain = play(function* () {
      yield* ping;
      yield* forever;
    });
    brain.signal(ping);
    const recorder = record(ai, { notes: { level: "yard" } });
    brain.signal(ping, new Event("click"));
    brain.signal(ping, new (class Offline extends Error {})());
    brain.blackboard.callback = () => {};
    ai.step();
    ai.dispose();
    expect([errors, recorder.recording().notes, recorder.recording().warnings]).toEqual([
      [],
      { level: "yard" },
      [
        "The payload of ping is an instance of Event, and was not recorded whole.",
        "The payload of ping is of the class Offline, and loses it. List it in a system's errors.",
        'Brain "test-1": blackboard.callback is a function, and was not recorded whole.',
        'Brain "test-1" in "main" was past its first wait on tick 0, and starts from its top.',
      ],
    ]);
  });

  it("counts about the length of its JSON, and warns once when that is large", () => {
    const warnings = [];
    const { ai } = stage({ onWarning: ({ code }) => warnings.push([code, ai.tick]) });
    const brain = ai.spawn(counter(), { id: "x" });
    const recorder = record(ai);
    ai.step(100);
    expect(recorder.size / JSON.stringify(recorder.recording()).length).toBeCloseTo(1, 0.5);
    const megabyte = "x".repeat(1e6);
    for (let tick = 0; tick < 120; tick++) {
      brain.signal(go, megabyte);
      ai.step();
    }
    expect(warnings).toEqual([["large-recording", 200]]);
  });

  it("gives back every kind of value as it was", () => {
    const { ai } = stage();
    const brain = ai.spawn(counter(), { id: "x" });
    const recorder = record(ai, { trace: false });
    const numbers = [0, 15, 16, -1, 2 ** 28 - 1, 2 ** 28, -(2 ** 31), 2 ** 53, 0.1, -5e-324];
    const payload = [numbers, "", "\ud800é", null, true, false, [[]], JSON.parse('{ "__proto__": { "": {} } }')];
    brain.signal(go, payload);
    ai.step();
    expect(JSON.stringify(recorder.stop().chapters[0].steps[0].inputs[0].payload)).toBe(JSON.stringify(payload));
  });

  it("is the only one of its runtime", () => {
    const { ai } = stage();
    record(ai);
    expect(() => record(ai)).toThrow("already being recorded");
  });
});

describe.each([true, false])("going back in a live runtime, with trace: %s", (trace) => {
  /** Records two seconds, in which "x" is spawned and pinged. */
  function twoSeconds() {
    const { ai } = stage();
    const recorder = record(ai, { saveEvery: 500, trace });
    const brain = ai.spawn(counter(), { id: "x" });
    for (let tick = 0; tick < 20; tick++) {
      brain.signal(ping);
      ai.step();
    }
    return { ai, brain, recording: recorder.stop() };
  }

  it("begins at a tick, and keeps the brains that were there by then", () => {
    const { ai, brain, recording } = twoSeconds();
    const tape = replay(ai, recording, { at: 12 });
    expect([ai.tick, ai.get("x") === brain, brain.blackboard.pings, tape.difference]).toEqual([
      12,
      true,
      12,
      undefined,
    ]);
    tape.stop();
    expect(() => replay(ai, recording, { at: 21 })).toThrow("at is 21, but must be a whole number from 0 to 20");
  });

  it.each([
    ["as it was", 0, []],
    ["changed meanwhile", 100, [12]],
  ])("carries a recording on from there, with the state %s", (_, pings, loads) => {
    const { ai, brain, recording } = twoSeconds();
    const before = JSON.stringify(recording);
    replay(ai, recording, { at: 12 }).stop();
    brain.signal(ping, pings);
    const recorder = record(ai, { from: recording, trace });
    brain.signal(go);
    ai.step(3);
    const both = recorder.stop();
    const { ai: viewer, tape } = again(both);
    expect([recorder.firstTick, tape.lastTick, tape.play(), viewer.save()]).toEqual([0, 15, undefined, ai.save()]);
    expect(both.chapters.filter(({ loaded }) => loaded).map(({ save }) => save.tick)).toEqual(loads);
    expect(JSON.stringify(recording)).toBe(before);
  });

  it.each([
    ["nothing", () => {}, []],
    ["a signal", (brain) => brain.signal(hit), [20]],
  ])("carries on from its end, in the other way of recording, after %s", (_, act, loads) => {
    const { ai, brain, recording } = twoSeconds();
    act(brain);
    const recorder = record(ai, { from: recording, trace: !trace });
    ai.step(7);
    const both = recorder.stop();
    const { ai: viewer, tape } = again(both);
    expect([tape.firstTick, tape.play(), viewer.save()]).toEqual([0, undefined, ai.save()]);
    expect(both.chapters.filter(({ loaded }) => loaded).map(({ save }) => save.tick)).toEqual(loads);
  });

  it("begins afresh if the runtime is outside the earlier recording's time", () => {
    const { ai, recording } = twoSeconds();
    ai.step();
    expect(record(ai, { from: recording }).firstTick).toBe(21);
  });
});
