import { freeze, sequence } from "@watchword/core";
import { describe, expect, it } from "vitest";
import { at, box, leastGap, stage } from "../crowd/scene.fixture.ts";
import { distance, shove } from "../index.ts";

/** The walker's velocity in each tick until its walk has ended. */
function velocities({ ai, walkers: [{ brain, position }] }) {
  const all = [];
  while (brain.mood === "going") {
    const last = { ...position };
    ai.step();
    all.push(at((position.x - last.x) * 60, (position.y - last.y) * 60));
  }
  return all;
}

describe.each([0, 0.4])("with a radius of %s", (radius) => {
  it("gathers speed, turns and brakes within its acceleration, and ends on its point", () => {
    const run = (legs) => sequence(legs.moveTo(at(10)), legs.moveTo(at(10, 6)));
    const scene = stage({ agents: [{ from: at(0), run, radius, acceleration: 6 }] });
    const all = velocities(scene);
    expect([all[14].x, all[60].x]).toEqual([expect.closeTo(1.5), expect.closeTo(3)]);
    const changes = all.map((velocity, tick) => 60 * distance(velocity, all[tick - 1] ?? at(0)));
    expect(changes.filter((change) => change > 6.01).length).toBeLessThan(4);
    expect(distance(all.at(-1), at(0))).toBeLessThan(0.5);
    expect(scene.walkers[0].position).toEqual(at(10, 6));
  });

  it("gets round walls with little acceleration", () => {
    const walls = [box(3, -9, 4, 2), box(6, -2, 7, 9)];
    const scene = stage({ walls, agents: [{ from: at(0), to: at(10), radius, acceleration: 1, speed: 6 }] });
    expect(velocities(scene).length).toBeLessThan(1500);
    expect(scene.walkers[0].position).toEqual(at(10));
  });

  it("is shoved by the offset, fast at first, even while it is frozen", () => {
    const { ai, walkers } = stage({ agents: [{ from: at(0), to: at(0, 9), radius }] });
    const [{ brain, legs, position }] = walkers;
    freeze(brain, "1 second");
    shove(legs, at(1));
    shove(legs, at(2), "0.5 seconds");
    ai.step(15);
    expect(position.x).toBeGreaterThan(2);
    ai.step(30);
    expect(position).toEqual(at(expect.closeTo(3, 9), 0));
    ai.step(300);
    expect(position).toEqual(at(0, 9));
  });

  it("is shoved up to a wall, and not through it", () => {
    const { ai, walkers } = stage({ walls: [box(2, -50, 2.01, 50)], agents: [{ from: at(0), radius }] });
    shove(walkers[0].legs, at(40));
    ai.step(30);
    expect(walkers[0].position.x).toBeLessThanOrEqual(2 - radius + 1e-9);
    expect(walkers[0].position).toEqual(at(expect.closeTo(2 - radius, 1), 0));
  });

  it("is shoved along a wall that it meets at an angle", () => {
    const { ai, walkers } = stage({ walls: [box(2, -50, 3, 50)], agents: [{ from: at(0), radius }] });
    shove(walkers[0].legs, at(3, 1), 0);
    ai.step();
    expect(walkers[0].position).toEqual(at(expect.closeTo(2 - radius, 1), expect.closeTo(1)));
  });
});

it("jostles a solid walker in the way of a shove", () => {
  const { ai, walkers } = stage({ agents: [{ from: at(0) }, { from: at(2) }] });
  shove(walkers[0].legs, at(6));
  for (let tick = 0; tick < 20; tick++, ai.step()) expect(leastGap(walkers)).toBeGreaterThan(0.9);
  expect(walkers[1].position.x).toBeGreaterThan(3.5);
});

it("refuses a shove that makes no sense", () => {
  const { ai, walkers } = stage({ agents: [{ from: at(0) }] });
  expect(() => shove(walkers[0].legs, at(NaN))).toThrow("shove: the offset");
  expect(() => shove(walkers[0].legs, at(1), Infinity)).toThrow("shove: the duration");
  expect(() => shove({ moveTo() {} }, at(1))).toThrow("not from movement.add");
  walkers[0].brain.despawn();
  expect(() => (shove(walkers[0].legs, at(1)), ai.step())).not.toThrow();
});
