// Scenes of the ready brains that are exact generators. Each has a brain in every mood when it is stored.
import { sleep } from "watchword";
import { allyDown, companion, companionHost, damaged, raider, raiderHost } from "watchword/guard";
import { villager, villagerHost, zombie, zombieHost } from "watchword/guard";
import { createPerception } from "watchword/perception";
import { createMovement, createWalls } from "watchword/space";
import { createSmartObjects, createTactics } from "watchword/tactics";
import { at, box, poseAt } from "./parts.ts";

/** Brains stand 100 apart along y, out of one another's way. `enemies` are the places of their targets. */
function worldOf(ai, list, enemies) {
  const walls = createWalls(list);
  const perception = createPerception(ai, { walls });
  enemies.forEach((position, index) => perception.addTarget({ id: `enemy ${index}`, pose: { position } }));
  return { ai, perception, movement: createMovement(ai, { walls, radius: 0.4 }) };
}

const castOf = (definition, hostOf, world, roles) =>
  Object.fromEntries(
    Object.entries(roles).map(([id, options], index) => [
      id,
      { definition, host: hostOf(world, { pose: poseAt(0, 100 * index), ...options }) },
    ]),
  );

export function zombies({ ai, tell }) {
  const world = worldOf(ai, [box(1, 60, 2, 140, { id: "gate", breach: 1 })], [at(1.5, 200)]);
  const hooks = { smash: ({ id }) => tell("a blow at", id), bite: ({ id }) => tell("a bite of", id) };
  return {
    cast: castOf(zombie, zombieHost, world, { roamer: hooks, breaker: hooks, biter: hooks }),
    script: { 100: () => world.perception.noise({ source: "gun", position: at(9, 100), loudness: 1 }) },
  };
}

export function raiders({ ai, tell }) {
  const crates = [100, 200].flatMap((y) => [box(2, y + 0.5, 3, y + 2.5), box(9, y + 7, 11, y + 8)]);
  const world = {
    ...worldOf(
      ai,
      crates,
      [100, 200, 300].map((y) => at(10, y)),
    ),
    tactics: createTactics(ai),
  };
  const shoot = ({ id }) => tell("a shot at", id);
  return {
    cast: castOf(raider, raiderHost, world, {
      idler: { route: [at(3), at(0)] },
      hider: { shoot, peeks: 9 },
      flanker: { shoot, peeks: 1, speed: 2 },
      skirmisher: { shoot, cover: false },
      searcher: {},
      runner: {},
      coward: {},
    }),
    script: {
      100: () => ai.get("coward").signal(damaged, 90),
      7000: () => world.perception.noise({ source: "gun", position: at(15, 400), loudness: 1 }),
      8000: () => ai.get("runner").signal(damaged, 90),
    },
  };
}

export function companions({ ai, tell }) {
  const hooks = { attack: ({ id }) => tell("an attack on", id), revive: (id) => tell(id, "is revived") };
  const behind = (y) => ({ ...hooks, leader: poseAt(2, y) });
  return {
    cast: castOf(companion, companionHost, worldOf(ai, [], [at(6, 100)]), {
      follower: behind(9),
      fighter: behind(100),
      medic: behind(200),
    }),
    script: { 300: () => ai.get("medic").signal(allyDown, { id: "ada", position: at(3, 201) }) },
  };
}

export function villagers({ ai }) {
  const objects = createSmartObjects(ai, { kinds: { work: { use: () => sleep(9000) }, leisure: {}, shelter: {} } });
  for (const [kind, position] of Object.entries({ work: at(1), leisure: at(0, 4), shelter: at(-6, 100) }))
    objects.add({ kind, position });
  const world = { ...worldOf(ai, [], [at(5, 100)]), objects };
  return { cast: castOf(villager, villagerHost, world, { smith: { dayLength: 10_000 }, baker: { calmTime: 2000 } }) };
}
