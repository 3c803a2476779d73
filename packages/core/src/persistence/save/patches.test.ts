import { describe, expect, it } from "vitest";
import { slow } from "../../../../../test/effort.ts";
import { forever, hold, LoadError, race, sequence, sleep } from "../../index.ts";
import { bug, go, hit, ping, stage } from "../../stage.fixture.ts";
import { begin, define, reload } from "./saving.fixture.ts";

describe("a save in a patched game", () => {
  it("gives a new field its initial value, but not one that the brain deleted", () => {
    const first = begin(() => define({ a: {} }, { blackboard: () => ({ health: 9, key: 1 }) }));
    first.brain.blackboard.health = 3;
    delete first.brain.blackboard.key;
    const patched = () => define({ a: {} }, { blackboard: () => ({ health: 100, key: 1, mana: 5 }) });
    expect({ ...reload(first.ai, patched).brain.blackboard }).toEqual({ health: 3, mana: 5 });

    const running = begin(patched);
    running.brain.blackboard.mana = 0;
    running.ai.load(first.ai.save());
    expect({ ...running.brain.blackboard }).toEqual({ health: 3, mana: 5 });
  });

  it.each([
    ["one more arm", (top) => sequence(top, sleep(500), forever)],
    ["another wait at that place", (top) => sequence(top, race(sleep(500)))],
    ["another kind of body", (top) => race(sequence(top, forever))],
  ])("starts a body with %s from its top", (_, body) => {
    const first = begin(() => define({ a: { run: sequence(() => {}, sleep(500)) } }));
    first.ai.step(2);
    const { log, errors } = reload(first.ai, ({ say }) => define({ a: { run: body(() => say("top")) } }));
    expect([log, errors]).toEqual([["2 top"], []]);
  });

  it("starts a new body and a new delay, and drops a reaction that has gone", () => {
    const first = begin(() => define({ a: {} }, { reactions: { hit: () => forever } }));
    first.brain.signal(hit);
    first.ai.step(5);
    const { ai, log } = reload(first.ai, ({ say }) =>
      define({ a: { run: sequence(sleep(100), () => say("body")), after: { delay: 200, do: () => say("delay") } } }),
    );
    ai.step(5);
    expect(log).toEqual(["6 body", "7 delay"]);
  });

  it("tells delays and kept transitions from rules that a patch has put in front", () => {
    const rule = (say, n) => ({ if: (_, payload) => payload === n, do: () => say(`rule ${n}`), to: "b" });
    const delay = (say, ms) => ({ delay: ms, do: () => say(`after ${ms}`) });
    const first = begin(({ say }) =>
      define({ a: { run: hold(sleep(900)), on: { ping: rule(say, 1) }, after: delay(say, 700) }, b: {} }),
    );
    first.brain.signal(ping, 1);
    first.ai.step(5);
    const { ai, log } = reload(first.ai, ({ say }) =>
      define({
        a: {
          run: hold(sleep(900)),
          on: { ping: [rule(say, 2), rule(say, 1)] },
          after: [delay(say, 300), delay(say, 700)],
        },
        b: {},
      }),
    );
    ai.step(9);
    expect(log).toEqual(["7 after 700", "8 after 300", "9 rule 1"]);
  });

  it("starts an ended body again if it has gained a done, or been edited under redefine", () => {
    const first = begin(() => define({ a: { run: () => sleep(100) } }));
    first.ai.step(2);
    const { ai, story } = reload(first.ai, () => define({ a: { run: () => sleep(100), done: "b" }, b: {} }));
    ai.step();
    first.ai.redefine(define({ a: { run: () => first.say("edited") } }));
    expect([story(), first.log]).toEqual([["3 b (done)"], ["2 edited"]]);
  });

  it("follows the done of a state that has no run, unless it has been asked already", () => {
    const storyOf = (before, after) => {
      const patched = () => define({ a: after, b: {} });
      const once = reload(begin(() => define({ a: before, b: {} })).ai, patched);
      const twice = reload(once.ai, patched);
      return [once, twice].flatMap(({ ai, story }) => (ai.step(3), story()));
    };
    const declining = { done: { if: () => false, to: "b" } };
    expect(storyOf({}, { done: "b" })).toEqual(["1 b (done)", "1 b (done)"]);
    expect(storyOf({ run: forever }, { done: "b" })).toEqual(["1 b (done)", "1 b (done)"]);
    expect(storyOf(declining, { done: "b" })).toEqual([]);
    expect(storyOf(declining, { run: sleep(200), done: "b" })).toEqual(["2 b (done)", "2 b (done)"]);
  });

  it("under redefine, sees an edit inside an ended body that is a wait", () => {
    const { ai, say, log } = begin(({ say }) => define({ a: { run: sequence(() => say("old")) } }));
    ai.redefine(define({ a: { run: sequence(() => say("old")) } }));
    ai.redefine(define({ a: { run: sequence(() => say("new")) } }));
    expect(log).toEqual(["0 old", "0 new"]);
  });

  it("moves on at the next tick, not in load, when a body now ends at once or no longer holds", () => {
    const first = begin(() => define({ a: { run: hold(forever), on: { go: "c" } }, c: {} }));
    const ended = reload(first.ai, () => define({ a: { run: () => {}, done: "b" }, b: {} }));
    first.brain.signal(go);
    const freed = reload(first.ai, () => define({ a: { run: forever, on: { go: [{ do() {} }, "c"] } }, c: {} }));
    expect([ended.brain.mood, freed.brain.mood]).toEqual(["a", "a"]);
    for (const { ai } of [ended, freed]) ai.step();
    expect([ended.story(), freed.story()]).toEqual([["1 b (done)"], ["1 c (go)"]]);
  });

  it("names a mood that is gone, unless a migration says what became of it", () => {
    const first = begin(() =>
      define({ serach: { run: sleep(300), done: "b" }, b: {} }, { blackboard: () => ({ hp: 3 }) }),
    );
    first.ai.step();
    const patched = () => define({ b: {}, search: { run: sleep(300), done: "b" } });
    expect(() => reload(first.ai, patched)).toThrow(
      /Brain "x" is in the mood "serach", which "test" does not have. Did you mean "search"/,
    );
    const migrate = { mood: ({ mood }) => ({ serach: "search" })[mood], blackboard: ({ hp }) => ({ health: hp * 10 }) };
    const { ai, brain, story } = reload(first.ai, patched, { migrate });
    ai.step(5);
    expect([story(), { ...brain.blackboard }]).toEqual([["3 b (done)"], { health: 30 }]);
  });

  it("names another tick rate, unless a migration accepts it", () => {
    const make = ({ say }) =>
      define({ a: { run: sequence(sleep(5000), () => say("body")), after: { delay: 4000, do: () => say("delay") } } });
    const first = begin(make);
    first.ai.advance(3000);
    expect(() => reload(first.ai, make, { tickRate: 60 })).toThrow("Its tick rate is 10, but this runtime's is 60.");
    const { ai, log } = reload(first.ai, make, { tickRate: 60, migrate: { tickRate: true } });
    expect(ai.now()).toBe(3000);
    ai.advance(3000);
    expect(log).toEqual(["240 delay", "300 body"]);
  });
});

describe("a bad save", () => {
  function busy() {
    const scene = begin(({ noisy }) =>
      define(
        { a: { run: noisy("body", race(ping, sequence(sleep(900)))), after: { delay: 900, to: "a" } } },
        { blackboard: () => ({ n: 1 }), reactions: { hit: () => hold(sleep(300)) }, on: { go: { do() {} } } },
      ),
    );
    scene.ai.use({
      name: "doors",
      save: () => 1,
      check: (saved) => typeof saved === "number" || bug(new Error("not a count"))(),
      load() {},
    });
    scene.brain.signal(hit);
    scene.brain.signal(ping);
    scene.ai.step();
    return scene;
  }
  const edit = (change) => (saved) => (change(saved), saved);
  const stranger = (saved) => ({
    ...saved,
    spawned: 3,
    brains: [saved.brains[0], { ...saved.brains[0], id: "y", serial: 2 }, { ...saved.brains[0], id: "z", serial: 3 }],
  });

  it.each([
    [(saved) => JSON.stringify(saved).slice(0, -9), "may have been cut short"],
    [() => null, "It is null, but must be a watchword save"],
    [() => ({ level: 3 }), "Its format is missing"],
    [edit((saved) => (saved.version = 3)), "version 3, from a newer Watchword"],
    [edit((saved) => delete saved.brains), "brains is missing"],
    [edit((saved) => (saved.tick = -1)), "tick is -1"],
    [edit((saved) => (saved.brains[0].random = [1])), "brains[0].random is a list, but must be four"],
    [edit((saved) => (saved.brains[0].after[0].due = "soon")), 'brains[0].after[0].due is "soon"'],
    [edit((saved) => (saved.brains[0].blackboard.mood = "b")), "has a mood"],
    [edit((saved) => (saved.brains[0].blackboard.n = { $: "Date" })), 'brains[0].blackboard.n.$ is "Date"'],
    [
      edit((saved) => (saved.brains[0].blackboard.n = JSON.parse("[".repeat(5000) + "]".repeat(5000)))),
      "nested more than 700 deep",
    ],
    [edit((saved) => (saved.brains[0].blackboard.n = { $: "Error", fields: {} })), "blackboard.n is an error"],
    [edit((saved) => (saved.brains[0].blackboard.n = saved)), "nested more than 700 deep"],
    [
      edit((saved) => (saved.spawned++, saved.brains.push({ ...saved.brains[0], serial: 2 }))),
      'two brains with the id "x"',
    ],
    [edit((saved) => (saved.systems.doors = "open")), 'System "doors": not a count'],
    [edit((saved) => (saved.systems.locks = {})), 'the system "locks", which this runtime lacks'],
    [stranger, 'The runtime lacks brain "y" of the definition "test". Give the option spawn'],
  ])("is refused with the reason, and changes nothing: %#", (spoil, message) => {
    const { ai, log, events } = busy();
    const before = [ai.save(), [...log], [...events]];
    const spoilt = spoil(ai.save());
    expect(() => ai.load(spoilt)).toThrow(LoadError);
    expect(() => ai.load(spoilt)).toThrow(message);
    expect([ai.save(), log, events]).toEqual(before);
  });

  it("takes back the brains that it has made when a host throws", () => {
    const { ai } = busy();
    const removed = [];
    ai.use({ name: "probe", remove: ({ id }) => removed.push(id) });
    const before = ai.save();
    const spawn = ({ id }) => ({ definition: define({ a: {} }), host: id === "z" ? bug(new Error("no sprite")) : {} });
    expect(() => ai.load(stranger(before), { spawn })).toThrow("no sprite");
    expect([ai.save(), removed.sort()]).toEqual([before, ["y", "z"]]);
  });

  slow("with any one value changed or missing, is either refused or runs as it says", () => {
    const paths = (value, path = []) => [
      path,
      ...(typeof value === "object" && value
        ? Object.keys(value).flatMap((key) => paths(value[key], [...path, key]))
        : []),
    ];
    const outcomes = { refused: 0, loaded: 0 };
    for (const path of paths(busy().ai.save()).slice(1)) {
      for (const value of [undefined, null, -1, 0.5, 1e99, "text", [], {}, [null], true]) {
        const { ai, errors } = busy();
        const [before, spoilt] = [ai.save(), ai.save()];
        path.slice(0, -1).reduce((part, key) => part[key], spoilt)[path.at(-1)] = value;
        try {
          ai.load(JSON.stringify(spoilt));
        } catch (error) {
          expect([error.name, ai.save()]).toEqual(["LoadError", before]);
          outcomes.refused++;
          continue;
        }
        ai.step(20);
        ai.load(ai.save());
        expect(errors).toHaveLength(path.at(-1) === "failed" && value === true ? 1 : 0);
        outcomes.loaded++;
      }
    }
    expect(outcomes.refused).toBeGreaterThan(outcomes.loaded);
  });
});

describe("redefine", () => {
  it("swaps running brains of that name, which keep their resume point and get the new code and fields", () => {
    const { ai, say, log, spawn } = stage();
    const version = (line, fields) =>
      define(
        { a: { enter: () => say("enter"), run: sequence(sleep(300), () => say(line)) } },
        { blackboard: () => fields },
      );
    const sprite = new Date();
    const brain = ai.spawn(version("old", { sprite }));
    spawn({ other: {} }, { name: "other" });
    ai.step();
    expect(ai.redefine(version("new", { sprite: 0, mana: 5 }))).toBe(1);
    ai.step(5);
    expect([log, { ...brain.blackboard }]).toEqual([["0 enter", "3 new"], { sprite, mana: 5 }]);
  });

  it("changes nothing if a mood is gone, unless a migration names another", () => {
    const { ai, brain, log } = begin(({ noisy }) => define({ a: { run: noisy("a") } }));
    expect(() => ai.redefine(define({ b: {} }))).toThrow('is in the mood "a"');
    expect(log).toEqual(["0 a starts"]);
    ai.redefine(define({ b: {} }), { migrate: { mood: () => "b" } });
    expect([brain.mood, log.at(-1)]).toEqual(["b", "0 a cleans up"]);
  });
});
