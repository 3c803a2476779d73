// Scenes of `watchword/guard`. Each leads its brains through their moods, and is stored at several times.
import {
  createSquad,
  damaged,
  drone,
  droneHost,
  guard,
  guardHost,
  lookout,
  lookoutHost,
  lostInterest,
  sentry,
  sentryHost,
  stealthGuard,
  stealthGuardHost,
} from "watchword/guard";
import { createPerception } from "watchword/perception";
import { createMovement, createWalls } from "watchword/space";
import { at, box, during, poseAt } from "./parts.ts";

const NOWHERE = at(-99, -99);
const route = [at(3), at(0)];

/** A world with a thief, who keeps to a track. */
function worldOf(ai, track, { walls = [], radius } = {}) {
  const perception = createPerception(ai, { walls, interval: 200 });
  const thief = poseAt(0);
  perception.addTarget({ id: "thief", pose: thief });
  return {
    world: { ai, perception, movement: createMovement(ai, { walls, radius }) },
    place: (ms) => (thief.position = { ...during(track, ms) }),
  };
}

/** One brain, "ada", on a short route beside a wall. */
const alone =
  (definition, hostOf, { track, options, script }) =>
  ({ ai, tell, signal }) => {
    const { world, place } = worldOf(ai, track, { walls: [box(5, -1, 6, 1.5, { glass: true })] });
    const host = hostOf(world, { pose: poseAt(0), route, say: () => tell("ada speaks"), ...options?.() });
    return { cast: { ada: { definition, host } }, place, script: script?.(signal) };
  };

export const guardAlone = alone(guard, guardHost, {
  track: { 0: NOWHERE, 2400: at(8, 1), 2600: NOWHERE, 4500: at(9, 2), 6000: at(12, 3), 7000: NOWHERE },
  script: (signal) => ({ 1200: () => signal(damaged, 1), 9000: () => signal(lostInterest) }),
});

export const sentryAlone = alone(sentry, sentryHost, {
  track: { 0: NOWHERE, 2200: at(8, 1), 6000: NOWHERE },
  options: () => ({ speed: 3, searchTime: 1500 }),
  script: (signal) => ({ 500: () => signal(damaged, 40), 9000: () => signal(damaged, 40) }),
});

export const droneAlone = alone(drone, droneHost, {
  track: { 0: NOWHERE, 2200: { x: 8, y: 1, z: 2 }, 3500: NOWHERE },
  options: () => ({ pose: { position: { x: 0, y: 0, z: 1 }, facing: { x: 1, y: 0, z: 0 } } }),
});

export const lookoutAlone = alone(lookout, lookoutHost, {
  track: { 0: NOWHERE, 1500: at(8, 4), 3000: NOWHERE },
  options: () => ({
    memory: 4000,
    camera: { pose: poseAt(8, 8, at(0, -1)), sight: { range: 6, halfAngle: 0.5, memory: 4000 } },
  }),
});

/** A guard whose room is shut on it, and opened again after the save. */
export function shutIn({ ai, tell }) {
  const door = box(1, -1, 2, 1, { door: "cell", open: true });
  const walls = createWalls([box(-2, -2, 2, -1), box(-2, 1, 2, 2), box(-2, -1, -1, 1), door]);
  const { world, place } = worldOf(ai, { 0: NOWHERE }, { walls });
  const host = guardHost(world, { pose: poseAt(0), route: [at(4), at(0)], say: () => tell("ada speaks") });
  const script = { 100: () => walls.setOpen("cell", false), 2000: () => walls.setOpen("cell", true) };
  return { cast: { ada: { definition: guard, host } }, place, script };
}

/** Three stealth guards hear a coin, and later see a thief, fight him, lose him and search the yard. */
const yard =
  (radius) =>
  ({ ai, tell }) => {
    const walls = createWalls([box(5, 3, 6, 7), box(9, 1, 11, 2)]);
    const track = { 0: NOWHERE, 11_000: at(8, 0), 17_000: NOWHERE };
    const { world, place } = worldOf(ai, track, { walls, radius });
    world.squad = createSquad(ai, { walls, bounds: box(-2, -3, 12, 8), attackers: 1 });
    const member = (pose, options) => ({
      definition: stealthGuard,
      host: stealthGuardHost(world, {
        pose,
        range: 7,
        searchTime: 4000,
        onCue: (cue, id) => tell(id, "cues", cue),
        onStrike: (target, id) => tell(id, "strikes", target),
        say: () => tell("one speaks"),
        ...options,
      }),
    });
    return {
      cast: {
        ada: member(poseAt(3)),
        bo: member(poseAt(0, 2)),
        cy: member(poseAt(0, -2), { route: [at(2, -2), at(-1, -2)] }),
      },
      place,
      script: { 1500: () => world.perception.noise({ source: "coin", position: at(4, 4) }) },
    };
  };

export const squad = yard(0);
export const squadWithRadius = yard(0.3);
