import { compareSaves, race, sequence, sleep } from "@watchword/core";
import { describe, expect, it } from "vitest";
import { approach, distance, Superseded, Unreachable } from "../index.ts";
import { at, box, hit, town } from "./town.fixture.ts";

const room = [box(9, -3, 15, -2), box(9, 2, 15, 3), box(14, -2, 15, 2), box(9, -2, 10, 2)];
/** Legs of a game's own, which Watchword knows only by their interface. */
const foreign = (legs, pose) => ({ pose, moveTo: (point) => legs.moveTo(point) });

describe.each([
  ["a walker", (legs) => legs],
  ["other legs with a pose", (legs) => foreign(legs, legs.pose)],
])("approach with %s", (_, dress) => {
  function chase(prey, within, options, start = at(0)) {
    const scene = town(options);
    return { ...scene, ...scene.walker(start, (legs) => approach(dress(legs), () => prey, { within })) };
  }

  it("stops as soon as it is near", () => {
    const { ai, position, arrivals } = chase(at(10), 2.5);
    ai.step(20);
    expect([position, arrivals.length]).toEqual([at(8), 1]);
  });

  it("takes no step if it is near already", () => {
    const { ai, position, arrivals } = chase(at(1), 2);
    ai.step();
    expect([position, arrivals.length]).toEqual([at(0), 1]);
  });

  it("catches a point that moves, round a wall, and does the same after a load on every tick", () => {
    const [plain, loaded] = [false, true].map((loads) => {
      const prey = at(10);
      const { ai, position, brain, errors } = chase(prey, 1, { walls: [box(4, -3, 5, 3)], radius: 0.3 });
      while (brain.blackboard.arrivals.length === 0 && ai.tick < 99) {
        prey.y += 0.4;
        ai.step();
        if (loads) ai.load(JSON.stringify(ai.save()));
      }
      expect([errors, brain.blackboard.arrivals.length, distance(position, prey) <= 1]).toEqual([[], 1, true]);
      return ai.save();
    });
    expect(compareSaves(plain, loaded)).toBeUndefined();
  });

  it("fails when the point goes where no way leads", () => {
    const prey = at(7);
    const { ai, errors } = chase(prey, 1, { walls: room });
    ai.step(2);
    prey.x = 12;
    ai.step(2);
    expect(errors).toEqual([expect.any(Unreachable)]);
  });

  it("stands during a reaction", () => {
    const { ai, brain, position } = chase(at(10), 1);
    brain.signal(hit);
    ai.step(4);
    expect(position).toEqual(at(2));
  });

  it("leaves height out unless both have one, and works with y up", () => {
    const flat = chase({ x: 5, y: 0, z: 50 }, 2);
    const tall = chase({ x: 0, y: 0, z: 5 }, 2, { up: "y" }, { x: 0, y: 0, z: 0 });
    for (const { ai } of [flat, tall]) ai.step(9);
    expect([flat.position, tall.position]).toEqual([at(3), { x: 0, y: 0, z: 3 }]);
  });
});

describe("approach", () => {
  it("ends in the move phase that brings it near, and reads a vector that moves in place", () => {
    const { ai, walker } = town();
    const prey = at(10);
    const { arrivals } = walker(at(0), (legs) => approach(legs, prey, { within: 1 }));
    ai.step();
    prey.x = 4;
    ai.step(9);
    expect(arrivals).toEqual([3]);
  });

  it("needs only a way to within reach, and ends beside a wall that the point hugs", () => {
    const { ai, walker, errors } = town({ walls: room });
    const archer = walker(at(0), (legs) => approach(legs, at(11), { within: 4 }));
    const giant = walker(at(20), (legs) => approach(legs, at(15.1), { within: 0.1 }), { radius: 1 });
    ai.step(20);
    expect([errors, archer.arrivals, giant.arrivals, giant.position.x]).toEqual([[], [7], [4], expect.closeTo(16)]);
  });

  it("is superseded by a newer walk", () => {
    const { ai, walker, errors } = town();
    walker(at(0), (legs) => race(approach(legs, at(9)), sequence(sleep(100), legs.moveTo(at(1)))));
    ai.step();
    expect(errors).toEqual([expect.any(Superseded)]);
  });

  it("walks all the way with legs that have no pose, and again if the point has left", () => {
    const { ai, walker } = town();
    const prey = at(4);
    const { position, arrivals } = walker(at(0), (legs) => approach(foreign(legs), prey, { within: 1 }));
    ai.step(2);
    prey.x = 7;
    ai.step(9);
    expect([position, arrivals]).toEqual([at(7), [7]]);
  });

  it("names a bad argument", () => {
    const legs = foreign();
    expect(() => approach(undefined, at(0))).toThrow("approach: the legs is missing");
    expect(() => approach(legs, { position: at(0) })).toThrow("approach: the point");
    expect(() => approach(legs, at(0), { within: -1 })).toThrow("approach: within is -1");
    expect(() => approach(legs, at(0), { range: 1 })).toThrow('"range"');
  });
});

describe("approach with driven legs", () => {
  function driven(pose) {
    const scene = town();
    const [prey, log, errands] = [at(10), [], []];
    const go = ({ x }, errand) => (log.push(`go ${x} within ${errand.within}`), errands.push(errand));
    const brain = scene.drive((legs) => approach(legs, prey, { within: 2 }), {
      pose,
      go,
      stop: () => log.push("stop"),
    });
    return { ...scene, prey, log, errands, arrivals: brain.blackboard.arrivals };
  }

  it("stops a driver that has a pose once it is near", () => {
    const pose = { position: at(0), facing: at(1) };
    const { ai, log, arrivals } = driven(pose);
    ai.step(2);
    pose.position.x = 8;
    ai.step(2);
    expect([log, arrivals]).toEqual([["go 10 within 2", "stop"], [3]]);
  });

  it("ends when the latest errand has arrived", () => {
    const { ai, prey, errands, arrivals } = driven();
    ai.step();
    prey.x = 20;
    ai.step();
    for (const errand of errands) {
      errand.arrived();
      ai.step();
    }
    expect(arrivals).toEqual([4]);
  });

  it("fails when the driver finds no way", () => {
    const { ai, errands, errors } = driven();
    ai.step();
    errands[0].failed();
    ai.step();
    expect([errands[0].nearest, errors]).toEqual([false, [expect.any(Unreachable)]]);
  });
});
