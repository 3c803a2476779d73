// All the wiring of Watchword: the systems, the smart objects' kinds, and each kind of character's brain and host.
import { createRuntime, defineBrain, sleep, type Brain } from "watchword";
import {
  companion,
  companionHost,
  raider,
  raiderHost,
  villager,
  villagerHost,
  zombie,
  zombieHost,
} from "watchword/guard";
import { createPerception } from "watchword/perception";
import { createMovement, type Pose, type TileMap } from "watchword/space";
import { createSmartObjects, createTactics } from "watchword/tactics";
import { butcher } from "./brains/butcher.ts";
import type { Hooks } from "./rules/hooks.ts";

const played = defineBrain({ name: "player", initial: "played", states: { played: {} } });

export function createAi(walls: TileMap, seed: number, player: Pose, hooks: () => Hooks) {
  const ai = createRuntime({ tickRate: 30, seed });
  const movement = createMovement(ai, { walls, radius: 0.3, solid: true });
  const perception = createPerception(ai, { walls, interval: 200 });
  const objects = createSmartObjects(ai, {
    kinds: {
      woodpile: {
        tags: ["work"],
        slots: 2,
        *use({ position }) {
          yield* sleep("4 seconds");
          hooks().chop(position);
        },
      },
      fire: { tags: ["leisure", "shelter"], slots: 6, use: () => sleep("6 seconds") },
      bed: { use: () => sleep("1 minute") },
    },
  });
  const world = { ai, movement, perception, objects, tactics: createTactics(ai) };

  /** `number` is the one in the character's id, so that a load gives it the same figures again. */
  const recipes = {
    player: (pose: Pose) => ({
      definition: played,
      host: (brain: Brain) => ({ legs: movement.add(brain, { pose, speed: 0, mass: 6 }) }),
    }),
    companion: (pose: Pose) => ({
      definition: companion,
      host: companionHost(world, {
        pose,
        team: "village",
        leader: player,
        leash: 7,
        attackTime: 350,
        mass: 6,
        attack: ({ id }) => hooks().shoot(pose, id, 1),
        revive: () => hooks().revive(),
      }),
    }),
    villager: (pose: Pose) => ({
      definition: villager,
      host: villagerHost(world, {
        pose,
        team: "village",
        schedule: { 6: "work", 21: "leisure", 22: "bed" },
        hour: () => hooks().hour(),
      }),
    }),
    zombie: (pose: Pose, number: number) => ({
      definition: zombie,
      host: zombieHost(world, {
        pose,
        team: "night",
        speed: 1.2 + (number % 7) / 9,
        range: 5,
        hearing: 10,
        reach: 0.95,
        turnRate: 6,
        bite: ({ id }) => hooks().bite(pose, id),
        smash: (barrier) => hooks().smash(barrier, 1),
      }),
    }),
    raider: (pose: Pose) => ({
      definition: raider,
      host: raiderHost(world, {
        pose,
        team: "night",
        health: 12,
        fleeHealth: 3,
        minRange: 5,
        maxRange: 9,
        range: 12,
        shoot: ({ id }) => hooks().shoot(pose, id, 2),
      }),
    }),
    butcher: (pose: Pose) => ({
      definition: butcher,
      host: (brain: Brain) => ({
        legs: movement.add(brain, { pose, speed: 2, radius: 0.48, mass: 40, turnRate: 4 }),
        pose,
        prey: player,
        hooks: hooks(),
      }),
    }),
  };
  return { ...world, recipes };
}

export type Ai = ReturnType<typeof createAi>;
