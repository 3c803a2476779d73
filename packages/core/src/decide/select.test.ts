import * as Effect from "effect/Effect";
import { describe, expect, it } from "vitest";
import { fail, forever, hold, inspect, race, sequence, sleep } from "../index.ts";
import { begin, define, reload } from "../persistence/save/saving.fixture.ts";
import { bug, go, hit, ping, stage } from "../stage.fixture.ts";
import { Declined, select, until, when } from "./index.ts";

function tree(arms = {}) {
  const scene = stage();
  const facts = { a: false, b: false };
  const asked = [];
  const branch = (name) =>
    when(() => (asked.push(name), facts[name]), [ping], scene.noisy(name, arms[name] ?? forever));
  const brain = scene.spawn(
    {
      main: {
        run: select(branch("a"), branch("b"), scene.noisy("rest", arms.rest ?? forever)),
        done: { to: "next", do: (_, value) => scene.say(`gives ${value}`) },
        failed: { to: "next", do: (_, error) => scene.say(`fails with ${error}`) },
      },
      next: {},
    },
    { reactions: { hit: () => sleep(300) } },
  );
  const set = (changes) => {
    Object.assign(facts, changes);
    scene.log.length = 0;
    brain.signal(ping);
    return scene.log.map((line) => line.replace(/^\d+ /, ""));
  };
  return { ...scene, brain, facts, asked, set };
}

describe("select", () => {
  it("runs the first branch that holds, and cancels the old one before the new one starts", () => {
    const { log, set } = tree();
    expect(log).toEqual(["0 rest starts"]);
    expect(set({ b: true })).toEqual(["rest cleans up", "b starts"]);
    expect(set({})).toEqual([]);
    expect(set({ a: true })).toEqual(["b cleans up", "a starts"]);
    expect(set({ b: false })).toEqual([]);
    expect(set({ a: false })).toEqual(["a cleans up", "rest starts"]);
  });

  it("asks on entry and after a listed trigger, and at no other time", () => {
    const { ai, brain, asked, facts, set, log } = tree({ a: sequence(sleep(100), fail("no")) });
    facts.a = true;
    ai.advance("1 minute");
    brain.signal(go);
    brain.signal(hit);
    ai.advance("1 minute");
    expect([asked, log]).toEqual([["a", "b"], ["0 rest starts"]]);
    set({ b: true });
    ai.step();
    expect(log.at(-1)).toBe("1201 b starts");
    expect(asked).toEqual(["a", "b", "a", "b"]);
  });

  it("lets a failed branch fall through, and keeps it out until its condition has been false", () => {
    const { set } = tree({ b: fail("no") });
    expect(set({ b: true })).toEqual(["rest cleans up", "b starts", "b cleans up", "rest starts"]);
    expect(set({})).toEqual([]);
    set({ a: true });
    set({ b: false }); // This counts, though a higher branch runs.
    set({ b: true });
    expect(set({ a: false })).toEqual(["a cleans up", "b starts", "b cleans up", "rest starts"]);
  });

  it("ends with the value of a branch that succeeds", () => {
    const { set, asked, brain } = tree({ a: sequence(() => 7) });
    expect(set({ a: true }).at(-1)).toBe("gives 7");
    set({});
    expect([asked.length, brain.mood]).toEqual([4, "next"]);
  });

  it("fails as its last branch did, or with Declined if none holds", () => {
    const { ai, log } = tree({ rest: sequence(sleep(100), fail("tired")) });
    ai.step();
    expect(log.at(-1)).toBe("1 fails with tired");

    const { play, errors } = stage();
    let awake = true;
    const brain = play(when(() => awake, ping, forever));
    awake = false;
    brain.signal(ping);
    expect(errors).toEqual([new Declined("select: no condition holds.")]);
  });

  const error = new TypeError("a bug");
  it.each([
    ["a condition", when(bug(error), [], forever)],
    ["an arm", when(() => true, [], bug(error))],
    ["a later step", sequence(sleep(100), bug(error))],
    ["a raw Effect", Effect.sync(bug(error))],
    ["a nested select", select(sequence(sleep(100), bug(error)), forever)],
  ])("never takes a bug in %s for a failure", (_, branch) => {
    const { ai, spawn, noisy, log, errors } = stage();
    const brain = spawn({ main: { run: select(branch, noisy("rest")), failed: "next" }, next: {} });
    ai.step();
    expect([brain.status, brain.mood, errors, log]).toEqual(["faulted", "main", [error], []]);
  });

  it.each([async () => true, () => sleep(1), function* () {}])("faults on a condition that waits", (condition) => {
    const { play, errors } = stage();
    play(select(when(condition, [], forever)));
    expect(errors[0].message).toMatch(/a condition must answer at once/);
  });

  it.each([
    ["success", ({ ai }) => ai.step(), sleep(100)],
    ["failure", ({ ai }) => ai.step(), sequence(sleep(100), fail("no"))],
    ["a throw", ({ ai }) => ai.step(), sequence(sleep(100), bug(error))],
    ["its condition turning false", ({ brain, facts }) => ((facts.on = false), brain.signal(ping)), forever],
    ["despawn", ({ brain }) => brain.despawn(), forever],
  ])("cleans up a nested action once, on %s", (_, end, wait) => {
    const { ai, play, noisy, log } = stage();
    const facts = { on: true };
    const inner = select(when(() => true, [ping], sequence(noisy("action", wait))));
    const brain = play(
      select(
        when(() => facts.on, [ping], inner),
        forever,
      ),
    );
    end({ ai, brain, facts });
    expect(log.map((line) => line.slice(2))).toEqual(["action starts", "action cleans up"]);
    ai.dispose();
    expect(log).toHaveLength(2);
  });

  it("hears a signal after the rules, and before the waits of its branch", () => {
    const { play, say, log } = stage();
    const brain = play(
      ({ blackboard }) =>
        select(
          when(
            () => blackboard.alarm,
            [ping],
            sequence(
              () => say("alarm"),
              ping,
              () => say("the same signal twice"),
            ),
          ),
          sequence(ping, () => say("the old branch ran on")),
        ),
      { blackboard: () => ({ alarm: false }), on: { ping: { do: ({ blackboard }) => (blackboard.alarm = true) } } },
    );
    brain.signal(ping);
    expect(log).toEqual(["0 alarm"]);
  });

  it("stands still under a reaction, and then catches up", () => {
    const { ai, brain, set, log } = tree();
    brain.signal(hit);
    expect(set({ b: true })).toEqual([]);
    expect(set({ a: true })).toEqual([]);
    ai.step(3);
    expect(log).toEqual(["3 rest cleans up", "3 a starts"]);
  });

  it("does not pause the body from a reaction in which it takes no time", () => {
    const { ai, play, say, log } = stage();
    const run = select(
      when(
        () => true,
        [ping],
        () => say("ow"),
      ),
    );
    const brain = play(
      sequence(sleep(200), () => say("woke")),
      { reactions: { hit: run, go: sleep(100) } },
    );
    brain.signal(hit);
    ai.step(2);
    expect(log).toEqual(["0 ow", "2 woke"]);
  });

  it("cancels a hold as a race does, and lets the transition that it kept back come first", () => {
    const { play, noisy, log } = stage();
    let calm = true;
    const brain = play(
      select(
        when(() => calm, [ping], hold(noisy("strike"))),
        noisy("flee"),
      ),
    );
    brain.signal(go);
    calm = false;
    brain.signal(ping);
    expect([brain.mood, log]).toEqual(["next", ["0 strike starts", "0 strike cleans up"]]);
  });

  it("keeps its branch and its failures through a save, without asking", () => {
    let asked = 0;
    const make = ({ say }) =>
      define({
        main: {
          run: select(
            when(
              () => ++asked,
              [ping],
              sequence(() => say("tries"), fail("no")),
            ),
            sequence(sleep(500), () => say("rested")),
          ),
        },
      });
    const first = begin(make);
    first.ai.step(2);
    const { ai, brain, log } = reload(first.ai, make);
    expect(asked).toBe(1);
    brain.signal(ping);
    ai.step(9);
    expect(log).toEqual(["5 rested"]);
  });

  it("shows its branch to an inspection", () => {
    const { play } = stage();
    const rested = () => true;
    const brain = play(
      select(
        when(() => false, [hit], forever),
        when(rested, [ping], race(sleep(500), go)),
      ),
    );
    expect(inspect(brain).body).toEqual([
      {
        wait: "select",
        label: "2 of 2: rested",
        listens: ["hit", "ping"],
        arms: [
          {
            wait: "race",
            arms: [
              { wait: "sleep", left: 500, arms: [] },
              { wait: "trigger", label: "go", arms: [] },
            ],
          },
        ],
      },
    ]);
  });

  it.each([
    [() => select(), "select needs at least one arm."],
    [() => select([forever]), "Spread the list"],
    [() => when(true, [], forever), "when: the condition is true, but must be a function."],
    [() => when(() => true, ["ping"], forever), 'when: the second argument is "ping", but must be a trigger'],
    [() => when(() => true, forever), "must be a trigger or a list of them"],
    [() => when(() => true, []), "when: arm 1 is missing"],
    [() => until(() => true), "until: the second argument is missing"],
  ])("refuses wrong arguments at the call", (call, message) => expect(call).toThrow(message));
});

describe("until", () => {
  it("ends at once if it holds, and otherwise after the trigger that finds that it does", () => {
    const { ai, play, say, log } = stage();
    let count = 0;
    const brain = play(
      sequence(
        until(() => count === 0, []),
        () => say("at once"),
        until(() => count >= 2, [ping, hit]),
        () => say("enough"),
      ),
    );
    count = 1;
    brain.signal(ping);
    count = 2;
    ai.step(5);
    brain.signal(hit);
    brain.signal(ping);
    expect(log).toEqual(["0 at once", "5 enough"]);
  });
});
