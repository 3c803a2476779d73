import { expect, it } from "vitest";
import { fail, forever, repeat, sequence, sleep, timeout } from "../index.ts";
import { define } from "../persistence/save/saving.fixture.ts";
import { bug, go, hit, ping, stage } from "../stage.fixture.ts";
import { createLock, fallback } from "./index.ts";

/** Brains that ask for a lock on `ping`, in the order of the test's choosing. */
function ring(holders, use = (lock, { id, noisy }) => lock.use(noisy(id, sleep(300)))) {
  const scene = stage();
  const lock = createLock(scene.ai, { name: "attack", holders });
  const definition = define(
    {
      idle: { on: { ping: "main" } },
      main: { run: ({ id }) => use(lock, { ...scene, id }), on: { go: "idle" }, done: "idle", failed: "idle" },
    },
    { reactions: { hit: sleep(500) } },
  );
  const ask = (...ids) => ids.forEach((id) => (scene.ai.get(id) ?? scene.ai.spawn(definition, { id })).signal(ping));
  return { ...scene, lock, ask, definition };
}

it("lets only so many in, first come first served, each after the cleanup of the last", () => {
  const { ai, lock, ask, log, definition } = ring(2);
  for (const id of "abcd") ai.spawn(definition, { id });
  ask("d", "b", "c", "a");
  expect([lock.holders(), lock.queue()]).toEqual([
    ["d", "b"],
    ["c", "a"],
  ]);
  ai.step(9);
  expect(log.join().replaceAll(" cleans up", "-").replaceAll(" starts", "+")).toBe(
    "0 d+,0 b+,3 b-,3 c+,3 d-,3 a+,6 a-,6 c-",
  );
});

it.each([
  ["a failure", sequence(sleep(100), fail("no")), ({ ai }) => ai.step()],
  ["a fault", sequence(sleep(100), bug("bug")), ({ ai }) => ai.step()],
  ["a transition", forever, ({ ai }) => ai.get("a").signal(go)],
  ["a despawn", forever, ({ ai }) => ai.get("a").despawn()],
])("is released at once by %s", (_, arm, end) => {
  const scene = ring(1, (lock, { id, noisy }) => lock.use(id === "a" ? arm : noisy(id)));
  scene.ask("a", "b");
  end(scene);
  expect([scene.lock.holders(), scene.log]).toEqual([["b"], [`${scene.ai.tick} b starts`]]);
});

it("is kept during a reaction, and passes over one who has stopped waiting", () => {
  const { ai, lock, ask } = ring(1, (lock, { id }) => timeout(id === "b" ? 200 : 9000, lock.use(sleep(300))));
  ask("a", "b", "c");
  ai.get("a").signal(hit);
  ai.step(7);
  expect([lock.holders(), lock.queue()]).toEqual([["a"], ["c"]]);
  ai.step();
  expect(lock.holders()).toEqual(["c"]);
});

it("sends one who asks again to the back", () => {
  const { ai, ask, log } = ring(1, (lock, { id, say }) => repeat(lock.use(sequence(() => say(id), sleep(100)))));
  ask("a", "b", "c");
  ai.step(4);
  expect(log).toEqual(["0 a", "1 b", "2 c", "3 a", "4 b"]);
});

it("runs meanwhile only while one waits, and gives up if that fails", () => {
  const { ai, lock, ask, log } = ring(1, (lock, { id, noisy }) =>
    fallback(
      lock.use(noisy(id, sleep(100)), { meanwhile: id === "c" ? fail("busy") : noisy("circling") }),
      noisy("watching"),
    ),
  );
  ask("a", "b", "c");
  expect(lock.queue()).toEqual(["b"]);
  ai.step();
  expect(log).toEqual([
    "0 a starts",
    "0 circling starts",
    "0 watching starts",
    "1 a cleans up",
    "1 circling cleans up",
    "1 b starts",
  ]);
});

it("is saved with its line, into a new runtime and back into its own", () => {
  const first = ring(1);
  for (const id of "abc") first.ai.spawn(first.definition, { id });
  first.ask("c", "b", "a");
  first.ai.step();
  const saved = JSON.stringify(first.ai.save());
  first.ai.step(3);
  for (const { ai, lock, ask, log, definition } of [ring(1), first]) {
    ai.load(saved, { spawn: () => ({ definition }) });
    expect([lock.holders(), lock.queue()]).toEqual([["c"], ["b", "a"]]);
    ask("d");
    log.length = 0;
    ai.step(20);
    expect(log.filter((line) => line.endsWith("starts"))).toEqual(["3 b starts", "6 a starts", "9 d starts"]);
  }
  expect(() => first.ai.load(saved.replace('"holds":true', '"holds":3'))).toThrow(/The ticket of "c".holds is 3/);
});

it("passes on a place that a load leaves free", () => {
  const first = ring(1);
  first.ask("a", "b");
  const { ai, lock, definition } = ring(1, (lock, { id }) => (id === "a" ? forever : lock.use(forever)));
  ai.load(first.ai.save(), { spawn: () => ({ definition }) });
  ai.step();
  expect([lock.holders(), lock.queue()]).toEqual([["b"], []]);
});

it("refuses wrong options, a second lock of one name, and another runtime's brain", () => {
  const { ai, lock } = ring(1);
  expect(() => createLock(ai, { name: "x", holders: 0 })).toThrow('Lock "x": holders is 0');
  expect(() => createLock(ai, { name: "attack" })).toThrow('already has a system named "lock attack"');
  const { play, errors } = stage();
  play(lock.use(forever));
  expect(errors[0].message).toMatch(/of another runtime/);
});
