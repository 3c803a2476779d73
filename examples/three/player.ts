// How the player moves: on the navmesh as the guards do, and over the terrace's railing as they cannot.
import { Vector3, type Object3D } from "three";
import type { System } from "watchword";
import type { NavMovement } from "watchword/navcat";
import { threePose } from "watchword/space";
import { BRINK, RAILING, UPSTAIRS } from "./level.ts";

/** Metres per second: faster than a guard runs. */
const SPEED = 4.5;
/** A vault begins this near to the railing, ends this far beyond it, and takes these seconds. */
const VAULT = { from: 0.6, to: 0.7, seconds: 0.6 };
/** How far the arc of a vault bulges above the straight line, which is enough to clear the railing. */
const ARC = 2.3;

/** Gives the way that the player wants to go, as a direction on the ground or zero. */
export type Steering = () => { x: number; z: number };

interface Vault {
  readonly z: number;
  /** From 0 to 1. */
  readonly progress: number;
}

/** The system that moves the player's model. */
export function playerMovement(
  model: Object3D,
  movement: NavMovement,
  steering: Steering,
  tickRate: number,
): System<{ vault?: Vault | undefined }> {
  const { position, facing } = threePose(model);
  const step = new Vector3();
  let vault: Vault | undefined;

  function fly({ z, progress: before }: Vault): void {
    const progress = Math.min(1, before + 1 / (VAULT.seconds * tickRate));
    model.position.y = (1 - progress) * (UPSTAIRS + 4 * ARC * progress);
    model.position.z = z + progress * (BRINK + VAULT.to - z);
    vault = progress < 1 ? { z, progress } : undefined;
  }

  const isAtRailing = ({ x, y, z }: Vector3): boolean =>
    Math.abs(x) < RAILING - 0.4 && y > UPSTAIRS - 0.5 && z > BRINK - VAULT.from;

  return {
    name: "player",
    start() {
      // One who is caught in the air has been put somewhere else.
      if (vault && model.position.z > BRINK + VAULT.to) vault = undefined;
      if (vault) return fly(vault);
      const { x, z } = steering();
      if (x === 0 && z === 0) return;
      Object.assign(facing, { x, z });
      step.set(x, 0, z).setLength(SPEED / tickRate);
      model.position.copy(movement.slide(position, step.add(position)));
      if (z > 0 && isAtRailing(model.position)) vault = { z: model.position.z, progress: 0 };
    },
    save: () => ({ vault }),
    load: (saved) => void (vault = saved.vault),
  };
}
