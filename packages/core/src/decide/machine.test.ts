import { describe, expect, it } from "vitest";
import { all, fail, forever, hold, inspect, race, sequence, sleep } from "../index.ts";
import { begin, define, reload } from "../persistence/save/saving.fixture.ts";
import { bug, go, hit, ping, stage } from "../stage.fixture.ts";
import { machine, machinesIn, select } from "./index.ts";

/** A machine whose first state is its initial one, and whose states log their entries and exits. */
function nest(say, name, states, rest = {}) {
  const logged = Object.entries(states).map(([state, own]) => [
    state,
    { enter: () => say(`enter ${state}`), exit: () => say(`exit ${state}`), ...own },
  ]);
  return machine({ name, initial: Object.keys(states)[0], states: Object.fromEntries(logged), ...rest });
}

const paths = (events) =>
  events.filter(({ type }) => type === "nested").map((e) => `${e.tick} ${e.path.join(".")} (${e.reason})`);

it("runs states by a brain's rules, on its blackboard, and leaves the mood alone", () => {
  const { ai, play, say, noisy, log, events } = stage();
  const combat = nest(say, "combat", {
    approach: {
      run: noisy("walk"),
      on: { ping: { to: "strike", do: ({ blackboard }, n) => say((blackboard.n = n)) } },
    },
    strike: { run: sleep(200), done: "recover" },
    recover: { after: { delay: ({ blackboard }) => blackboard.n * 100, to: "approach" } },
  });
  const brain = play(combat, { blackboard: () => ({ n: 0 }) });
  brain.signal(ping, 3);
  expect(log.slice(2)).toEqual(["0 walk cleans up", "0 exit approach", "0 3", "0 enter strike"]);
  ai.step(9);
  expect(paths(events)).toEqual([
    "0 main.approach (start)",
    "0 main.strike (ping)",
    "2 main.recover (done)",
    "5 main.approach (after)",
  ]);
  expect(events[2]).toMatchObject({ brain: brain.id, machine: "combat", from: "approach", to: "strike" });
  expect([brain.mood, brain.blackboard.n]).toEqual(["main", 3]);
});

it.each([
  ["a transition", (brain) => brain.signal(go)],
  ["a despawn", (brain) => brain.despawn()],
  ["a fault", (brain) => brain.signal(hit)],
])("exits from the inside out on %s, and its edges are outranked", (_, end) => {
  const { spawn, say, noisy, log, events } = stage();
  const inner = nest(say, "inner", { c: { run: noisy("body"), on: { go: "d" } }, d: {} });
  const run = nest(say, "outer", { b: { run: inner, on: { go: "b" } } });
  const brain = spawn({ a: { run, exit: () => say("exit a"), on: { go: "z", hit: { do: bug("bug") } } }, z: {} });
  expect([paths(events).at(-1), inspect(brain).paths]).toEqual(["0 a.b.c (start)", [["a", "b", "c"]]]);
  end(brain);
  expect(log.slice(3)).toEqual(["0 body cleans up", "0 exit c", "0 exit b", "0 exit a"]);
});

it("outranks the machines and the waits inside it", () => {
  const { play, say, log } = stage();
  const inner = nest(say, "inner", { c: { run: sequence(ping, () => say("heard")), on: { ping: "d" } }, d: {} });
  play(nest(say, "outer", { a: { run: inner }, b: {} }, { on: { ping: "b" } })).signal(ping);
  expect(log.slice(2)).toEqual(["0 exit c", "0 exit a", "0 enter b"]);
});

it("ends with its final state's body, and fails with a failure that has no rule", () => {
  const { ai, play, say, log } = stage();
  play(function* () {
    const lost = nest(say, "lost", { a: { run: fail("no"), failed: "b" }, b: { run: fail("never") } });
    say(yield* select(lost, nest(say, "won", { c: { done: "end" }, end: { final: true, run: sleep(100) } })));
    yield* lost;
  }, {});
  ai.step();
  expect(log.slice(0, 9).join()).toBe(
    "0 enter a,0 exit a,0 enter b,0 exit b,0 enter c,0 exit c,0 enter end,1 exit end,1 end",
  );
});

it("resumes at the state that it left, through a save, until it has ended", () => {
  const make = ({ say }) => {
    const states = { a: { on: { ping: "b" } }, b: { on: { ping: "end" } }, end: { final: true } };
    return define({
      main: { run: nest(say, "inner", states, { resume: true }), on: { go: "away" } },
      away: { on: { go: "main" } },
    });
  };
  const first = begin(make);
  for (const trigger of [ping, go]) first.brain.signal(trigger);
  const { brain, events } = reload(first.ai, make);
  for (const trigger of [go, ping, go, go]) brain.signal(trigger);
  expect(paths(events)).toEqual(["0 main.b (resume)", "0 main.end (ping)", "0 main.a (start)"]);
});

it("runs beside another, each with its own holds", () => {
  const { ai, play, say, events } = stage();
  const legs = nest(say, "legs", { stand: { on: { ping: "run" } }, run: {} });
  const arms = nest(say, "arms", { swing: { run: hold(sleep(200)), on: { ping: "block" } }, block: {} });
  const brain = play(all(legs, arms));
  brain.signal(ping);
  expect(inspect(brain).paths.map(String)).toEqual(["main,run", "main,swing"]);
  ai.step(2);
  expect(paths(events).slice(2)).toEqual(["0 main.run (ping)", "2 main.block (ping)"]);
});

describe("a hold inside it", () => {
  function swinging(edge, wrap = (strike) => strike) {
    const scene = stage();
    const run = sequence(wrap(hold(sleep(300))), () => scene.say("after the hold"), forever);
    const brain = scene.play(nest(scene.say, "inner", { a: { run, on: edge }, b: {}, c: {} }));
    scene.log.length = 0;
    return { ...scene, brain };
  }

  it("keeps back the first inner transition, which comes before the code after the hold", () => {
    const { ai, brain, log } = swinging({ ping: "b", hit: "c" });
    brain.signal(ping);
    brain.signal(hit);
    ai.step(9);
    expect(log).toEqual(["3 exit a", "3 enter b"]);
  });

  it("gives way to preempt, to an enclosing race, and to an outer transition", () => {
    const preempted = swinging({ ping: { to: "b", preempt: true } });
    preempted.brain.signal(ping);
    expect(preempted.log).toEqual(["0 exit a", "0 enter b"]);

    const raced = swinging({ ping: "b" }, (strike) => race(strike, sleep(100)));
    raced.brain.signal(ping);
    raced.ai.step(9);
    expect(raced.log).toEqual(["1 exit a", "1 enter b"]);

    const left = swinging({ ping: "b" });
    left.brain.signal(ping);
    left.brain.signal(go);
    left.ai.step(9);
    expect([left.log, left.story().at(-1)]).toEqual([["3 exit a"], "3 next (go)"]);
  });
});

it("stands still under a reaction, and then hears every signal that came meanwhile", () => {
  const { ai, play, say, log } = stage();
  const states = { a: { after: { delay: 200, to: "b" }, on: { hit: { do: (_, n) => say(`hit ${n}`) } } }, b: {} };
  const brain = play(nest(say, "inner", states), { reactions: { hit: sleep(300) } });
  for (const n of [1, 2, 3]) brain.signal(hit, n);
  ai.step(9);
  expect(log.slice(1)).toEqual(["3 hit 1", "3 hit 2", "3 hit 3", "5 exit a", "5 enter b"]);

  const flooded = play(nest(say, "inner", states), { reactions: { hit: sleep(300) } });
  for (let n = 1; n <= 1000; n++) flooded.signal(hit, n);
  ai.step(3);
  expect(log.at(-1)).toBe("12 hit 256");
});

it("lets a tick pass before done enters a state a second time", () => {
  const { ai, play, say, events } = stage();
  play(nest(say, "inner", { a: { done: "b" }, b: { done: "a" } }));
  ai.step();
  expect(paths(events)).toEqual(["0 main.a (start)", "0 main.b (done)", "1 main.a (done)", "1 main.b (done)"]);
});

it("stops where its own code despawns the brain, with entries and exits in balance", () => {
  const { ai, play, say, log } = stage();
  const exit = ({ id }) => (say("exit a"), ai.get(id).despawn());
  play(nest(say, "inner", { a: { exit, on: { ping: "b" } }, b: {} })).signal(ping);
  expect(log).toEqual(["0 enter a", "0 exit a"]);
});

describe("on load", () => {
  const make = ({ say }, last = "b") =>
    define({ main: { run: nest(say, "inner", { a: { done: last }, [last]: { after: { delay: 500, to: "a" } } }) } });

  it("runs neither enter nor exit, and keeps its delays", () => {
    const { ai, log } = begin(make);
    ai.step(3);
    const saved = ai.save();
    ai.step();
    log.length = 0;
    ai.load(saved);
    ai.step(2);
    expect(log[0]).toBe("5 exit b");
  });

  it("exits if the save lacks its brain", () => {
    const { ai, log } = begin(make);
    ai.load(stage().ai.save());
    expect(log.at(-1)).toBe("0 exit b");
  });

  it("starts from its top if its state is gone", () => {
    const { brain, errors } = reload(begin(make).ai, (scene) => make(scene, "c"));
    expect([inspect(brain).paths, errors]).toEqual([[["main", "c"]], []]);
  });
});

describe("mistakes", () => {
  const typo = machine({ name: "inner", initial: "a", states: { a: { on: { pong: "a" } } } });
  const message = 'Machine "inner": states.a.on names "pong", which is not in its triggers. Did you mean "ping"?';

  it("are found by machine or defineBrain where they can be, and otherwise on entry", () => {
    expect(() => machine({ name: "inner", initial: "b", states: { a: {} } })).toThrow(
      'Machine "inner": initial must name a state',
    );
    expect(() => machine({ name: "inner", initial: "a", states: { a: {} }, reactions: {} })).toThrow("unknown key");
    expect(() => define({ main: { run: all(forever, sequence(typo)) } })).toThrow(message);
    const { play, errors } = stage();
    play(() => typo);
    expect(errors[0].message).toContain(message);
  });

  it("can be looked for by tools", () => {
    expect(machinesIn(all(typo, select(typo))).map(({ name }) => name)).toEqual(["inner"]);
  });
});
