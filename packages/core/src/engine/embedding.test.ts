// What games and their frameworks hand a runtime.
import { runInNewContext } from "node:vm";
import { observable, of } from "rxjs";
import { describe, expect, it } from "vitest";
import { cooldownLeft, fallback } from "../decide/index.ts";
import { adopt, createRuntime, fail, inspect, record, release, sleep } from "../index.ts";
import { define } from "../persistence/save/saving.fixture.ts";
import { go, ping, stage } from "../stage.fixture.ts";

it("takes a negative frame as no time, and owes nothing for it", () => {
  const ai = createRuntime({ tickRate: 10 });
  expect([60, -2.5, -1e9, 40].map((ms) => ai.update(ms))).toEqual([0, 0, 0, 1]);
  expect(() => ai.advance(-1)).toThrow(/0 or more/);
});

describe("behind a Proxy", () => {
  const isWrapped = (value) => typeof value === "object" && value !== null && Object.isExtensible(value);
  const deep = (value, wraps) =>
    wraps(value) ? new Proxy(value, { get: (...read) => deep(Reflect.get(...read), wraps) }) : value;
  const likeVue = (value) => deep(value, (part) => isWrapped(part) && `${part}` === "[object Object]");
  const WRAPPERS = { plain: (value) => new Proxy(value, {}), deep: (value) => deep(value, isWrapped), likeVue };

  it.each(Object.entries(WRAPPERS))("a brain and its runtime work: %s", (_, wrap) => {
    const ai = wrap(createRuntime({ onError: expect.unreachable }));
    const enter = (npc) => expect(cooldownLeft(wrap(npc), "bark")).toBe(0);
    const definition = define({ a: { on: { go: "b" } }, b: { enter, on: { ping: "c" } }, c: { run: sleep(100) } });
    const brain = wrap(ai.spawn(definition, { id: "x" }));
    const recorder = record(ai);
    brain.signal(go);
    brain.connect(ping, of(1));
    expect([brain.mood, brain.status, inspect(brain).paths]).toEqual(["c", "running", [["c"]]]);
    expect(recorder.stop().chapters[0].steps[0].inputs).toHaveLength(2);
    wrap(adopt(ai, release(brain), { spawn: () => ({ definition }) })).despawn();
    expect(ai.brains()).toEqual([]);
  });

  it("Vue leaves a brain as it is, so systems still know it", () => {
    const brain = stage().play(sleep(100));
    expect(likeVue({ brain }).brain).toBe(brain);
    expect(likeVue(brain.blackboard).mood).toBe("main");
  });
});

describe("from another realm", () => {
  it("a Map and a Set are saved, and a subclass is not", () => {
    const { ai, play } = stage();
    const { blackboard } = play(sleep(100));
    Object.assign(blackboard, runInNewContext("({ seen: new Map([['ada', new Set([1])]]) })"));
    ai.load(JSON.stringify(ai.save()));
    expect(blackboard.seen).toStrictEqual(new Map([["ada", new Set([1])]]));
    blackboard.seen = runInNewContext("new (class Bag extends Map {})");
    expect(() => ai.save()).toThrow(/an instance of Bag/);
  });

  it("an error is saved, and known for a bug", () => {
    const { ai, play, errors } = stage();
    const bug = runInNewContext("new TypeError('x is not a function')");
    play(fallback(fail(bug), sleep(100)));
    play(sleep(100), { reactions: { hit: sleep(100) } }).signal("hit", bug);
    expect([errors, ai.save().brains[1].reaction.payload.$]).toEqual([[bug], "Error"]);
  });
});

describe("connect", () => {
  const interop = { [observable]: () => of(1, 2) };
  it.each([
    ["an interop observable", interop],
    ["a store whose own subscribe takes a listener", { ...interop, subscribe: expect.unreachable }],
    ["a function that can be subscribed to", Object.assign(() => {}, { subscribe: (to) => of(1, 2).subscribe(to) })],
  ])("takes %s", (_, source) => {
    const heard = [];
    stage()
      .play(sleep(100), { on: { ping: { do: (_, value) => heard.push(value) } } })
      .connect(ping, source);
    expect(heard).toEqual([1, 2]);
  });

  it("says what to do with a promise", () => {
    expect(() => stage().play(sleep(100)).connect(ping, Promise.resolve())).toThrow(
      /for a promise or an iterable, from/,
    );
  });
});
