import { checkRuntime, soundVec } from "@watchword/checks";
import type { Brain, Runtime } from "@watchword/core";
import { copy, type Pose, type Vec } from "../vec.ts";
import type { Walls } from "../fixed-walls.ts";
import { MovementSystem } from "./movement-system.ts";
import { Walker } from "./walker.ts";

/** A runtime's movement, as tools see it. Each call reads the present, and returns copies. */
export interface MovementView {
  readonly walls: Walls;
  /**
   * Returns a brain's pose, unless it has no legs or their driver has no pose. While the pose is invalid, as with a
   * NaN in it, this is its last valid one, or none for driven legs.
   */
  poseOf(brain: Brain): Pose | undefined;
  /** Returns the points that a brain has yet to pass: its turns, and then its goal. */
  pathOf(brain: Brain): Vec[];
}

/** Returns a read-only view of a runtime's movement, or undefined if it has none. It costs only when it is called. */
export function inspectMovement(ai: Runtime): MovementView | undefined {
  checkRuntime("inspectMovement", ai);
  const movement = ai.systems().find((system) => system instanceof MovementSystem);
  if (!movement) return undefined;
  return {
    walls: movement.walls,
    poseOf(brain) {
      const legs = movement.legsOf(brain);
      if (legs instanceof Walker) return legs.soundPose();
      const [position, facing] = [soundVec(legs?.pose, "position"), soundVec(legs?.pose, "facing")];
      return position && facing && { position: copy(position), facing: copy(facing) };
    },
    pathOf: (brain) => movement.legsOf(brain)?.ahead.map(copy) ?? [],
  };
}
