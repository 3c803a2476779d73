import { expect, it } from "vitest";
import { all, forever, hold, race, sequence, sleep } from "../index.ts";
import { begin, define, reload } from "../persistence/save/saving.fixture.ts";
import { ping } from "../stage.fixture.ts";
import { machine } from "./index.ts";

/** Saves on tick 3, in the inner state b, and gives what follows once b is patched. A timer runs beside the machine. */
function patch(before, after, prepare = () => {}) {
  const make =
    (b) =>
    ({ say }) => {
      const enter = (name) => () => say(`enter ${name}`);
      const states = { a: { enter: enter("a"), done: "b" }, b: { enter: enter("b"), ...b }, c: { enter: enter("c") } };
      const inner = machine({ name: "inner", initial: "a", states });
      const outer = machine({
        name: "outer",
        initial: "on",
        states: {
          on: {
            run: all(
              inner,
              sequence(sleep(1000), () => say("rings")),
            ),
          },
        },
      });
      return define({ main: { run: outer } });
    };
  const first = begin(make(before));
  first.ai.step(3);
  prepare(first.brain);
  const patched = reload(first.ai, make(after));
  const stories = [patched, reload(patched.ai, make(after))].map(
    ({ ai, log, errors }) => (ai.step(20), [...log, ...errors]),
  );
  expect(stories[1]).toEqual(stories[0]);
  return stories[0];
}

it("starts only the body that has changed from its top", () => {
  const after = { run: race(sleep(400), forever), done: "c" };
  expect(patch({ run: sleep(500), done: "c" }, after)).toEqual(["7 enter c", "10 rings"]);
});

it("keeps a transition back for the hold of a changed body", () => {
  const holding = (arm) => ({ run: hold(arm), on: { ping: "c" } });
  const story = patch(holding(sleep(500)), holding(sequence(sleep(400))), (brain) => brain.signal(ping));
  expect(story).toEqual(["7 enter c", "10 rings"]);
});

it("starts an ended body again if its state has gained a done, and not if that had declined", () => {
  const run = sleep(100);
  expect(patch({ run }, { run, done: "c" })).toEqual(["4 enter c", "10 rings"]);
  expect(patch({ run, done: { if: () => false, to: "c" } }, { run, done: "c" })).toEqual(["10 rings"]);
});

it("moves on after the load, and not during it, from a body that now ends at once", () => {
  for (const before of [{}, { run: forever }]) expect(patch(before, { done: "c" })).toEqual(["4 enter c", "10 rings"]);
});

it("starts a new after rule now, and keeps the deadlines of the old", () => {
  const old = { delay: 800, to: "c" };
  expect(patch({ after: old }, { after: [{ delay: 900, to: "a" }, old] })).toEqual(["8 enter c", "10 rings"]);
  expect(patch({}, { after: { delay: 200, to: "c" } })).toEqual(["5 enter c", "10 rings"]);
});

it.each([
  ["stands after run", (inner) => inner()],
  ["a function makes", (inner) => inner],
])("under redefine, starts an ended body again only if it has been edited, in a machine that %s", (_, place) => {
  const version = (run) =>
    define({ main: { run: place(() => machine({ name: "inner", initial: "a", states: { a: { run } } })) } });
  const { ai, say, log } = begin(({ say }) => version(() => say("old")));
  ai.step();
  ai.redefine(version(() => say("old")));
  ai.step();
  ai.redefine(version(() => say("new")));
  ai.step();
  expect(log).toEqual(["0 old", "2 new"]);
});
