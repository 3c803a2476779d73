import type { Brain, Duration } from "@watchword/core";
import type { Pose, Up, Vec, Wall, Walls } from "@watchword/space";
import type { SensesOptions } from "./senses-options.ts";
import type { Senses } from "./senses.ts";
import type { Sensor, SensorOptions } from "./sensors/sensor.ts";
import type { Target, TargetOptions } from "./targets/targets.ts";

/** The options of `createPerception`. */
export interface PerceptionOptions {
  /** The walls, which block sight and muffle sound. */
  readonly walls?: readonly Wall[] | Walls | undefined;
  /** Returns whether a line of sight is blocked, such as by a physics raycast. It is called where no wall blocks the line. */
  readonly blocked?: ((from: Vec, to: Vec) => boolean) | undefined;
  /** The axis that points up. Default: that of the walls, or `"z"`. */
  readonly up?: Up | undefined;
  /** How often each brain is sampled, rounded up to whole ticks; 0 is every tick. Default 100 ms. */
  readonly interval?: Duration | undefined;
  /** The most line-of-sight raycasts in one tick. Brains that need more wait in a queue. Default: no limit. */
  readonly rayBudget?: number | undefined;
}

/** The system that samples every brain's senses, as returned by `createPerception`. */
export interface Perception {
  /**
   * Adds senses to a brain, until it is despawned, and returns them. Throws if it has senses already.
   *
   * @example
   * ```ts
   * import type { Brain } from "watchword";
   * import type { Perception } from "watchword/perception";
   * import { degrees, type Pose } from "watchword/space";
   *
   * declare const perception: Perception;
   * declare const guard: Brain;
   * declare const pose: Pose;
   *
   * const senses = perception.add(guard, {
   *   pose,
   *   sight: { range: 12, halfAngle: degrees(60) },
   *   hearing: { range: 10 },
   * });
   * console.log(senses.visible());
   * ```
   */
  add(brain: Brain, options: SensesOptions): Senses;
  /**
   * Adds something for brains to sense, such as the player, and returns it. Throws if its id is taken.
   *
   * @example
   * ```ts
   * import type { Perception } from "watchword/perception";
   * import type { Pose } from "watchword/space";
   *
   * declare const perception: Perception;
   * declare const player: Pose;
   *
   * const target = perception.addTarget({ id: "player", pose: player });
   * target.visibility = 0.5; // In shadow, it is seen from half as far.
   * ```
   */
  addTarget(options: TargetOptions): Target;
  /** Adds a sensor that belongs to no brain, and returns it. Call its `read`, or give it to a brain later. */
  addSensor(options: SensorOptions & { readonly pose: Pose }): Sensor;
  /** Returns the sensor with this id, or undefined if there is none or it has been removed. */
  sensor(id: string): Sensor | undefined;
  /**
   * Makes a noise, which brains hear in the next sense phase. `source` is any id. Default loudness: 1. It is heard
   * within `range` × `loudness`, in a straight line. Each wall between cuts that by its `muffle`, and the option
   * `blocked` halves it. A brain never hears its own id.
   *
   * @example
   * ```ts
   * import type { Perception } from "watchword/perception";
   *
   * declare const perception: Perception;
   *
   * perception.noise({ source: "bottle", position: { x: 4, y: 7 }, loudness: 2 });
   * ```
   */
  noise(noise: { readonly source: string; readonly position: Vec; readonly loudness?: number | undefined }): void;
}
