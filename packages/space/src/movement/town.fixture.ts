import { createRuntime, defineBrain, sleep, trigger } from "@watchword/core";
import { createMovement } from "../index.ts";

export const at = (x, y = 0) => ({ x, y });
export const box = (x0, y0, x1, y1, rest) => ({ min: at(x0, y0), max: at(x1, y1), ...rest });
export const hit = trigger("hit");

/** `walker` spawns a brain whose body is `run(legs)`, and which notes the tick on which that ends. */
export function town({ tickRate = 10, ...options } = {}) {
  const errors = [];
  const ai = createRuntime({ tickRate, onError: (error) => errors.push(error) });
  const movement = createMovement(ai, options);
  const spawn = (run, host) =>
    ai.spawn(
      defineBrain({
        name: "walker",
        triggers: { hit },
        blackboard: () => ({ arrivals: [] }),
        initial: "walk",
        states: {
          walk: { run: ({ host }) => run(host), done: { do: ({ blackboard }) => blackboard.arrivals.push(ai.tick) } },
        },
        reactions: { hit: () => sleep(300) },
      }),
      { host },
    );
  function walker(position, run, build = {}) {
    const pose = { position, facing: { ...position, ...at(1), ...(position.z !== undefined && { z: 0 }) } };
    const brain = spawn(run, (brain) => movement.add(brain, { pose, speed: 10, ...build }));
    return { brain, ...pose, arrivals: brain.blackboard.arrivals };
  }
  return {
    ai,
    errors,
    movement,
    spawn,
    walker,
    drive: (run, driver) => spawn(run, (brain) => movement.drive(brain, driver)),
  };
}
