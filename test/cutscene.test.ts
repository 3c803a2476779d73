import { expect, it } from "vitest";
import {
  all,
  createRuntime,
  defineBrain,
  direct,
  hostOf,
  Interrupted,
  repeat,
  sleep,
  trigger,
  type Brain,
} from "watchword";
import { createMovement } from "watchword/space";
import { checkSaves } from "watchword/testing";

const villager = defineBrain({
  name: "villager",
  initial: "stroll",
  states: { stroll: { run: ({ host: { legs } }) => repeat(legs.moveTo({ x: 0, y: 4 }), legs.moveTo({ x: 0, y: 0 })) } },
});

function* orSkip(wait) {
  try {
    yield* wait;
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
  }
}

const cutscene = defineBrain({
  name: "cutscene",
  exact: true,
  triggers: { skipped: trigger("skipped") },
  host: hostOf<{ cast(): Brain[] }>(),
  initial: "play",
  states: {
    play: {
      *run({ host }) {
        const cast = [...host.cast()];
        yield* all(
          ...cast.map((actor, x) => () => orSkip(direct(actor, ({ host }) => host.legs.moveTo({ x: x + 2, y: 0 })))),
        );
        for (const actor of cast) {
          yield* orSkip(
            direct(actor, function* (npc) {
              const { voice } = npc.host;
              try {
                for (const word of ["one", "two"]) {
                  voice.say(`${npc.id}: ${word}`);
                  yield* sleep(300);
                }
              } finally {
                voice.say(`${npc.id} bows`);
              }
            }),
          );
        }
      },
      on: { skipped: "over" },
      done: "over",
    },
    over: { final: true },
  },
});

class Voice {
  constructor(readonly say) {}
}

/** The actors are not exact, and one of them is spawned after the director. */
function village(script) {
  const log = [];
  const ai = createRuntime({ tickRate: 10, onError: (error) => log.push(error), onWarning: (what) => log.push(what) });
  const movement = createMovement(ai);
  const actorHost = (brain) => ({
    legs: movement.add(brain, { pose: { position: { x: 0, y: 0 }, facing: { x: 1, y: 0 } }, speed: 5 }),
    voice: new Voice((line) => void log.push(`${ai.tick} ${line}`)),
  });
  const spawn = ({ id }) =>
    id === "scene"
      ? { definition: cutscene, host: { cast: () => ["ada", "bo", "cy"].map((id) => ai.get(id)) } }
      : { definition: villager, host: actorHost };
  const add = (id) => ai.spawn(spawn({ id }).definition, { id, host: spawn({ id }).host });
  const beforeTick = (tick) => script[tick]?.(ai);
  return {
    ai,
    log,
    spawn,
    beforeTick,
    populate: () => ["ada", "bo", "cy", "scene"].forEach(add),
    playTo(tick) {
      while (ai.tick < tick) {
        beforeTick(ai.tick + 1);
        ai.step();
      }
    },
  };
}

const DEATH = { 10: (ai) => ai.get("bo")?.despawn() };
const SKIP = { 13: (ai) => ai.get("scene").signal("skipped") };

it.each([
  [
    "the death of an actor",
    DEATH,
    ["8 ada: one", "11 ada: two", "14 ada bows", "14 cy: one", "17 cy: two", "20 cy bows"],
  ],
  ["a skip", SKIP, ["8 ada: one", "11 ada: two", "12 ada bows"]],
])("plays through %s, the same from a save on any tick, in a new runtime or in place", (_, script, lines) => {
  const first = village(script);
  first.populate();
  const saves = Array.from({ length: 25 }, (_, tick) => (first.playTo(tick), JSON.stringify(first.ai.save())));
  expect([first.log, first.ai.get("scene").mood]).toEqual([lines, "over"]);

  for (const [tick, saved] of saves.entries()) {
    const inPlace = village(script);
    inPlace.populate();
    inPlace.playTo(Math.min(tick + 3, 24));
    for (const scene of [village(script), inPlace]) {
      scene.log.length = 0;
      scene.ai.load(saved, { spawn: scene.spawn });
      scene.playTo(24);
      // A despawn or a skip comes before the step, and so after the save of the tick that its lines have.
      const after = (line) => parseInt(line) > tick || (line === "12 ada bows" && tick === 12);
      expect(scene.log, `from tick ${tick}`).toEqual(lines.filter(after));
      expect(JSON.stringify(scene.ai.save())).toBe(saves.at(-1));
    }
  }
});

it("passes checkSaves", () => {
  const build = () => {
    const scene = village(DEATH);
    scene.populate();
    return { ai: scene.ai, spawn: scene.spawn, beforeTick: scene.beforeTick };
  };
  expect(() => checkSaves(build, { duration: 2400 })).not.toThrow();
});
