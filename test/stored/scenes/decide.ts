// Scenes of `watchword/decide`. Each is stored at 1000 ms.
import { all, fail, forever, hold, repeat, sequence, sleep } from "watchword";
import {
  branch,
  cooldown,
  createLock,
  fallback,
  invert,
  machine,
  pick,
  retry,
  rush,
  select,
  times,
  utility,
  when,
} from "watchword/decide";
import { armsOf, bell, castOf, go, hit, ready } from "./parts.ts";

/** A brain whose `level` is the payload of the last `go`. */
const levelled = {
  blackboard: () => ({ level: 0 }),
  on: { go: { do: ({ blackboard }, level) => (blackboard.level = level) } },
};
const flinching = { ...levelled, reactions: { hit: (_, ms) => sleep(ms) } };
const over =
  ({ blackboard }, least) =>
  () =>
    blackboard.level > least;

export function trees({ tell, signal }) {
  const { step, flop } = armsOf(tell);
  const priorities = (npc) => select(when(over(npc, 1), [go], step("high", 900)), step("low", 9000));
  return {
    cast: castOf({
      select: { run: priorities, brain: levelled },
      selectPaused: { run: priorities, brain: flinching },
      selectAfterFailure: {
        run: (npc) =>
          select(
            when(() => npc.blackboard.level !== 2, [go], flop("first", 200)),
            step("second", 9000),
          ),
        brain: levelled,
      },
      selectCooling: repeat(
        select(
          when(() => true, [ready], cooldown(ready, 1500, flop("cast", 200))),
          forever,
        ),
      ),
      when: { run: (npc) => when(() => npc.blackboard.level < 3, [go], step("calm", 9000)), brain: levelled },
      until: { run: (npc) => until(over(npc, 2), [go]), brain: levelled },
      untilMetInPause: { run: (npc) => until(() => npc.blackboard.level === 1, [go]), brain: flinching },
      fallback: fallback(flop("first", 400), flop("second", 900), step("third", 300)),
      retry: retry(4, flop("attempt", 400)),
      retryDelayed: retry(Infinity, flop("attempt", 700), { delay: 800 }),
      times: times(4, step("lap", 450)),
      invert: invert(flop("inverted", 1400)),
      pick: repeat(pick([1, step("a", 700)], [2, step("b", 800)], [() => 3, step("c", 1100)])),
      cooldownRunning: sequence(cooldown("shout", 1000, step("shout", 1300)), cooldown("shout", 1000, forever)),
      cooldownOver: sequence(cooldown(ready, 1600, sleep(100)), cooldown("other", 4000, sleep(100)), ready),
    }),
    script: {
      500: () => signal(hit, 1200),
      600: () => signal(go, 1),
      700: () => signal(go, 0),
      1400: () => signal(go, 0.5),
      2000: () => signal(go, 2),
      2500: () => signal(go, 3),
    },
  };
}

export function sideTasks({ tell }) {
  const { step, flop } = armsOf(tell);
  const hum = repeat(step("humming", 700));
  return {
    cast: castOf({
      rushing: sequence(rush(step("quick", 1300), hum), sleep(1500)),
      rushed: sequence(rush(step("quick", 300), hum, flop("dropped", 1500)), sleep(2500)),
      branched: sequence(branch(hum), sleep(200), branch(step("second", 1500)), sleep(2500)),
      branchFails: sequence(branch(flop("vital", 1800)), forever),
      branchInBranch: sequence(branch(sequence(sleep(100), branch(hum), forever)), sleep(3000)),
      *inGenerator() {
        yield* branch(hum);
        yield* sleep(2400);
      },
    }),
  };
}

export function utilities({ ai, tell, signal }) {
  const { step, flop } = armsOf(tell);
  const choice = (settings) => (npc) =>
    utility(
      {
        idle: { score: 0.5, run: step("idle", 9000) },
        fight: { score: () => npc.blackboard.level, run: step("fight", 1200) },
      },
      settings,
    );
  const eager = (run, on) => utility({ eager: { score: 1, run }, rest: { score: 0.2, run: step("rest", 2500) } }, on);
  return {
    cast: castOf({
      listening: { run: choice({ on: [go] }), brain: levelled },
      committed: { run: choice({ on: [go], commit: 2300 }), brain: levelled },
      polling: { run: choice({ every: 700 }), brain: levelled },
      paused: { run: choice({ on: [go] }), brain: flinching },
      afterFailure: eager(flop("eager", 300), { on: [go] }),
      cooling: eager(cooldown(ready, 1500, flop("cast", 200)), { on: [ready] }),
      resting: utility({ blink: { score: 1, run: () => (ai.now() < 1300 ? tell("resting blinks") : forever) } }),
      withNothing: {
        run: (npc) => utility({ act: { score: () => npc.blackboard.level, run: step("act", 9000) } }, { on: [go] }),
        brain: levelled,
      },
    }),
    script: { 500: () => signal(hit, 1200), 700: () => signal(go, 0), 1500: () => signal(go, 1) },
  };
}

export function machines({ tell, signal }) {
  const { step } = armsOf(tell);
  const of = (name, first, rest) =>
    machine({
      name,
      initial: "first",
      ...rest,
      states: {
        first: { enter: ({ id }) => tell(id, "enters first"), exit: ({ id }) => tell(id, "exits first"), ...first },
        second: { run: step("second", 1400), done: "last" },
        last: { final: true },
      },
    });
  const toSecond = { do: ({ id }, payload) => tell(id, "takes", payload), to: "second" };
  return {
    cast: castOf({
      running: of("running", { run: sleep(300), done: "second" }),
      delayed: of("delayed", {
        after: [
          { delay: 400, do: ({ id }) => tell(id, "rings") },
          { delay: 1600, to: "second" },
        ],
      }),
      idle: of("idle", { run: step("brief", 200), on: { bell: "second" } }),
      declined: of("declined", {
        run: step("brief", 200),
        done: { if: () => false, to: "last" },
        on: { bell: "second" },
      }),
      held: of("held", { run: hold(sleep(1700)), on: { go: toSecond } }),
      heldOutside: { run: of("inside", { run: hold(sleep(1700)) }), on: { go: "away" } },
      deferred: of("deferred", { run: ({ now }) => (now() < 1200 ? undefined : forever), done: "first" }),
      resuming: {
        run: of("resuming", { run: sleep(200), done: "second" }, { resume: true }),
        on: { go: "away" },
        brain: { states: { away: { on: { bell: "busy" } } } },
      },
      keepsSignals: {
        run: of("keeps", { after: { delay: 900, to: "second" } }, { on: { go: { do: toSecond.do } } }),
        brain: { reactions: { hit: (_, ms) => sleep(ms) } },
      },
      deep: of("outer", { run: of("inner", { run: sleep(300), done: "second" }), done: "second" }),
      sideBySide: all(of("left", { on: { bell: "last" } }), of("right", { run: sleep(1500), done: "second" })),
      withSides: of("sides", { run: sequence(branch(repeat(step("humming", 600))), sleep(2100)), done: "second" }),
    }),
    script: {
      500: () => signal(hit, 1200),
      600: () => signal(go, "one"),
      700: () => signal(go, "two"),
      2000: () => signal(bell),
    },
  };
}

export function locks({ ai, tell, signal }) {
  const { step } = armsOf(tell);
  const turns = createLock(ai, { name: "turns", holders: 2 });
  const after =
    (ms, options) =>
    ({ id }) =>
      sequence(sleep(ms), turns.use(step(id, 1500), options));
  const roll = () => tell("holders:", turns.holders(), "queue:", turns.queue());
  return {
    // They come in another order than that of their spawns.
    cast: castOf({
      fifth: after(700),
      second: { run: after(200), brain: { reactions: { hit: (_, ms) => sleep(ms) } } },
      fourth: after(500, { meanwhile: repeat(step("pacing", 600)) }),
      first: after(100),
      givesUp: after(400, { meanwhile: sequence(sleep(900), fail("bored")) }),
      third: after(300),
      newcomer: after(1200),
    }),
    script: { 800: () => signal(hit, 700), 1100: roll, 2000: roll, 3500: roll },
  };
}
