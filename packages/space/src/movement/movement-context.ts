import type { SpoiltPoses } from "@watchword/checks";
import type { Brain, Runtime } from "@watchword/core";
import type { Pose, Vec } from "../vec.ts";
import type { Planner } from "./planner.ts";
import type { Steering } from "./steering.ts";
import type { Turning } from "./turning.ts";

/** What all the legs of one movement system share. */
export interface MovementContext {
  readonly ai: Runtime;
  readonly planner: Planner;
  readonly steering: Steering;
  /** Goes up as a move phase begins, as it ends, and at a load, which outdates all notes for drawing. */
  round: number;
  /** What to call in each move phase after the walls have changed, after a load and once a second, for each wait that asks for it. */
  readonly watchers: Map<{ readonly brain: Brain }, () => void>;
  readonly spoilt: SpoiltPoses;
  /** For all who have no turn rate. */
  readonly turning: Turning;
}

/** For drawing: the pose of some legs before their last move phase, where that took them, and the round that it led to. */
export interface LastMove extends Pose {
  readonly to: Vec;
  round: number;
}
