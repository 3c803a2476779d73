import fc from "fast-check";
import { expect, it } from "vitest";
import { compareSaves, createRuntime, freeze, record, replay } from "watchword";
import { drone, droneHost, guard, guardHost, sentry, sentryHost } from "watchword/guard";
import { createPerception } from "watchword/perception";
import { createMovement } from "watchword/space";
import { entrySampler, IS_LONG, settings } from "./effort.ts";
import { arbitraries, at, DECIDING, definitionOf, DIRECTING, PLAIN, STUNNING, yard } from "./random-brains.ts";

const someOf = entrySampler(12);

/**
 * Plays a scene, and then the rest of it from each tick's save in a fresh runtime, and once as a replay. Every save and
 * every event must be the same.
 */
function expectExact(build, ticks) {
  function play(scene, saves) {
    const events = [];
    scene.ai.events$.subscribe((event) => events.push({ ...event, error: event.error?.message }));
    while (scene.ai.tick < ticks) {
      scene.beforeTick(scene.ai.tick + 1);
      events.push(`before ${scene.ai.tick + 1}`);
      scene.ai.step();
      events.push(`after ${scene.ai.tick}`);
      saves?.push(scene.ai.save());
    }
    return events;
  }

  const first = build();
  first.populate();
  const saves = [first.ai.save()];
  const recorder = record(first.ai);
  const events = play(first, saves);
  for (const [tick, saved] of someOf(saves)) {
    const scene = build();
    scene.ai.load(JSON.parse(JSON.stringify(saved)), { spawn: scene.spawn });
    expect(compareSaves(saved, scene.ai.save())).toBeUndefined();
    expect(JSON.stringify(play(scene))).toBe(JSON.stringify(events.slice(events.indexOf(`after ${tick}`) + 1)));
    expect(compareSaves(saves.at(-1), scene.ai.save())).toBeUndefined();
  }
  const scene = build();
  expect(replay(scene.ai, JSON.stringify(recorder.stop()), { spawn: scene.spawn }).play()).toBeUndefined();
  expect(JSON.stringify(scene.ai.save())).toBe(JSON.stringify(saves.at(-1)));
  return JSON.stringify(saves);
}

it.each([PLAIN, DECIDING, STUNNING, DIRECTING])(
  "gives random $name the same future from a save on any tick",
  (kinds) => {
    // A shared cooldown stays with its runtime, so the tests of parcels have none.
    const { plan, script } = arbitraries({ ...kinds, wrappers: [...kinds.wrappers, "shared"] });
    const corners = Object.fromEntries(kinds.corners.map((corner) => [corner, 0]));
    fc.assert(
      fc.property(plan, script, (plan, script) => {
        const definition = definitionOf(plan);
        const saves = expectExact(() => {
          const { ai, host } = yard();
          return {
            ai,
            spawn: () => ({ definition, host }),
            populate: () => ["x", "y"].forEach((id) => ai.spawn(definition, { id, host })),
            beforeTick(tick) {
              if (kinds.leaves && tick === 6) freeze(ai.get("x"), 500);
              if (kinds.leaves && tick === 3) ai.get("y").timeScale = 0.7;
              script[tick - 1].forEach(([id, name]) => ai.get(id).signal(name, tick));
            },
          };
        }, script.length);
        for (const corner in corners) corners[corner] += saves.includes(corner);
      }),
      settings(kinds.leaves ? 100 : 200, 25),
    );
    if (!IS_LONG) return;
    for (const [corner, runs] of Object.entries(corners)) expect(runs, `runs with ${corner}`).toBeGreaterThan(4);
  },
);

it.each([
  [guard, guardHost],
  [sentry, sentryHost],
  [drone, droneHost],
])("gives $name the same future from a save on any tick", (definition, hostOf) => {
  const coordinate = fc.integer({ min: -8, max: 8 });
  const visit = fc.record({
    ticks: fc.constantFrom(1, 2, 6, 14),
    x: coordinate,
    y: fc.oneof(coordinate, fc.constant(99)),
    damage: fc.constantFrom(0, 0, 0, 45),
  });
  const moods = new Set();
  fc.assert(
    fc.property(fc.array(visit, { minLength: 8, maxLength: 10 }), (visits) => {
      const script = visits.flatMap((visit) =>
        Array.from({ length: visit.ticks }, (_, n) => ({ ...visit, damage: n === 0 && visit.damage })),
      );
      const saves = expectExact(() => {
        const ai = createRuntime({ tickRate: 10 });
        const walls = [{ min: at(3, 2), max: at(4, 5) }];
        const world = {
          ai,
          movement: createMovement(ai, { walls }),
          perception: createPerception(ai, { walls, interval: 200 }),
        };
        const thief = { position: at(99) };
        world.perception.addTarget({ id: "thief", pose: thief });
        const spawn = ({ id }) => ({
          definition,
          host: hostOf(world, {
            pose: { position: at(0, id.length), facing: at(1) },
            route: [at(2), at(-3, 1)],
            speed: 4,
            memory: 700,
            say() {},
          }),
        });
        return {
          ai,
          spawn,
          populate: () => ["a", "bb"].forEach((id) => ai.spawn(definition, { id, host: spawn({ id }).host })),
          beforeTick(tick) {
            const { x, y, damage } = script[tick - 1];
            thief.position = at(x, y);
            if (damage) ai.get("a").signal("damaged", damage);
          },
        };
      }, script.length);
      for (const [, mood] of saves.matchAll(/"mood":"(\w+)"/g)) moods.add(mood);
    }),
    settings(12, 6),
  );
  expect([...moods].sort()).toEqual(Object.keys(definition.states).sort());
});
