import { freeze } from "@watchword/core";
import { describe, expect, it } from "vitest";
import { approach, createTileMap, distance } from "../index.ts";
import { at, block, box, door, leastGap, play, stage } from "./scene.fixture.ts";

const by = (dx, more) => (from, index) => ({ to: at(from.x + dx, from.y), ...more?.(index) });
const bothWays = (more) => [
  ...block(at(-9, -2), 4, 4, 1.5, by(15, more)),
  ...block(at(4, -2), 3, 4, 1.5, by(-15, more)),
];
const corridor = (half, width) => [box(-half, -30, half, -width / 2), box(-half, width / 2, half, 30)];
const row = (mass) => [...block(at(0, -4), 1, 11, 0.8, () => ({ mass })), ...block(at(-6, -1), 2, 3, 1.2, by(12))];
const bend = createTileMap(["....###", ".......", "....##.", "######.", "....##.", ".......", "....###"], {
  tiles: { "#": { solid: true } },
});

const SCENES = {
  "both ways through one door": { walls: door(1.5), agents: bothWays() },
  "that at 20 ticks a second": { walls: door(1.8), agents: bothWays(), tickRate: 20 },
  "that with an acceleration": { walls: door(1.8), agents: bothWays(() => ({ acceleration: 8 })) },
  "mixed sizes, speeds and masses": {
    walls: door(2.4),
    agents: bothWays((index) => ({ radius: 0.2 + (index % 3) / 4, speed: 2 + (index % 4), mass: 1 + (index % 5) })),
  },
  "a row of standers": { agents: row(1) },
  "a row of heavy standers": { agents: row(50) },
  "a row that cannot be moved": { agents: row(Infinity) },
  "a corridor one walker wide": {
    walls: corridor(4, 1),
    agents: [...block(at(-8, -1), 2, 2, 1.3, by(17)), ...block(at(7, -1), 2, 2, 1.3, by(-17))],
  },
  "that with two bends": {
    walls: bend,
    agents: [
      { from: at(3, 1.5), to: at(1, 6) },
      { from: at(3, 5.5), to: at(1, 1) },
    ],
  },
  "everyone sent to one point": { walls: door(1.5), agents: block(at(-10, -4), 6, 6, 1.3, () => ({ to: at(3) })) },
};

it.each(Object.keys(SCENES))("nobody overlaps, shudders, enters a wall or jams: %s", (name) => {
  const { gap, shudder, inWall, late } = play(SCENES[name], 40);
  expect({ inWall, late }).toEqual({ inWall: false, late: 0 });
  expect(gap).toBeGreaterThan(0.85);
  expect(shudder).toBeLessThan(10);
});

it("lets no step, however long, take one through another", () => {
  const { walkers } = play({
    walls: corridor(20, 1),
    agents: [
      { from: at(-9), to: at(9), speed: 200 },
      { from: at(0), mass: Infinity },
    ],
  });
  expect(walkers[0].position.x).toBeCloseTo(-0.8, 1);
});

it("makes way before it touches", () => {
  const agents = [
    { from: at(-5), to: at(5) },
    { from: at(5), to: at(-5) },
  ];
  expect(play({ agents }).gap).toBeGreaterThan(1);
});

it("moves alike with y up, and keeps its height", () => {
  const flat = { walls: door(1.5), agents: bothWays() };
  const raise =
    (height) =>
    ({ x, y }) => ({ x, y: height, z: y });
  const walls = flat.walls.map(({ min, max }) => ({ min: raise(0)(min), max: raise(3)(max) }));
  const agents = flat.agents.map(({ from, to }) => ({ from: raise(1)(from), to: raise(1)(to) }));
  const [plain, upright] = [stage(flat), stage({ up: "y", walls, agents })];
  for (const { ai } of [plain, upright]) ai.step(240);
  expect(upright.walkers.map(({ position }) => position)).toEqual(
    plain.walkers.map(({ position }) => raise(1)(position)),
  );
});

describe("one that stands", () => {
  function nudged(mass) {
    const { ai, walkers } = stage({
      walls: corridor(30, 0.9),
      agents: [
        { from: at(-0.8), to: at(25) },
        { from: at(0), mass },
      ],
    });
    ai.step(120);
    return walkers[1].position.x;
  }

  it("is nudged in inverse proportion to its mass", () => {
    expect(nudged(1) / nudged(3)).toBeCloseTo(2, 0);
    expect(nudged(9) / nudged(19)).toBeCloseTo(2, 0);
    expect(nudged(Infinity)).toBe(0);
  });

  it("is eased off another that it starts on", () => {
    const { ai, walkers } = stage({ agents: block(at(0), 5, 4, 0, () => ({ from: at(0) })) });
    ai.step();
    expect(Math.max(...walkers.map(({ position }) => distance(position, at(0))))).toBeLessThan(0.2);
    ai.step(180);
    expect(leastGap(walkers)).toBeGreaterThan(0.99);
  });

  it("stays solid while it is frozen", () => {
    const agents = [
      { from: at(-3), to: at(3) },
      { from: at(0), to: at(-9), mass: Infinity },
    ];
    const { ai, walkers } = stage({ walls: corridor(30, 1), agents });
    freeze(walkers[1].brain, "5 seconds");
    ai.step(200);
    expect(walkers.map(({ position }) => position.x)).toEqual([expect.closeTo(-0.8, 1), 0]);
  });

  it.each([
    [1, 0.8],
    [Infinity, -0.8],
  ])("is in the way of one that the game moves, at a mass of %s", (mass, side) => {
    const { ai, walkers } = stage({ walls: corridor(30, 0.9), agents: [{ from: at(-2) }, { from: at(0), mass }] });
    for (let tick = 0; tick < 120; tick++, ai.step()) walkers[0].position.x += 0.1;
    expect(walkers[1].position.x - walkers[0].position.x).toBeCloseTo(0.8, 1);
    expect(Math.sign(walkers[0].position.x)).toBe(Math.sign(side));
  });
});

describe("a moveTo", () => {
  it("ends exactly on a point that is free, in any crowd", () => {
    const { ai, walkers } = stage({ walls: door(2), agents: block(at(-9, -4), 5, 5, 2, by(14)) });
    const ends = new Map();
    ai.events$.subscribe(({ type, brain }) => type === "transition" && ends.set(brain, { ...walkers[brain].position }));
    ai.step(1200);
    expect(walkers.map(({ brain }) => ends.get(brain.id))).toEqual(walkers.map(({ to }) => to));
  });

  it("ends up against one who stands on its point, and leaves that one there", () => {
    const { walkers, late } = play({ agents: [{ from: at(-5), to: at(0) }, { from: at(0) }] });
    expect([late, ...walkers.map(({ position }) => position.x)]).toEqual([0, expect.closeTo(-0.8), 0]);
  });

  it("ends against a huddle that holds its point, even one that cannot be moved", () => {
    const huddle = block(at(-1.6, -1.6), 5, 5, 0.8, () => ({ mass: Infinity }));
    const { walkers, late } = play({ agents: [{ from: at(-8, 0.2), to: at(0) }, ...huddle] });
    expect(late).toBe(0);
    expect(distance(walkers[0].position, at(0))).toBeLessThan(3.2);
  });

  it("packs those who are sent to one point round it", () => {
    const { walkers } = play({ agents: block(at(-14, -4), 7, 7, 1.3, () => ({ to: at(0) })) });
    expect(Math.max(...walkers.map(({ position }) => distance(position, at(0))))).toBeLessThan(5);
  });

  it("fails after ten seconds in which it gains nothing", () => {
    const { walkers, seconds } = play({
      walls: corridor(30, 1),
      agents: [
        { from: at(-3.8), to: at(5) },
        { from: at(0), mass: Infinity },
      ],
    });
    expect([walkers[0].brain.mood, seconds]).toEqual(["stuck", expect.closeTo(11, 0)]);
  });
});

it("ends an approach when it touches the walker that it is after", () => {
  const { late, gap } = play({ agents: [{ from: at(-5), run: (legs) => approach(legs, at(0)) }, { from: at(0) }] });
  expect([late, gap]).toEqual([0, expect.closeTo(1)]);
});

it("lets walkers through that are not solid, or have no radius", () => {
  for (const ghost of [{ solid: false }, { radius: 0 }]) {
    const { walkers } = play({
      walls: corridor(30, 0.9),
      agents: [{ from: at(-3), to: at(3), ...ghost }, { from: at(0) }],
    });
    expect(walkers.map(({ position }) => position)).toEqual([at(3), at(0)]);
  }
});

it.each([
  [{ solid: 1 }, "solid"],
  [{ mass: 0 }, "mass"],
  [{ mass: NaN }, "mass"],
  [{ acceleration: -1 }, "acceleration"],
  [{ acceleration: 0 }, "acceleration"],
])("refuses %j", (options, name) => {
  expect(() => stage({ agents: [{ from: at(0), ...options }] })).toThrow(`Brain "0": ${name}`);
});

it.each([10, 30, 60])(
  "brings two who come at once to one free goal, from any sides, at %i ticks a second",
  (tickRate) => {
    for (const [angle, apart, mass] of [0.6, 1.4, 2.2, Math.PI].flatMap((angle) => [
      [angle, 0],
      [angle, 0.3],
      [angle, 0, Infinity],
    ])) {
      const agents = [
        { from: at(4), to: at(0), mass },
        { from: angle === Math.PI ? at(-4) : at(4 * Math.cos(angle), 4 * Math.sin(angle)), to: at(0, apart), mass },
      ];
      const { late, walkers } = play({ agents, tickRate }, 4);
      expect([late, walkers.some(({ position, to }) => distance(position, to) < 0.1)]).toEqual([0, true]);
    }
  },
);
