// Scenes of `watchword` alone. Each is stored at 1000 ms.
import * as Effect from "effect/Effect";
import * as Fiber from "effect/Fiber";
import { all, call, fail, forever, hold, race, repeat, sequence, sleep, TimedOut, timeout } from "watchword";
import { createDesk, createWinch } from "./game-systems.ts";
import { armsOf, bell, castOf, classOf, go, hit, Jammed } from "./parts.ts";

export function waits({ ai, tell, signal }) {
  const winch = createWinch(ai, tell);
  const desk = createDesk(tell);
  const { step } = armsOf(tell);
  return {
    cast: castOf({
      sleep: sleep(1700),
      endless: sleep(Infinity),
      forever,
      trigger: go,
      race: race(sleep(4000), go, bell),
      all: all(
        sequence(sleep(200), () => "early"),
        go,
        sleep(2600),
      ),
      sequence: sequence(step("one", 400), step("two", 900), step("three", 500)),
      repeat: ({ random }) => repeat(step("lap", 700), () => sleep(100 + random() * 600)),
      timeout: timeout(2200, forever),
      inTime: timeout(3000, go),
      hold: { run: hold(sleep(2500)), on: { go: "away" } },
      fail: sequence(sleep(1300), fail("planted")),
      call: (npc) => call(() => desk.ask(npc)),
      refused: (npc) => call(() => desk.ask(npc)),
      custom: winch.wait,
      landing: winch.wait,
      landingToo: winch.wait,
      landingFailed: winch.wait,
    }),
    script: {
      1000() {
        winch.finish("landingToo");
        winch.finish("landing");
        winch.jam("landingFailed", new Jammed("The rope has caught."));
      },
      1500: () => (desk.answer("call", 42), desk.refuse("refused", new Jammed("Closed."))),
      2000: () => signal(go, "now"),
      2400: () => winch.finish("custom"),
    },
  };
}

export function generators({ tell, signal }) {
  function* helper({ id }) {
    tell(id, "is in its helper");
    return yield* go;
  }
  return {
    cast: castOf({
      *atFirstWait({ id }) {
        tell(id, "begins");
        yield* sleep(1600);
        return yield* go;
      },
      *afterInstants() {
        const sum = (yield* sequence(() => 1)) + (yield* Effect.succeed(2));
        yield* sleep(1400);
        return sum;
      },
      *pastFirstWait({ id }) {
        tell(id, "begins");
        yield* sleep(600);
        tell(id, "is half way");
        yield* sleep(900);
      },
      *inHelper(npc) {
        return yield* helper(npc);
      },
      *inTry({ id }) {
        try {
          yield* timeout(1800, forever);
        } catch (error) {
          return classOf(error);
        } finally {
          tell(id, "cleans up");
        }
      },
      inArms: (npc) =>
        all(
          () => helper(npc),
          function* () {
            yield* sleep(300);
            yield* sleep(1200);
          },
        ),
    }),
    script: { 2000: () => signal(go, "now") },
  };
}

export function effects({ tell, signal }) {
  const desk = createDesk(tell);
  return {
    cast: castOf({
      sleep: () => Effect.as(Effect.sleep(1700), "rested"),
      timeout: () => Effect.timeoutOrElse(Effect.never, { duration: 2300, orElse: () => Effect.succeed("late") }),
      wait: () => Effect.map(go, (word) => `${word}!`),
      several: () => Effect.all([Effect.sleep(1200), sleep(2600), go], { concurrency: "unbounded" }),
      pastFirstSleep: () => Effect.andThen(Effect.sleep(400), Effect.sleep(1100)),
      promise: (npc) => Effect.promise(() => desk.ask(npc)),
      *forked({ id }) {
        yield* Effect.addFinalizer(() => Effect.sync(() => tell(id, "is finalized")));
        const child = yield* Effect.forkChild(Effect.as(Effect.sleep(1900), "child"));
        return yield* Fiber.join(child);
      },
    }),
    script: { 1500: () => desk.answer("promise", 42), 2000: () => signal(go, "now") },
  };
}

export function reactions({ ai, tell, signal }) {
  const winch = createWinch(ai, tell);
  const flinch = { reactions: { hit: (_, { ms }) => sleep(ms) } };
  const heard = (name) => () => tell("keepsTwo gets", name);
  return {
    cast: castOf({
      asleep: { run: sleep(900), brain: flinch },
      counting: { run: forever, after: { delay: 1500, to: "away" }, brain: flinch },
      keepsTwo: { run: all(sequence(go, heard("go")), sequence(bell, heard("bell"))), brain: flinch },
      keepsValue: { run: go, brain: flinch },
      keepsFailure: { run: winch.wait, brain: flinch },
      winching: { run: winch.wait, brain: flinch },
      inGenerator: {
        run: sleep(900),
        brain: {
          reactions: {
            *hit({ id }, { ms, cause }) {
              yield* sleep(ms);
              tell(id, "was hit by", classOf(cause), cause.message, cause.depth);
            },
          },
        },
      },
    }),
    script: {
      500: () => signal(hit, { ms: 1500, cause: Object.assign(new RangeError("Too deep."), { depth: 3 }) }),
      600: () => signal(bell),
      700: () => signal(go, new Map([["door", 2]])),
      800: () => winch.jam("keepsFailure", new Jammed("The rope has caught.")),
      3000: () => winch.finish("winching"),
    },
  };
}

export function transitions({ tell, signal }) {
  const note = (word) => (npc, payload) => tell(npc.id, word, JSON.stringify(payload));
  const never = { if: () => false, to: "away" };
  return {
    cast: castOf({
      held: {
        run: hold(sleep(1800)),
        on: { go: [never, { do: note("leaves with"), to: "away" }] },
        enter: note("enters"),
        exit: note("exits"),
      },
      heldDelay: { run: hold(sleep(1600)), after: { delay: 400, to: "away" } },
      preempted: { run: hold(sleep(4000)), on: { go: "done", bell: { to: "away", preempt: true } } },
      parked: {
        run: all(
          sequence(hold(sleep(700)), () => tell("parked runs on")),
          hold(sleep(1900)),
        ),
        on: { go: "away" },
      },
      deferredDone: { run: ({ now }) => (now() < 1300 ? "again" : forever), done: { do: note("gets"), to: "busy" } },
      deferredFailure: {
        run: ({ now }) => (now() < 1300 ? fail(new TimedOut("Late.")) : forever),
        failed: { do: ({ id }, error) => tell(id, "gets", classOf(error)), to: "busy" },
      },
      delays: {
        run: forever,
        after: [
          { delay: 300, do: note("rings once") },
          { delay: "1.5 seconds", do: note("rings twice") },
          { delay: ({ random }) => 2000 + random() * 2000, to: "away" },
          { delay: Infinity, to: "done" },
        ],
      },
      ended: { run: note("runs"), done: undefined, on: { bell: "away" } },
      declined: { run: note("runs"), done: { if: note("is asked"), to: "done" }, on: { bell: "away" } },
      asked: { done: { if: note("is asked"), to: "done" }, failed: undefined, on: { bell: "away" } },
      final: { run: forever, on: { go: "dead" }, brain: { states: { dead: { final: true, run: sleep(2000) } } } },
      faulted: { run: sequence(sleep(200), fail(new Jammed("Planted."))), failed: undefined, on: { bell: "away" } },
    }),
    script: { 500: () => signal(go, { by: "ada" }), 2500: () => signal(bell) },
  };
}

export function values({ tell }) {
  const blackboard = () => ({ plain: null, spent: 1, since: 0 });
  function fill({ blackboard, now }) {
    delete blackboard.spent;
    Object.assign(blackboard, {
      since: now(),
      plain: [0.1, -1e300, true, null, 'é "🗝"\n\u0000', { deep: [[]] }],
      constants: [undefined, Infinity, -Infinity, -0],
      map: new Map([[{ x: 1 }, new Set(["a", undefined])]]),
      tagged: { $: "Map", entries: 3 },
      dictionary: Object.assign(Object.create(null), { key: 1 }),
      ownProto: JSON.parse('{ "__proto__": { "own": true } }'),
    });
  }
  function use({ id, blackboard, now }) {
    const { since, constants, map, tagged, dictionary, ownProto } = blackboard;
    const [[key, set]] = map;
    tell(id, "has waited", now() - since, "and has", Object.keys(blackboard).sort());
    tell(id, "reads", typeof constants[0], constants[1], constants[2], 1 / constants[3], key.x, set.has(undefined));
    tell(id, "reads", tagged.$, "toString" in dictionary, Object.keys(ownProto), "own" in ownProto);
  }
  const brain = { blackboard, timestamps: ["since"] };
  const run = (npc) =>
    sequence(
      sleep(300),
      () => fill(npc),
      sleep(1200),
      () => use(npc),
    );
  return { cast: castOf({ hoarder: { run, brain } }) };
}

/** For a recording: the game spawns, despawns, signals, answers a call and ends a wait of its own. */
export function inputs({ ai, tell, signal }) {
  const winch = createWinch(ai, tell);
  const desk = createDesk(() => {});
  const cast = castOf({
    signalled: go,
    answered: (npc) => call(() => desk.ask(npc)),
    winching: winch.wait,
    jammed: winch.wait,
    despawned: { run: forever, exit: ({ id }) => tell(id, "exits") },
    newcomer: ({ random }) => sleep(500 + random() * 1000),
  });
  cast.newcomer.late = true;
  return {
    cast,
    script: {
      500: () => signal(go, new Set([Infinity])),
      900: () => desk.answer("answered", 42),
      1400: () => ai.spawn(cast.newcomer.definition, { id: "newcomer" }),
      3000: () => ai.get("despawned").despawn(),
      3500: () => winch.jam("jammed", new Jammed("The rope has caught.")),
      4400: () => winch.finish("winching"),
    },
  };
}
