import { call, createRuntime, defineBrain, forever, repeat, sequence, sleep } from "@watchword/core";
import { expect, it, vi } from "vitest";
import { checkSaves, InexactSave, testBrain } from "../index.ts";

/** Checks one body with a new host for each scene, and returns what was thrown and the codes of the warnings. */
function check(run, host, more = {}) {
  const quest = defineBrain({ name: "quest", initial: "errand", states: { errand: { run } } });
  const warnings = [];
  function build() {
    const ai = createRuntime({
      tickRate: 10,
      onWarning: ({ code }) => warnings.push(code),
      onError: expect.unreachable,
    });
    const brain = ai.spawn(quest, { id: "ada", host: host() });
    return { ai, ...more.scene?.(ai, brain) };
  }
  try {
    checkSaves(build, { duration: 800 });
    return { warnings };
  } catch (error) {
    if (!(error instanceof InexactSave)) throw error;
    return { error, warnings };
  }
}

const twice = (act) =>
  function* ({ host }) {
    yield* sleep(200);
    act(host);
    yield* forever;
  };
const once = (act) => (npc) => sequence(sleep(200), () => void act(npc.host), forever);

class Purse {
  #coins = 0;
  add(coins) {
    this.#coins += coins;
  }
  get coins() {
    return this.#coins;
  }
  set coins(coins) {
    this.#coins = coins;
  }
}

const EFFECTS = [
  ["a call", () => ({ pay() {} }), (host) => host.pay(), "host.pay() is called, and without the load it is not."],
  ["an async call", () => ({ async pay() {} }), (host) => void host.pay(), "host.pay() is called"],
  ["a nested call", () => ({ ui: { say() {} } }), (host) => host.ui.say("Hi", { x: [1] }), 'say("Hi", { x: [1] })'],
  ["a method with private fields", () => new Purse(), (host) => host.add(5), "host.add(5) is called"],
  ["a setter", () => ({ purse: new Purse() }), (host) => (host.purse.coins += 5), "host.purse.coins = 10 is"],
  ["a write", () => ({ hero: { gold: 0 } }), (host) => host.hero.gold++, 'host.hero.gold of "ada" is 2 instead of 1.'],
  ["a push", () => ({ bag: [] }), (host) => host.bag.push("key"), 'host.bag[1] of "ada" is "key" instead of missing.'],
  ["a Map", () => ({ bag: new Map([["key", 0]]) }), ({ bag }) => bag.set("key", bag.get("key") + 1), "host.bag.key"],
  [
    "an object in a Set",
    () => ({ all: new Set([new Purse()]) }),
    ({ all }) => [...all][0].add(1),
    "host.all[0].add(1)",
  ],
];

it.each(EFFECTS)("finds %s that a load repeats", (_, host, act, sentence) => {
  const { error } = check(twice(act), host);
  expect(error).toMatchObject({ tick: 2, brain: "ada", mood: "errand", difference: { tick: 4 } });
  expect(error.message).toContain(sentence);
});

it.each(EFFECTS)("passes %s that happens once, though a new host lacks it", (_, host, act) => {
  expect(check(once(act), host)).toEqual({ warnings: [] });
});

it("finds a call that comes late, and one with another argument", () => {
  const host = () => ({ say() {} });
  function* late({ host }) {
    yield* sleep(100);
    yield* sleep(300);
    host.say("Done");
  }
  const counting = ({ host }) => {
    let laps = 0;
    return repeat(sleep(200), () => host.say(++laps));
  };
  const ending = function* (npc) {
    yield* late(npc);
    yield* forever;
  };
  expect(check(ending, host).error.message).toContain(
    'on tick 4, host.say("Done") is not called, and without the load',
  );
  expect(check(counting, host).error.message).toContain("on tick 4, host.say(1) is called instead of host.say(2).");
});

it("throws for a write during the load itself, and warns of a call that may be harmless", () => {
  const paying = ({ host }) => (host.gold++, forever);
  expect(check(paying, () => ({ gold: 0 })).error.message).toMatch(
    /on tick 0, host.gold .* 2 instead of 1[^]*runs again/,
  );
  const posing = ({ host }) => (host.play("idle"), forever);
  expect(check(posing, () => ({ play() {} }))).toEqual({ warnings: ["load-acts-on-host"] });
});

it("tells a query during the load from a call that acts and returns something", () => {
  const asking = ({ host }) => sleep(host.patience());
  expect(check(asking, () => ({ patience: () => 5000 }))).toEqual({ warnings: [] });
  const counting = (asked = 0) => ({ patience: () => 5000 + ++asked });
  expect(check(asking, counting)).toEqual({ warnings: ["load-acts-on-host"] });
});

it("passes a pending call, which a load makes again, and warns if that changes the host", () => {
  const run = ({ host }) => call(() => host.ask());
  const host = (counts) => () => ({
    asked: 0,
    log() {},
    ask() {
      this.log("Asking");
      this.asked += counts;
      return new Promise(() => {});
    },
  });
  expect(check(run, host(0))).toEqual({ warnings: [] });
  expect(check(run, host(1))).toEqual({ warnings: ["load-acts-on-host"] });
});

it("warns of a difference that shows only in a new scene", () => {
  const hidden = ({ host }) => repeat(sleep(200), () => host.announce());
  const crier = (laps = 0) => ({
    say() {},
    announce() {
      this.say(++laps);
    },
  });
  expect(check(hidden, crier)).toEqual({ warnings: ["new-host-differs"] });
});

it("warns of a body that starts from its top to no effect", () => {
  expect(
    check(
      twice(() => {}),
      () => ({}),
    ),
  ).toEqual({ warnings: ["body-restarts"] });
});

it("passes a body that sets its host up anew at a load, with a finally block", () => {
  function* glow({ host }) {
    host.lit = true;
    try {
      yield* forever;
    } finally {
      host.lit = false;
    }
  }
  expect(check(glow, () => ({ lit: false }))).toEqual({ warnings: [] });
});

it("leaves out what the game does to a host on the load event", () => {
  const scene = (ai, { host }) => void ai.events$.subscribe(({ type }) => type === "load" && host.redraw());
  const host = () => ({
    redraws: 0,
    redraw() {
      this.redraws++;
    },
  });
  expect(check(forever, host, { scene })).toEqual({ warnings: [] });
});

it("passes a method that a body took from its host while the scene was built", () => {
  const run = ({ host }) => sequence(sleep(200), host.pay, forever);
  expect(check(run, () => ({ pay() {} }))).toEqual({ warnings: [] });
});

it("passes a brain that reads state which a new host lacks", () => {
  const run = ({ host }) => repeat(sleep(200), () => (host.purse.add(1), host.say(host.purse.coins)));
  expect(check(run, () => ({ purse: new Purse(), say() {} }))).toEqual({ warnings: [] });
});

it("keeps identities and keys, and leaves a shared host as it was", () => {
  const [purse, pay] = [new Purse(), vi.fn()];
  const shared = { purse, pay, owners: new Map([[purse, "ada"]]), frozen: Object.freeze({ wave() {} }) };
  shared.self = shared;
  const seen = new Set();
  const act = (host) => {
    seen.add([host === shared, host.owners.get(host.purse), Object.keys(host.purse).length].join());
    host.pay();
    host.frozen.wave();
  };
  expect(check(once(act), () => shared)).toEqual({ warnings: [] });
  expect([[...seen], Reflect.ownKeys(purse)]).toEqual([["true,ada,0"], []]);
  expect(shared.pay).toBe(pay);
});

it("warns of a host that differs from run to run, and still compares its calls", () => {
  const shared = { paid: 0, pay: () => void shared.paid++ };
  const pay = (host) => host.pay();
  expect(check(once(pay), () => shared)).toEqual({ warnings: ["unsteady-host"] });
  expect(check(twice(pay), () => shared).error.difference.field).toBe("host.pay");
});

it("watches the hosts of a harness, and of brains that are spawned later", () => {
  const quest = defineBrain({
    name: "quest",
    initial: "a",
    states: { a: { run: twice((host) => host.say("Take it")) } },
  });
  const quiet = { tickRate: 10, onWarning() {} };
  expect(() => checkSaves(() => testBrain(quest, quiet), { duration: 800 })).toThrow('host.say("Take it") is called');

  function late() {
    const ai = createRuntime(quiet);
    const spawn = () => ({ definition: quest, host: { say() {} } });
    return { ai, spawn, beforeTick: (tick) => tick === 2 && ai.spawn(quest, { host: spawn().host }) };
  }
  expect(() => checkSaves(late, { duration: 800 })).toThrow(/save on tick 3.*on tick 5, host.say/);
});
