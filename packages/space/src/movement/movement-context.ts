import type { SpoiltPoses } from "@watchword/checks";
import type { Runtime } from "@watchword/core";
import type { Lanes } from "./lanes.ts";
import type { Planner } from "./planner.ts";
import type { Steering } from "./steering.ts";
import type { Turning } from "./turning.ts";

/** What all the legs of one movement system share. */
export interface MovementContext {
  readonly ai: Runtime;
  readonly planner: Planner;
  readonly steering: Steering;
  readonly lanes: Lanes;
  readonly spoilt: SpoiltPoses;
  /** For all who have no turn rate. */
  readonly turning: Turning;
}
