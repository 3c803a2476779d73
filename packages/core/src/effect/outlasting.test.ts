// Each story is told twice, with brains and with plain fibers, and must come out the same.
import * as Cache from "effect/Cache";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import * as Fiber from "effect/Fiber";
import * as RcMap from "effect/RcMap";
import * as RcRef from "effect/RcRef";
import * as Request from "effect/Request";
import * as RequestResolver from "effect/RequestResolver";
import * as Scope from "effect/Scope";
import * as ScopedCache from "effect/ScopedCache";
import { Supervisor } from "effect/Supervisor";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { forever, race, sequence } from "../index.ts";
import { go, ping, stage } from "../stage.fixture.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const later = (ms) => Effect.promise(() => new Promise((resolve) => setTimeout(resolve, ms)));

/** Brains whose game time keeps pace with the timers. `leave` cancels one. */
function brains(leave = (brain) => brain.signal(go), wrap = (effect) => effect) {
  const { ai, play, errors } = stage();
  return {
    ai,
    errors,
    start(effect) {
      const brain = play(wrap(effect));
      return () => leave(brain);
    },
    async pass(ms) {
      for (let passed = 0; passed < ms; passed += 100) {
        await vi.advanceTimersByTimeAsync(100);
        ai.step();
      }
    },
  };
}

function fibers() {
  return {
    errors: [],
    start(effect) {
      const fiber = Effect.runFork(Effect.scoped(effect));
      return () => fiber.interruptUnsafe();
    },
    pass: (ms) => vi.advanceTimersByTimeAsync(ms),
  };
}

const inGenerator = (effect) =>
  function* () {
    yield* effect;
  };
const WORLDS = {
  "a change of state": () => brains(),
  "a despawn, in a generator": () => brains((brain) => brain.despawn(), inGenerator),
  "a lost race": () =>
    brains(
      (brain) => brain.signal("ping"),
      (effect) => sequence(race(effect, ping), forever),
    ),
};

async function sideBySide(story, world) {
  const tell = async (world) => {
    const log = [];
    await story(world, (line) => Effect.sync(() => log.push(line)));
    return [log, world.errors];
  };
  const plain = await tell(fibers());
  expect(await tell(world())).toEqual(plain);
  return plain[0];
}

const make = (effect) => Effect.runSync(Scope.provide(effect, Scope.makeUnsafe()));
const SHARERS = {
  Cache: (work) => Cache.get(make(Cache.make({ capacity: 9, lookup: () => work })), "key"),
  ScopedCache: (work) => ScopedCache.get(make(ScopedCache.make({ capacity: 9, lookup: () => work })), "key"),
  cached: (work) => make(Effect.cached(work)),
  RcMap: (work) => RcMap.get(make(RcMap.make({ lookup: () => work })), "key"),
  RcRef: (work) => RcRef.get(make(RcRef.make({ acquire: work }))),
  batch(work) {
    const resolver = RequestResolver.make((entries) =>
      Effect.map(work, (value) => entries.forEach((entry) => entry.completeUnsafe(Exit.succeed(value)))),
    ).pipe(RequestResolver.setDelay("200 millis"));
    return Effect.suspend(() => Effect.request(Request.tagged("Get")({}), resolver));
  },
};
const WORK = {
  "a promise": later(500),
  "a sleep": Effect.sleep(500),
  "a promise with a timeout, then a sleep": Effect.andThen(Effect.timeout(later(300), 900), Effect.sleep(200)),
};

describe.each(Object.entries(SHARERS))("work that is shared through %s", (_, share) => {
  const ask = (get, tell, who) => Effect.flatMap(get, (value) => tell(`${who} gets ${value}`));

  describe.each(Object.entries(WORLDS))("outlasts %s of the brain that began it", (_, world) => {
    it.each(Object.entries(WORK))("in %s", async (_, work) => {
      const log = await sideBySide(async ({ start, pass }, tell) => {
        const get = share(Effect.as(Effect.andThen(tell("begun"), work), "it"));
        const [leave] = ["first", "second"].map((who) => start(ask(get, tell, who)));
        await pass(100);
        leave();
        await pass(1000);
      }, world);
      expect(log).toEqual(["begun", "second gets it"]);
    });
  });

  it("ends with its last caller", async () => {
    await sideBySide(async ({ start, pass }, tell) => {
      const get = share(Effect.onExit(Effect.sleep(500), (exit) => tell(`work: ${exit._tag}`)));
      const leaves = ["first", "second"].map((who) => start(Effect.ensuring(get, tell(`${who} has left`))));
      for (const leave of leaves) {
        await pass(100);
        leave();
      }
      await pass(1000);
    }, brains);
  });

  it("reaches a caller that is no brain, also after dispose", async () => {
    const { ai, start, pass } = brains();
    const get = share(Effect.as(Effect.sleep(500), "it"));
    start(get);
    const outsider = Effect.runFork(Effect.scoped(get));
    await pass(100);
    ai.dispose();
    await vi.advanceTimersByTimeAsync(1000);
    expect(outsider.pollUnsafe()).toEqual(Exit.succeed("it"));
  });
});

it("keeps the time that shared work has left to sleep", async () => {
  const { ai, play, say, log } = stage();
  const get = SHARERS.Cache(Effect.sleep(500));
  const first = play(get);
  play(sequence(get, () => say("has it")));
  ai.step(2);
  first.signal(go);
  ai.step(9);
  expect(log).toEqual(["5 has it"]);
});

it("keeps what an RcMap's lookup has left running, until its last user leaves", async () => {
  const log = await sideBySide(async ({ start, pass }, tell) => {
    const beat = Effect.ensuring(Effect.forever(Effect.sleep(100)), tell("stopped"));
    const use = Effect.andThen(SHARERS.RcMap(Effect.forkScoped(beat)), Effect.never);
    for (const leave of [start(use), start(use)]) {
      await pass(300);
      Effect.runSync(tell("one leaves"));
      leave();
    }
    await pass(100);
  }, brains);
  expect(log).toEqual(["one leaves", "one leaves", "stopped"]);
});

it("ends unshared work before the state exits", () => {
  const { spawn, say, log } = stage();
  const work = (name) =>
    Effect.ensuring(
      Effect.never,
      Effect.sync(() => say(name)),
    );
  function* run() {
    yield* Effect.forkDetach(work("detached at once"), { startImmediately: true });
    Effect.runForkWith(yield* Effect.context())(work("run by hand"));
    yield* Effect.forkChild(Effect.flatMap(Effect.forkDetach(work("joined")), Fiber.join));
    yield* SHARERS.RcMap(work("looked up"));
  }
  spawn({ a: { run, exit: () => say("exit"), on: { go: "b" } }, b: {} }).signal(go);
  expect(log).toEqual(["0 detached at once", "0 run by hand", "0 joined", "0 looked up", "0 exit"]);
});

describe("a finalizer", () => {
  const flush = (tell, takes) =>
    Effect.timeout(later(takes), 500).pipe(
      Effect.matchEffect({ onSuccess: () => tell("flushed"), onFailure: () => tell("gave up") }),
    );
  const HOLDERS = {
    ensuring: (finalizer) => Effect.ensuring(Effect.never, finalizer),
    "its scope": (finalizer) =>
      Effect.andThen(
        Effect.addFinalizer(() => finalizer),
        Effect.never,
      ),
    "a release that has begun": (finalizer) => Effect.ensuring(Effect.void, finalizer),
  };
  const ENDINGS = {
    "a change of state": () => brains(),
    dispose() {
      const world = brains(() => world.ai.dispose());
      return world;
    },
  };

  describe.each(Object.entries(ENDINGS))("runs on after %s", (_, world) => {
    describe.each(Object.entries(HOLDERS))("in %s", (_, hold) => {
      it.each([
        [300, "flushed"],
        [5000, "gave up"],
      ])("with a timeout round a promise of %i ms", async (takes, outcome) => {
        const log = await sideBySide(async ({ start, pass }, tell) => {
          const leave = start(hold(Effect.andThen(flush(tell, takes), tell("unlocked"))));
          await pass(100);
          leave();
          await pass(900);
        }, world);
        expect(log).toEqual([outcome, "unlocked"]);
      });
    });
  });

  it("can be awaited after dispose, also if its promise had settled before", async () => {
    const { ai, play, say, log } = stage();
    const tidy = (name, ms) =>
      Effect.andThen(
        later(ms),
        Effect.sync(() => say(name)),
      );
    play(Effect.ensuring(Effect.never, tidy("early", 10))).signal(go);
    play(Effect.ensuring(Effect.never, Effect.andThen(tidy("one", 100), tidy("two", 100))));
    await vi.advanceTimersByTimeAsync(50);
    ai.dispose();
    void ai.finalized().then(() => say("finalized"));
    await vi.advanceTimersByTimeAsync(1000);
    expect(log).toEqual(["0 early", "0 one", "0 two", "0 finalized"]);
  });

  it("leaves nothing that it has forked running", () => {
    const { ai, play, say, log } = stage();
    const ticker = Effect.forever(
      Effect.andThen(
        Effect.sleep(100),
        Effect.sync(() => say("tick")),
      ),
    );
    play(Effect.ensuring(Effect.never, Effect.forkDetach(ticker))).signal(go);
    ai.step(5);
    expect(log).toEqual([]);
  });
});

it.each(["services", "withSupervisor"])("shows each fiber to a supervisor that is given by %s", (how) => {
  const live = new Set();
  const supervisor = { onStart: (f) => live.add(f), onEnd: (f) => live.delete(f), onBlock() {}, onUnblock() {} };
  const { play, say, log } = stage(how === "services" ? { services: Context.make(Supervisor, supervisor) } : {});
  let child;
  const work = Effect.ensuring(
    Effect.never,
    Effect.sync(() => say("ended")),
  );
  const body = sequence(
    Effect.map(Effect.forkDetach(work), (fiber) => (child = fiber)),
    forever,
  );
  const brain = play(how === "services" ? body : Effect.withSupervisor(body, supervisor));
  expect(live.has(child)).toBe(true);
  brain.signal(go);
  expect([live.size, log]).toEqual([0, ["0 ended"]]);
});
