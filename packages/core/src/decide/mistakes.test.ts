import { describe, expect, it } from "vitest";
import { all, call, forever, sequence, sleep } from "../index.ts";
import { define } from "../persistence/save/saving.fixture.ts";
import { go, ping, promises, stage } from "../stage.fixture.ts";
import { fallback, invert, machine, retry, rush, select, utility, when } from "./index.ts";

describe.each([
  ["fallback", (arm) => fallback(arm, forever)],
  ["retry", (arm) => retry(2, arm, { delay: "1 minute" })],
  ["invert", (arm) => sequence(invert(arm), forever)],
  ["select", (arm) => select(arm, forever)],
  ["utility", (run) => utility({ a: { score: 2, run }, b: { score: 1, run: forever } }, { on: ping })],
  [
    "rush",
    (arm) =>
      sequence(
        rush(() => {}, arm),
        forever,
      ),
  ],
])("%s", (_, node) => {
  /** What the state's `failed` edge gets when a call rejects. */
  async function failure(error) {
    const { ai, spawn } = stage();
    let got;
    spawn({
      main: { run: node(call(() => Promise.reject(error))), failed: { to: "next", do: (_, error) => (got = error) } },
      next: {},
    });
    await promises();
    ai.step();
    return got;
  }

  it("hands up a rejection that shows a bug", async () => {
    for (const error of [new TypeError("x is not a function"), new ReferenceError("x is not defined")])
      expect(await failure(error)).toBe(error);
  });

  it("goes on from any other, and from a failed fetch", async () => {
    const wordings = ["fetch failed", "Failed to fetch", " A network error occurred.", "Network connection lost."];
    for (const error of [new Error("busy"), ...wordings.map((wording) => new TypeError(wording))])
      expect(await failure(error)).toBeUndefined();
  });
});

function faultOf(run) {
  const { play, errors } = stage();
  play(run);
  return errors[0]?.message;
}

it("refuses a branch that hides its when in a function, but not one when inside another", () => {
  const hidden = () => when(() => true, ping, forever);
  expect(faultOf(select(hidden, forever))).toContain("select: branch 1 is a function that returns a when");
  expect(
    faultOf(
      select(
        when(() => true, ping, hidden),
        forever,
      ),
    ),
  ).toBeUndefined();
});

it("refuses a body or an arm that returns a generator function", () => {
  const forgetful = () =>
    function* () {
      yield* sleep(100);
    };
  for (const run of [forgetful, sequence(forgetful)]) expect(faultOf(run)).toContain("returned a generator function");
});

describe("two machines that resume by one name", () => {
  const make = (state = "a", run = undefined) =>
    machine({ name: "m", resume: true, initial: state, states: { [state]: { run } } });
  const message = 'two machines with resume are named "m"';
  function play(first, second) {
    const { spawn, errors } = stage();
    spawn({ first: { run: first, on: { go: "second" } }, second: { run: second } }).signal(go);
    return errors[0]?.message;
  }

  it("are refused at set-up where they can be seen", () => {
    expect(() => define({ a: { run: make() }, b: { run: all(make()) } })).toThrow(message);
    expect(() => make("a", make())).toThrow(message);
  });

  it("are otherwise a fault on entry", () => {
    expect(
      play(
        () => make("a"),
        () => make("b"),
      ),
    ).toContain(message);
    expect(faultOf(() => all(make(), make()))).toContain(message);
  });

  it("are not a reaction and the one that it replaces", () => {
    const { play, errors } = stage();
    const brain = play(forever, { reactions: { ping: make() } });
    brain.signal(ping);
    brain.signal(ping);
    expect(errors).toEqual([]);
  });

  it("are not one machine that two states share, or that a function makes anew", () => {
    const shared = make();
    expect([
      play(shared, shared),
      play(
        () => make(),
        () => make(),
      ),
    ]).toEqual([undefined, undefined]);
  });
});
