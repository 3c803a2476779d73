import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { expect, it } from "vitest";
import { defineBrain, forever } from "../index.ts";
import { makeRuntime } from "./index.ts";

const Radio = Context.Service("Radio");

function station(log) {
  const open = Effect.sync(() => ({ send: (line) => log.push(line) }));
  return Layer.effect(
    Radio,
    Effect.acquireRelease(open, () => Effect.sync(() => log.push("radio off"))),
  );
}

const scout = defineBrain({
  name: "scout",
  initial: "report",
  states: {
    report: {
      *run() {
        const radio = yield* Radio;
        const signOff = () => new Promise((resolve) => setTimeout(resolve, 5)).then(() => radio.send("out"));
        yield* Effect.addFinalizer(() => Effect.promise(signOff));
        radio.send("in");
        yield* forever;
      },
    },
  },
});

it.each([
  ["ends", Effect.void],
  ["fails", Effect.fail("no")],
  ["is interrupted", Effect.interrupt],
])("disposes, waits for finalizers and then releases the layer, when its scope %s", async (_, ending) => {
  const log = [];
  const game = Effect.gen(function* () {
    const ai = yield* makeRuntime(station(log), { tickRate: 10 });
    ai.spawn(scout).events$.subscribe({ complete: () => log.push("despawned") });
    log.push(ai.tickRate);
    yield* ending;
  });
  await Effect.runPromiseExit(Effect.scoped(game));
  expect(log).toEqual(["in", 10, "despawned", "out", "radio off"]);
});

it("waits for finalizers even if dispose throws", async () => {
  const log = [];
  const raise = (error) => {
    throw error;
  };
  const rude = defineBrain({ name: "rude", initial: "a", states: { a: { exit: () => raise(new Error("rude")) } } });
  const game = Effect.map(makeRuntime(station(log), { onError: raise }), (ai) => [ai.spawn(scout), ai.spawn(rude)]);
  await expect(Effect.runPromise(Effect.scoped(game))).rejects.toThrow("rude");
  expect(log).toEqual(["in", "out", "radio off"]);
});

it("gives a loaded brain the services", async () => {
  const log = [];
  const game = Effect.gen(function* () {
    const [first, second] = [yield* makeRuntime(station([])), yield* makeRuntime(station(log))];
    first.spawn(scout);
    second.load(first.save(), { spawn: second.spawner(() => ({ definition: scout })) });
  });
  await Effect.runPromise(Effect.scoped(game));
  expect(log).toEqual(["in", "out", "radio off"]);
});

it("fails with the layer's error", () => {
  const broken = Layer.effect(Radio, Effect.fail("no signal"));
  expect(Effect.runSync(Effect.scoped(Effect.flip(makeRuntime(broken))))).toBe("no signal");
});

it("refuses what is no layer, and services beside one", () => {
  expect(() => makeRuntime(Context.empty())).toThrow(/makeRuntime: the layer.*a Layer/);
  expect(() => makeRuntime(Layer.empty, { services: Context.empty() })).toThrow("Merge them into the layer.");
});
