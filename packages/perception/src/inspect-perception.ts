import { checkFunction, checkRuntime, soundVec } from "@watchword/checks";
import type { Brain, Runtime } from "@watchword/core";
import { clipCone, copy, type Pose, type Vec, type Walls } from "@watchword/space";
import { onSightLost } from "./loop/sight-losses.ts";
import type { Percept } from "./memory/percept.ts";
import { unowned } from "./sensors/sensors.ts";
import type { Explanation } from "./sight/explain.ts";
import type { SightSensor } from "./sight/look.ts";
import { along, raysOf, stopOf, type Ray } from "./sight/rays.ts";
import type { SightZone } from "./sight/sight.ts";
import { PerceptionSystem, type PerceptionParts } from "./system.ts";
import type { Target } from "./targets/targets.ts";

/** The share of the way to a wall at which a point is surely still before it. */
const JUST_SHORT = 0.999999;

/** A sensor that has sight: where its eye is, with its offset applied, and its vision cones. */
export interface EyeView extends Pose {
  /** The id of the sensor. */
  readonly sensor: string;
  /** Its vision cones, with defaults filled in. */
  readonly zones: readonly { readonly [Key in keyof SightZone]-?: number }[];
}

/** A runtime's perception, as tools see it. Each call reads the true state at that moment, and returns copies. */
export interface PerceptionView {
  /** The walls that block sight and muffle sound. */
  readonly walls: Walls;
  /** Returns every target whose position is finite. */
  targets(): (Readonly<Omit<Target, "remove">> & { readonly position: Vec })[];
  /** Returns where a brain is, if it has senses: at its pose, or else at its first sensor. */
  positionOf(brain: Brain): Vec | undefined;
  /** Returns a brain's sensors that have sight. For undefined, returns those that belong to no brain. */
  eyesOf(brain: Brain | undefined): EyeView[];
  /** Returns the outline of a vision cone, clipped by walls as in `clipCone`, and by the option `blocked`. */
  outline(eye: Pose, zone: SightZone): Vec[];
  /** Returns the rays that a brain's eyes would cast, and what blocks them. */
  raysOf(brain: Brain): Ray[];
  /** Returns all that a brain remembers: one percept for each target and sense. */
  perceptsOf(brain: Brain): Percept[];
  /** Returns a brain's suspicion of each target, where that is above 0. */
  suspicionsOf(brain: Brain): Map<string, number>;
  /** Returns what `senses.explain` would, or undefined if the brain has no senses. */
  explain(brain: Brain, target: string): Explanation | undefined;
  /** Calls `listener` with each noise, in the sense phase that delivers it. Returns a function that unsubscribes. */
  onNoise(
    listener: (noise: { readonly source: string; readonly position: Vec; readonly loudness: number }) => void,
  ): () => void;
  /**
   * Calls `listener` when a sample loses sight of a hostile, or of any target if the brain listens for `lost`. `why` is what
   * that sample found, whereas `explain` tells of a later moment, when the brain may have turned. Returns a function that
   * unsubscribes.
   */
  onSightLost(listener: (brain: Brain, last: Percept, why: Explanation) => void): () => void;
}

function viewOfEye(sensor: SightSensor): EyeView | [] {
  const eye = sensor.eye();
  if (!eye) return [];
  const zones = eye.sight.cones.map(({ range, halfAngle, loseRange = range, strength }) => ({
    range,
    halfAngle,
    loseRange,
    strength,
  }));
  return { sensor: sensor.id, position: copy(eye.at), facing: copy(eye.facing), zones };
}

function viewOf(ai: Runtime, parts: PerceptionParts): PerceptionView {
  const { targets, sensors, stimuli } = parts;
  const { walls, blocked } = parts.occlusion;
  const perceivers = parts.perceivers.byBrain;
  return {
    walls,
    targets: () =>
      [...targets.byId.values()].flatMap(({ id, team, visibility, sensable, pose }) => {
        const position = soundVec(pose, "position");
        return position ? { id, team, visibility, sensable, position: copy(position) } : [];
      }),
    positionOf(brain) {
      const position = perceivers.get(brain)?.position;
      return position && copy(position);
    },
    eyesOf: (brain) => (brain ? (perceivers.get(brain)?.sensors ?? []) : unowned(sensors)).flatMap(viewOfEye),
    outline: (eye, zone) =>
      clipCone(walls, eye, zone).map((point) =>
        blocked(eye.position, along(eye.position, point, JUST_SHORT)) ? stopOf(blocked, eye.position, point) : point,
      ),
    raysOf(brain) {
      const perceiver = perceivers.get(brain);
      return perceiver ? raysOf(parts, perceiver) : [];
    },
    perceptsOf: (brain) => (perceivers.get(brain)?.memory.traces ?? []).map((trace) => trace.percept()),
    suspicionsOf: (brain) =>
      new Map(Array.from(perceivers.get(brain)?.suspicion?.meters ?? [], ([id, { value }]) => [id, value])),
    explain(brain, target) {
      const perceiver = perceivers.get(brain);
      return perceiver && sensors.explain(perceiver, target);
    },
    onNoise(listener) {
      checkFunction("onNoise: the listener", listener);
      const guarded: Parameters<typeof stimuli.noiseListeners.add>[0] = ({ source, at, loudness }) => {
        try {
          listener({ source, position: copy(at), loudness });
        } catch (error) {
          ai.report(error);
        }
      };
      stimuli.noiseListeners.add(guarded);
      return () => void stimuli.noiseListeners.delete(guarded);
    },
    onSightLost(listener) {
      checkFunction("onSightLost: the listener", listener);
      return onSightLost(parts, listener, (error) => ai.report(error));
    },
  };
}

/**
 * Returns a read-only view of a runtime's perception, for debug drawing and tools, or undefined if it has none. The view
 * costs nothing until one of its methods is called.
 *
 * @example
 * ```ts
 * import type { Brain, Runtime } from "watchword";
 * import { inspectPerception } from "watchword/perception";
 * import type { Vec } from "watchword/space";
 *
 * declare const ai: Runtime;
 * declare const guard: Brain;
 * declare function drawPolygon(points: Vec[]): void;
 *
 * const view = inspectPerception(ai);
 * if (view) {
 *   for (const eye of view.eyesOf(guard)) {
 *     for (const cone of eye.zones) drawPolygon(view.outline(eye, cone));
 *   }
 * }
 * ```
 */
export function inspectPerception(ai: Runtime): PerceptionView | undefined {
  checkRuntime("inspectPerception", ai);
  const system = ai.systems().find((system) => system instanceof PerceptionSystem);
  return system && viewOf(ai, system.parts);
}
