import { createRuntime, defineBrain } from "@watchword/core";
import { createPerception } from "@watchword/perception";
import { createMovement, distance } from "@watchword/space";
import { describe, expect, it } from "vitest";
import { spawnDrone, spawnGuard, spawnLookout, spawnSentry, spawnStealthGuard } from "../index.ts";
import { at } from "./courtyard.fixture.ts";

const statue = defineBrain({ name: "statue", initial: "stand", states: { stand: {} } });
const SPAWNS = { spawnGuard, spawnSentry, spawnDrone, spawnLookout, spawnStealthGuard };

/** A solid brain at the origin that looks along x. */
function yard(spawn, options, walls) {
  const ai = createRuntime({
    tickRate: 20,
    onError(error) {
      throw error;
    },
  });
  const world = { ai, movement: createMovement(ai, { walls }), perception: createPerception(ai, { walls }) };
  const said = [];
  const pose = { position: at(0), facing: at(1) };
  const brain = spawn(world, { pose, radius: 0.45, solid: true, say: (line) => said.push(line), ...options });
  function stand(id, position, mass) {
    const pose = { position, facing: at(1) };
    const host = (brain) => ({ legs: world.movement.add(brain, { pose, speed: 0, radius: 0.45, solid: true, mass }) });
    return ai.spawn(statue, { id, host });
  }
  function addThief(position) {
    stand("thief", position);
    world.perception.addTarget({ id: "thief", pose: { position } });
    return position;
  }
  return { ai, brain, position: pose.position, said, stand, addThief };
}

describe.each(Object.entries(SPAWNS))("a solid brain from %s", (name, spawn) => {
  it("catches up with a solid thief, and neither overlaps nor pushes it", () => {
    const { ai, brain, position, addThief } = yard(spawn);
    const thief = addThief(at(5));
    ai.advance("8 seconds");
    expect(brain.mood).toBe({ spawnSentry: "attack", spawnDrone: "tracking", spawnLookout: "duty" }[name] ?? "chase");
    expect(distance(position, thief)).toBeGreaterThan(0.89);
    expect(distance(position, thief)).toBeLessThan(name === "spawnSentry" ? 1.5 : 1);
    expect(thief).toEqual(at(5));
  });

  it("says once that its corridor is jammed, and walks on when that clears", () => {
    const walls = [-1.6, 0.6].map((y) => ({ min: at(-50, y), max: at(50, y + 1) }));
    const { ai, position, said, stand } = yard(spawn, { route: [at(8)] }, walls);
    const plug = stand("plug", at(4), Infinity);
    ai.advance("30 seconds");
    expect([position.x < 4, said.length]).toEqual([true, 1]);
    plug.despawn();
    ai.advance("8 seconds");
    expect(position).toEqual(at(8));
  });
});

it.each([0, 1.5])(
  "has a stealth guard strike a solid thief who walks off at %d, though it cannot close in",
  (speed) => {
    let strikes = 0;
    const { ai, addThief } = yard(spawnStealthGuard, { onStrike: () => strikes++, windUp: 0 });
    const thief = addThief(at(3));
    for (let tick = 0; tick < 200; tick++) {
      if (tick > 40) thief.x += speed / 20;
      ai.step();
    }
    expect(strikes).toBeGreaterThan(3);
  },
);

it("gives a brain's mass to its legs", () => {
  const nudge = (mass) => {
    const { ai, position, stand } = yard(spawnGuard, { mass });
    stand("other", at(0.5));
    ai.advance("1 second");
    return position.x;
  };
  expect([nudge(1), nudge(Infinity)]).toEqual([expect.closeTo(-0.2), 0]);
});
