import { expect, it } from "vitest";
import { createLock } from "../../decide/index.ts";
import { createRuntime, createWait, defineBrain, forever, saveWithFallback, sleep, trigger } from "../../index.ts";

const poke = trigger("poke");
const define = (work, rest = {}) =>
  defineBrain({
    name: "test",
    triggers: { poke },
    initial: "work",
    blackboard: () => ({ bag: "empty", coins: 0, since: 0 }),
    states: { work, rest: {} },
    ...rest,
  });

/** The fallback that gives each brain as it is in `saved`. */
const from =
  ({ tickRate, tick, brains }) =>
  ({ id }) => ({ tickRate, tick, brain: brains.find((brain) => brain.id === id) });

function reopen(saved, definition, ai = createRuntime({ tickRate: 10 })) {
  expect(JSON.parse(JSON.stringify(saved))).toStrictEqual(saved);
  ai.load(saved, { spawn: () => ({ definition }) });
  return ai;
}

it("is a plain save while every brain can be saved", () => {
  const ai = createRuntime();
  ai.spawn(define({ run: sleep(500) }));
  expect(saveWithFallback(ai, () => expect.unreachable())).toStrictEqual(ai.save());
});

it.each([{ run: sleep(3000), done: "rest" }, { after: { delay: 3000, to: "rest" } }])(
  "gives an earlier state the time that it had left, though its deadline has passed",
  (work) => {
    const definition = define(work, { timestamps: ["since"] });
    const ai = createRuntime({ tickRate: 10 });
    const ada = ai.spawn(definition, { id: "ada" });
    ai.spawn(definition, { id: "bo" });
    ai.advance(1000);
    const good = ai.save();
    Object.assign(ada.blackboard, { bag: NaN, coins: 5 });
    ai.advance(9000);

    const again = reopen(saveWithFallback(ai, from(good)), definition);
    expect(again.get("ada").blackboard).toMatchObject({ bag: "empty", coins: 0, since: 9000 });
    again.advance(1900);
    expect(again.brains().map(({ mood }) => mood)).toEqual(["work", "rest"]);
    again.advance(100);
    expect(again.get("ada").mood).toBe("rest");
  },
);

it("saves what it can of a brain that has no earlier state, or one that does not fit", () => {
  const jammed = createWait("jammed", () => ({ save: () => expect.unreachable("Jammed.") }));
  const definition = define({ run: jammed }, { reactions: { poke: () => forever } });
  const ai = createRuntime({ tickRate: 10 });
  const ada = ai.spawn(definition, { id: "ada" });
  Object.assign(ada.blackboard, { bag: new Date(0), coins: 5 });
  ada.signal(poke, () => {});

  const saved = saveWithFallback(ai, () => undefined);
  expect(reopen(saved, definition).get("ada").blackboard).toMatchObject({ bag: "empty", coins: 5 });
  expect(saved.brains[0]).not.toHaveProperty("reaction");
  const unfit = { ...saved, brains: [{ ...saved.brains[0], mood: "gone" }] };
  expect(saveWithFallback(ai, from(unfit))).toEqual(saved);
});

it.each([
  [500, ["ada"], ["bo"]],
  [1500, ["bo"], ["ada"]],
])("lets an earlier holder keep a lock only if no other has it, after %i ms", (time, holders, queue) => {
  function stage() {
    const ai = createRuntime({ tickRate: 10 });
    const lock = createLock(ai, { name: "door" });
    return { ai, lock, definition: define({ run: lock.use(sleep(1000)), done: "rest" }) };
  }
  const { ai, definition } = stage();
  for (const id of ["ada", "bo"]) ai.spawn(definition, { id });
  const good = ai.save();
  ai.get("ada").blackboard.bag = NaN;
  ai.advance(time);

  const next = stage();
  reopen(saveWithFallback(ai, from(good)), next.definition, next.ai);
  expect([next.lock.holders(), next.lock.queue()]).toEqual([holders, queue]);
  next.ai.advance(2000);
  expect(next.ai.brains().map(({ mood }) => mood)).toEqual(["rest", "rest"]);
});
