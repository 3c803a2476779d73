import { defineBrain, forever, hold, sequence, sleep, trigger } from "@watchword/core";
import { drone, guard, sentry } from "@watchword/guard";
import fc from "fast-check";
import { runInNewContext } from "node:vm";
import { describe, expect, it } from "vitest";
import { sampled } from "../../../../test/effort.ts";
import { explore, ExploreFailure, testBrain } from "./index.ts";

const triggers = Object.fromEntries(["alarm", "calm", "hit", "heal"].map((name) => [name, trigger(name)]));
const define = (states, rest) => defineBrain({ name: "subject", triggers, initial: "idle", states, ...rest });
const set = (fields) => (npc) => void Object.assign(npc.blackboard, fields);

async function failure(definition, options) {
  const error = await explore(definition, { tickRate: 10, ...options }).catch((error) => error);
  expect(error).toBeInstanceOf(ExploreFailure);
  return error;
}

describe.each(sampled([1, 2, 3], [1]))("with seed %i, explore finds", (seed) => {
  it("a state that can never be left", async () => {
    const states = {
      idle: { on: { alarm: "alert" } },
      alert: { after: { delay: 2000, to: "idle" }, on: { hit: "stunned" } },
      stunned: { on: { hit: "stunned" } },
    };
    const { moves, message } = await failure(define(states), { seed });
    expect([moves, message]).toEqual([
      [
        ["signal", "alarm"],
        ["signal", "hit"],
      ],
      expect.stringContaining('cannot leave "stunned"'),
    ]);
    await explore(define(states), { seed, lasting: ["stunned"], runs: 20 });
  });

  it("a state that a hold or a flag makes a trap only sometimes", async () => {
    const strike = ({ blackboard }) => hold(blackboard.hurt ? forever : sleep(100));
    const definition = define({
      idle: { on: { alarm: "strike", hit: { do: set({ hurt: true }) } } },
      strike: { run: strike, done: "idle", on: { calm: "idle" } },
    });
    expect((await failure(definition, { seed })).moves).toEqual([
      ["signal", "hit"],
      ["signal", "alarm"],
    ]);
  });

  it("a flag that one way out forgets to clear, and prints a test that fails", async () => {
    const subject = define({
      idle: { on: { alarm: "search" } },
      search: {
        enter: set({ lantern: true }),
        on: { calm: { do: set({ lantern: false }), to: "idle" } },
        after: { delay: 3000, to: "idle" },
      },
    });
    const invariants = { "no lantern at rest": ({ mood, blackboard }) => mood !== "idle" || !blackboard.lantern };
    const { moves, test, message } = await failure(subject, { seed, invariants });
    expect(moves).toEqual([
      ["signal", "alarm"],
      ["step", 30],
    ]);
    expect(message).toMatch(
      /breaks the invariant "no lantern at rest"[^]*search → idle \(after\)[^]*it\("no lantern at rest"/,
    );
    const pasted = new Function("it", "expect", "testBrain", "subject", "invariants", "tickRate", "seed", test);
    expect(() => pasted((_, body) => body(), expect, testBrain, subject, invariants, 10, seed)).toThrow(
      "expected false not to be false",
    );
  });

  it("an invariant that only two signals in one tick break", async () => {
    const later = (change) => (npc) => sequence(sleep(0), () => change(npc));
    const definition = define(
      { idle: {} },
      {
        blackboard: () => ({ hurt: false, healed: false }),
        on: { hit: { do: set({ hurt: true }) }, heal: { do: set({ healed: true }) } },
        reactions: {
          hit: later(set({ hurt: false, healed: false })),
          heal: later(set({ hurt: false, healed: false })),
        },
      },
    );
    const { moves } = await failure(definition, {
      seed,
      invariants: { one: ({ blackboard }) => expect(blackboard.hurt && blackboard.healed).toBe(false) },
    });
    expect(moves.toSorted()).toEqual([
      ["signal", "heal"],
      ["signal", "hit"],
    ]);
  });

  it("a fault, with the smallest payload", async () => {
    const definition = define({ idle: { on: { hit: { do: (_, amount) => "x".repeat(50 - amount) } } } });
    const { moves, cause } = await failure(definition, { seed, payloads: { hit: fc.nat(100) } });
    expect([moves, cause]).toEqual([[["signal", "hit", 51]], expect.any(RangeError)]);
  });
});

it("passes the ready brains, and drives their senses", async () => {
  const host = {
    route: [
      { x: 2, y: 0 },
      { x: 0, y: 2 },
    ],
    say: expect.unreachable,
  };
  const moods = new Set();
  const options = { host, tickRate: 10, runs: sampled(40, 15), invariants: { note: ({ mood }) => moods.add(mood) } };
  await explore(guard, { ...options, payloads: { damaged: [5], stuck: [] } });
  await explore(sentry, { ...options, payloads: { damaged: [5, 40], stuck: [] }, lasting: ["flee"] });
  await explore(drone, { ...options, payloads: { stuck: [] } });
  expect(moods).toEqual(new Set([guard, sentry, drone].flatMap(({ states }) => Object.keys(states))));
});

it("copies a payload's Maps and Sets, of whatever realm", async () => {
  const payload = runInNewContext("[new Map([[1, 2]]), new Set([1])]");
  const spend = { do: (_, both) => expect(both.map((one) => one.delete(1))).toEqual([true, true]) };
  await explore(define({ idle: { on: { hit: spend } } }), { payloads: { hit: [payload] }, runs: 20, tickRate: 1 });
  expect([payload[0].size, payload[1].size]).toEqual([1, 1]);
});

it("gives each story its own copy of a payload", async () => {
  const payload = { uses: [20] };
  const spend = { do: (_, { uses }) => expect(--uses[0]).toBe(19) };
  await explore(define({ idle: { on: { hit: spend } } }), { payloads: { hit: [payload] }, runs: 20, tickRate: 1 });
  expect(payload).toEqual({ uses: [20] });
});

it("refuses bad options", async () => {
  await expect(explore(guard, { payloads: { damaged: 5 } })).rejects.toThrow("a list of values");
  await expect(explore(guard, { invariants: { late: async () => false } })).rejects.toThrow("is async");
  await expect(explore(guard, { payloads: { damagd: [1] } })).rejects.toThrow('Did you mean "damaged"?');
  await expect(explore(guard, { lasting: ["flee"] })).rejects.toThrow("Valid states");
  await expect(explore(guard, { runs: 0 })).rejects.toThrow("runs is 0");
});
