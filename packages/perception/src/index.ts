export { createPerception } from "./create-perception.ts";
export { inspectPerception, type EyeView, type PerceptionView } from "./inspect-perception.ts";
export type { Attitude, Percept } from "./memory/percept.ts";
export type { Sense, Stimulus } from "./perceivers/custom-sense.ts";
export type { SuspicionOptions } from "./memory/suspicion.ts";
export type { Perception, PerceptionOptions } from "./perception.ts";
export type { Senses } from "./senses.ts";
export type { SensesOptions } from "./senses-options.ts";
export type { HearingOptions, Sensor, SensorOptions } from "./sensors/sensor.ts";
export type { Explanation } from "./sight/explain.ts";
export type { Ray } from "./sight/rays.ts";
export type { SightOptions, SightZone } from "./sight/sight.ts";
export type { PartialPose } from "./targets/partial-pose.ts";
export type { Target, TargetOptions } from "./targets/targets.ts";
export {
  alerted,
  calm,
  forgotten,
  heard,
  lost,
  lostSight,
  noticed,
  sighted,
  suspicious,
  type Change,
  type Heard,
  type Seen,
  type Sighting,
  type Suspect,
} from "./triggers.ts";
