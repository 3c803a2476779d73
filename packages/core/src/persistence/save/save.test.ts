import * as Effect from "effect/Effect";
import { delay, of } from "rxjs";
import { describe, expect, it } from "vitest";
import {
  all,
  call,
  createWait,
  fail,
  forever,
  hold,
  race,
  repeat,
  sequence,
  sleep,
  TimedOut,
  timeout,
} from "../../index.ts";
import { bug, go, hit, ping, promises, stage } from "../../stage.fixture.ts";
import { begin, define, reload } from "./saving.fixture.ts";

const flinch = { reactions: { hit: () => sleep(300) } };
const holding = (fields) => () => define({ a: {} }, { blackboard: () => fields });

describe("rule 16: what a save holds", () => {
  it("brings back every kind of value that a blackboard may hold", () => {
    const fields = () => ({
      plain: [1.5, "two", null, true, { deep: [[]] }],
      special: [undefined, Infinity, -Infinity, -0],
      map: new Map([[{ key: 1 }, new Set(["a", undefined])]]),
      lookalike: { $: "Map", entries: [] },
      dictionary: Object.assign(Object.create(null), { toString: 1 }),
      ...JSON.parse('{ "__proto__": { "polluted": true }, "nested": { "__proto__": 1, "constructor": 2 } }'),
    });
    const { brain } = reload(begin(holding(fields())).ai, holding({}));
    expect({ ...brain.blackboard }).toEqual(fields());
    expect(Object.keys(brain.blackboard)).toContain("__proto__");
    expect([brain.blackboard.polluted, {}.polluted, Object.getPrototypeOf(brain.blackboard.dictionary)]).toEqual([
      undefined,
      undefined,
      null,
    ]);
  });

  const cycle = {};
  cycle.self = cycle;
  it.each([
    [{ items: [1, { use() {} }] }, "blackboard.items[1].use is a function"],
    [{ health: NaN }, "blackboard.health is NaN"],
    [{ seen: new Map([["a", new Date()]]) }, "blackboard.seen.entries[0][1] is an instance of Date"],
    [{ gold: 1n }, "blackboard.gold is a bigint"],
    [{ last: new Error("x") }, "blackboard.last is an instance of Error"],
    [{ cycle }, "blackboard.cycle.self is a reference back"],
    [{ deep: JSON.parse("[".repeat(5000) + "]".repeat(5000)) }, "is nested too deep"],
  ])("throws with the path of anything else: %#", (fields, message) => {
    expect(() => begin(holding(fields)).ai.save()).toThrow(
      new RegExp(`^Brain "x": .*${message.replace(/[[\]]/g, "\\$&")}`),
    );
  });

  it("shares nothing with the runtime, before or after a load", () => {
    const { ai, brain } = begin(holding({ list: [1] }));
    const saved = ai.save();
    brain.blackboard.list.push(2);
    ai.load(saved);
    brain.blackboard.list.push(3);
    ai.load(saved);
    expect(brain.blackboard.list).toEqual([1]);
  });

  it("keeps the remainder of advance, the seed and the count of spawns", () => {
    const make = () => define({ a: { enter: ({ blackboard, random }) => (blackboard.luck = random()) } });
    const first = begin(make, { seed: 5 });
    first.ai.advance(170);
    const second = reload(first.ai, make, { seed: 6 });
    const [one, other] = [first, second].map(({ ai }) => [ai.advance(30), ai.spawn(make()).id, ai.save()]);
    expect([other, other[0]]).toEqual([one, 1]);
  });
});

describe("rule 17: where bodies carry on", () => {
  it.each([
    ["a sleep", { run: sleep(5000), done: "b" }],
    ["after", { after: { delay: 5000, to: "b" } }],
    ["a raw Effect's sleep", { run: Effect.sleep(5000), done: "b" }],
    [
      "our waits inside a raw Effect",
      { run: Effect.ignore(Effect.timeout(sequence(sleep(1000), sleep(9000)), 5000)), done: "b" },
    ],
    [
      "a generator at its first wait",
      {
        *run() {
          yield* Effect.void;
          yield* sleep(5000);
        },
        done: "b",
      },
    ],
    ["a timeout", { run: timeout(5000, forever), failed: "b" }],
    ["a second lap", { run: race(repeat(sleep(2000)), all(sleep(1000), hold(sleep(5000)))), done: "b" }],
  ])("%s, saved 3 s into 5, ends 2 s later, once", (_, a) => {
    const make = ({ say }) => define({ a: { ...a, enter: () => say("enter") }, b: {} });
    const first = begin(make);
    first.ai.advance(3000);
    const { ai, story, log, events } = reload(first.ai, make);
    ai.advance(9000);
    expect([events[0], story(), log]).toEqual([{ type: "load", tick: 30 }, [expect.stringMatching(/^50 b/)], []]);
  });

  it("starts a generator that was further on from its top, and runs no finished arm again", () => {
    const make = ({ say }) =>
      define({
        a: {
          run: sequence(
            () => say("finished arm"),
            function* () {
              say("top");
              yield* sleep(100);
              yield* sleep(300);
              say("end");
            },
          ),
        },
      });
    const first = begin(make);
    first.ai.step(2);
    const { ai, log } = reload(first.ai, make);
    ai.step(9);
    expect(log).toEqual(["2 top", "6 end"]);
  });

  it("makes a pending call again, and aborts the old one", async () => {
    const signals = [];
    const { ai, say, log, play } = stage();
    play(function* () {
      say(yield* call(async (signal) => signals.push(signal)));
    });
    await promises();
    ai.load(ai.save());
    await promises();
    ai.step(2);
    expect([signals.map(({ aborted }) => aborted), log]).toEqual([[true, false], ["1 2"]]);
  });

  it("keeps what a paused body was given, in order, and the reaction's payload", () => {
    const make = ({ say }) =>
      define(
        {
          a: {
            *run() {
              say(yield* race(go, ping));
            },
          },
        },
        { reactions: { hit: (_, n) => sequence(sleep(300), () => say(`ouch ${n}`)) } },
      );
    const first = begin(make);
    first.brain.signal(hit, 9);
    first.brain.signal(ping, 1);
    first.brain.signal(go);
    first.ai.step();
    const { ai, log } = reload(first.ai, make);
    ai.step(5);
    expect(log).toEqual(["3 ouch 9", "3 1"]);
  });

  it("keeps results that came between ticks, in order, and a custom wait's progress", () => {
    const controls = {};
    const resumed = [];
    const custom = (name) =>
      createWait(
        name,
        (control, saved) => ((controls[name] = control), resumed.push(saved), { save: () => new Set([name]) }),
      );
    const make = ({ say }) =>
      define({
        a: {
          *run() {
            say(yield* race(custom("left"), custom("right"), custom("idle")));
          },
        },
      });
    const first = begin(make);
    controls.right.succeed("right");
    controls.left.succeed("left");
    const { ai, log } = reload(first.ai, make);
    ai.step();
    expect([log, resumed.slice(3)]).toEqual([["1 right"], [new Set(["idle"])]]);
  });

  it("keeps a transition that a hold keeps back, with its payload", () => {
    const make = ({ say }) =>
      define({ a: { run: hold(sleep(300)), on: { ping: { to: "b", do: (_, n) => say(n) } } }, b: {} }, flinch);
    const first = begin(make);
    first.brain.signal(ping, 7);
    const { ai, log, story } = reload(first.ai, make);
    ai.step(5);
    expect([log, story()]).toEqual([["3 7"], ["3 b (ping)"]]);
  });

  it("keeps a transition that waits a tick, with an error of its class", () => {
    const make = ({ say }) =>
      define({
        a: {
          run: fail(new TimedOut("late")),
          failed: { to: "a", do: (_, error) => say(`${error instanceof TimedOut} ${error.message}`) },
        },
      });
    const { ai, log } = reload(begin(make).ai, make);
    ai.step();
    expect(log).toEqual(["1 true late"]);
  });

  it("leaves an ended body ended, and a rung delay rung", () => {
    const make = ({ say }) => define({ a: { run: () => say("body"), after: { delay: 100, do: () => say("delay") } } });
    const first = begin(make);
    first.ai.step();
    const { ai, log } = reload(first.ai, make);
    ai.step(5);
    expect(log).toEqual([]);
  });

  it("keeps a faulted brain faulted, and revives one by an earlier save", () => {
    const make = ({ say }) =>
      define({ a: { run: sequence(sleep(200), bug("boom")), enter: () => say("enter"), exit: () => say("exit") } });
    const { ai, brain, log, errors } = begin(make);
    const alive = ai.save();
    ai.step(2);
    const fresh = reload(ai, make);
    fresh.ai.dispose();
    ai.load(alive);
    expect([fresh.log, fresh.errors, brain.status]).toEqual([[], [], "running"]);
    ai.step(2);
    expect([log, errors]).toEqual([
      ["0 enter", "2 exit", "2 exit"],
      ["boom", "boom"],
    ]);
  });
});

describe("rule 18: what load does", () => {
  it("keeps brains with their hosts, despawns those that the save lacks, and asks for the others", () => {
    const { ai, say, noisy, log } = stage();
    const definition = define({
      a: {
        enter: ({ id }) => say(`${id} enters`),
        exit: ({ id }) => say(`${id} exits`),
        run: ({ id }) => race(noisy(id)),
      },
    });
    const [gone, kept] = ["gone", "kept"].map((id) => ai.spawn(definition, { id, host: { id } }));
    const { blackboard, host } = kept;
    const saved = ai.save();
    gone.despawn();
    const extra = ai.spawn(definition, { id: "extra" });
    ai.step();
    log.length = 0;
    ai.load(saved, { spawn: (asked) => ({ definition, host: (brain) => ({ asked, brain }) }) });

    expect(log).toEqual(["1 extra cleans up", "1 extra exits", "1 kept cleans up", "0 gone starts", "0 kept starts"]);
    expect([ai.get("kept") === kept, kept.blackboard === blackboard, kept.host === host, extra.status]).toEqual([
      true,
      true,
      true,
      "despawned",
    ]);
    expect(ai.get("gone").host.asked).toEqual({ id: "gone", name: "test" });
    expect(ai.save()).toEqual(saved);
  });

  it("replaces a brain whose id has gone to another definition", () => {
    const { ai, brain } = begin(holding({}));
    const saved = ai.save();
    brain.despawn();
    const impostor = ai.spawn({ ...holding({})(), name: "other" }, { id: "x" });
    ai.load(saved, { spawn: () => ({ definition: holding({})() }) });
    expect([impostor.status, ai.save()]).toEqual(["despawned", saved]);
  });

  it("drops signals, spawns and despawns, puts random numbers back, and undoes cleanup's writes", () => {
    const { ai, spawn, errors } = stage();
    const minion = define({ a: {} });
    function* run({ signal, random, blackboard }) {
      signal(ping);
      const child = ai.spawn(minion, { id: "minion" });
      try {
        yield* sleep(1000 + random() * 1000);
      } finally {
        blackboard.cleaned = true;
        child.despawn();
      }
    }
    const brain = spawn(
      { a: { run, on: { ping: { do: ({ blackboard }) => blackboard.pings++ }, go: "b" } }, b: {} },
      { blackboard: () => ({ pings: 0 }) },
    );
    ai.step();
    const saved = ai.save();
    ai.load(saved);
    expect([ai.save(), errors]).toEqual([saved, []]);
    brain.signal(go);
    expect(ai.get("minion")).toBeUndefined();
  });

  it.each(["save", "load", "redefine"])("refuses %s from inside", (call) => {
    const { ai, play, errors } = stage();
    play(() => ai[call]({}));
    expect(errors[0].message).toContain(`${call} cannot be called from inside`);
  });

  it("saves and loads a system's part, and leaves RxJS delays the time that they have left", () => {
    const { ai, say, log } = stage();
    let doors = new Set(["front"]);
    ai.use({ name: "doors", save: () => doors, load: (saved) => (doors = saved) });
    const saved = ai.save();
    doors.add("back");
    ai.step(50);
    of("late").pipe(delay(200, ai.scheduler)).subscribe(say);
    ai.load(saved);
    ai.step(3);
    expect([doors, log]).toEqual([new Set(["front"]), ["2 late"]]);
  });
});
