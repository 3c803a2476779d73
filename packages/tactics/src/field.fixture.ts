import { createRuntime, defineBrain, sleep, trigger } from "@watchword/core";
import { createMovement, createWalls } from "@watchword/space";
import { createSmartObjects, createTactics } from "./index.ts";

export const at = (x, y = 0) => ({ x, y });
export const box = (left, top, right, bottom, traits) => ({ min: at(left, top), max: at(right, bottom), ...traits });
/** Four walls round a square of side 2, with no way in. */
export const cell = (x, y) => [
  ...[box(x - 1.2, y - 1.2, x + 1.2, y - 1), box(x - 1.2, y + 1, x + 1.2, y + 1.2)],
  ...[box(x - 1.2, y - 1, x - 1, y + 1), box(x + 1, y - 1, x + 1.2, y + 1)],
];
export const [hit, dismissed] = [trigger("hit"), trigger("dismissed")];

/** Runs its host's wait, and keeps how that ended. A hit holds it up for half a second. */
export const asker = defineBrain({
  name: "asker",
  exact: true,
  triggers: { hit, dismissed },
  initial: "busy",
  reactions: { hit: () => sleep(500) },
  states: {
    busy: {
      run: ({ host, blackboard }) => host.run(host.legs, blackboard),
      on: { dismissed: "done" },
      done: { do: ({ blackboard }, value) => (blackboard.value = value), to: "done" },
      failed: { do: ({ blackboard }, error) => (blackboard.error = `${error.name}: ${error.message}`), to: "failed" },
    },
    done: {},
    failed: {},
  },
});

/** Walkers of radius 0.4 and speed 4, at 10 ticks a second. */
export function field({ walls: list = [], seed, budget, kinds, up, solid } = {}) {
  const [errors, warnings] = [[], []];
  const onWarning = ({ message }) => warnings.push(message);
  const ai = createRuntime({ tickRate: 10, seed, onError: (error) => errors.push(error.message), onWarning });
  const walls = Array.isArray(list) ? createWalls(list, { up }) : list;
  const movement = createMovement(ai, { walls, radius: 0.4, solid });
  const tactics = createTactics(ai, { budget });
  const objects = createSmartObjects(ai, { kinds });
  const hostOf = (start, run) => (brain) => ({
    run,
    legs: movement.add(brain, {
      pose: { position: { ...start }, facing: up ? { x: 1, y: 0, z: 0 } : at(1) },
      speed: 4,
    }),
  });
  const spawn = (id, start, run) => ai.spawn(asker, { id, host: hostOf(start, run) });
  /** Runs a wait to its end, and returns its value or its error's text. */
  function answer(run, start = at(0)) {
    const brain = spawn(undefined, start, run);
    for (let tick = 0; tick < 5000 && brain.mood === "busy" && brain.status === "running"; tick++) ai.step();
    brain.despawn();
    return brain.blackboard.error ?? brain.blackboard.value;
  }
  return { ai, walls, movement, tactics, objects, errors, warnings, hostOf, spawn, answer };
}

export const positionOf = (brain) => brain.host.legs.pose.position;
