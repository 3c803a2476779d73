import * as Effect from "effect/Effect";
import { describe, expect, it } from "vitest";
import { slow } from "../../../../test/effort.ts";
import { all, defineBrain, fail, forever, race, repeat, sequence, sleep, timeout } from "../index.ts";
import { bug, go, hit, ping, stage } from "../stage.fixture.ts";

const boom = new Error("boom");

describe("rule 8: the order of a transition", () => {
  it("cancels, exits, does, writes, publishes, enters and starts", () => {
    const { ai, spawn, say, noisy, log } = stage();
    const tell = (what) => (npc) => say(`${what} in ${npc.blackboard.mood}`);
    const brain = spawn(
      {
        a: { run: noisy("body"), exit: tell("exit"), on: { go: { do: tell("do"), to: "b" } } },
        b: { enter: tell("enter"), run: tell("run") },
      },
      { reactions: { hit: noisy("reaction") } },
    );
    brain.signal(hit);
    log.length = 0;
    ai.events$.subscribe((event) => say(`${JSON.stringify(event)} in ${brain.mood}`));
    brain.signal(go);
    expect(log).toEqual([
      "0 body cleans up",
      "0 reaction cleans up",
      "0 exit in a",
      "0 do in a",
      '0 {"type":"transition","tick":0,"brain":"test-1","from":"a","to":"b","reason":"go"} in b',
      "0 enter in b",
      "0 run in b",
    ]);
  });

  it.each(["enter", "run", "exit", "do", "if", "reaction", "delay"])(
    "exits once for each enter when %s throws",
    (where) => {
      const { spawn, say, log, errors, events } = stage();
      const part = (name, result) => () => {
        if (name === "enter" || name === "exit") say(name);
        if (name === where) throw boom;
        return result;
      };
      const brain = spawn(
        {
          a: {
            enter: part("enter"),
            run: part("run", forever),
            exit: part("exit"),
            after: { delay: part("delay", 100), to: "b" },
            on: { go: { if: part("if", true), do: part("do"), to: "b" } },
          },
          b: {},
        },
        { reactions: { hit: part("reaction") } },
      );
      brain.signal(hit);
      brain.signal(go);
      expect([brain.status, brain.mood, errors]).toEqual(["faulted", "a", [boom]]);
      brain.despawn();
      expect(log).toEqual(["0 enter", "0 exit"]);
      expect(events.at(-1)).toEqual({ type: "fault", tick: 0, brain: brain.id, mood: "a", error: boom });
    },
  );

  it.each([
    ["success", sleep(100), () => {}],
    ["failure", sequence(sleep(100), fail(boom)), () => {}],
    ["a throw", sequence(sleep(100), bug(boom)), () => {}],
    ["an edge", forever, (brain) => brain.signal(go)],
    ["a lost race", forever, (brain) => brain.signal(ping)],
    ["despawn", forever, (brain) => brain.despawn()],
  ])("a nested action that ends by %s cleans up once", (_, wait, end) => {
    const { ai, play, noisy, log } = stage();
    const brain = play(() => race(ping, all(sequence(noisy("action", wait)))));
    ai.step();
    end(brain);
    expect(log).toEqual(["0 action starts", "1 action cleans up"]);
    ai.dispose();
    expect(log).toHaveLength(2);
  });
});

describe("rule 9: finally and catch", () => {
  it("runs finally blocks innermost first, and cuts their waits short", () => {
    const { ai, play, say, noisy, log } = stage();
    function* helper() {
      try {
        yield* race(noisy("arm"));
      } finally {
        say("helper");
        yield* sleep(100);
        say("never");
      }
    }
    play(function* () {
      try {
        yield* helper();
        say("never");
      } finally {
        yield* Effect.sync(() => say("an instant Effect"));
        say("outer");
      }
    }).signal(go);
    ai.step(5);
    expect(log).toEqual(["0 arm starts", "0 arm cleans up", "0 helper", "0 an instant Effect", "0 outer"]);
  });

  it("lets a finally block wait when the body is not being cancelled", () => {
    const { ai, spawn, story } = stage();
    function* run() {
      try {
        yield* fail(boom);
      } finally {
        yield* sleep(200);
      }
    }
    spawn({ a: { run, failed: "b" }, b: {} });
    ai.step(5);
    expect(story().at(-1)).toBe("2 b (failed)");
  });

  it("gives catch the original error of a failed wait, but no bug", () => {
    const { ai, play, errors } = stage();
    const caught = [];
    const typo = new TypeError("typo");
    const brain = play(function* () {
      for (const wait of [fail(boom), race(Effect.fail("raw")), timeout(100, forever), race(bug(typo))]) {
        try {
          yield* wait;
        } catch (error) {
          caught.push(error);
        }
      }
    });
    ai.step();
    expect(caught).toEqual([boom, "raw", expect.objectContaining({ name: "TimedOut" })]);
    expect([caught[0] === boom, brain.status, errors]).toEqual([true, "faulted", [typo]]);
  });

  it("ends the body on a failed raw Effect, past catch and through finally", () => {
    const { spawn, say, log } = stage();
    function* run() {
      try {
        yield* Effect.fail("raw");
      } catch {
        say("catch");
      } finally {
        say("finally");
      }
    }
    spawn({ a: { run, failed: { do: (_, error) => say(error), to: "b" } }, b: {} });
    expect(log).toEqual(["0 finally", "0 raw"]);
  });

  it("runs all cleanup and loses no error when cleanup throws", () => {
    const { spawn, noisy, log, errors, events } = stage();
    const second = new Error("second");
    function* clumsy() {
      try {
        yield* forever;
      } finally {
        bug(boom)();
      }
    }
    const brain = spawn({ a: { run: all(clumsy, noisy("other")), exit: bug(second), on: { go: "b" } }, b: {} });
    brain.signal(go);
    expect([log.at(-1), brain.mood, errors]).toEqual(["0 other cleans up", "a", [boom, second]]);
    expect(events.filter(({ type }) => type === "fault")).toHaveLength(1);
  });
});

describe("rule 10: the end of a body", () => {
  it("follows done with the body's value, or stays with its edges armed", () => {
    const { ai, spawn, story } = stage();
    const brain = spawn({
      a: { run: sequence(sleep(100), () => 2), done: [{ if: (_, n) => n === 1, to: "a" }, "b"] },
      b: { done: "c" },
      c: { run: sleep(100), on: { go: "d" } },
      d: {},
    });
    ai.step(5);
    brain.signal(go);
    expect(story()).toEqual(["0 a (spawn)", "1 b (done)", "1 c (done)", "5 d (go)"]);
  });

  it.each([undefined, { do: () => {} }, { if: () => false, to: "b" }])(
    "faults if no failed rule leads on",
    (failed) => {
      const { ai, spawn, play, errors } = stage();
      const brain = spawn({ a: { run: sequence(sleep(100), fail(boom)), failed }, b: {} });
      const other = play(({ signal }) => sequence(sleep(100), () => signal(go)));
      ai.step();
      expect([brain.status, errors, other.mood]).toEqual(["faulted", [boom], "next"]);
      expect(ai.get(brain.id)).toBe(brain);
    },
  );

  it("never takes a throw for a failure", () => {
    const { spawn, errors } = stage();
    function* run() {
      try {
        yield* fail("expected");
      } catch {
        throw boom;
      }
    }
    const brains = [run, bug(boom), Effect.sync(bug(boom))].map((run) => spawn({ a: { run, failed: "b" }, b: {} }));
    expect(brains.map(({ status }) => status)).toEqual(["faulted", "faulted", "faulted"]);
    expect(errors).toEqual([boom, boom, boom]);
  });

  it.each([
    [
      function* () {
        yield 500;
      },
      /yielded 500, which is not a wait/,
    ],
    [
      function* () {
        yield Promise.resolve();
      },
      /call\(\(\) => promise\)/,
    ],
    [
      function* () {
        yield* sequence();
        return sleep(100);
      },
      /return yield\*/,
    ],
    [() => Promise.resolve(), /cannot be async/],
    [() => race(async () => {}), /cannot be async/],
    [
      function loop() {
        return sequence(loop);
      },
      /nested more than 256 deep/,
    ],
  ])("explains a body that is no body", (run, message) => {
    const { play, errors } = stage();
    play(run);
    expect(errors[0].message).toMatch(message);
  });

  it("explains a wait that enter returns", () => {
    const { spawn, errors } = stage();
    spawn({ a: { enter: () => sleep(100) } });
    expect(errors[0].message).toMatch(/Brain "test-1" in "a": enter, exit, if and do cannot wait/);
  });
});

describe("rule 11: chains that take no time", () => {
  it("waits a tick before done or failed enters a state again", () => {
    const { ai, spawn, story } = stage();
    spawn({ a: { done: "b" }, b: { run: fail(boom), failed: "a" } });
    ai.step(2);
    expect(story()).toEqual(["0 a (spawn)", "0 b (done)", "1 a (failed)", "1 b (done)", "2 a (failed)", "2 b (done)"]);
  });

  it("keeps the edges armed meanwhile", () => {
    const { ai, spawn, story } = stage();
    spawn({ a: { done: "a", on: { go: "b" } }, b: {} }).signal(go);
    ai.step(2);
    expect(story()).toEqual(["0 a (spawn)", "0 b (go)"]);
  });

  it("does not delay a body that took time", () => {
    const { ai, spawn, story } = stage();
    spawn({ a: { run: sleep(200), done: "a" } });
    ai.step(4);
    expect(story()).toEqual(["0 a (spawn)", "2 a (done)", "4 a (done)"]);
  });

  it("rests a tick after a lap of repeat that took no time", () => {
    const { ai, play, say, log, errors } = stage();
    play(() => repeat(() => say("acts")));
    play(({ signal }) =>
      repeat(
        () => signal(ping),
        ping,
        () => say("echo"),
      ),
    );
    ai.step();
    expect([log, errors]).toEqual([["0 acts", "0 echo", "1 acts", "1 echo"], []]);
  });

  it("lets one handler send thousands of signals, and repeat hear them all", () => {
    const { play, spawn, errors } = stage();
    let heard = 0;
    const listener = play(repeat(ping, () => heard++));
    spawn({ a: { enter: () => Array.from({ length: 20_000 }, () => listener.signal(ping)) } });
    expect([heard, errors]).toEqual([20_000, []]);
  });

  it("lets a signal pass down a long line of brains", () => {
    const { spawn, errors } = stage();
    const line = Array.from({ length: 3000 }, (_, index) =>
      spawn({ a: { on: { go: { do: () => line[index + 1]?.signal(go), to: "b" } } }, b: {} }),
    );
    line[0].signal(go);
    expect([line.at(-1).mood, errors]).toEqual(["b", []]);
  });

  it("names a loop of signals, and faults no bystander", () => {
    const { ai, spawn, errors } = stage();
    const bystander = spawn({ a: { on: { hit: { do: ({ signal }) => signal("unheard") } } } });
    const relay = (id, name) => ({ do: () => (bystander.signal(hit), ai.get(id).signal(name)) });
    spawn({ a: { on: { go: relay("bob", "ping") } } }, {}, "ann");
    spawn({ a: { on: { ping: relay("ann", "go") } } }, {}, "bob");
    ai.get("ann").signal(go);
    expect(errors.map(({ message }) => message)).toEqual([
      'Brain "ann" in "a" is in a loop that never lets time pass: go of "ann" → ping of "bob" → go of "ann". Put a wait in it.',
    ]);
    expect(bystander.status).toBe("running");
  });

  it.each([
    ["transitions", { enter: ({ signal }) => signal(go), on: { go: "a" } }],
    [
      "signals that fan out",
      { enter: ({ signal }) => signal(go), on: { go: { do: ({ signal }) => (signal(go), signal(go)) } } },
    ],
    [
      "instant waits",
      {
        *run() {
          for (;;) yield* sequence();
        },
      },
    ],
    [
      "instant Effects",
      {
        *run() {
          for (;;) yield* Effect.void;
        },
      },
    ],
    ["an Effect that yields", { run: Effect.forever(Effect.void) }],
    [
      "an Effect that does not",
      {
        run: Effect.forever(
          Effect.sync(() => {}),
          { disableYield: true },
        ),
      },
    ],
  ])("stops a loop of %s", (_, a) => {
    const { spawn, errors } = stage();
    expect(spawn({ a }).status).toBe("faulted");
    expect(errors.map(({ message }) => message)).toEqual([expect.stringContaining("loop that never lets time pass")]);
  });

  slow("stops brains that spawn one another without end", () => {
    const { ai, errors } = stage();
    const cell = defineBrain({ name: "cell", initial: "a", states: { a: { enter: () => void ai.spawn(cell) } } });
    ai.spawn(cell);
    expect(errors.map(({ message }) => message)).toEqual([expect.stringContaining("→ spawn → …")]);
  });
});
