import fc from "fast-check";
import { expect, it } from "vitest";
import { adopt, createRuntime, release } from "watchword";
import { createSquad, drone, droneHost, stealthGuard, stealthGuardHost } from "watchword/guard";
import { createPerception } from "watchword/perception";
import { createMovement } from "watchword/space";
import { settings } from "./effort.ts";
import { arbitraries, at, DECIDING, definitionOf, PLAIN, STUNNING, yard } from "./random-brains.ts";

/**
 * Plays the brain "x" through a script, and gives its story. Before each step for which `moves` has a tick, the brain is
 * handed to a new runtime whose clock stands on that tick. `build(start)` makes one in which the story began on `start`.
 */
function play(build, steps, moves = []) {
  const story = [];
  function open(tick, step) {
    const scene = build(tick - step);
    scene.ai.step(tick);
    scene.ai.events$.subscribe(
      ({ type, to, reason, trigger }) => type === "load" || story.push([type, to, reason, trigger]),
    );
    return scene;
  }
  let scene = open(0, 0);
  let brain = scene.ai.spawn(scene.definition, { id: "x", host: scene.host });
  for (let step = 0; step < steps; step++) {
    if (moves[step] !== undefined) {
      const text = JSON.stringify(release(brain));
      scene = open(moves[step], step);
      brain = adopt(scene.ai, text, { spawn: () => scene });
    }
    scene.beforeStep(step, brain);
    scene.ai.step();
    story.push(JSON.stringify([step, brain.mood, brain.status, brain.host.pose, scene.view(brain)]));
  }
  return story;
}

const movesOver = (length) =>
  fc.array(fc.option(fc.nat(40), { nil: undefined, freq: 2 }), { minLength: length, maxLength: length });

it.each([PLAIN, DECIDING, STUNNING])(
  "gives random $name the same future, wherever and however often they move",
  (kinds) => {
    const { plan, script } = arbitraries(kinds);
    fc.assert(
      fc.property(plan, script, movesOver(16), (plan, script, moves) => {
        const definition = definitionOf(plan);
        const build = (start) => ({
          ...yard(start),
          definition,
          beforeStep: (step, brain) => script[step].forEach(([, name]) => brain.signal(name, step)),
          view: ({ blackboard }) => blackboard,
        });
        expect(play(build, 16, moves)).toEqual(play(build, 16));
      }),
      settings(50),
    );
  },
);

const quick = { hesitation: 300, lookAround: 400, grace: 400, searchTime: 1200, wariness: 1500, halfAngle: 2 };

it.each([
  [stealthGuard, stealthGuardHost, quick, ["chase", "investigate", "patrol", "return", "search", "suspicious"]],
  [drone, droneHost, { searchTime: 900 }, ["patrol", "searching", "tracking"]],
])("gives $name the same future, with all that it remembers", (definition, hostOf, figures, allMoods) => {
  const coordinate = fc.integer({ min: -6, max: 6 });
  const visit = fc.record({
    ticks: fc.constantFrom(2, 8, 20),
    x: coordinate,
    y: fc.oneof(coordinate, fc.constant(99)),
    noise: fc.boolean(),
  });
  const moods = new Set();
  fc.assert(
    fc.property(fc.array(visit, { minLength: 6, maxLength: 6 }), movesOver(120), (visits, moves) => {
      const script = visits.flatMap((visit) =>
        Array.from({ length: visit.ticks }, (_, n) => ({ ...visit, noise: n === 0 && visit.noise })),
      );
      function build(start) {
        const ai = createRuntime({ tickRate: 10 });
        const walls = [{ min: at(3, 2), max: at(4, 5) }];
        const perception = createPerception(ai, { walls, interval: 300 });
        const squad = createSquad(ai, { walls, bounds: { min: at(-8, -8), max: at(8, 8) } });
        const world = { ai, perception, squad, movement: createMovement(ai, { walls }) };
        const thief = { position: at(99) };
        perception.addTarget({ id: "thief", pose: thief });
        const pose = { position: at(0), facing: at(1) };
        const since = (time) => time - 100 * start;
        return {
          ai,
          definition,
          host: hostOf(world, { pose, route: [at(2), at(-3, 1)], say() {}, ...figures }),
          beforeStep(step) {
            const { x, y, noise } = script[step];
            thief.position = at(x, y);
            if (noise) perception.noise({ source: "coin", position: at(x, 1) });
          },
          view({ mood, blackboard, host: { senses } }) {
            moods.add(mood);
            return [
              Object.entries(blackboard).map(([key, value]) =>
                definition.timestamps.includes(key) ? since(value) : value,
              ),
              senses.known().map((percept) => ({ ...percept, time: since(percept.time), tick: undefined })),
              definition === stealthGuard && [senses.suspicion("thief"), squad.likelihood()],
            ];
          },
        };
      }
      expect(play(build, script.length, moves)).toEqual(play(build, script.length));
    }),
    settings(6, 6),
  );
  expect([...moods].sort()).toEqual(allMoods);
});
