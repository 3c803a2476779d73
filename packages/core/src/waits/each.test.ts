import * as Effect from "effect/Effect";
import { describe, expect, it } from "vitest";
import { branch, machine } from "../decide/index.ts";
import {
  direct,
  each,
  freeze,
  fail,
  forever,
  hold,
  inspect,
  race,
  record,
  replay,
  sequence,
  sleep,
  timeout,
} from "../index.ts";
import { begin, define, reload } from "../persistence/save/saving.fixture.ts";
import { bug, go, hit, ping, stage } from "../stage.fixture.ts";
import { MAX_QUEUED } from "./signal-queue.ts";

const stun = { reactions: { hit: sleep(300) } };
const isEven = (number) => number % 2 === 0;
const send = (brain, ...payloads) => payloads.forEach((payload) => brain.signal(ping, payload));
const slowly = (say) => (number) => sequence(sleep(200), () => say(number));

describe("where", () => {
  it("ends on the first payload that passes all its tests, and a pause and a load keep that one", () => {
    const make = ({ say }) => {
      function* run() {
        say(yield* ping.where(isEven).where((number) => number > 2));
      }
      return define({ main: { run } }, stun);
    };
    const { ai, brain } = begin(make);
    send(brain, 1);
    brain.signal(hit);
    send(brain, 2, 3, 4, 6);
    const loaded = reload(ai, make);
    loaded.ai.step(5);
    expect(loaded.log).toEqual(["3 4"]);
  });

  it("works inside a raw Effect", () => {
    const { play, say, log } = stage();
    send(play(Effect.map(ping.where(isEven), say)), 1, 2);
    expect(log).toEqual(["0 2"]);
  });

  it("faults its own brain, and not the sender, if the test throws or is async", () => {
    const { play, errors } = stage();
    const brains = [play(ping.where(bug(new Error("oops")))), play(ping.where(async () => false))];
    for (const brain of brains) send(brain, 1);
    expect(brains.map(({ status }) => status)).toEqual(["faulted", "faulted"]);
    expect(errors.map(({ message }) => message)).toEqual(["oops", expect.stringContaining("must answer at once")]);
  });

  it("is not asked about a signal that has ended its state", () => {
    const { play, errors } = stage();
    play(go.where(bug(new Error("asked")))).signal(go);
    expect(errors).toEqual([]);
  });
});

describe("each", () => {
  it.each([
    ["a body", (wait) => wait],
    ["a raw Effect", (wait) => Effect.flatMap(Effect.void, () => wait)],
    ["a nested machine", (run) => machine({ name: "inner", initial: "a", states: { a: { run } } })],
  ])("in %s, handles in order all that came while it was busy or paused, through a load", (_, wrap) => {
    const make = ({ say }) => define({ main: { run: wrap(each(ping.where(isEven), slowly(say))) } }, stun);
    const first = begin(make);
    send(first.brain, 2, 3, 4);
    first.ai.step();
    first.brain.signal(hit);
    send(first.brain, 5, 6);
    for (const { ai, brain, log } of [reload(first.ai, make), first]) {
      ai.step(10);
      send(brain, 8);
      ai.step(2);
      expect(log).toEqual(["5 2", "7 4", "9 6", "13 8"]);
    }
  });

  it("queues through a freeze and a direct, and works in a directed arm", () => {
    const { ai, play, say, log } = stage();
    const actor = play(each(ping, (number) => say(`own ${number}`)));
    freeze(actor, 200);
    send(actor, 1, 2);
    ai.step(2);
    play(direct(actor, () => race(each(ping.where(isEven), slowly(say)), sleep(500))));
    send(actor, 3, 4, 6);
    ai.load(ai.save());
    ai.step(6);
    expect(log).toEqual(["2 own 1", "2 own 2", "4 4", "6 6", "7 own 3", "7 own 4", "7 own 6"]);
  });

  it("takes no time over a handler that takes none, however long the queue", () => {
    const warnings = [];
    const { ai, play, errors } = stage({ onWarning: ({ code }) => warnings.push(code) });
    const seen = [];
    const brain = play(
      each(ping, (number) => seen.push(number)),
      stun,
    );
    const numbers = Array.from({ length: MAX_QUEUED + 5 }, (_, index) => index);
    brain.signal(hit);
    send(brain, ...numbers);
    ai.step(3);
    send(brain, -1);
    expect([seen, warnings, errors]).toEqual([[...numbers.slice(0, MAX_QUEUED), -1], ["queue-full"], []]);
  });

  it("fails with its arm, and then listens no more", () => {
    const { ai, spawn, say, log, story } = stage();
    const run = each(ping, function* (number) {
      say(number);
      yield* timeout(100, forever);
    });
    const brain = spawn({ main: { run, failed: "next" }, next: {} });
    send(brain, 1, 2);
    ai.step(3);
    expect([log, story().at(-1)]).toEqual([["0 1"], "1 next (failed)"]);
    const atOnce = spawn({ main: { run: each(ping, () => fail(new Error("no"))), failed: "next" }, next: {} });
    send(atOnce, 1);
    expect(atOnce.mood).toBe("next");
  });

  it("cancels its arm and drops its queue when it is cancelled", () => {
    const { ai, play, noisy, log } = stage();
    const handle = each(ping, (number) => noisy(number)());
    send(play(race(handle, sleep(100))), 1, 2);
    ai.step(3);
    expect(log).toEqual(["0 1 starts", "1 1 cleans up"]);
  });

  it("lets a transition that a hold has kept back come before the next signal", () => {
    const { ai, play, say, log } = stage();
    const brain = play(each(ping, (number) => hold(slowly(say)(number))));
    send(brain, 1, 2);
    brain.signal(go);
    ai.step(6);
    expect([log, brain.mood]).toEqual([["2 1"], "next"]);
  });

  it("restores each background task with the payload that started it", () => {
    const make = ({ say }) => define({ main: { run: each(ping, (number) => branch(slowly(say)(number))) } });
    const first = begin(make);
    for (const number of [1, 2, 3, 4]) {
      first.ai.step();
      send(first.brain, number, number * 10);
    }
    const { ai, log } = reload(first.ai, make);
    ai.step(3);
    expect(log).toEqual(["5 3", "5 30", "6 4", "6 40"]);
  });

  it("is replayed, and shows its queue and its arm", () => {
    const make = ({ say }) => define({ main: { run: each(ping, slowly(say)) } });
    const { ai, brain } = begin(make);
    send(brain, 1, 2);
    const recorder = record(ai);
    send(brain, 3);
    expect(inspect(brain).body).toMatchObject([
      { wait: "each", label: "ping, 2 queued", listens: ["ping"], arms: [{ wait: "sequence" }] },
    ]);
    ai.step(7);
    const again = stage();
    const player = replay(again.ai, recorder.stop(), { spawn: () => ({ definition: make(again) }) });
    again.ai.step(7);
    expect([again.log, player.difference]).toEqual([["2 1", "4 2", "6 3"], undefined]);
  });

  it.each([
    [() => each("ping", () => {}), "each: the first argument"],
    [() => each(ping, sleep(1)), "Write () => wait."],
    [() => each(ping), "each: the handler is missing"],
    [() => ping.where(2), "where: the test"],
  ])("refuses bad arguments (%#)", (call, message) => expect(call).toThrow(message));
});
