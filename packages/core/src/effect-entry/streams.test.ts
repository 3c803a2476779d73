import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import * as Fiber from "effect/Fiber";
import * as Queue from "effect/Queue";
import * as Scope from "effect/Scope";
import * as Stream from "effect/Stream";
import { describe, expect, it } from "vitest";
import { defineBrain, record, replay, sleep } from "../index.ts";
import { go, hit, ping, promises, stage, triggers } from "../stage.fixture.ts";
import { connectStream, eventStream, triggerStream } from "./index.ts";

describe("triggerStream", () => {
  const slowly = (say) =>
    Stream.runForEach((value) =>
      Effect.andThen(
        Effect.sync(() => say(value)),
        sleep(200),
      ),
    );

  it("keeps the signals that come while its consumer is busy", () => {
    const { ai, play, say, log } = stage();
    const brain = play(triggerStream(ping).pipe(slowly(say)));
    for (const value of [1, 2, 3]) brain.signal(ping, value);
    ai.step(10);
    brain.signal(ping, 4);
    expect(log).toEqual(["0 1", "2 2", "4 3", "10 4"]);
  });

  it("keeps those that come while the body is paused", () => {
    const { ai, play, say, log } = stage();
    const brain = play(triggerStream(ping).pipe(slowly(say)), { reactions: { hit: sleep(500) } });
    brain.signal(hit);
    for (const value of [1, 2]) brain.signal(ping, value);
    ai.step(10);
    expect(log).toEqual(["5 1", "7 2"]);
  });

  it("merges, filters with where, and takes time from the game", () => {
    const { ai, play, say, log } = stage();
    const odd = triggerStream(ping.where((value) => value % 2 === 1));
    const brain = play(Stream.merge(odd, triggerStream(hit)).pipe(Stream.debounce(300), slowly(say)));
    for (const value of [1, 3, 4]) brain.signal(ping, value);
    ai.step(10);
    brain.signal(hit, 6);
    ai.step(10);
    expect(log).toEqual(["3 3", "13 6"]);
  });

  it("gives each run its own queue, which ends with it", () => {
    const { ai, play, say, log, errors } = stage();
    const two = triggerStream(ping).pipe(Stream.take(2), Stream.runCollect);
    const brain = play(function* () {
      say(yield* two);
      yield* sleep(100);
      say(yield* two);
      say(yield* two);
    });
    for (const value of [1, 2, 3]) brain.signal(ping, value);
    ai.step();
    for (const value of [4, 5, 6]) brain.signal(ping, value);
    brain.signal(go);
    brain.signal(ping, 7);
    expect([log, errors]).toEqual([["0 1,2", "1 4,5"], []]);
  });

  it("listens again after a load", () => {
    const { ai, play, say, log, errors } = stage();
    const brain = play(triggerStream(ping).pipe(slowly(say)));
    for (const value of [1, 2]) {
      ai.load(ai.save());
      brain.signal(ping, value);
      ai.step(3);
    }
    expect([log, errors]).toEqual([["0 1", "3 2"], []]);
  });

  it("says that it needs a brain, and a trigger", async () => {
    await expect(Effect.runPromise(Stream.runDrain(triggerStream(ping)))).rejects.toThrow("runs only in a brain");
    expect(() => triggerStream("ping")).toThrow(/triggerStream: the argument.*a trigger/);
  });
});

describe("connectStream", () => {
  function connected(stream) {
    const scene = stage();
    const brain = scene.spawn({ main: { on: { ping: { do: (_, value) => scene.say(value) } } } });
    const scope = Scope.makeUnsafe();
    const finished = Stream.ensuring(
      stream,
      Effect.sync(() => scene.say("released")),
    );
    Effect.runSync(Scope.provide(connectStream(scene.ai, brain, ping, finished), scope));
    return { ...scene, brain, close: () => Effect.runPromise(Scope.close(scope, Exit.void)) };
  }

  it("lands values in the next tick, in order, and then the error", () => {
    const { ai, log, errors, brain } = connected(Stream.concat(Stream.make(1, 2), Stream.fail("cut off")));
    expect([log, errors]).toEqual([["0 released"], []]);
    ai.step();
    expect([log, errors, brain.status]).toEqual([["0 released", "1 1", "1 2"], ["cut off"], "running"]);
  });

  it("takes values that come later", async () => {
    const queue = Effect.runSync(Queue.unbounded());
    const { ai, log } = connected(Stream.fromQueue(queue));
    ai.step(3);
    Queue.offerAllUnsafe(queue, [1, 2]);
    await expect.poll(() => Queue.sizeUnsafe(queue)).toBe(0);
    ai.step();
    expect(log).toEqual(["4 1", "4 2"]);
  });

  it.each([
    ["the scope closes", ({ close }) => close()],
    ["the brain is despawned", ({ brain }) => brain.despawn()],
    ["the runtime is disposed", ({ ai }) => ai.dispose()],
  ])("stops the stream, and drops what has not landed, when %s", async (_, end) => {
    const scene = connected(Stream.concat(Stream.make(1), Stream.never));
    await end(scene);
    await promises();
    scene.ai.step();
    expect([scene.log, scene.errors]).toEqual([["0 released"], []]);
  });

  it("holds an endless stream back until a tick has taken its values", async () => {
    let pulled = 0;
    const { ai, log, close } = connected(Stream.fromEffectRepeat(Effect.sync(() => ++pulled)));
    await expect.poll(() => pulled).toBe(1024);
    ai.step();
    await expect.poll(() => pulled).toBe(2048);
    expect([log.length, log.at(-1)]).toEqual([1024, "1 1024"]);
    await close();
  });

  it("is recorded, so a replay needs no stream", () => {
    const { ai } = stage();
    const definition = defineBrain({ name: "b", triggers, initial: "a", states: { a: { on: { ping: "b" } }, b: {} } });
    const brain = ai.spawn(definition);
    const recorder = record(ai);
    Effect.runSync(Scope.provide(connectStream(ai, brain, "ping", Stream.make(1)), Scope.makeUnsafe()));
    ai.step(2);
    const again = stage();
    replay(again.ai, recorder.stop(), { spawn: () => ({ definition }) }).seek(2);
    expect(again.ai.get(brain.id).mood).toBe("b");
  });

  it("refuses what is no stream, and a brain of another runtime", () => {
    const { ai, play } = stage();
    const brain = play();
    expect(() => connectStream(ai, brain, ping, [1])).toThrow(/connectStream: the stream.*a Stream/);
    const other = stage();
    other.play();
    expect(() => connectStream(other.ai, brain, ping, Stream.empty)).toThrow("this runtime's");
  });
});

describe("eventStream", () => {
  it.each(["ai", "brain"])("has every event of the %s, and ends with it", async (source) => {
    const { ai, spawn } = stage();
    const brain = spawn({ a: { on: { go: "b" } }, b: { on: { go: "a" } } });
    const moods = eventStream({ ai, brain }[source]).pipe(Stream.mapEffect(({ to }) => Effect.promise(async () => to)));
    const fiber = Effect.runFork(Stream.runCollect(moods));
    for (let count = 0; count < 3; count++) brain.signal(go);
    ai.dispose();
    expect(await Effect.runPromise(Fiber.join(fiber))).toEqual(["b", "a", "b"]);
  });

  it("refuses what has no events", () => {
    expect(() => eventStream(undefined)).toThrow("a runtime or a brain");
  });
});
