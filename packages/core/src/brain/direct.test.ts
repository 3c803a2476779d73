import * as Effect from "effect/Effect";
import { describe, expect, it } from "vitest";
import {
  adopt,
  direct,
  fail,
  forever,
  freeze,
  hold,
  inspect,
  Interrupted,
  race,
  release,
  repeat,
  sequence,
  sleep,
} from "../index.ts";
import { bug, go, hit, ping, stage } from "../stage.fixture.ts";

/** A stage on which `order` spawns a director that logs how its `direct` ends. */
function theatre() {
  const scene = stage();
  const order = (actor, script) =>
    scene.play(function* () {
      try {
        scene.say(`gets ${yield* direct(actor, script)}`);
      } catch (error) {
        scene.say(error instanceof Interrupted ? error.message : `catches ${error}`);
      }
    });
  const later = (ms, line) => sequence(sleep(ms), () => scene.say(line));
  return { ...scene, order, later };
}

it("runs the arm with the actor's npc and time, gives its result, and lets the actor carry on", () => {
  const { ai, play, order, later, log } = theatre();
  const actor = play(later(200, "carries on"));
  actor.timeScale = 0.5;
  ai.step();
  const director = order(actor, function* ({ id }) {
    yield* Effect.sleep(200);
    return `${id} ${yield* ping}`;
  });
  ai.step(6);
  expect(inspect(actor).directed).toMatchObject({ by: director.id, waits: [{ arms: [{ label: "ping" }] }] });
  expect(inspect(director).body[0].arms).toMatchObject([{ wait: "direct", label: actor.id }]);
  director.signal(ping, 1);
  actor.signal(ping, 2);
  ai.step(9);
  expect(log).toEqual(["7 gets test-1 2", "10 carries on"]);
});

it("hands on the arm's failure, and faults the actor alone at a throw", () => {
  const { play, order, log } = theatre();
  const actor = play(forever);
  order(actor, () => fail("no way"));
  expect(actor.status).toBe("running");
  const director = order(actor, bug(new Error("typo")));
  expect([actor.status, director.status]).toEqual(["faulted", "running"]);
  expect(log).toEqual(["0 catches no way", '0 direct: brain "test-1" has faulted.']);
});

it("keeps the actor's transitions back, with later signals, while after counts and holds come and go", () => {
  const { ai, spawn, order, story, log, later } = theatre();
  const actor = spawn({ a: { after: { delay: 100, to: "b" } }, b: { on: { go: "c" } }, c: {} });
  order(actor, () => sequence(hold(sleep(200)), later(200, "after the hold")));
  ai.step();
  actor.signal(go);
  ai.step(9);
  expect([story().slice(2), log[0]]).toEqual([["4 b (after)", "4 c (go)"], "4 after the hold"]);
});

it("lets the actor's reactions pause the arm, or put off its start", () => {
  const { ai, play, order, say, log } = theatre();
  const actor = play(forever, { reactions: { hit: () => sleep(200) } });
  actor.signal(hit);
  order(actor, () => (say("begins"), sleep(300)));
  actor.signal(go);
  ai.step(3);
  actor.signal(hit);
  ai.step(3);
  expect(actor.mood).toBe("main");
  ai.step();
  expect([log, actor.mood]).toEqual([["2 begins", "7 gets undefined"], "next"]);
});

it("begins after a freeze, and after a hold, though another follows at once", () => {
  const { ai, play, order, say, log } = theatre();
  const [frozen, busy] = [play(forever), play(repeat(hold(sequence(() => say("swings"), sleep(300)))))];
  freeze(frozen, 200);
  for (const actor of [frozen, busy]) order(actor, ({ id }) => (say(id), sleep(200)));
  ai.step(5);
  expect(log).toEqual(["0 swings", "2 test-1", "3 test-2", "4 gets undefined", "5 swings", "5 gets undefined"]);
});

it("begins in the new state, if a hold had kept a transition back", () => {
  const { ai, play, order, log } = theatre();
  const actor = play(hold(sleep(200)));
  actor.signal(go);
  order(actor, ({ blackboard }) => blackboard.mood);
  ai.step(3);
  expect(log).toEqual(["2 gets next"]);
});

it("cancels the arm before the director goes on", () => {
  const { ai, play, noisy, say, log, later } = theatre();
  const actor = play(later(100, "carries on"));
  const director = play(sequence(race(direct(actor, noisy("arm")), ping), () => say("skipped")));
  ai.step(3);
  director.signal(ping);
  ai.step();
  expect(log).toEqual(["0 arm starts", "3 arm cleans up", "3 skipped", "4 carries on"]);
});

it("runs on while the director is frozen, and keeps the result for it", () => {
  const { ai, play, order, later, log } = theatre();
  freeze(
    order(play(forever), () => later(100, "acts")),
    400,
  );
  ai.step(5);
  expect(log).toEqual(["1 acts", "4 gets undefined"]);
});

describe.each([
  ["running", forever, ["0 arm starts", "0 arm cleans up"]],
  ["waiting for a hold", hold(forever), []],
])("while %s, fails with Interrupted", (_, run, armLog) => {
  const on = { go: "dead", ping: { to: "down", preempt: true }, hit: { do: bug(new Error("typo")) } };
  it.each([
    ["is gone", (actor) => actor.despawn()],
    ["has faulted", (actor) => actor.signal(hit)],
    ["has changed its state", (actor) => actor.signal(go)],
    ["has changed its state", (actor) => actor.signal(ping)],
    ["has been taken by a newer direct", (actor, order) => order(actor, () => forever)],
  ])("if the actor %s", (why, lose) => {
    const { spawn, order, noisy, log } = theatre();
    const actor = spawn({ main: { run, on }, down: {}, dead: { final: true } });
    order(actor, noisy("arm"));
    lose(actor, order);
    expect(log).toEqual([...armLog, `0 direct: brain "test-1" ${why}.`]);
  });
});

it("fails with Interrupted for an actor that was lost before", () => {
  const { spawn, play, order, log } = theatre();
  const gone = play(forever);
  gone.despawn();
  for (const actor of [gone, spawn({ dead: { final: true } }), undefined]) order(actor, bug(new Error("never")));
  expect(log.map((line) => line.slice(10))).toEqual([
    'brain "test-1" is gone.',
    'brain "test-2" is in a final state.',
    "the actor is gone.",
  ]);
});

it.each(["actor", "director"])("fails with Interrupted if the %s is released, and the actor carries on", (who) => {
  const { ai, play, order, later, noisy, log } = theatre();
  const actor = play(later(300, "carries on"));
  const brain = { actor, director: order(actor, noisy("arm")) }[who];
  const { definition } = inspect(brain);
  adopt(ai, JSON.stringify(release(brain)), { spawn: () => ({ definition }) });
  ai.step(5);
  const carriesOn = expect.stringContaining("carries on");
  expect(log).toEqual(["0 arm starts", "0 arm cleans up", expect.stringMatching(/^1 direct.*release/), carriesOn]);
});

it.each(["actor", "director"])("carries on when the %s is redefined", (who) => {
  const { ai, play, later, log } = theatre();
  const actor = play(later(100, "carries on"), { name: "actor" });
  const director = play(
    direct(actor, () => later(300, "acts")),
    { name: "director" },
  );
  ai.step();
  ai.redefine(inspect({ actor, director }[who]).definition);
  ai.step(5);
  expect(log).toEqual(["3 acts", "4 carries on"]);
});

it("lets the actor go if a patched director no longer directs it", () => {
  const { ai, play, later, log } = theatre();
  const actor = play(later(200, "carries on"), { name: "actor" });
  const { definition } = inspect(play(direct(actor, () => forever)));
  const saved = ai.save();
  ai.redefine({ ...definition, states: { main: { run: forever } } });
  ai.load(saved);
  ai.step(5);
  expect(log).toEqual(["3 carries on"]);
});

it("faults a brain that directs itself or one of another runtime, and refuses what is no actor or script", () => {
  const { ai, play, errors } = theatre();
  play(({ id }) => direct(ai.get(id), () => forever));
  play(direct(stage().play(forever), () => forever));
  expect(errors.map(({ message }) => message)).toEqual([
    expect.stringContaining("cannot direct itself"),
    expect.stringContaining("cannot direct a brain of another runtime"),
  ]);
  expect(() => direct("bob", () => forever)).toThrow(/direct: the first argument/);
  expect(() => direct(undefined, sleep(1))).toThrow(/direct: the script/);
});
