// All the wiring between three.js and Watchword.
import type { BufferGeometry, Object3D } from "three";
import type { Brain, Runtime } from "watchword";
import { createSquad, spawnStealthGuard } from "watchword/guard";
import { bakeNavMesh, createNavMovement } from "watchword/navcat";
import { createPerception, type Senses } from "watchword/perception";
import { degrees, threePose, type ThreePose, type Vec } from "watchword/space";
import { blockedBy } from "./line-of-sight.ts";

export const FIGURES = { speed: 2.2, runSpeed: 3.3, turnRate: 5, range: 10, loseRange: 14, halfAngle: degrees(42) };
// A call that carried to the other floor would have a guard waiting at the head of the stairs in every chase.
const HABITS = { suspicion: { rise: 500 }, pause: 1000, windUp: 150, searchTime: 6000, earshot: 4 };
export const EYES = { x: 0, y: 1.55, z: 0 };
const CHEST = { x: 0, y: 1, z: 0 };

export interface Guard {
  readonly brain: ReturnType<typeof spawnStealthGuard>;
  readonly model: Object3D;
  readonly pose: ThreePose;
  readonly senses: Senses;
}

const sensesOf = (brain: Brain): Senses => (brain.host as { senses: Senses }).senses;

/** Sets up sight and walking in a level, and gives the movement, the player's target and the function that puts a stealth guard in a model. */
export function wireLevel(ai: Runtime, solid: BufferGeometry, player: Object3D, onStrike: () => void) {
  const perception = createPerception(ai, { up: "y", blocked: blockedBy(solid) });
  const target = perception.addTarget({ id: "player", pose: threePose(player), points: [EYES, CHEST] });
  const navMesh = bakeNavMesh({ positions: solid.getAttribute("position").array, indices: solid.getIndex()!.array });
  // The way to someone on another floor often leads away from them, so a guard keeps facing whoever it sees.
  const movement = createNavMovement(ai, { navMesh, lookAt: (brain) => sensesOf(brain).visible()[0]?.position });
  const squad = createSquad(ai, { walls: movement.walls, intruderSpeed: 4.5 });
  const world = { ai, movement, perception, squad };

  function addGuard(id: string, model: Object3D, route: readonly Vec[]): Guard {
    const pose = threePose(model);
    const brain = spawnStealthGuard(world, { id, pose, route, onStrike, ...FIGURES, ...HABITS });
    const { senses } = brain.host;
    senses.eyes.tune({ sight: { offset: EYES } });
    return { brain, model, pose, senses };
  }
  return { movement, target, addGuard };
}
