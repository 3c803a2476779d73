import { describe, expect, it } from "vitest";
import { runScenario, ScenarioError } from "./index.ts";
import { positionAt } from "./track.ts";

const at = (x, y = 0) => ({ x, y });
const gate = { id: "gate", brain: "guard", position: at(0) };
const base = { tickRate: 10, ticks: 5, senseInterval: 0, guards: [gate] };
const withGuard = (change) => ({ guards: [{ ...gate, ...change }] });
const signal = (change) => ({ signals: [{ tick: 1, brain: "gate", trigger: "damaged", ...change }] });

describe("runScenario", () => {
  it("gives the events, and a frame after each tick, and leaves the scenario as it was", () => {
    const scenario = {
      ...base,
      ticks: 2,
      walls: undefined,
      ...withGuard({ route: [at(9)], options: { speed: 10 } }),
      ...signal({ tick: 2 }),
    };
    const before = structuredClone(scenario);
    const frame = (tick) => ({ tick, guards: [{ id: "gate", mood: "patrol", position: at(1), facing: at(1) }] });
    expect(runScenario(scenario)).toEqual({
      events: [
        { type: "transition", tick: 0, brain: "gate", from: null, to: "patrol", reason: "spawn" },
        { type: "reaction", tick: 1, brain: "gate", trigger: "damaged" },
      ],
      frames: [frame(1), frame(2)],
    });
    expect(scenario).toEqual(before);
  });

  it("has a target appear at its first key, hold, and glide where the key says so", () => {
    const track = [
      { tick: 2, position: at(1) },
      { tick: 4, position: at(5) },
      { tick: 8, position: at(7), glide: true },
    ];
    expect([1, 2, 3, 4, 5, 6, 8, 99].map((tick) => positionAt(track, tick)?.x)).toEqual([
      undefined,
      1,
      1,
      5,
      5.5,
      6,
      7,
      7,
    ]);
    expect(runScenario({ ...base, targets: [{ id: "thief", track }] }).events[1]).toMatchObject({
      tick: 2,
      to: "investigate",
    });
  });

  it("walks through walls only with paths: false", () => {
    const walled = { ...base, ...withGuard({ route: [at(1)] }), walls: [{ min: at(0.4, -1), max: at(0.6, 1) }] };
    const strays = (scenario) => runScenario(scenario).frames.some(({ guards }) => guards[0].position.y !== 0);
    expect([strays({ ...walled, paths: false }), strays(walled)]).toEqual([false, true]);
  });

  it.each([
    [{ tickrate: 5 }, 'tickrate is an unknown key. Did you mean "tickRate"?'],
    [{ tickRate: 0 }, "tickRate is 0, but must be ticks per second, above 0"],
    [{ ticks: undefined }, "ticks is missing, but must be a whole number from 0 to 216000."],
    [{ ticks: 1e12 }, "ticks is 1000000000000, but must be a whole number from 0 to 216000."],
    [{ ticks: "5" }, 'ticks is "5", but must be a whole number'],
    [{ senseInterval: "soon" }, 'senseInterval is "soon", but must be milliseconds'],
    [{ guards: Array(10_001).fill(null) }, "guards has 10001 entries, but the limit is 10000."],
    [{ guards: Array(1000).fill(null), ticks: 2001 }, "with 1000 guards the limit is 2000"],
    [{ guards: [gate, gate] }, 'guards[1].id is "gate", as is guards[0].id.'],
    [{ guards: [null] }, "guards[0] is null, but must be a guard"],
    [
      { guards: [{ id: "a", brain: "guard", positon: at(0) }] },
      'guards[0].positon is an unknown key. Did you mean "position"?',
    ],
    [
      withGuard({ brain: "sentri" }),
      'guards[0].brain is "sentri", but must be the name of a ready brain. Did you mean "sentry"?',
    ],
    [withGuard({ position: { x: 1 } }), "guards[0].position.y is missing, but must be a number"],
    [withGuard({ route: [at(0), [1, 2]] }), "guards[0].route[1] is a list, but must be a vector"],
    [withGuard({ facing: at(0) }), "guards[0].facing is zero"],
    [withGuard({ options: { halfAngle: 60 } }), "halfAngle is 60, but must be radians from 0 to π, not degrees"],
    [withGuard({ options: { speed: -1 } }), "guards[0].options.speed is -1, but must be a number, 0 or more."],
    [withGuard({ options: { health: 5 } }), "guards[0].options.health is not an option of a guard."],
    [withGuard({ options: { loseRange: 5 } }), "loseRange is 5, but must be at least the range, 10."],
    [{ walls: [{ min: at(2), max: at(1) }] }, "walls[0].min.x is 2, but must be at most max.x, 1."],
    [
      {
        targets: [
          {
            id: "t",
            track: [
              { tick: 2, position: at(0) },
              { tick: 2, position: at(0) },
            ],
          },
        ],
      },
      "targets[0].track[1].tick is 2, but must be later",
    ],
    [
      signal({ brain: "gaet" }),
      `signals[0].brain is "gaet", but must be a guard's id. Did you mean "gate"? Valid ids: "gate".`,
    ],
    [signal({ trigger: "damagd" }), 'Did you mean "damaged"?'],
    [{ ...withGuard({ brain: "sentry" }), ...signal({}) }, "signals[0].payload is missing, but must be the amount"],
  ])("explains mistake %#", (change, message) => {
    expect(() => runScenario({ ...base, ...change })).toThrow(ScenarioError);
    expect(() => runScenario({ ...base, ...change })).toThrow(message);
  });

  it.each([
    [withGuard({ route: [at(0), { x: 1 }] }), ["guards", 0, "route", 1, "y"]],
    [withGuard({ "a.b[0]": 1 }), ["guards", 0, "a.b[0]"]],
    [withGuard({ 7: 1 }), ["guards", 0, "7"]],
    [{ $schema: 1 }, ["$schema"]],
  ])("gives the path to mistake %#", (change, path) => {
    expect(() => runScenario({ ...base, ...change })).toThrow(expect.objectContaining({ path }));
  });

  it("takes an unknown key that is undefined as left out", () => {
    expect(runScenario({ ...base, ...withGuard({ sprite: undefined }) })).toEqual(runScenario(base));
  });

  it.each([null, [], "scenario.json"])("refuses %j", (value) => {
    expect(() => runScenario(value)).toThrow(/^The scenario is .*, but must be an object with ticks and guards/);
  });
});
