// A yard with everything that reads poses, and the ways in which a game can spoil them.
import { createRuntime, defineBrain, race } from "watchword";
import * as ready from "watchword/guard";
import { createPerception } from "watchword/perception";
import { createMovement } from "watchword/space";

export const at = (x, y = 0) => ({ x, y });
export const poseAt = (x, y = 0) => ({ position: at(x, y), facing: at(1) });

function destroyed() {
  throw new TypeError("The sprite has no body.");
}

const define = (object, key, descriptor) => Reflect.defineProperty(object, key, { configurable: true, ...descriptor });

/** Each makes one of a pose's vectors, given by its key, unfit to be read. */
export const UNREADABLE = {
  NaN: (pose, key) => (pose[key].x = NaN),
  Infinity: (pose, key) => (pose[key].x = Infinity),
  "-Infinity": (pose, key) => (pose[key].y = -Infinity),
  "a null z": (pose, key) => (pose[key].z = null),
  "a string": (pose, key) => (pose[key].x = "3"),
  "a bigint": (pose, key) => (pose[key].y = 3n),
  "no y": (pose, key) => delete pose[key].y,
  "no vector": (pose, key) => (pose[key] = undefined),
  "a null vector": (pose, key) => (pose[key] = null),
  "a coordinate that throws": (pose, key) => define(pose[key], "x", { get: destroyed, set: destroyed }),
  "a vector that throws": (pose, key) => define(pose, key, { get: destroyed }),
};

/** Each leaves a vector finite, but hard to work with. */
export const AWKWARD = {
  greatest: (pose, key) => (pose[key].x = Number.MAX_VALUE),
  least: (pose, key) => Object.assign(pose[key], at(-Number.MAX_VALUE, -Number.MAX_VALUE)),
  huge: (pose, key) => (pose[key].y = 1e150),
  tiny: (pose, key) => Object.assign(pose[key], at(1e-200)),
  zero: (pose, key) => Object.assign(pose[key], at(0)),
  frozen: (pose, key) => Object.freeze(pose[key]),
  "a setter that throws": (pose, key) => define(pose[key], "y", { get: () => 1, set: destroyed }),
  "a setter that spoils": (pose, key) => {
    let x = 1;
    define(pose[key], "x", { get: () => x, set: () => (x = NaN) });
  },
};

/** Follows and watches the position of its host's `leader`. */
export const follower = defineBrain({
  name: "follower",
  initial: "following",
  states: {
    following: {
      run: ({ host: { legs, leader } }) =>
        race(
          legs.follow(() => leader.position),
          legs.watch(() => leader.position),
        ),
    },
  },
});

const KINDS = ["stealthGuard", "stealthGuard", "guard", "sentry", "drone", "lookout"];
export const BRAINS = [...KINDS.map((kind, index) => `${kind} ${index}`), "walker", "driven"];
export const OWNERS = [...BRAINS, "thief", "camera"];

/** A runtime with a thief and a loose camera. `spawn` is for loads, and `populate` spawns all. */
export function yard() {
  const errors = [];
  const ai = createRuntime({ tickRate: 10, onError: (error) => errors.push(error) });
  const walls = [{ min: at(4, -1), max: at(5, 2) }];
  const movement = createMovement(ai, { walls, radius: 0.3, searchBudget: 10 });
  const perception = createPerception(ai, { walls });
  const world = { ai, movement, perception, squad: ready.createSquad(ai, { walls }) };
  const poses = Object.fromEntries(OWNERS.map((id, index) => [id, poseAt(id === "thief" ? 7 : 0, index / 2 - 1)]));
  const thief = perception.addTarget({ id: "thief", pose: poses.thief, points: [at(0), at(0.2)] });
  perception.addTarget({ id: "guard 2", pose: poses["guard 2"], team: "guards" });
  const farSight = { range: Infinity, halfAngle: Math.PI, offset: at(0.1) };
  const camera = perception.addSensor({ id: "camera", pose: poses.camera, sight: farSight, hearing: { range: 9 } });
  const smell = { name: "smell", sample: ({ near }) => near(Infinity) };

  const followerHost = (id) => (brain) => ({
    leader: poses["guard 2"],
    legs:
      id === "driven"
        ? movement.drive(brain, { go() {}, stop() {}, face() {} })
        : movement.add(brain, { pose: poses[id], speed: 2 }),
    senses: perception.add(brain, {
      pose: poses[id],
      sight: farSight,
      hearing: { range: Infinity },
      senses: [smell],
      suspicion: { rise: id === "driven" ? Infinity : 0 },
    }),
  });
  function spawn({ id }) {
    const [kind, index] = id.split(" ");
    if (index === undefined) return { definition: follower, host: followerHost(id) };
    const post = { id, pose: poses[id], route: [at(8, index - 2), at(0, index - 2)], say() {} };
    return { definition: ready[kind], host: ready[`${kind}Host`](world, post) };
  }
  function populate() {
    for (const id of BRAINS) ai.spawn(spawn({ id }).definition, { id, host: spawn({ id }).host });
  }
  return { ...world, errors, poses, thief, camera, spawn, populate };
}
