import { createRuntime, defineBrain, sleep, trigger } from "@watchword/core";
import { createMovement, createTileMap, distance } from "../index.ts";
import { at, box } from "../movement/town.fixture.ts";

export { at, box };
export const [hit, dismissed] = [trigger("hit"), trigger("dismissed")];

export const room = (x0, y0, x1, y1) => [
  ...[box(x0 - 1, y0 - 1, x1 + 1, y0), box(x0 - 1, y1, x1 + 1, y1 + 1)],
  ...[box(x0 - 1, y0, x0, y1), box(x1, y0, x1 + 1, y1)],
];
/** A corridor along x, from -3 to its end at 12. */
export const deadEnd = [box(-3, 1, 12, 2), box(-3, -2, 12, -1), box(12, -2, 13, 2)];
/** A wall at x 10 to 11, with room for one walker at y 0. */
export const doorway = [box(10, -20, 11, -0.6), box(10, 0.6, 11, 20)];
/** Rooms of 7 × 7 tiles, with doors and patches of mud. */
export function dungeon() {
  const tile = (x, y) =>
    (x % 8 === 7 && y % 8 !== 2) || (y % 8 === 7 && x % 8 !== 3) ? "#" : (x * 7 + y * 3) % 23 === 0 ? "~" : ".";
  const rows = Array.from({ length: 23 }, (_, y) => Array.from({ length: 23 }, (_, x) => tile(x, y)).join(""));
  return createTileMap(rows, { tiles: { "#": { solid: true }, "~": { cost: 3, speed: 0.5 } } });
}

export const block = (count, x, y, columns = 5) =>
  Array.from({ length: count }, (_, index) => at(x + 1.2 * (index % columns), y + 1.2 * Math.floor(index / columns)));

/** The least distance between two walkers. */
export const closest = (walkers) =>
  Math.min(...walkers.flatMap((a, index) => walkers.slice(0, index).map((b) => distance(a.position, b.position))));

/** Runs its host's wait. A hit holds it up for half a second. */
export const steerer = defineBrain({
  name: "steerer",
  triggers: { hit, dismissed },
  initial: "steer",
  reactions: { hit: () => sleep(500) },
  states: {
    steer: { run: ({ host }) => host.run(host.legs), on: { dismissed: "done" }, done: "done", failed: "failed" },
    done: {},
    failed: {},
  },
});

/** Walkers of radius 0.4 and speed 3, at 20 ticks a second. */
export function arena({ seed, onError, ...options } = {}) {
  const fail = (error) => {
    throw error;
  };
  const ai = createRuntime({ tickRate: 20, seed, onError: onError ?? fail });
  const movement = createMovement(ai, { radius: 0.4, ...options });
  function walker(start, run, figures) {
    const pose = { position: { ...start }, facing: at(1) };
    const host = (brain) => ({ run, legs: movement.add(brain, { pose, speed: 3, ...figures }) });
    return { brain: ai.spawn(steerer, { host }), pose, position: pose.position };
  }
  /** Runs for some seconds, and returns what `each` gives after each tick. */
  const play = (seconds, each = () => {}) => Array.from({ length: 20 * seconds }, () => (ai.step(), each()));
  /** How far some walkers go in all, in some seconds. */
  function travel(seconds, ...walkers) {
    const [where, lengths] = [() => walkers.map(({ position }) => ({ ...position })), []];
    let before = where();
    play(seconds, () => {
      walkers.forEach(({ position }, index) => lengths.push(distance(position, before[index])));
      before = where();
    });
    return lengths.reduce((sum, length) => sum + length);
  }
  return { ai, movement, walker, play, travel };
}
