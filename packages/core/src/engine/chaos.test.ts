import * as Effect from "effect/Effect";
import fc from "fast-check";
import { Subject } from "rxjs";
import { expect, it, vi } from "vitest";
import { sampled, settings } from "../../../../test/effort.ts";
import {
  all,
  createRuntime,
  createWait,
  defineBrain,
  direct,
  each,
  fail,
  forever,
  freeze,
  hold,
  race,
  repeat,
  sequence,
  sleep,
  thaw,
  timeout,
} from "../index.ts";
import { branch, cooldown, createLock, fallback, machine, rush, select, utility, when } from "../decide/index.ts";
import { triggers } from "../stage.fixture.ts";
import { Timers } from "../time/timers.ts";

const MOODS = ["a", "b", "c", "dead"];
const name = fc.constantFrom(...Object.keys(triggers));
const who = fc.nat(2);
const deed = fc.oneof(
  { weight: 30, arbitrary: fc.constant(["nothing"]) },
  { weight: 4, arbitrary: fc.tuple(fc.constant("signal"), who, name) },
  { weight: 3, arbitrary: fc.tuple(fc.constantFrom("freeze", "thaw", "timeScale"), who, fc.nat(3)) },
  { weight: 1, arbitrary: fc.tuple(fc.constant("despawn"), who) },
  { weight: 1, arbitrary: fc.constant(["throw"]) },
);
const { arm } = fc.letrec((tie) => ({
  arm: fc.oneof(
    { maxDepth: 3 },
    fc.tuple(fc.constantFrom("sleep", "effectSleep"), fc.nat(300)),
    fc.tuple(fc.constantFrom("forever", "custom", "custom", "fail", "go", "ping", "hit", "where")),
    fc.tuple(fc.constant("act"), deed),
    fc.tuple(
      fc.constantFrom("race", "all", "sequence", "repeat", "effectRace", "select", "utility", "rush", "fallback"),
      fc.array(tie("arm"), { minLength: 1, maxLength: 3 }),
    ),
    fc.tuple(fc.constantFrom("hold", "timeout", "guarded", "guarded", "ensuring", "forked"), tie("arm"), deed),
    fc.tuple(fc.constantFrom("branch", "cooldown", "locked", "each", "eachWhere"), tie("arm")),
    fc.tuple(fc.constant("direct"), tie("arm"), who),
    fc.tuple(fc.constant("machine"), fc.array(tie("arm"), { minLength: 2, maxLength: 2 }), deed),
  ),
}));
const rule = fc.record({ to: fc.constantFrom(undefined, ...MOODS, "a", "b", "c"), do: deed, preempt: fc.boolean() });
const edges = fc.dictionary(name, rule);
const state = fc.record({
  enter: deed,
  exit: deed,
  run: arm,
  on: edges,
  after: fc.option(rule),
  done: rule,
  failed: rule,
});
const plan = fc.record({
  states: fc.tuple(state, state, state, state),
  on: edges,
  reactions: fc.dictionary(name, arm),
});
const move = fc.oneof(
  { weight: 4, arbitrary: fc.constant(["step"]) },
  { weight: 6, arbitrary: fc.tuple(fc.constant("signal"), who, name) },
  fc.tuple(fc.constant("spawn"), who),
  deed,
);

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

function world(plans) {
  const planted = new Error("planted");
  const errors = [];
  const ai = createRuntime({ tickRate: 10, onError: (error) => errors.push(error), onWarning() {} });
  const source = new Subject();
  const ledgers = [];
  const broken = [];
  /** Each thing that was begun, with how often it has been cleaned up. */
  const begun = [];
  const begin = () => {
    const entry = { cleanups: 0 };
    begun.push(entry);
    return () => void entry.cleanups++;
  };

  let fuel = 300; // Loops of signals have their own tests, and would only make these slow.
  function act([kind, index, name]) {
    if (kind === "throw") throw planted;
    const brain = ai.get(`${index}`);
    if (!brain) return;
    if (kind === "despawn") brain.despawn();
    if (kind === "signal" && fuel-- > 0) brain.signal(name);
    if (kind === "freeze") freeze(brain, name * 100);
    if (kind === "thaw" && fuel-- > 0) thaw(brain);
    if (kind === "timeScale") brain.timeScale = name / 2;
  }

  const lock = createLock(ai, { name: "lock" });
  let asked = 0;
  const whim = () => (asked++ * 7) % 5;
  function nested(arms, deed) {
    let end;
    const state = (arm, other) => ({
      enter: () => void (end = begin()),
      run: build(arm),
      exit: () => (end(), act(deed)),
      on: { ping: other, go: { to: other, preempt: true } },
      after: { delay: 300, to: other },
      done: other,
    });
    return machine({ name: "m", initial: "x", states: { x: state(arms[0], "y"), y: state(arms[1], "x") } });
  }

  function build([kind, inner, deed]) {
    const builders = {
      sleep: () => sleep(inner),
      effectSleep: () => Effect.sleep(inner),
      forever: () => forever,
      fail: () => fail(planted),
      custom: () => createWait("custom", () => ({ cancel: begin() })),
      act: () => sequence(() => act(inner)),
      race: () => race(...inner.map(build)),
      all: () => all(...inner.map(build)),
      sequence: () => sequence(...inner.map(build)),
      repeat: () => repeat(...inner.map(build)),
      effectRace: () => Effect.raceAllFirst(inner.map(build)),
      select: () => select(...inner.map((arm) => when(whim, [triggers.ping, triggers.hit], build(arm)))),
      utility: () => utility({ ...inner.map((arm) => ({ score: whim, run: build(arm) })) }, { on: triggers.ping }),
      rush: () => rush(...inner.map(build)),
      fallback: () => fallback(...inner.map(build)),
      where: () => triggers.ping.where(whim),
      each: () => each(triggers.hit, () => build(inner)),
      eachWhere: () => each(triggers.ping.where(whim), () => build(inner)),
      branch: () => branch(build(inner)),
      cooldown: () => cooldown("hit", 200, build(inner)),
      locked: () => lock.use(build(inner)),
      machine: () => sequence(() => nested(inner, deed)),
      direct: () => sequence(() => direct(fuel-- > 0 ? ai.get(`${deed}`) : undefined, () => build(inner))),
      hold: () => hold(build(inner)),
      timeout: () => timeout(200, build(inner)),
      ensuring: () =>
        Effect.acquireUseRelease(
          Effect.sync(begin),
          () => build(inner),
          (end) => Effect.sync(end),
        ),
      forked: () => Effect.forkDetach(build(inner)),
      guarded: () =>
        sequence(function* () {
          const end = begin();
          try {
            yield* build(inner);
          } finally {
            end();
            act(deed);
          }
        }),
    };
    return triggers[kind] ?? builders[kind]();
  }

  const toRule = (rule) => ({ ...rule, do: () => act(rule.do) });
  const toState = (plan, final) => ({
    enter({ host }) {
      if (++host.inside !== 1) broken.push("entered twice");
      act(plan.enter);
    },
    *run({ host }) {
      if (++host.bodies !== 1 || host.inside !== 1) broken.push("a second body");
      try {
        yield* build(plan.run);
      } finally {
        host.bodies--;
      }
    },
    exit({ host }) {
      if (--host.inside !== 0 || host.bodies !== 0) broken.push("exit out of turn");
      act(plan.exit);
    },
    ...(final
      ? { final }
      : {
          on: mapValues(plan.on, toRule),
          after: plan.after ? { delay: 200, ...toRule(plan.after) } : undefined,
          done: toRule(plan.done),
          failed: toRule(plan.failed),
        }),
  });
  const definitions = plans.map((plan) =>
    defineBrain({
      name: "random",
      triggers,
      initial: "a",
      states: Object.fromEntries(MOODS.map((mood, index) => [mood, toState(plan.states[index], mood === "dead")])),
      on: mapValues(plan.on, toRule),
      reactions: mapValues(plan.reactions, build),
    }),
  );

  function spawn(index) {
    if (ai.get(`${index}`)) return;
    const brain = ai.spawn(definitions[index], { id: `${index}`, host: { inside: 0, bodies: 0 } });
    brain.connect("ping", source);
    ledgers.push(brain);
  }
  return {
    ai,
    act,
    spawn,
    source,
    lock,
    ledgers,
    broken,
    begun,
    unexpected: () => errors.filter((e) => e !== planted && !/^(TimedOut|Declined|Interrupted)|direct itself/.test(e)),
  };
}

it("keeps its invariants under random signals, despawns and throwing handlers", () => {
  const alarms = new Set();
  const { set } = Timers.prototype;
  const spy = vi.spyOn(Timers.prototype, "set").mockImplementation(function (alarm, due) {
    alarms.add(this);
    set.call(this, alarm, due);
  });
  const seen = { cleanups: 0, faulted: 0 };

  fc.assert(
    fc.property(fc.tuple(plan, plan, plan), fc.array(move, { minLength: 10, maxLength: 60 }), (plans, moves) => {
      const { ai, act, spawn, source, lock, ledgers, broken, begun, unexpected } = world(plans);
      [0, 1, 2].forEach(spawn);
      for (const move of moves) {
        if (move[0] === "step") ai.step();
        else if (move[0] === "spawn") spawn(move[1]);
        else if (move[0] !== "throw") act(move);
        for (const { status, host } of ledgers) expect(host.inside).toBe(status === "running" ? 1 : 0);
        expect(lock.holders().length).toBe(Math.min(1, lock.holders().length + lock.queue().length));
      }
      seen.faulted += ledgers.filter(({ status }) => status === "faulted").length;
      ai.dispose();

      expect([broken, unexpected(), source.observed, lock.holders()]).toEqual([[], [], false, []]);
      for (const { status, host } of ledgers) expect([status, host]).toEqual(["despawned", { inside: 0, bodies: 0 }]);
      expect(begun.filter(({ cleanups }) => cleanups !== 1)).toEqual([]);
      for (const timers of alarms) expect(timers.byTick.size).toBe(0); // Rule 3: a cancelled delay is freed.
      alarms.clear();
      spy.mockClear();
      seen.cleanups += begun.length;
    }),
    settings(1000, 100),
  );
  spy.mockRestore();
  expect(seen.cleanups).toBeGreaterThan(sampled(1000, 100));
  expect(seen.faulted).toBeGreaterThan(sampled(100, 5));
});
