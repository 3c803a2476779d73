import type { Brain, Duration } from "@watchword/core";
import type { Pose } from "@watchword/space";
import type { Explanation } from "../sight/explain.ts";
import type { SightOptions } from "../sight/sight.ts";
import type { Seen } from "../triggers.ts";

/** The options of hearing, for `perception.add` and `addSensor`. */
export interface HearingOptions {
  /** How far away a noise of loudness 1 is heard, with no wall between. */
  readonly range: number;
  /** How long the brain remembers a noise. Only `perception.add` reads this, since sensors have no memory. */
  readonly memory?: Duration | undefined;
}

/** The options of `addSensor`. */
export interface SensorOptions {
  /** The sensor's name in saves and explanations. Default: one made from its brain's id. */
  readonly id?: string | undefined;
  /** Where the sensor is and which way it faces. Default: it follows its brain's pose. */
  readonly pose?: Pose | undefined;
  /** Its vision cones. Default: it does not see. */
  readonly sight?: SightOptions | undefined;
  /** Its hearing. Default: it does not hear. */
  readonly hearing?: HearingOptions | undefined;
}

/**
 * An eye, an ear or both, such as a security camera. What it senses goes into the memory of its brain.
 *
 * It has no memory of its own, and is removed when its brain is despawned. A load makes anew, where it stood, one that
 * only the save has, and removes one that was added since. A setting that `tune` never changed takes its value from the
 * current code.
 */
export interface Sensor {
  /** Its name in saves and explanations. That of `senses.eyes` is empty. */
  readonly id: string;
  /** Its own pose, which the game changes to move it. Undefined if it follows its brain's pose. */
  readonly pose: Pose | undefined;
  /** The brain that it senses for, if any. */
  readonly brain: Brain | undefined;
  /**
   * Changes the options that are given, and keeps the others. Null switches a sense off.
   *
   * @example
   * ```ts
   * import type { Senses } from "watchword/perception";
   *
   * declare const senses: Senses;
   *
   * senses.eyes.tune({ sight: { range: 4 }, hearing: null }); // A flashbang.
   * ```
   */
  tune(changes: { readonly sight?: Partial<SightOptions> | null; readonly hearing?: HearingOptions | null }): void;
  /**
   * Moves the sensor to a brain that has senses, or to none. Its old brain stops sensing through it at once. That brain
   * gets `lost` at its next sample. `senses.eyes` cannot be given away.
   */
  giveTo(brain: Brain | undefined): void;
  /** Returns every target that the sensor has in view at this moment, the nearest first. */
  read(): Seen[];
  /** Returns why the sensor does or does not have a target in view at this moment. */
  explain(id: string): Explanation;
  /** Removes the sensor. Its brain stops sensing through it at once. */
  remove(): void;
}
