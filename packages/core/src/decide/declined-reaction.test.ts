import { expect, it } from "vitest";
import { forever, repeat, sequence, sleep } from "../index.ts";
import { stage } from "../stage.fixture.ts";
import { cooldown, Declined, fallback, select, when } from "./index.ts";

it("a reaction that its cooldown declines just ends, and leaves the body and a running reaction alone", () => {
  const { ai, play, say, log, errors } = stage();
  const brain = play(
    repeat(sleep(300), () => say("step")),
    { reactions: { hit: cooldown("ouch", 400, () => say("ouch")), ping: sequence(sleep(200), () => say("up")) } },
  );
  brain.signal("hit");
  brain.signal("ping");
  brain.signal("hit");
  ai.step(5);
  brain.signal("hit");
  expect([log, errors, brain.status]).toEqual([["0 ouch", "2 up", "5 step", "5 ouch"], [], "running"]);
});

it("so does one that is declined after a wait, in a generator, or by the last of several cooldowns", () => {
  const { ai, play, say, log, errors } = stage();
  const bark = (name) => cooldown(name, 5000, () => say(name));
  const brain = play(
    sequence(sleep(100), () => say("body")),
    {
      reactions: {
        *hit() {
          yield* sleep(100);
          yield* fallback(bark("ouch"), bark("argh"));
        },
      },
    },
  );
  for (let hits = 0; hits < 3; hits++) {
    brain.signal("hit");
    ai.step();
  }
  ai.step();
  expect([log, errors]).toEqual([["1 ouch", "2 argh", "4 body"], []]);
});

it("any other Declined still faults a reaction, and a cooldown's still fails a body", () => {
  const { play, errors } = stage();
  play(forever, { reactions: { hit: select(when(() => false, [], forever)) } }).signal("hit");
  const once = cooldown("ouch", 400, () => {});
  play(sequence(once, once));
  expect(errors.map((error) => [error instanceof Declined, error.cooldown])).toEqual([
    [true, undefined],
    [true, "ouch"],
  ]);
});
