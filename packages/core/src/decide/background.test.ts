import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import { describe, expect, it } from "vitest";
import { fail, forever, inspect, race, repeat, sequence, sleep } from "../index.ts";
import { begin, define, reload } from "../persistence/save/saving.fixture.ts";
import { go, hit, ping, stage } from "../stage.fixture.ts";
import { branch, machine, rush, times } from "./index.ts";

describe("rush", () => {
  it("gives the first result, and lets the rest run on until the body ends", () => {
    const { ai, play, noisy, say, log, errors } = stage();
    play(function* () {
      const late = sequence(sleep(200), fail("dropped"));
      say(
        yield* rush(
          noisy("slow", sleep(300)),
          sequence(sleep(100), () => "quick"),
          late,
          noisy("endless"),
        ),
      );
      yield* sleep(400);
    });
    ai.step(9);
    expect(log).toEqual(["0 slow starts", "0 endless starts", "1 quick", "3 slow cleans up", "5 endless cleans up"]);
    expect(errors).toEqual([]);
  });

  it("starts every arm, even after one has ended at once", () => {
    const { play, noisy, say, log } = stage();
    play(function* () {
      say(
        yield* rush(
          () => "first",
          noisy("side"),
          () => "second",
        ),
      );
      yield* forever;
    });
    expect(log).toEqual(["0 side starts", "0 first"]);
  });

  it("takes its arms with it if it is cancelled with no result", () => {
    const { ai, play, noisy, log } = stage();
    play(sequence(race(rush(noisy("a"), noisy("b")), sleep(100)), forever));
    ai.step();
    expect(log.slice(2)).toEqual(["1 a cleans up", "1 b cleans up"]);
  });
});

describe("branch", () => {
  it("outlives the arm that started it, pauses with the body, and ends with it", () => {
    const { ai, play, noisy, say, log } = stage();
    const hum = noisy(
      "hum",
      repeat(sleep(200), () => say("hums")),
    );
    const brain = play(sequence(race(sequence(branch(hum), forever), sleep(100)), noisy("main")), {
      reactions: { hit: sleep(300) },
    });
    ai.step(3);
    brain.signal(hit);
    expect(inspect(brain).body.map(({ wait }) => wait)).toEqual(["sequence", "generator"]);
    ai.step(4);
    brain.signal(go);
    ai.step(9);
    expect(log).toEqual(["0 hum starts", "1 main starts", "2 hums", "7 hums", "7 main cleans up", "7 hum cleans up"]);
  });

  it.each([fail("no"), sequence(sleep(100), fail("no"))])("fails the body if it fails", (side) => {
    const { ai, spawn, say, log } = stage();
    spawn({
      main: { run: sequence(branch(side), forever), failed: { to: "next", do: (_, error) => say(error) } },
      next: {},
    });
    ai.step();
    expect(log.map((line) => line.slice(2))).toEqual(["no"]);
  });

  it("belongs to the inner state, in a nested machine", () => {
    const { play, noisy, log } = stage();
    const states = { a: { run: sequence(branch(noisy("side")), forever), on: { ping: "b" } }, b: {} };
    play(machine({ name: "inner", initial: "a", states })).signal(ping);
    expect(log).toEqual(["0 side starts", "0 side cleans up"]);
  });

  it("keeps the Effect services of where it began", () => {
    const { ai, play, say, log } = stage();
    const Name = Context.Service("Name");
    const side = sequence(sleep(100), Effect.map(Name, say));
    play(sequence(Effect.provideService(branch(side), Name, "Ada"), forever));
    ai.step();
    expect(log).toEqual(["1 Ada"]);
  });
});

describe("a background task in a save", () => {
  const tell = (say, ms) => sequence(sleep(ms), () => say(`after ${ms}`));

  const bodies = {
    "after a finished step": (say) => sequence(branch(tell(say, 500)), forever),
    "made by a function": (say) => sequence(() => sequence(() => branch(() => tell(say, 500))), forever),
    "left by a rush": (say) => sequence(rush(sleep(100), tell(say, 500)), forever),
    "from each lap": (say) => sequence(times(4, sequence(branch(tell(say, 500)), sleep(100))), forever),
    "of a background task": (say) => sequence(branch(sequence(sleep(100), branch(tell(say, 400)))), forever),
    "before a generator's first wait": (say) =>
      function* () {
        yield* branch(tell(say, 100));
        yield* branch(tell(say, 500));
        yield* rush(() => {}, tell(say, 600));
        yield* forever;
      },
  };

  it.each(Object.entries(bodies))("carries on where it was: %s", (_, body) => {
    const make = ({ say }) => define({ main: { run: body(say) } });
    const first = begin(make);
    first.ai.step(3);
    const second = reload(first.ai, make);
    first.log.length = 0;
    for (const { ai } of [first, second]) ai.step(20);
    expect(second.log).toEqual(first.log);
    expect(second.log[0]).toMatch(/^5 after/);
  });

  it("shares one call of the body with the rest", () => {
    const make = ({ say }) =>
      define({
        main: {
          run() {
            let count = 0;
            return sequence(branch(repeat(sleep(100), () => count++)), sleep(500), () => say(count));
          },
        },
      });
    const first = begin(make);
    const { ai, log } = reload(first.ai, make);
    ai.step(5);
    expect(log).toEqual(["5 4"]);
  });

  it.each([
    ["is past its first wait", (steps) => steps],
    ["has ended", (steps) => sequence(steps, forever)],
  ])("starts again, once, if it came from a generator that %s", (name, wrap) => {
    const make = ({ say }) =>
      define({
        main: {
          run: wrap(function* () {
            yield* branch(tell(say, 500));
            yield* sleep(100);
            yield* branch(tell(say, 600));
            if (name !== "has ended") yield* forever;
          }),
        },
      });
    const first = begin(make);
    first.ai.step(3);
    const { ai, log } = reload(first.ai, make);
    ai.step(20);
    expect(log).toEqual(["8 after 500", "10 after 600"]);
  });
});
