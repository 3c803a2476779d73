import { describe, expect, it } from "vitest";
import { cooldown, cooldownLeft, createLock, machine } from "../../decide/index.ts";
import {
  adopt,
  createRuntime,
  createWait,
  forever,
  LoadError,
  record,
  release,
  replay,
  sequence,
  sleep,
} from "../../index.ts";
import { begin, define } from "../save/saving.fixture.ts";
import { bug, stage } from "../../stage.fixture.ts";

const napper = () => define({ nap: { run: sleep(1000), done: "up", on: { go: "up" } }, up: {} });
const as = (definition) => ({ spawn: () => ({ definition }) });

/** A stage whose clock stands on `tick`. */
function later(tick, options) {
  const scene = stage(options);
  scene.ai.step(tick);
  return scene;
}

describe("a hand-over", () => {
  it("runs no exit of a nested machine either", () => {
    const { brain, log } = begin(({ say }) =>
      define({ outer: { run: machine({ name: "m", initial: "a", states: { a: { exit: () => say("exit") } } }) } }),
    );
    release(brain);
    expect(log).toEqual([]);
  });

  it("runs cleanup in the sender, and neither exit nor enter until the state is left", () => {
    const make = ({ say, noisy }) =>
      define({
        a: { enter: () => say("enter"), run: noisy("body", sleep(500)), exit: () => say("exit"), done: "b" },
        b: {},
      });
    const from = begin(make);
    from.ai.step(2);
    const parcel = release(from.brain);
    const to = later(70);
    adopt(to.ai, parcel, as(make(to)));
    to.ai.step(9);
    expect(from.log).toEqual(["0 enter", "0 body starts", "2 body cleans up"]);
    expect([from.ai.brains(), from.brain.status]).toEqual([[], "despawned"]);
    expect(to.log).toEqual(["70 body starts", "73 body cleans up", "73 exit"]);
    expect(to.events[0]).toEqual({ type: "load", tick: 70, brain: "x" });
  });

  it("keeps the time that is left of sleeps, after rules, reactions and cooldowns at another tick rate", () => {
    const make = ({ say }) =>
      define(
        {
          a: {
            run: sequence(
              cooldown("shout", 3000, () => {}),
              sleep(1000),
              () => say("slept"),
            ),
            after: { delay: 2000, to: "b" },
          },
          b: {},
        },
        { reactions: { hit: () => sequence(sleep(400), () => say("flinched")) } },
      );
    const from = begin(make);
    from.ai.step(2);
    from.brain.signal("hit");
    from.ai.step();
    const to = later(1000, { tickRate: 50 });
    const brain = adopt(to.ai, release(from.brain), as(make(to)));
    expect(cooldownLeft(brain, "shout")).toBe(2700);
    to.ai.step(100);
    expect([...to.log, ...to.story()]).toEqual(["1015 flinched", "1055 slept", "1085 b (after)"]);
  });

  it("converts the blackboard's timestamps, and no other number", () => {
    const blackboard = () => ({ hit: 0, never: Infinity, seen: new Map([[7, [{ at: 250 }]]]), gold: 300 });
    const definition = define({ a: {} }, { blackboard, timestamps: ["hit", "never", "seen"] });
    const from = begin(() => definition, { tickRate: 60 });
    from.ai.step(31);
    from.brain.blackboard.hit = from.ai.now();
    from.ai.step(29);
    const to = later(7, { tickRate: 60 });
    const { blackboard: found } = adopt(to.ai, release(from.brain), as(definition));
    const seen = new Map([[7, [{ at: (-38 * 1000) / 60 }]]]);
    expect(found).toEqual({ hit: (-22 * 1000) / 60, never: Infinity, seen, gold: 300 });
  });

  it("refuses a timestamp that is no field", () => {
    expect(() => begin(() => define({ a: {} }, { timestamps: ["hit"] }))).toThrow(
      /timestamps is "hit", but must be a field/,
    );
  });

  it("puts the newcomer last in the order, and lets a parcel be taken back", () => {
    const { ai, brain, spawn, story } = begin(napper);
    spawn({ a: {} }, {}, "y");
    ai.step(4);
    const parcel = release(brain);
    ai.step(10);
    adopt(ai, parcel, as(napper()));
    ai.load(ai.save());
    ai.step(10);
    expect(ai.brains().map(({ id, serial }) => `${serial} ${id}`)).toEqual(["2 y", "3 x"]);
    expect(story().at(-1)).toBe("20 up (done)");
  });

  it("migrates a mood that the receiver's definition lacks", () => {
    const options = { ...as(define({ doze: {} })), migrate: { mood: () => "doze" } };
    expect(adopt(stage().ai, release(begin(napper).brain), options).mood).toBe("doze");
  });

  it("carries a system's luggage, and lets it fit its waits to the new clock", () => {
    function bank({ ai }) {
      const purses = new Map();
      const due = [];
      ai.use({
        name: "bank",
        remove: (brain) => purses.delete(brain.id),
        luggage: {
          pack: (brain) => purses.get(brain.id),
          unpack(brain, purse, { waits, convertTick }) {
            purses.set(brain.id, purse);
            for (const wait of waits) wait.saved = convertTick(wait.saved);
          },
        },
      });
      const loan = createWait("loan", (_, saved = ai.tick + 5) => (due.push(saved), { save: () => saved }));
      return { purses, due, definition: define({ a: { run: loan } }) };
    }
    const [from, to] = [stage(), later(100)];
    const [old, fresh] = [bank(from), bank(to)];
    old.purses.set("x", new Set(["ring"]));
    const brain = from.ai.spawn(old.definition, { id: "x" });
    from.ai.step(2);
    adopt(to.ai, JSON.stringify(release(brain)), as(fresh.definition));
    expect([old.purses.size, fresh.purses.get("x"), fresh.due]).toEqual([0, new Set(["ring"]), [103]]);
  });

  it("gives the parcel even if cleanup fails and onError throws", () => {
    const run = createWait("stuck", () => ({ cancel: bug(new Error("jammed")) }));
    const { ai, brain } = begin(() => define({ a: { run } }), { onError: bug(new Error("strict")) });
    expect(release(brain).brain.mood).toBe("a");
    expect(() => ai.step()).toThrow("strict");
  });

  it("is in a recording of either side", () => {
    const [from, to] = [begin(napper), later(50)];
    const recorders = [record(from.ai), record(to.ai)];
    [from, to].forEach(({ ai }) => ai.step(3));
    const other = from.ai.spawn(napper(), { id: "y" });
    for (const brain of [from.brain, other]) adopt(to.ai, release(brain), as(napper()));
    to.ai.get("y").signal("go");
    [from, to].forEach(({ ai }) => ai.step(9));
    for (const [index, { ai }] of [from, to].entries()) {
      const viewer = createRuntime({ tickRate: 10 });
      const tape = replay(viewer, JSON.stringify(recorders[index].stop()), as(napper()));
      expect([tape.lastTick - tape.firstTick, tape.play(), viewer.save()]).toEqual([12, undefined, ai.save()]);
      expect(() => adopt(viewer, "", as(napper()))).toThrow(/is replaying/);
    }
  });
});

describe("a lock", () => {
  function ring(scene) {
    const lock = createLock(scene.ai, { name: "ring" });
    const fight = ({ id }) => lock.use(sequence(() => scene.say(`${id} steps in`), sleep(500)));
    return { ...scene, lock, definition: define({ a: { run: (npc) => sequence(fight(npc), forever) } }) };
  }

  it("lets a holder carry on where there is room, and gives its old place to the next", () => {
    const [from, to] = [ring(stage()), ring(later(20))];
    const [x] = ["x", "y"].map((id) => from.ai.spawn(from.definition, { id }));
    from.ai.step(2);
    adopt(to.ai, release(x), as(to.definition));
    [from, to].forEach(({ ai }) => ai.step(2));
    expect([from.lock.holders(), to.lock.holders(), to.log]).toEqual([["y"], ["x"], []]);
    to.ai.step();
    expect(to.lock.holders()).toEqual([]);
  });

  it("sends a holder to the end of the line where there is none", () => {
    const [from, to] = [ring(stage()), ring(later(20))];
    for (const id of ["a", "b"]) to.ai.spawn(to.definition, { id });
    for (const brain of ["x", "y"].map((id) => from.ai.spawn(from.definition, { id })))
      adopt(to.ai, release(brain), as(to.definition));
    expect([to.lock.holders(), to.lock.queue()]).toEqual([["a"], ["b", "x", "y"]]);
    to.ai.step(20);
    expect(to.log).toEqual(["20 a steps in", "25 b steps in", "30 x steps in", "35 y steps in"]);
  });
});

describe("release refuses", () => {
  it("a value that cannot be saved, and keeps the brain", () => {
    const { ai, brain } = begin(napper);
    brain.blackboard.toy = () => {};
    expect(() => release(brain)).toThrow(/^Brain "x": blackboard.toy is a function/);
    ai.step(10);
    expect(brain.mood).toBe("up");
  });

  it("a brain that has gone, what is no brain, and a call in mid-tick", () => {
    const { ai, brain, errors } = begin(napper);
    ai.use({ name: "hasty", move: () => release(brain) });
    ai.step();
    expect(errors[0].message).toMatch(/^release cannot be called from inside/);
    release(brain);
    expect(() => release(brain)).toThrow(/released already/);
    expect(() => release("x")).toThrow(/must be a brain/);
  });
});

describe("adopt refuses, and changes nothing,", () => {
  const parcel = release(begin(napper).brain);
  const text = JSON.stringify(parcel);
  const withBrain = (fields) => ({ ...parcel, brain: { ...parcel.brain, ...fields } });

  it.each([
    ["an id that is taken", withBrain({ id: "y" }), /has a brain with the id "y" already/],
    ["text that is cut short", text.slice(0, -9), /cut short/],
    ["a save", stage().ai.save(), /format is "watchword save"/],
    ["a newer parcel", { ...parcel, version: 3 }, /newer Watchword/],
    ["a bad clock", { ...parcel, tickRate: 0 }, /tickRate is 0/],
    ["a bad stream", withBrain({ random: [1] }), /brain.random/],
    ["an unknown mood", withBrain({ mood: "dance" }), /mood "dance"/],
    ["luggage for no system", { ...parcel, systems: { bank: 3 } }, /system "bank", which this runtime lacks/],
    ["luggage that its system refuses", { ...parcel, systems: { customs: "rum" } }, /System "customs": no rum/],
    ["a host that cannot be built", parcel, /cannot be built.*no room/, bug(new Error("no room"))],
  ])("%s", (_, source, reason, host = undefined) => {
    const { ai, spawn, events } = stage();
    ai.use({ name: "customs", luggage: { check: (part) => part && bug(new Error(`no ${part}`))(), unpack() {} } });
    spawn({ a: { run: sleep(300) } }, {}, "y");
    const before = ai.save();
    const attempt = () => adopt(ai, source, { spawn: () => ({ definition: napper(), host }) });
    expect(attempt).toThrow(LoadError);
    expect(attempt).toThrow(reason);
    expect([ai.save(), events.length, ai.loading]).toEqual([before, 1, false]);
  });
});
