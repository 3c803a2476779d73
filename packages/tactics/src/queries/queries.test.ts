import { createRuntime, defineBrain, forever, freeze, sleep } from "@watchword/core";
import { curves } from "@watchword/core/decide";
import { createPerception } from "@watchword/perception";
import { createPaths, createTileMap, degrees, distance } from "@watchword/space";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { settings } from "../../../../test/effort.ts";
import { at, box, cell, dismissed, field, hit } from "../field.fixture.ts";
import { alongWalls, apartFrom, coverFrom, createTactics, distanceFrom, fan, flanking, grid } from "../index.ts";
import { hiddenFrom, inSightOf, inspectTactics, ring, roomToStand, soonest, walkingCost, where } from "../index.ts";

const round = (value) => Math.round(value * 100) / 100 + 0;
const text = (spots) => spots.map(({ position }) => Object.values(position).map(round).join()).join(" ");
function all(options, ...query) {
  const { tactics, answer } = field(options);
  return answer((legs) => tactics.find(legs, ...query).all());
}
const pillar = [box(4, -1, 5, 1)];

describe("candidates", () => {
  it("lie on rings, fans and grids", () => {
    expect(text(all({}, ring({ radius: [1, 2], count: 2, around: at(5) })))).toBe("6,0 4,0 7,0 3,0");
    expect(text(all({}, fan({ radius: 2, count: 3, towards: at(0, 9), halfAngle: degrees(90) })))).toBe("2,0 0,2 -2,0");
    expect(text(all({}, grid({ radius: 1, spacing: 1 })))).toBe("0,-1 -1,0 0,0 1,0 0,1");
  });

  it("lie just outside boxes, polygons of either winding, and tiles", () => {
    const corners = [at(4, -1), at(5, -1), at(5, 1), at(4, 1)];
    for (const walls of [pillar, [{ polygon: corners }], [{ polygon: corners.toReversed() }]]) {
      const found = text(all({ walls }, alongWalls({ radius: 9 })));
      expect(found.split(" ").sort()).toEqual("3.5,-0.5 3.5,0.5 4.5,-1.5 4.5,1.5 5.5,-0.5 5.5,0.5".split(" "));
    }
    const walls = createTileMap(["...", ".#.", "..."], { origin: at(-0.5, -0.5), tiles: { "#": { solid: true } } });
    expect(
      text(all({ walls }, alongWalls({ radius: 9 })))
        .split(" ")
        .sort(),
    ).toEqual(["0,1", "1,0", "1,2", "2,1"]);
  });

  it("are refused inside a wall, unless they are the game's own", () => {
    expect(text(all({ walls: pillar }, ring({ radius: 4.5, count: 2 })))).toBe("-4.5,0");
    expect(text(all({ walls: pillar }, [at(4.5), { position: at(1) }]))).toBe("4.5,0 1,0");
  });

  it("lie on the ground when y is up", () => {
    const { tactics, answer } = field({ up: "y", walls: [{ min: { x: 4, y: 0, z: -1 }, max: { x: 5, y: 2, z: 1 } }] });
    const cover = (legs) => tactics.find(legs, alongWalls({ radius: 9 }), coverFrom({ x: 12, y: 1, z: 0 }), soonest());
    const { position, peek } = answer((legs) => cover(legs).best(), { x: 0, y: 0.5, z: 1 });
    expect(position).toEqual({ x: 3.5, y: 0.5, z: 0.5 });
    expect([peek.y, peek.z > 1]).toEqual([0.5, true]);
  });
});

describe("tests", () => {
  const spots = [at(3), at(3, 1), at(3, 4), at(8)];
  it.each([
    ["hiddenFrom", hiddenFrom(at(10)), "3,0"],
    ["inSightOf", inSightOf(at(10)), "3,4 8,0"],
    ["coverFrom", coverFrom(at(10)), "3,0"],
    ["coverFrom, with too short a step", coverFrom(at(10), { step: 0.5 }), ""],
    ["distanceFrom", distanceFrom(at(0), { min: 5, max: 8 }), "3,4 8,0"],
    ["a curve", distanceFrom(at(0), { score: curves.linear(3, 8) }), "8,0 3,4 3,1"],
    ["flanking", flanking(at(3, 2), at(3, -9), { min: degrees(60) }), "3,4 8,0"],
    ["roomToStand", roomToStand(1.5), "3,4 8,0"],
    ["apartFrom", apartFrom([at(3), at(9)], { min: 2 }), "3,4"],
    ["walkingCost", walkingCost({ max: 8.1 }), "3,0 3,1 3,4"],
    ["where", where("high", ({ y }) => y / 4), "3,4 3,1"],
  ])("%s", (_, test, kept) => expect(text(all({ walls: pillar }, spots, test))).toBe(kept));

  it("peeks over a low wall, and finds no cover behind glass", () => {
    const low = [{ min: { x: 4, y: -9, z: 0 }, max: { x: 5, y: 9, z: 1 } }];
    const test = coverFrom({ x: 10, y: 0, z: 1.5 }, { height: 0.5, peekHeight: 1.6 });
    expect(all({ walls: low }, [at(3.5)], test)).toEqual([{ index: 0, position: at(3.5), peek: at(3.5), score: 1 }]);
    expect(all({ walls: [box(4, -1, 5, 1, { glass: true })] }, [at(3.5)], coverFrom(at(10)))).toEqual([]);
  });

  it("goes by the walk and not the straight line, on costly ground too", () => {
    expect(text(all({ walls: [box(1, -9, 2, 9), ...cell(-3, 0)] }, [at(3), at(-3), at(0, 7)], soonest()))).toBe(
      "0,7 3,0",
    );
    const walls = createTileMap(["~~~.======"], {
      origin: at(-3.5, -0.5),
      tiles: { "~": { cost: 3 }, "=": { cost: 0.2 } },
    });
    const { tactics, answer } = field({ walls });
    expect(answer((legs) => tactics.find(legs, [at(-1), at(6)], soonest()).best()).position).toEqual(at(6));
  });

  it("keeps apart from the allies that the brain has seen, and from no others", () => {
    const { ai, walls, tactics, spawn } = field({ walls: pillar });
    const perception = createPerception(ai, { walls, interval: 0 });
    for (const position of [at(0, 5), at(8)])
      perception.addTarget({ id: `at ${position.x}`, team: "red", pose: { position } });
    const brain = spawn("ada", at(0), function* (legs) {
      yield* sleep(200);
      return yield* tactics.find(legs, [at(0, 5), at(8)], apartFrom(senses, { min: 1 })).all();
    });
    const sight = { range: 20, halfAngle: Math.PI };
    const senses = perception.add(brain, { pose: brain.host.legs.pose, team: "red", sight });
    ai.advance(500);
    expect(text(brain.blackboard.value)).toBe("8,0");
  });

  it("reads a place once, when the query is made", () => {
    const { ai, tactics, spawn } = field({ walls: pillar });
    const shooter = at(10);
    const brain = spawn("ada", at(0), (legs) => tactics.find(legs, [at(3), at(6)], hiddenFrom(shooter)).all());
    shooter.x = -10;
    ai.step();
    expect(text(brain.blackboard.value)).toBe("3,0");
  });

  it("serves a brain with no legs, with the game's own line of sight", () => {
    const ai = createRuntime();
    const tactics = createTactics(ai, { walls: pillar, blocked: (_, to) => to.y > 3 });
    let found;
    const query = tactics.find(
      { pose: { position: at(0) } },
      [at(3), at(3, -4), at(3, 4)],
      hiddenFrom(at(10)),
      soonest(),
    );
    const done = { do: (_, spots) => (found = spots) };
    ai.spawn(defineBrain({ name: "turret", initial: "ask", states: { ask: { run: query.all(), done } } }));
    ai.step();
    expect(text(found)).toBe("3,0 3,4");
  });
});

describe("the result", () => {
  it("is what trying every walk would give, at any budget", () => {
    const number = fc.integer({ min: -12, max: 12 });
    const points = (maxLength) => fc.array(fc.tuple(number, number), { minLength: 1, maxLength });
    const property = fc.property(points(8), points(20), fc.integer({ min: 20, max: 900 }), (crates, list, budget) => {
      const { tactics, walls, answer } = field({
        budget,
        walls: crates.map(([x, y]) => box(x + 0.5, y + 0.5, x + 3.5, y + 1.5)),
      });
      const [spots, start] = [list.map(([x, y]) => at(x, y)), at(-14)];
      const liking = ({ y }) => (y + 13) / 25;
      const paths = createPaths(walls, { radius: 0.4 });
      const scores = spots.map((spot) => liking(spot) / (1 + paths.find(start, spot).cost / 16));
      const found = answer((legs) => tactics.find(legs, spots, soonest(), where("liking", liking)).best(), start);
      expect(found.score ?? 0).toBeCloseTo(Math.max(...scores), 9);
    });
    fc.assert(property, settings(200));
  });

  it("is a seeded pick among the best few", () => {
    function pick(seed) {
      const { tactics, answer } = field({ seed });
      return answer((legs) =>
        tactics
          .find(
            legs,
            [5, 4, 3, 2, 1].map((x) => at(x)),
            soonest(),
          )
          .best({ among: 3 }),
      ).position.x;
    }
    const picks = Array.from({ length: 20 }, (_, seed) => pick(seed));
    expect(new Set(picks)).toEqual(new Set([1, 2, 3]));
    expect(picks.map((_, seed) => pick(seed))).toEqual(picks);
  });

  it("is a failure that says what refused the candidates", () => {
    const { tactics, answer } = field({ walls: pillar });
    const tests = [hiddenFrom(at(10)), distanceFrom(at(0), { min: 4 })];
    expect(answer((legs) => tactics.find(legs, [at(3), at(7), at(8)], ...tests).best())).toBe(
      'NoSpot: Brain "asker-1": its query found no spot. Refused: 1 by distanceFrom, 2 by hiddenFrom.',
    );
    expect(answer((legs) => tactics.find(legs, []).best())).toMatch(/There were no candidates/);
  });
});

describe("the work", () => {
  it("runs cheap tests first, and measures only the walks that could win", () => {
    const { ai, tactics, spawn } = field();
    const calls = [];
    const test = (name, work, passes) => where(name, ({ x }) => (calls.push(name + x), passes(x)), work);
    const tests = [soonest(), test("dear", 50, () => true), test("cheap", 1, (x) => x > 1)];
    spawn("ada", at(0), (legs) => tactics.find(legs, [at(1), at(3), at(2)], ...tests).best());
    ai.step();
    expect(calls.join(" ")).toBe("cheap1 cheap3 dear3 cheap2 dear2");
    expect(inspectTactics(ai).lastQuery().candidates).toMatchObject([
      { position: at(2), chosen: true, tested: true },
      { position: at(3), chosen: false, tested: false },
      { position: at(1), refusedBy: "cheap", score: 0 },
    ]);
  });

  it("shares a budget, in which a great query holds up no small one", () => {
    const { ai, tactics, spawn } = field({ budget: 100 });
    let calls = 0;
    const ask = (count) => (legs) =>
      tactics
        .find(
          legs,
          Array(count).fill(at(1)),
          where("any", () => ++calls, 10),
        )
        .best();
    const [great, small] = [spawn("great", at(0), ask(90)), spawn("small", at(0), ask(2))];
    const counts = Array.from({ length: 4 }, () => ((calls = 0), ai.step(), calls));
    expect(Math.max(...counts)).toBeLessThanOrEqual(10);
    expect([great.mood, small.mood]).toEqual(["busy", "done"]);
    ai.advance("2 seconds");
    expect(great.mood).toBe("done");
  });

  it.each([
    ["cancelled", (brain) => brain.signal(dismissed), false],
    ["despawned", (brain) => brain.despawn(), false],
    ["frozen", (brain) => freeze(brain, 600), true],
    ["paused", (brain) => brain.signal(hit), true],
  ])("stops when its brain is %s", (_, stop, resumes) => {
    const { ai, tactics, spawn } = field({ budget: 50 });
    let calls = 0;
    const brain = spawn("ada", at(0), (legs) =>
      tactics
        .find(
          legs,
          ring({ radius: 2 }),
          where("any", () => ++calls),
        )
        .all(),
    );
    ai.step();
    stop(brain);
    const before = calls;
    ai.step(4);
    expect(calls).toBe(before);
    ai.step(20);
    expect(calls).toBe(resumes ? 16 : before);
  });

  it("faults only the brain whose test throws, or gives no score", () => {
    const { ai, tactics, spawn, errors } = field();
    const ask = (test) => spawn(undefined, at(0), (legs) => tactics.find(legs, [at(1)], where("mine", test)).best());
    const brains = [ask(() => JSON.parse("{")), ask(() => NaN), ask(() => true)];
    ai.step();
    expect(brains.map(({ status, mood }) => `${status} ${mood}`)).toEqual([
      "faulted busy",
      "faulted busy",
      "running done",
    ]);
    expect(errors[1]).toMatch(/The score from the test "mine" .*NaN/);
  });
});

describe("a reservation", () => {
  function raiders(count, spots, options, budget) {
    const world = field({ budget });
    const hide = (legs) => world.tactics.find(legs, spots, soonest()).reserve(() => forever, options);
    const brains = Array.from({ length: count }, (_, index) => world.spawn(`r${index}`, at(0), hide));
    world.ai.step(200);
    const held = () => inspectTactics(world.ai).reservations();
    return { ...world, brains, hide, held };
  }

  it.each([20, 4000])("keeps others from the spot and what is near it, at a budget of %i", (budget) => {
    const { brains, held } = raiders(3, [at(3), at(3.5), at(5)], {}, budget);
    expect(text(held())).toBe("3,0 5,0");
    expect(brains.map(({ blackboard }) => blackboard.error).join("")).toMatch(/^NoSpot.*3 by reserved\.$/);
  });

  it.each([0.3, 1.5, 7])("keeps a spacing of %d among many", (spacing) => {
    const spots = raiders(30, grid({ radius: 9 * spacing, spacing: spacing / 1.3 }), { spacing }, 1e6).held();
    const gaps = spots.flatMap((a, index) => spots.slice(0, index).map((b) => distance(a.position, b.position)));
    expect([spots.length, Math.min(...gaps) >= spacing]).toEqual([30, true]);
  });

  it("lasts through a reaction, and ends however its wait does", () => {
    const { ai, tactics, brains, held, answer } = raiders(2, [at(3), at(6)]);
    brains[0].signal(hit);
    ai.step();
    expect(held()).toHaveLength(2);
    brains[0].signal(dismissed);
    brains[1].despawn();
    expect(answer((legs) => tactics.find(legs, [at(3)]).reserve(({ position }) => position.x))).toBe(3);
    answer((legs) => tactics.find(legs, [at(3)]).reserve(() => JSON.parse("{")));
    expect(held()).toEqual([]);
  });
});

it("tells which of the game's places has won", () => {
  const { tactics, answer } = field();
  expect(answer((legs) => tactics.find(legs, [at(9), { id: "crate", position: at(2) }], soonest()).best()).index).toBe(
    1,
  );
});

it("warns of scores above 1, and of a look along no walls", () => {
  const { tactics, answer, warnings } = field();
  answer((legs) =>
    tactics
      .find(
        legs,
        [at(1), at(2)],
        where("east", ({ x }) => 10 + x),
      )
      .best(),
  );
  answer(({ pose }) => tactics.find({ pose }, alongWalls({ radius: 5 })).all());
  expect(warnings).toEqual([expect.stringMatching(/"east" gives scores above 1/), expect.stringMatching(/no walls/)]);
});

it.each([
  [() => flanking(at(0), at(1), { max: 60 }), /degrees\(60\)/],
  [() => [...field().tactics.find({ pose: {} }, [])], /not a wait.*best\(\)/],
  [() => ring({ radius: -1 }), /ring: radius .*above 0/],
  [() => ring({ radius: 1, cuont: 3 }), /cuont.*count/],
  [() => grid({ radius: 1000, spacing: 1 }), /number of candidates .*10000/],
  [() => fan({ radius: 1, towards: at(1), halfAngle: 45 }), /degrees\(45\)/],
  [() => coverFrom(undefined), /coverFrom: the place/],
  [() => distanceFrom(at(0), { min: 5, max: 2 }), /min .*at most max/],
  [() => field().tactics.find({}, []), /pose/],
  [() => field().tactics.find({ pose: {} }, "here"), /a list of points/],
  [() => field().tactics.find({ pose: {} }, [], soonest), /test 1 .*Call it/],
  [() => field().tactics.find({ pose: {} }, []).best({ among: 0 }), /among/],
  [() => field({ budget: 0 }), /budget/],
])("refuses %s", (call, message) => expect(call).toThrow(message));
