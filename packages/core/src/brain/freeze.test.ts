import { describe, expect, it } from "vitest";
import { cooldown, cooldownLeft } from "../decide/index.ts";
import { adopt, forever, freeze, hold, inspect, release, sequence, sleep, thaw, trigger } from "../index.ts";
import { go, hit, ping, stage } from "../stage.fixture.ts";

it("stops sleeps, after rules and cooldowns for just that long, whatever the time scale", () => {
  const { ai, spawn, say, log, story } = stage();
  const run = sequence(
    cooldown("rest", 500, () => {}),
    sleep(200),
    () => say("wakes"),
  );
  const brain = spawn({ main: { run, after: { delay: 400, to: "next" } }, next: {} });
  brain.timeScale = 0.5;
  ai.step();
  freeze(brain, "1 second");
  ai.step(9);
  expect([brain.frozen, cooldownLeft(brain, "rest"), inspect(brain).frozen]).toEqual([true, 450, 100]);
  ai.step();
  expect(brain.frozen).toBe(false);
  ai.step(20);
  expect([log, story()[1]]).toEqual([["14 wakes"], "18 next (after)"]);
});

it("stops a hold and a reaction too, and keeps their results", () => {
  const { ai, play, say, log } = stage();
  const listen = function* () {
    say(`hears ${yield* ping}`);
  };
  const brains = [play(hold(listen)), play(forever, { reactions: { hit: listen } })];
  for (const brain of brains) {
    brain.signal(hit);
    freeze(brain, 500);
    brain.signal(ping, 7);
  }
  ai.step(9);
  expect(log).toEqual(["5 hears 7", "5 hears 7"]);
});

it("runs rules with no goal, and cancels a new reaction at its first wait", () => {
  const { ai, play, say, log, noisy } = stage();
  const brain = play(forever, { on: { ping: { do: () => say("counts") } }, reactions: { hit: noisy("flinch") } });
  freeze(brain, 300);
  brain.signal(ping);
  brain.signal(hit);
  ai.step(2);
  expect([log, brain.frozen]).toEqual([["0 counts", "0 flinch starts", "0 flinch cleans up"], true]);
});

it("lasts until the later of two deadlines, or until thaw", () => {
  const { ai, play, story } = stage();
  const [timed, endless] = [play(forever), play(forever)];
  for (const ms of [500, 900, 200]) freeze(timed, ms);
  for (const ms of [Infinity, 200]) freeze(endless, ms);
  for (const brain of [timed, endless]) brain.signal(go);
  ai.step(30);
  ai.load(JSON.stringify(ai.save()));
  expect(endless.frozen).toBe(true);
  thaw(endless);
  expect(story().slice(2)).toEqual(["9 next (go)", "30 next (go)"]);
});

it("takes effect as a signal does, from inside a brain", () => {
  const { ai, play, say, log } = stage();
  play(function* (npc) {
    freeze(npc, 300);
    say("runs on");
    yield* sleep(100);
    say("wakes");
  });
  ai.step(9);
  expect(log).toEqual(["0 runs on", "4 wakes"]);
});

describe("a transition", () => {
  function guard() {
    const scene = stage();
    const states = {
      patrol: { on: { ping: "suspicious", stagger: { to: "down", preempt: true } } },
      suspicious: {
        on: { hit: [{ do: () => scene.say("counted twice") }, { to: "chase", do: (_, n) => scene.say(n) }] },
      },
      chase: { on: { go: "search" } },
      search: {},
      down: { on: { hit: "chase" } },
    };
    const brain = scene.spawn(states, { triggers: { go, hit, ping, stagger: trigger("stagger") } });
    freeze(brain, 300);
    return { ...scene, brain };
  }

  it("waits, and the latest signal of each trigger is then offered, in order, to edges alone", () => {
    const { ai, brain, story, log } = guard();
    for (const [name, payload] of [[ping], [go], [hit, 1], [hit, 2], [go]]) brain.signal(name, payload);
    expect(inspect(brain)).toMatchObject({ pending: { to: "suspicious" }, kept: ["hit", "go"] });
    ai.load(JSON.stringify(ai.save()));
    ai.step(5);
    expect([story().slice(1), log]).toEqual([["3 suspicious (ping)", "3 chase (hit)", "3 search (go)"], ["3 2"]]);
  });

  it("has no signal kept from before it was asked for", () => {
    const { ai, brain } = guard();
    brain.signal(hit);
    brain.signal(ping);
    ai.step(5);
    expect(brain.mood).toBe("suspicious");
  });

  it("ends the freeze if it does not wait, and drops what was kept", () => {
    const { ai, brain } = guard();
    for (const name of [ping, hit, "stagger"]) brain.signal(name);
    expect([brain.mood, brain.frozen]).toEqual(["down", false]);
    freeze(brain, 900);
    ai.step(5);
    expect([brain.mood, brain.frozen]).toEqual(["down", true]);
  });

  it("keeps no signal that leads nowhere, so its payload need not be savable", () => {
    const { ai, play } = stage();
    const brain = play(forever, { on: { hit: { do() {} } } });
    freeze(brain, 300);
    brain.signal(go);
    brain.signal(hit, new WeakMap());
    expect(ai.save().brains[0].backlog).toBeUndefined();
  });

  it("still waits for a hold that the freeze has stopped", () => {
    const { ai, play, story } = stage();
    const brain = play(hold(sleep(200)));
    freeze(brain, 300);
    brain.signal(go);
    ai.step(9);
    expect(story()[1]).toBe("5 next (go)");
  });
});

it("goes with a parcel to another clock", () => {
  const [west, east] = [stage(), stage({ tickRate: 20 })];
  const brain = west.spawn({ main: { run: sleep(300), done: "next" }, next: {} });
  const { definition } = inspect(brain);
  brain.timeScale = 0.5;
  freeze(brain, 500);
  west.ai.step(2);
  east.ai.step(100);
  adopt(east.ai, JSON.stringify(release(brain)), { spawn: () => ({ definition }) });
  east.ai.step(30);
  expect(east.story()).toEqual(["118 next (done)"]);
});

it("refuses what is no brain or no duration, and does nothing to a brain that is gone", () => {
  const brain = stage().play(forever);
  expect(() => freeze({}, 1)).toThrow(/freeze: the first argument/);
  expect(() => freeze(brain, -1)).toThrow(/freeze: the duration/);
  freeze(brain, 100);
  brain.despawn();
  freeze(brain, 100);
  expect(brain.frozen).toBe(false);
});
