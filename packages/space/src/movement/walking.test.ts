import { compareSaves, race, repeat, sequence, sleep } from "@watchword/core";
import { afterEach, describe, expect, it, vi } from "vitest";
import { slow } from "../../../../test/effort.ts";
import { createPaths, createWalls, degrees, distance, Superseded, Unreachable } from "../index.ts";
import { CornerNavigator } from "../paths/corner-navigator.ts";
import { at, box, hit, town } from "./town.fixture.ts";

const room = [box(9, -3, 15, -2), box(9, 2, 15, 3), box(14, -2, 15, 2), box(9, -2, 10, 2)];
const pillars = Array.from({ length: 100 }, (_, n) =>
  box(2 + (n % 10) * 3, Math.floor(n / 10) * 3 + (n % 2), 3.5 + (n % 10) * 3, 1.7 + Math.floor(n / 10) * 3 + (n % 2)),
);

afterEach(() => vi.restoreAllMocks());

describe("walking round walls", () => {
  it.each([144, 30, 2])("stops on the goal, arrives once and enters no wall, at %i ticks a second", (tickRate) => {
    const { ai, walker } = town({ walls: pillars, tickRate, radius: 0.3, searchBudget: Infinity });
    const { position, arrivals } = walker(at(0), (legs) => legs.moveTo(at(33, 25)));
    const { points } = createPaths(pillars, { radius: 0.3 }).find(at(0), at(33, 25));
    const length = points.reduce((sum, point, index) => sum + distance(points[index - 1] ?? point, point), 0);
    const grown = createWalls(
      pillars.map(({ min, max }) => box(min.x - 0.29, min.y - 0.29, max.x + 0.29, max.y + 0.29)),
    );
    for (let tick = 0; tick < tickRate * 6; tick++) {
      ai.step();
      expect(grown.blocked(position, position)).toBe(false);
    }
    expect([position, arrivals]).toEqual([at(33, 25), [Math.ceil((length / 10) * tickRate)]]);
  });

  it("fails at a sealed room, or goes as near as it can, and searches once for each", () => {
    const searches = vi.spyOn(CornerNavigator.prototype, "search");
    const { ai, walker, errors } = town({ walls: room, radius: 0.5 });
    walker(at(0, 9), (legs) => legs.moveTo(at(13)));
    const visitor = walker(at(0), (legs) =>
      sequence(legs.moveTo(at(13), { nearest: true }), sleep(2000), legs.moveTo(at(0))),
    );
    const follower = walker(at(0, -9), (legs) => legs.follow(() => at(12, -1.4)));
    ai.step(30);
    expect([errors, visitor.position, follower.position]).toEqual([
      [expect.any(Unreachable)],
      at(expect.closeTo(15.5), expect.closeTo(0)),
      at(12, expect.closeTo(-3.5)),
    ]);
    ai.step(100);
    expect([visitor.position, searches.mock.calls.length]).toEqual([at(0), 4]);
  });

  it("follows a moving point with few searches", () => {
    const searches = vi.spyOn(CornerNavigator.prototype, "search");
    const { ai, walker } = town({ walls: room, tickRate: 60 });
    const prey = at(17, -1);
    const { position } = walker(at(0), (legs) => legs.follow(() => prey), { speed: 5 });
    for (let tick = 0; tick < 300; tick++, prey.y += 0.005) ai.step();
    expect([distance(position, prey) < 0.01, searches.mock.calls.length]).toEqual([true, 1]);
  });

  it("plans again when a door closes on its way or it is displaced, and not for another door", () => {
    const searches = vi.spyOn(CornerNavigator.prototype, "search");
    const walls = createWalls([
      box(5, -9, 6, -1),
      box(5, -1, 6, 1, { door: "gate", open: true }),
      box(5, 1, 6, 3),
      box(50, 0, 51, 1, { door: "far" }),
    ]);
    const { ai, walker } = town({ walls });
    const { position, arrivals } = walker(at(0), (legs) => legs.moveTo(at(20)));
    const searchesAfter = (change) => (change(), ai.step(), searches.mock.calls.length);
    ai.step();
    expect(
      [() => walls.setOpen("gate", false), () => walls.setOpen("far", true), () => (position.y = -8)].map(
        searchesAfter,
      ),
    ).toEqual([1, 1, 2]);
    ai.step(30);
    expect([position, arrivals.length]).toEqual([at(20), 1]);
  });

  slow("shares a budget among 500 who ask at once, in spawn order, and is saved in mid-search", () => {
    const build = () => {
      const scene = town({ walls: pillars, searchBudget: 1000 });
      return {
        ...scene,
        walkers: Array.from({ length: 500 }, (_, n) =>
          scene.walker(at(0, n / 20), (legs) => legs.moveTo(at(33, 25 - n / 20))),
        ),
      };
    };
    const { ai, walkers } = build();
    const moving = () => walkers.filter(({ position }) => position.x !== 0).length;
    ai.step(3);
    expect([moving() > 0, moving() < 30, walkers[0].position.x > 0]).toEqual([true, true, true]);
    walkers[moving()].brain.signal(hit);
    const saved = ai.save();
    expect(JSON.stringify(saved)).toMatch(/"work":[1-9]/);
    const fresh = build();
    fresh.ai.load(JSON.stringify(saved));
    for (const runtime of [ai, fresh.ai]) runtime.step(20);
    expect(compareSaves(ai.save(), fresh.ai.save())).toBeUndefined();
    ai.step(2000);
    expect(walkers.filter(({ arrivals }) => arrivals.length === 1)).toHaveLength(500);
  });

  it("tells the way that it would take, and leaves another's unfinished search as it was", () => {
    const [undisturbed, disturbed] = [false, true].map((asks) => {
      const { ai, walker } = town({ walls: pillars, searchBudget: 50 });
      const { brain, arrivals } = walker(at(0), (legs) => legs.moveTo(at(33, 25)));
      ai.step(2);
      if (asks)
        expect(brain.host.pathTo(at(14, 3))).toEqual(createPaths(pillars).find(at(0), at(14, 3), { nearest: true }));
      ai.step(300);
      return arrivals;
    });
    expect([disturbed, disturbed.length]).toEqual([undisturbed, 1]);
  });

  it("walks on the xz plane with y up", () => {
    const { ai, walker } = town({ walls: [{ min: { x: 4, y: 0, z: -3 }, max: { x: 5, y: 2, z: 9 } }], up: "y" });
    const { position, facing } = walker({ x: 0, y: 1, z: 0 }, (legs) => legs.moveTo({ x: 9, y: 1, z: 0 }));
    ai.step(5);
    expect([position, facing.y]).toEqual([{ x: expect.closeTo(4), y: 1, z: expect.closeTo(-3) }, 0]);
    expect(() => walker(at(0), (legs) => legs.moveTo(at(0)))).toThrow("need a z");
  });
});

it("moves walkers in spawn order, so a follower finds its leader where this tick has put it", () => {
  const { ai, walker } = town();
  const leader = walker(at(0), (legs) => legs.moveTo(at(9)));
  const follower = walker(at(0), (legs) => legs.follow(() => leader.position));
  ai.step(3);
  expect(follower.position).toEqual(at(3));
});

it("turns no faster than its turn rate, right about too", () => {
  const { ai, walker } = town();
  const { facing } = walker(at(0), (legs) => legs.moveTo(at(-99)), { turnRate: degrees(500) });
  const angles = Array.from(
    { length: 5 },
    () => (ai.step(), Math.round((Math.atan2(facing.y, facing.x) * 180) / Math.PI)),
  );
  expect(angles).toEqual([50, 100, 150, 180, 180]);
});

describe("walkers with a radius", () => {
  const closest = (ai, walkers, ticks) => {
    let least = Infinity;
    for (let tick = 0; tick < ticks; tick++) {
      ai.step();
      walkers.forEach((a, index) =>
        walkers.slice(index + 1).forEach((b) => (least = Math.min(least, distance(a.position, b.position)))),
      );
    }
    return least;
  };

  it.each([0, 0.1, -0.1])("pass each other head on, %d off centre, and one who stands", (offset) => {
    const { ai, walker } = town({ tickRate: 60, radius: 0.5 });
    const go = (from, to) => walker(at(...from), (legs) => legs.moveTo(at(...to)), { speed: 3 });
    const walkers = [go([0, 0], [20, 0]), go([10, offset], [-10, offset]), go([15, 0], [15, 0])];
    expect(closest(ai, walkers, 600)).toBeGreaterThan(0.9);
    expect(walkers.map(({ position }) => position)).toEqual([at(20), at(-10, offset), at(15)]);
  });

  it.each([1.01, 2.5])("never jam a corridor %d wide, nor get pushed into its walls", (width) => {
    const walls = [box(0, -9, 12, 0), box(0, width, 12, 9)];
    const { ai, walker } = town({ walls, tickRate: 30, radius: 0.5 });
    const ends = Array.from({ length: 24 }, (_, n) => [at(-3 - (n >> 2), n % 4), at(15 + (n >> 2), n % 4)]).map(
      (pair, n) => (n % 2 ? pair : pair.reverse()),
    );
    const walkers = ends.map(([from, to]) => walker({ ...from }, (legs) => legs.moveTo(to), { speed: 3 }));
    for (let tick = 0; tick < 600; tick++) {
      ai.step();
      expect(walkers.filter(({ position: { x, y } }) => x > 0 && x < 12 && (y < 0.499 || y > width - 0.499))).toEqual(
        [],
      );
    }
    expect(walkers.map(({ position }) => position)).toEqual(ends.map(([, to]) => to));
  });
});

describe("the game's own movement", () => {
  function driven(run) {
    const scene = town();
    const [log, errands] = [[], []];
    const brain = scene.drive(run, {
      go: ({ x }, errand) => (log.push(`go ${x}`), errands.push(errand)),
      stop: () => log.push("stop"),
      face: ({ x }) => log.push(`face ${x}`),
    });
    return { ...scene, brain, log, errands };
  }

  it("goes, stops for a reaction, goes on, and ignores a report on an old errand", () => {
    const { ai, brain, log, errands, errors } = driven((legs) => sequence(legs.moveTo(at(1)), legs.moveTo(at(2))));
    brain.signal(hit);
    errands[0].failed();
    ai.step(3);
    errands[1].arrived();
    ai.step();
    ai.load(ai.save());
    errands[3].failed("the bridge is out.");
    ai.step();
    expect([log, errors.map(({ name, message }) => `${name}: ${message}`)]).toEqual([
      ["go 1", "stop", "go 1", "go 2", "stop", "go 2"],
      ['Unreachable: Brain "walker-1": the bridge is out.'],
    ]);
  });

  it("shares its speed with the legs, if it has one", () => {
    const { drive } = town();
    const driver = { speed: 2, go() {}, stop() {} };
    const legsOf = (given) => {
      let found;
      drive((legs) => void (found = legs), given);
      return found;
    };
    const legs = legsOf(driver);
    legs.speed *= 3;
    expect([legs.speed, driver.speed]).toEqual([6, 6]);
    expect(() => (legs.speed = -1)).toThrow("speed is -1, but must be a number, 0 or more");
    expect(() => legsOf({ ...driver, speed: "fast" })).toThrow(`the driver's speed is "fast"`);

    const unknowing = legsOf({ ...driver, speed: undefined });
    expect(unknowing.speed).toBeUndefined();
    expect(() => (unknowing.speed = 1)).toThrow("their driver has none");
  });

  it("is told of a followed point only when that moves, and of a watched one on each tick", () => {
    const prey = at(1);
    const { ai, log, errands } = driven((legs) =>
      race(
        legs.follow(() => prey),
        sequence(
          sleep(300),
          legs.watch(() => prey),
        ),
        sleep(400),
      ),
    );
    ai.step();
    errands[0].arrived();
    ai.step();
    prey.x = 2;
    ai.step(5);
    expect(log).toEqual(["go 1", "go 2", "face 2", "stop"]);
  });

  it("is superseded by a newer walk, and can arrive at once", () => {
    expect(driven((legs) => race(legs.moveTo(at(1)), legs.moveTo(at(2)))).errors).toEqual([expect.any(Superseded)]);
    const { ai, drive } = town();
    let trips = 0;
    drive((legs) => repeat(legs.moveTo(at(1))), {
      go: (_, errand) => (trips++, errand.arrived()),
      stop: expect.unreachable,
    });
    ai.step(2);
    expect(trips).toBe(3);
    expect(() => drive(() => {}, { go() {} })).toThrow("the driver's stop is missing");
  });
});
