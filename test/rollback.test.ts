// A load into the runtime that was saved keeps what it can, and a save shares work among brains. Neither may show.
import { describe, expect, it } from "vitest";
import { createRuntime, defineBrain, forever, freeze, hostOf, sleep, thaw, trigger } from "watchword";

describe("a delay that is running at a load", () => {
  const [doused, broken] = [trigger("doused"), trigger("broken")];
  const fuse = defineBrain({
    name: "fuse",
    triggers: { doused, broken },
    initial: "lit",
    states: {
      lit: { after: { delay: 1000, to: "bang" }, on: { doused: "wet", broken: { do: () => JSON.parse("") } } },
      wet: { on: { doused: "lit" } },
      bang: {},
    },
  });

  function relight(brain, ai) {
    ai.step(3);
    brain.signal(doused);
    brain.signal(doused);
  }

  it.each([
    ["is as it was", () => {}, () => {}, ["bang at 10"]],
    ["had not begun", (brain) => brain.signal(doused), (brain) => brain.signal(doused), []],
    ["has begun anew", () => {}, relight, ["bang at 10"]],
    ["was frozen", (brain) => freeze(brain, 500), (brain) => thaw(brain), ["bang at 15"]],
    ["stood still", (brain) => (brain.timeScale = 0), (brain) => (brain.timeScale = 1), []],
    ["has been frozen since", () => {}, (brain) => freeze(brain, 500), ["bang at 10"]],
  ])("follows the save if it %s", (_, before, after, expected) => {
    const ai = createRuntime({ tickRate: 10 });
    const brain = ai.spawn(fuse);
    before(brain);
    const saved = ai.save();
    after(brain, ai);
    ai.load(saved);
    const heard: string[] = [];
    brain.events$.subscribe((event) => event.type === "transition" && heard.push(`${event.to} at ${event.tick}`));
    ai.step(30);
    expect(heard).toEqual(expected);
  });

  it("ends with a brain that the save has as faulted", () => {
    const [first, second] = [1, 2].map(() => createRuntime({ tickRate: 10, onError() {} }));
    first.spawn(fuse).signal(broken);
    const brain = second.spawn(fuse);
    second.load(first.save());
    second.step(30);
    expect([brain.status, brain.mood]).toEqual(["faulted", "lit"]);
  });
});

describe("exact brains whose hosts lead to one world", () => {
  const hunter = defineBrain({
    name: "hunter",
    exact: true,
    host: hostOf<{ choose(): { wounds: number }; world: object }>(),
    initial: "hunt",
    states: {
      hunt: {
        *run({ host }) {
          const prey = host.choose();
          yield* sleep(100);
          prey.wounds++;
        },
      },
    },
  });

  it("each find their own object, where it is at each save", () => {
    const ai = createRuntime({ onWarning: ({ message }) => expect.fail(message) });
    const [deer, boar] = [{ wounds: 0 }, { wounds: 0 }];
    const world = { field: [deer, boar], wood: [] as object[] };
    ai.spawn(hunter, { host: { choose: () => boar, world } });
    ai.spawn(hunter, { host: { choose: () => deer, world: { near: world } } });
    ai.spawn(hunter, { host: { choose: () => boar, world: [world.wood, world] } });
    ai.save();
    world.wood.push(world.field.shift()!);
    ai.load(ai.save());
    ai.advance(200);
    expect([deer.wounds, boar.wounds]).toEqual([1, 2]);
  });
});

it("gives frames the checksum of their JSON text, whatever their strings hold", () => {
  const texts = ["plain", 'a "quote"', "back\\slash", "line\nbreak", "é 🙂", "\ud800 alone", ""];
  const definition = defineBrain({
    name: "reader",
    exact: true,
    initial: "read",
    states: {
      read: {
        *run() {
          const kept = [...texts, 1e21, -0.5, true, null];
          yield* sleep(100);
          return kept;
        },
      },
    },
  });
  const ai = createRuntime();
  ai.spawn(definition);
  const [{ frames, body }] = ai.save().brains;
  const text = JSON.stringify([frames[1], [[body.data, body.at, body.arms.length]]]);
  expect(text).toContain("alone");
  const hash = text.split("").reduce((hash, unit) => Math.imul(hash ^ unit.charCodeAt(0), 0x1000193), 0x811c9dc5);
  expect(frames[0]).toBe(hash >>> 0);
});

it("keeps, or refuses, what follows a long run of numbers in a list", () => {
  const numbers = Array.from({ length: 20 }, (_, index) => index / 2);
  const ai = createRuntime();
  const states = { idle: { run: forever } };
  const { blackboard } = ai.spawn(
    defineBrain({ name: "a", blackboard: () => ({ list: [] }), initial: "idle", states }),
  );
  for (const last of [-0, Infinity, undefined, new Set([1])]) {
    blackboard.list = [...numbers, last];
    ai.load(JSON.stringify(ai.save()));
    expect(blackboard.list).toEqual([...numbers, last]);
  }
  blackboard.list = [...numbers, NaN];
  expect(() => ai.save()).toThrow("blackboard.list[20] is NaN");
});
