import { checkRuntime } from "@watchword/checks";
import type { Brain, Runtime } from "@watchword/core";
import { copy, type Pose, type Vec } from "../vec.ts";
import type { Walls } from "../walls.ts";
import { movements } from "./movement.ts";
import { Walker } from "./walker.ts";

/** A runtime's movement, as tools see it. Each call reads the present, and gives copies. */
export interface MovementView {
  readonly walls: Walls;
  /** Where a brain's legs are, unless it has none or the game does its walking. A spoilt pose gives its last sound one. */
  poseOf(brain: Brain): Pose | undefined;
  /** The points that a brain has yet to pass: its turns, and then its goal. */
  pathOf(brain: Brain): Vec[];
}

/** Looks into a runtime's movement, if it has any. It changes nothing, and costs only when it is called. */
export function inspectMovement(ai: Runtime): MovementView | undefined {
  checkRuntime("inspectMovement", ai);
  const movement = movements.get(ai);
  return (
    movement && {
      walls: movement.walls,
      poseOf(brain) {
        const legs = movement.legs.get(brain);
        return legs instanceof Walker ? legs.soundPose() : undefined;
      },
      pathOf: (brain) => movement.legs.get(brain)?.ahead.map(copy) ?? [],
    }
  );
}
