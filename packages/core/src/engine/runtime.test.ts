import { filter, map, Subject } from "rxjs";
import { afterEach, describe, expect, it, vi } from "vitest";
import { createRuntime, defineBrain, forever } from "../index.ts";
import { bug, go, ping, stage } from "../stage.fixture.ts";

const boom = new Error("boom");
const idle = defineBrain({ name: "idle", initial: "a", states: { a: {} } });

afterEach(() => vi.restoreAllMocks());

describe("bad input", () => {
  it.each([
    [() => createRuntime({ tickRate: 0 }), /tickRate is 0, but must be above 0.*such as 60/],
    [() => createRuntime({ tickRate: NaN }), /tickRate is NaN/],
    [() => createRuntime({ tickrate: 30 }), /Did you mean "tickRate"/],
    [() => createRuntime({ seed: NaN }), /seed is NaN/],
    [() => createRuntime({ maxFrame: 0 }), /maxFrame is 0/],
    [() => createRuntime({ services: {} }), /Context.make/],
    [() => createRuntime().step(1.5), /whole number/],
    [() => createRuntime().step(-1), /0 or more/],
    [() => createRuntime().update(NaN), /update: the frame's time is NaN/],
    [() => createRuntime().advance(Infinity), /must be finite/],
    [() => createRuntime().spawn(idle, { id: 7 }), /id is 7/],
    [() => createRuntime().use({ name: "a", tick() {} }), /has "tick", but no hook/],
    [() => createRuntime().use({ name: "a", save() {} }), /only one of save and load/],
    [() => createRuntime().use({ move() {} }), /name is missing/],
  ])("throws at the call: %#", (call, message) => expect(call).toThrow(message));

  it("refuses a duplicate id or system, and never makes up an id that is taken", () => {
    const ai = createRuntime();
    const first = ai.spawn(idle, { id: "idle-2" });
    expect(() => ai.spawn(idle, { id: "idle-2" })).toThrow(/already exists. Despawn it first/);
    expect([ai.get("idle-2") === first, ai.spawn(idle).id]).toEqual([true, "idle-3"]);
    ai.use({ name: "doors" });
    expect(() => ai.use({ name: "doors" })).toThrow(/already has a system named "doors"/);
  });

  it("leaves no trace of a brain whose host throws", () => {
    const { ai, events, errors } = stage();
    const removed = [];
    const source = new Subject();
    ai.use({ name: "probe", remove: ({ id }) => removed.push(id) });
    expect(() => ai.spawn(idle, { id: "x", host: (brain) => (brain.connect(ping, source), bug(boom)()) })).toThrow(
      boom,
    );
    expect([ai.get("x"), removed, source.observed, events, errors]).toEqual([undefined, ["x"], false, [], []]);
  });
});

describe("errors", () => {
  it("sends those of subscribers and systems to onError, with no real timer", () => {
    const timers = vi.spyOn(globalThis, "setTimeout");
    const { ai, play, errors } = stage();
    ai.events$.subscribe(bug("plain"));
    ai.events$
      .pipe(filter(() => true))
      .pipe(map(String))
      .subscribe({ next: bug("piped") });
    ai.events$.pipe(map(bug("operator"))).subscribe();
    ai.use({ name: "clumsy", move: bug("system") });
    const brain = play(forever);
    ai.step();
    expect([errors, brain.status, timers.mock.calls]).toEqual([
      ["plain", "piped", "operator", "system"],
      "running",
      [],
    ]);
  });

  it("sends them to the console by default", () => {
    const logged = vi.spyOn(console, "error").mockImplementation(() => {});
    createRuntime().spawn({ ...idle, states: { a: { enter: bug(boom) } } });
    expect(logged.mock.calls).toEqual([['Watchword: Brain "idle-1" in "a" has faulted.', boom]]);
  });

  it("finishes the tick before it throws what onError threw", () => {
    const { ai, spawn } = stage({ onError: bug(boom) });
    spawn({ a: { after: { delay: 100, do: bug("first") } } });
    const other = spawn({ a: { after: { delay: 100, to: "b" } }, b: {} });
    expect(() => ai.step()).toThrow(boom);
    ai.step();
    expect([other.mood, ai.tick]).toEqual(["b", 2]);
  });
});

describe("a brain's events", () => {
  it("are its own, and complete on despawn", () => {
    const { play, say, log } = stage();
    const [brain, other] = [play(forever), play(forever)];
    brain.events$.subscribe({ next: ({ brain, to }) => say(`${brain} ${to}`), complete: () => say("complete") });
    other.signal(go);
    brain.signal(go);
    brain.despawn();
    expect(log).toEqual(["0 test-1 next", "0 complete"]);
  });
});

describe("random streams", () => {
  const draws = (seed, ids) => {
    const { spawn } = stage({ seed });
    const drawn = {};
    for (const id of ids) spawn({ a: { enter: ({ random }) => void (drawn[id] = [random(), random()]) } }, {}, id);
    return drawn;
  };

  it("follow from the seed and the id, whoever else draws", () => {
    expect(draws(7, ["a", "b"]).b).toEqual(draws(7, ["b"]).b);
    expect(new Set([draws(7, ["a"]).a, draws(8, ["a"]).a, draws(7, ["b"]).b].flat()).size).toBe(6);
  });

  it("start evenly spread for neighbouring ids", () => {
    const firsts = Object.values(
      draws(
        0,
        Array.from({ length: 2000 }, (_, n) => `g${n}`),
      ),
    ).map(([first]) => first);
    for (let tenth = 0; tenth < 10; tenth++) {
      expect(Math.abs(firsts.filter((draw) => Math.floor(draw * 10) === tenth).length - 200)).toBeLessThan(50);
    }
  });
});

describe("dispose", () => {
  it.each(["outside", "a brain"])("from %s despawns everyone, completes the events and stops the clock", (from) => {
    const { ai, play, noisy, say, log } = stage();
    ai.use({ name: "probe", remove: ({ id }) => say(`${id} removed`) });
    ai.events$.subscribe({ complete: () => say("complete") });
    play(noisy("body"));
    play(() => from === "a brain" && ai.dispose());
    ai.dispose();
    expect(log).toEqual(["0 body starts", "0 body cleans up", "0 test-1 removed", "0 test-2 removed", "0 complete"]);
    expect([ai.update(1000), ai.tick]).toEqual([0, 0]);
    expect(() => ai.spawn(idle)).toThrow("disposed");
  });
});

it("lets frames go by while it is paused, but can still be stepped", () => {
  const ai = createRuntime({ tickRate: 10 });
  ai.update(50);
  ai.paused = true;
  expect([ai.update(200), ai.tick]).toEqual([0, 0]);
  ai.step();
  ai.paused = false;
  expect([ai.update(50), ai.tick]).toEqual([1, 2]);
  expect(() => (ai.paused = 1)).toThrow("paused is 1, but must be true or false");
});
