import type { Brain, Runtime } from "watchword";
import { createMovement, type Movement, type Vec } from "watchword/space";
import type { Ground } from "./ground.ts";
import { NavWalker, type SavedWalker } from "./nav-walker.ts";

/**
 * Movement whose `add` gives legs that walk on a navmesh, so that any ready brain's host can be built with it.
 * `eyeCatcher` gives the point, if there is one, that a brain keeps facing as it walks.
 */
export function createNavMovement(
  ai: Runtime,
  ground: Ground,
  eyeCatcher: (brain: Brain) => Vec | undefined,
): Movement {
  const { drive } = createMovement(ai, { up: "y" });
  const walkers = new Map<Brain, NavWalker>();
  const inTurn = () => [...walkers].sort(([a], [b]) => a.serial - b.serial);

  // Added after Watchword's movement, which by then has handed on this tick's followed and watched points.
  ai.use<Record<string, SavedWalker>>({
    name: "navmesh",
    move() {
      for (const [brain, walker] of inTurn()) {
        // A freeze stops the walk by itself, but not the turn towards an eye-catcher.
        if (brain.timeScale > 0 && !brain.frozen) walker.move(brain.timeScale / ai.tickRate, eyeCatcher(brain));
      }
    },
    remove: (brain) => void walkers.delete(brain),
    save: () => Object.fromEntries(inTurn().map(([brain, walker]) => [brain.id, walker.save()])),
    load(saved) {
      for (const [brain, walker] of walkers) walker.load(saved[brain.id]!);
    },
  });

  return {
    drive,
    add(brain, { pose, speed, turnRate = Infinity }) {
      const walker = new NavWalker(ground, pose, speed, turnRate);
      const legs = drive(brain, walker);
      walkers.set(brain, walker);
      return legs;
    },
  };
}
