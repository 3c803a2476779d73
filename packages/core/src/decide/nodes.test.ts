import { describe, expect, it } from "vitest";
import { fail, forever, inspect, repeat, sequence, sleep, trigger } from "../index.ts";
import { begin, define, reload } from "../persistence/save/saving.fixture.ts";
import { bug, go, hit, ping, stage } from "../stage.fixture.ts";
import { cooldown, cooldownLeft, Declined, fallback, invert, pick, retry, select, times, when } from "./index.ts";

/** Runs the wait that `make` gives for ten seconds, and tells what was said and how it ended. */
function outcome(make, options) {
  const { ai, spawn, say, log, errors } = stage(options);
  const after = (ms, name, end = () => name) => sequence(() => say(name), sleep(ms), end);
  spawn({
    main: {
      run: make({ say, after }),
      done: { do: (_, value) => say(`gives ${value}`) },
      failed: { to: "next", do: (_, error) => say(`fails with ${error}`) },
    },
    next: {},
  });
  ai.step(100);
  return [...log, ...errors.map((error) => `fault: ${error.message}`)];
}

it("fallback gives the first success, or the last failure", () => {
  expect(
    outcome(({ after }) => fallback(fail("a"), after(100, "b", fail("b")), after(100, "c"), after(0, "d"))),
  ).toEqual(["0 b", "1 c", "2 gives c"]);
  expect(outcome(({ after }) => fallback(after(100, "a", fail("a")), fail("b")))).toEqual(["0 a", "1 fails with b"]);
});

it("retry makes at most so many attempts, with its delay between them", () => {
  const hopeless = ({ after }) => after(100, "tries", fail("no"));
  expect(outcome((tools) => retry(2, hopeless(tools)))).toEqual(["0 tries", "1 tries", "2 fails with no"]);
  expect(outcome((tools) => retry(2, hopeless(tools), { delay: "1s" }))).toEqual([
    "0 tries",
    "11 tries",
    "12 fails with no",
  ]);
  let attempts = 0;
  expect(outcome(() => retry(Infinity, () => (++attempts < 4 ? fail("no") : attempts)))).toEqual(["3 gives 4"]);
});

it("times runs an arm so often, and stops at a failure", () => {
  let laps = 0;
  expect(outcome(({ after }) => times(2, after(100, "lap")))).toEqual(["0 lap", "1 lap", "2 gives lap"]);
  expect(outcome(({ after }) => times(0, after(100, "lap")))).toEqual(["0 gives undefined"]);
  expect(outcome(() => times(50_000, () => ++laps))).toEqual(["0 gives 50000"]);
  expect(outcome(() => times(Infinity, () => ++laps > 50_002 && fail("enough")))).toEqual(["2 fails with enough"]);
});

it("invert swaps success and failure", () => {
  expect(outcome(({ after }) => invert(after(100, "a", fail("no"))))).toEqual(["0 a", "1 gives no"]);
  expect(outcome(() => invert(() => 1))).toEqual(["0 fails with Declined: invert: its arm has succeeded."]);
});

it.each([(arm) => fallback(arm, forever), (arm) => retry(3, arm), invert])("%s does not swallow a bug", (node) => {
  expect(outcome(() => node(sequence(sleep(100), bug(new TypeError("bug")))))).toEqual(["fault: bug"]);
});

describe("pick", () => {
  const draws = (seed) => {
    const counts = { a: 0, b: 0, c: 0 };
    const count = (name) => () => counts[name]++;
    outcome(() => times(4000, pick([3, count("a")], [0, count("b")], [() => 1, count("c")])), { seed });
    return counts;
  };

  it("chooses by weight, from the brain's stream", () => {
    expect(draws(1).a / 4000).toBeCloseTo(0.75, 1.5);
    expect(draws(1).b).toBe(0);
    expect(draws(1)).toEqual(draws(1));
    expect(draws(2)).not.toEqual(draws(1));
  });

  it("declines if all weights are 0, and faults on one that is no weight", () => {
    expect(outcome(() => pick([0, forever]))).toEqual(["0 fails with Declined: pick: every weight is 0."]);
    expect(outcome(() => pick([1, forever], [() => NaN, forever]))).toEqual([
      "fault: pick: the weight of choice 2 is NaN, but must be a finite number, 0 or more.",
    ]);
  });
});

describe("cooldown", () => {
  it("ends after game time alone, through a change of state, a reaction and a save", async () => {
    const ready = { a: trigger("a"), b: trigger("b"), c: trigger("c") };
    const make = ({ say }) =>
      define(
        {
          main: {
            run: sequence(...[300, 900, 1500].map((ms, index) => cooldown("abc"[index], ms, () => {}))),
            done: "next",
          },
          next: {},
        },
        {
          triggers: { ...ready, hit },
          on: Object.fromEntries(Object.keys(ready).map((name) => [name, { do: () => say(`${name} is ready`) }])),
          reactions: { hit: sleep("1 second") },
        },
      );
    const first = begin(make);
    first.brain.signal(hit);
    await new Promise((resolve) => setTimeout(resolve, 20));
    const second = reload(first.ai, make);
    for (const { ai, brain, log } of [first, second]) {
      expect(inspect(brain).cooldowns).toEqual({ a: 300, b: 900, c: 1500 });
      ai.step(4);
      expect([cooldownLeft(brain, ready.a), cooldownLeft(brain, "b")]).toEqual([0, 500]);
      ai.step(20);
      expect(log).toEqual(["3 a is ready", "9 b is ready", "15 c is ready"]);
    }
  });

  it("declines while it runs, which that does not prolong, and is each brain's own", () => {
    const { ai, play, say, log } = stage();
    const run = ({ id }) =>
      repeat(
        fallback(
          cooldown("bark", 300, () => say(id)),
          () => {},
        ),
      );
    play(run);
    ai.step();
    play(run);
    ai.step(4);
    expect(log).toEqual(["0 test-1", "1 test-2", "3 test-1", "4 test-2"]);
  });

  it.each([
    ["succeeds", sleep(200)],
    ["fails", sequence(sleep(200), fail("no"))],
    ["is cancelled", forever],
  ])("starts when its arm %s", (_, arm) => {
    const { ai, spawn } = stage();
    const brain = spawn({
      main: { run: cooldown("x", 1000, arm), after: { delay: 300, to: "next" }, failed: "next" },
      next: {},
    });
    ai.step();
    expect(cooldownLeft(brain, "x")).toBe(0);
    ai.step(2);
    expect(cooldownLeft(brain, "x")).toBe(arm === forever ? 1000 : 900);
  });

  it("wakes a select as it ends", () => {
    const { ai, play, say, log } = stage();
    play((npc) =>
      repeat(
        select(
          when(
            () => cooldownLeft(npc, ping) === 0,
            [ping],
            cooldown(
              ping,
              500,
              sequence(() => say("casts"), sleep(200)),
            ),
          ),
          forever,
        ),
      ),
    );
    ai.step(15);
    expect(log).toEqual(["0 casts", "7 casts", "14 casts"]);
  });

  it("is undone by loading an earlier save, and keeps its time at another tick rate", () => {
    const make = () => define({ main: { run: repeat(go, cooldown("x", 1000, sleep(100))) } });
    const { ai, brain } = begin(make);
    const before = ai.save();
    brain.signal(go);
    ai.step(3);
    const faster = reload(ai, make, { tickRate: 20, migrate: { tickRate: true } });
    expect(cooldownLeft(faster.brain, "x")).toBe(800);
    ai.load(before);
    brain.signal(go);
    ai.load(before);
    expect(inspect(brain).cooldowns).toEqual({});
  });

  it("is still a Declined after a save", () => {
    const make = ({ say }) =>
      define({
        main: {
          run: sequence(
            cooldown("x", 1000, () => {}),
            cooldown("x", 1000, forever),
          ),
          failed: { to: "main", do: (_, error) => say(error instanceof Declined) },
        },
      });
    const { ai, log } = reload(begin(make).ai, make);
    ai.step();
    expect(log).toEqual(["1 true"]);
  });
});

it.each([
  [() => fallback(), "fallback needs at least one arm."],
  [() => retry(0, forever), "retry: the number of attempts is 0, but must be a whole number, 1 or more."],
  [() => retry(forever, 3), "retry: the number of attempts is"],
  [() => retry(2, forever, { pause: 1 }), 'retry: options has an unknown key "pause"'],
  [() => times(1.5, forever), "times: the count is 1.5"],
  [() => pick(forever), "pick: choice 1 is"],
  [() => pick([-1, forever]), "pick: the weight of choice 1 is -1"],
  [() => cooldown("", 1, forever), "cooldown: the name is"],
  [() => cooldown("x", Infinity, forever), "cooldown: the duration is Infinity, but must be finite."],
  [() => cooldownLeft({}, "x"), "must be a brain or an npc"],
])("refuses wrong arguments at the call", (call, message) => expect(call).toThrow(message));
