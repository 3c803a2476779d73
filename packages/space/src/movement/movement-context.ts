import type { SpoiltPoses } from "@watchword/checks/parts";
import type { Brain, Runtime } from "@watchword/core";
import type { Crowd } from "../crowd/crowd.ts";
import type { Planner } from "./planner.ts";
import type { Turning } from "./turning.ts";

/** What all the legs of one movement system share. */
export interface MovementContext {
  readonly ai: Runtime;
  readonly planner: Planner;
  readonly crowd: Crowd;
  /** What to call in each move phase after the walls have changed, after a load and once a second, for each wait that asks for it. */
  readonly watchers: Map<{ readonly brain: Brain }, () => void>;
  readonly spoilt: SpoiltPoses;
  /** Counts the legs that were added, the speeds that were set and the shoves, by which a recorder knows when to look. */
  edits: number;
  /** For all who have no turn rate. */
  readonly turning: Turning;
}
