// Brains that are put together at random from every kind of wait, for property tests.
import fc from "fast-check";
import {
  all,
  createRuntime,
  defineBrain,
  direct,
  each,
  fail,
  freeze,
  hold,
  race,
  repeat,
  sequence,
  sleep,
  thaw,
  timeout,
  trigger,
} from "watchword";
import {
  branch,
  cooldown,
  createCooldown,
  createLock,
  fallback,
  invert,
  machine,
  pick,
  retry,
  rush,
  select,
  times,
  until,
  utility,
  when,
} from "watchword/decide";
import { createMovement } from "watchword/space";

export const at = (x, y = 0) => ({ x, y });

const triggers = { go: trigger("go"), ping: trigger("ping"), hit: trigger("hit") };

export const PLAIN = {
  name: "waits",
  lists: ["sequence", "repeat", "race", "all"],
  wrappers: ["hold", "hold", "timeout", "generator", "each"],
  corners: ['"kept"', '"held"', '"deferred"', '"faulted"', '"reaction"', "movement.moveTo", '"request"', '"current"'],
};
export const DECIDING = {
  name: "trees, utility, machines and locks",
  lists: ["select", "utility", "machine", "holdingMachine", "rush", "fallback", "pick", "repeat", "race"],
  wrappers: ["hold", "hold", "branch", "branch", "cooldown", "locked", "retry", "times", "invert", "until", "each"],
  corners: ['"kept"', '"with sides"', '"cooldowns"', '"bookmarks"', '"holds":false', '"failed"', '"delays":1,"held"'],
};

export const STUNNING = {
  name: "freezes and time scales",
  leaves: ["freeze", "freeze", "thaw", "scale", "scale"],
  lists: ["sequence", "repeat", "race", "all", "machine"],
  wrappers: ["hold", "timeout", "cooldown", "each"],
  corners: ['"frozen"', '"late":true', '"late":false', '"timeScale":0', '"early"', '"backlog"', '"reaction"'],
};
export const DIRECTING = {
  ...STUNNING,
  name: "directors",
  wrappers: ["hold", "hold", "timeout", "generator", "branch", "direct", "direct", "direct"],
  corners: ['"directed"', '"wait":"direct","data":"x"}', '"frozen"', '"backlog"', '"reaction"'],
};

/** Plans for a definition, and scripts of signals to the brains "x" and "y", tick by tick. */
export function arbitraries(kinds) {
  const name = fc.constantFrom("go", "ping", "hit");
  const { arm } = fc.letrec((tie) => ({
    arm: fc.oneof(
      { maxDepth: 3 },
      fc.tuple(
        fc.constantFrom("sleep", "randomSleep", "walk", "walk", "watch", "act", "fail", ...(kinds.leaves ?? [])),
        fc.nat(4),
      ),
      fc.tuple(fc.constantFrom("await", "await", "where", "signal"), name),
      fc.tuple(fc.constantFrom(...kinds.lists), fc.array(tie("arm"), { minLength: 1, maxLength: 3 })),
      fc.tuple(fc.constantFrom("sequence", "all"), fc.array(tie("arm"), { minLength: 2, maxLength: 3 })),
      fc.tuple(fc.constantFrom(...kinds.wrappers), tie("arm")),
    ),
  }));
  const mood = fc.constantFrom("a", "b");
  const state = fc.record({
    run: arm,
    on: fc.dictionary(name, mood, { maxKeys: 1 }),
    done: fc.option(mood),
    after: fc.option(fc.nat(12)),
  });
  const plan = fc.record({ a: state, b: state, reactions: fc.dictionary(name, arm) });
  const script = fc.array(fc.array(fc.tuple(fc.constantFrom("x", "y"), name), { maxLength: 2 }), {
    minLength: 16,
    maxLength: 16,
  });

  return { plan, script };
}

/** `path` tells this wait from all others in the brain. */
function build([kind, inner], npc, path) {
  const { blackboard, random, signal } = npc;
  const { legs: host, lock, barks, now } = npc.host;
  const whim = () => Math.floor(random() * 3);
  const note = (what) => void (blackboard.trail = `${blackboard.trail.slice(-40)} ${what}@${now()}`);
  const arms = () => inner.map((arm, index) => build(arm, npc, `${path}.${index}`));
  return {
    sleep: () => sleep(inner * 100),
    randomSleep: () => () => sleep(random() * 400),
    walk: () => host.moveTo(at(inner, inner % 2)),
    watch: () =>
      race(
        host.watch(() => at(-inner, 3)),
        sleep(300),
      ),
    act: () => () => note(random()),
    fail: () => (inner === 0 ? fail(new RangeError("planted")) : sleep(0)),
    await: () =>
      function* () {
        note(yield* triggers[inner]);
      },
    where: () => triggers[inner].where(whim),
    each: () =>
      each(triggers.ping.where(whim), (payload) => sequence(build(inner, npc, path), () => note(`each ${payload}`))),
    signal: () => () => void (blackboard.fuel-- > 0 && signal(inner, "own")),
    freeze: () => () => void (blackboard.fuel-- > 0 && freeze(npc, inner * 100)),
    thaw: () => () => thaw(npc.host.other() ?? npc),
    scale: () => () => void (npc.host.self().timeScale = [0, 0.3, 0.5, 1, 1.7][inner]),
    direct: () => fallback(() => direct(npc.host.other(), (actor) => sequence(build(inner, actor, path))), sleep(0)),
    sequence: () => sequence(...arms()),
    repeat: () => repeat(...arms()),
    race: () => race(...arms()),
    all: () => all(...arms()),
    select: () => select(...arms().map((arm) => when(whim, [triggers.ping, triggers.hit], arm))),
    utility: () =>
      utility(
        { ...arms().map((run, index) => ({ score: whim, run, commit: index * 200 })) },
        { on: triggers.ping, every: 500 },
      ),
    machine() {
      const states = arms().map((run, index, { length }) => {
        const next = { to: `${(index + 1) % length}`, do: (_, payload) => note(payload) };
        const edges = { on: { ping: next, hit: { do: next.do } }, after: { delay: 400, ...next }, done: next };
        return { enter: () => note(index), run, exit: () => note("exit"), ...(index < 2 ? edges : { final: true }) };
      });
      return machine({ name: path, initial: "0", resume: true, states: { ...states } });
    },
    holdingMachine: () =>
      build(["machine", inner.map((arm) => ["hold", ["sequence", [["sleep", 4], arm]]])], npc, path),
    rush: () => rush(...arms()),
    fallback: () => fallback(...arms()),
    pick: () => pick(...arms().map((arm) => [whim, arm])),
    branch: () => sequence(branch(build(inner, npc, path)), sleep(300)),
    cooldown: () => cooldown("ping", 300, build(inner, npc, path)),
    shared: () => barks.use(build(inner, npc, path)),
    locked: () => lock.use(build(inner, npc, path), { meanwhile: sequence(sleep(100), () => note("waits")) }),
    retry: () => retry(2, build(inner, npc, path), { delay: 100 }),
    times: () => times(2, build(inner, npc, path)),
    invert: () => invert(build(inner, npc, path)),
    until: () => sequence(until(whim, { on: triggers.ping, every: 300 }), build(inner, npc, path)),
    hold: () => hold(build(inner, npc, path)),
    timeout: () => timeout(300, build(inner, npc, path)),
    generator: () =>
      function* () {
        try {
          note(JSON.stringify(yield* sequence(build(inner, npc, path))));
        } catch (error) {
          note(error.constructor.name);
        }
      },
  }[kind]();
}

const remember = (to) => ({
  to,
  do: ({ blackboard }, payload) => (blackboard.trail += ` ${payload?.constructor.name}:${payload}`),
});
const toState = ({ run, on, done, after }, mood) => ({
  run: (npc) => sequence(build(run, npc, mood)),
  on: Object.fromEntries(Object.entries(on).map(([name, to]) => [name, remember(to)])),
  done: done ? remember(done) : undefined,
  failed: remember("a"),
  after: after ? { delay: after * 100, to: "b" } : undefined,
});

export function definitionOf(plan) {
  return defineBrain({
    name: "random",
    triggers,
    blackboard: () => ({ trail: "", fuel: 20 }),
    initial: "a",
    states: { a: toState(plan.a, "a"), b: toState(plan.b, "b") },
    reactions: Object.fromEntries(
      Object.entries(plan.reactions).map(([name, arm]) => [name, (npc) => sequence(build(arm, npc, name))]),
    ),
  });
}

/** A runtime for such brains, whose story begins on the tick `start`. */
export function yard(start = 0) {
  const ai = createRuntime({ tickRate: 10, onError() {} });
  const movement = createMovement(ai, { walls: [{ min: at(1.4, -1), max: at(1.6, 2) }], radius: 0.2, searchBudget: 6 });
  const lock = createLock(ai, { name: "lock" });
  const barks = createCooldown(ai, { name: "barks", duration: 200 });
  function host(brain) {
    const pose = { position: at(0), facing: at(1) };
    return {
      lock,
      barks,
      pose,
      self: () => brain,
      other: () => ai.get(brain.id === "x" ? "y" : "x"),
      now: () => ai.now() - 100 * start,
      legs: movement.add(brain, { pose, speed: 7, turnRate: 9 }),
    };
  }
  return { ai, host };
}
