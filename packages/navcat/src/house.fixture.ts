import { createRuntime, defineBrain, forever, sleep, trigger } from "@watchword/core";
import { addOffMeshConnection, OffMeshConnectionDirection } from "navcat";
import { bakeNavMesh, createNavMovement } from "./index.ts";

export const UPSTAIRS = 3;
export const at = (x, y, z) => ({ x, y, z });
export const poke = trigger("poke");

/** A floor from z0 at height `near` to z1 at height `far`. */
const slab = (x0, x1, z0, z1, near, far = near) => [x0, near, z0, x0, far, z1, x1, far, z1, x1, near, z0];

export function bake(...slabs) {
  const indices = slabs.flatMap((_, index) => [0, 1, 2, 0, 2, 3].map((corner) => 4 * index + corner));
  return bakeNavMesh({ positions: slabs.flat(), indices });
}

/** A yard of 20 × 20 with a pit at x 8 to 9 and z 8 to 18, a gallery over z 0 to 5, a ramp up to that at x 17 to 20, and an island. */
const HOUSE = [
  ...[slab(0, 8, 0, 20, 0), slab(8, 9, 0, 8, 0), slab(8, 9, 18, 20, 0), slab(9, 20, 0, 20, 0)],
  ...[slab(0, 20, 0, 5, UPSTAIRS), slab(17, 20, 5, 13, UPSTAIRS, 0), slab(23, 28, 0, 20, 0)],
];
let baked;
export const houseMesh = () => structuredClone((baked ??= bake(...HOUSE)));

export function addLink(navMesh, start, end, { area = 7, oneWay = false } = {}) {
  const direction = oneWay ? OffMeshConnectionDirection.START_TO_END : OffMeshConnectionDirection.BIDIRECTIONAL;
  return addOffMeshConnection(navMesh, { start, end, radius: 0.5, direction, flags: 1, area });
}

/** Runs its host's walk. A poke holds it up for half a second. */
export const errand = defineBrain({
  name: "errand",
  triggers: { poke },
  blackboard: () => ({}),
  initial: "walk",
  reactions: { poke: () => sleep(500) },
  states: {
    walk: { run: ({ host }) => host.walk(host.legs), done: "there", failed: "stuck" },
    there: {},
    stuck: {},
  },
});

export function house({ navMesh = houseMesh(), ...options } = {}, create = createNavMovement) {
  const errors = [];
  const ai = createRuntime({ tickRate: 20, onError: (error) => errors.push(error) });
  const movement = create(ai, { navMesh, ...options });
  const hostOf =
    (from, walk = () => forever, figures = {}) =>
    (brain) => {
      const pose = { position: { ...from }, facing: at(1, 0, 0) };
      return { legs: movement.add(brain, { pose, speed: 4, ...figures }), walk };
    };
  function walker(from, walk, figures) {
    const brain = ai.spawn(errand, { host: hostOf(from, walk, figures) });
    const { legs } = brain.host;
    return { brain, legs, position: legs.pose.position, facing: legs.pose.facing };
  }
  /** Steps until `done`, for a minute at most, and returns the ticks that took. */
  function run(done, each = () => {}) {
    const start = ai.tick;
    while (!done()) {
      if (ai.tick - start > 1200) throw new Error("It never happened.");
      ai.step();
      each();
    }
    return ai.tick - start;
  }
  return { ai, navMesh, movement, errors, walker, hostOf, run };
}

export const to = (point, options) => (legs) => legs.moveTo(point, options);
export const ended =
  ({ brain }) =>
  () =>
    brain.mood !== "walk";
