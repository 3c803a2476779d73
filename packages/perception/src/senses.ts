import type { Vec } from "@watchword/space";
import type { Attitude, Percept } from "./memory/percept.ts";
import type { Stimulus } from "./perceivers/custom-sense.ts";
import type { Sensor, SensorOptions } from "./sensors/sensor.ts";
import type { Explanation } from "./sight/explain.ts";

/**
 * One brain's senses and memory. Apart from `explain`, its methods return only what that brain has sensed. Noises,
 * touches, damage, news and reports are single events. Each enters memory in the next sense phase, and the next sample
 * signals `noticed`. It is never active and never `lost`, and a repeat only renews the memory.
 */
export interface Senses {
  /** The sensor that `perception.add` made from its options `sight` and `hearing`. */
  readonly eyes: Sensor;
  /** Adds another sensor to the brain, such as a camera that it watches, and returns it. */
  addSensor(options: SensorOptions): Sensor;
  /** Returns the targets in view, friends included, the nearest first. */
  visible(): Percept[];
  /**
   * Returns the newest percept of a target, or that of one sense. Returns undefined if it is unknown or forgotten.
   *
   * @example
   * ```ts
   * import type { Senses } from "watchword/perception";
   * import type { Vec } from "watchword/space";
   *
   * declare const senses: Senses;
   * declare function searchAround(lastKnownPosition: Vec): void;
   *
   * const player = senses.recall("player");
   * if (player && !player.active) searchAround(player.position);
   * ```
   */
  recall(id: string, sense?: string): Percept | undefined;
  /** Returns the newest percept of each target in memory, in the order of their ids. */
  known(): Percept[];
  /** Removes a target from memory and from suspicion, with no signal. */
  forget(id: string): void;
  /** Returns the suspicion of a target, or the highest of any, from 0 to 1. Throws if the option `suspicion` is off. */
  suspicion(id?: string): number;
  /** Overrides how the brain regards a target, as for a disguise. Undefined lets the teams decide again. */
  setAttitude(id: string, attitude: Attitude | undefined): void;
  /** Tells the brain that something has touched it. */
  touch(touch: { readonly source: string; readonly position: Vec }): void;
  /** Tells the brain that it has been hurt from a direction. Without `position`, it takes the source to be one unit that way. */
  damage(damage: {
    readonly source: string;
    readonly direction: Vec;
    readonly amount?: number;
    readonly position?: Vec;
  }): void;
  /** Tells the brain of a single event in a custom sense. Throws if `sense` is a built-in one. */
  report(sense: string, stimulus: Stimulus): void;
  /**
   * Sends what the brain knows, about one target or all, to the brains named in `to` or to the allies within `range`.
   * News keeps the time and place of the original percept, and a brain that knows something at least as recent ignores
   * it.
   *
   * @example
   * ```ts
   * import type { Senses } from "watchword/perception";
   *
   * declare const senses: Senses;
   *
   * senses.share({ about: "player", range: 15 }); // A shout.
   * senses.share({ to: ["captain"] }); // A radio call.
   * ```
   */
  share(
    options: { readonly about?: string } & (
      { readonly to: readonly string[]; readonly range?: never } | { readonly range: number; readonly to?: never }
    ),
  ): void;
  /** Returns why a target is or is not in view at this moment. It reads true positions, so it is for tools and not for brains. */
  explain(id: string): Explanation;
}
