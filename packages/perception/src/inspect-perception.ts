import { checkFunction, checkRuntime, soundVec } from "@watchword/checks";
import type { Brain, Runtime } from "@watchword/core";
import { clipCone, copy, type Pose, type Vec, type Walls } from "@watchword/space";
import { perceptOf, type Percept } from "./mind/percept.ts";
import { scenes, type Scene } from "./scene.ts";
import type { Device } from "./sensors/sensor.ts";
import type { Target } from "./sensors/targets.ts";
import { explain, type Explanation } from "./sight/explain.ts";
import { along, raysOf, stopOf, type Ray } from "./sight/rays.ts";
import type { SightZone } from "./sight/sight.ts";

/** The share of the way to a wall at which a point is surely still before it. */
const JUST_SHORT = 1 - 1e-6;

/** A sensor that has sight: where its eye is, offset and all, and its zones. */
export interface EyeView extends Pose {
  readonly sensor: string;
  readonly zones: readonly { readonly [Key in keyof SightZone]-?: number }[];
}

/** A runtime's perception, as tools see it. Each call reads the truth as it is now, and gives copies. */
export interface PerceptionView {
  readonly walls: Walls;
  /** Every target whose position is finite. */
  targets(): (Readonly<Omit<Target, "remove">> & { readonly position: Vec })[];
  /** Where a brain is, if it has senses: at its pose, or else at its first sensor. */
  positionOf(brain: Brain): Vec | undefined;
  /** A brain's eyes; or, for undefined, those that sense for no brain. */
  eyesOf(brain: Brain | undefined): EyeView[];
  /** What an eye has in view of a zone, as `clipCone` gives it, and cut short where the game's `blocked` says so. */
  outline(eye: Pose, zone: SightZone): Vec[];
  /** The rays that a brain's eyes would cast, and what stops them. */
  raysOf(brain: Brain): Ray[];
  /** All that a brain remembers: one percept for each target and sense. */
  perceptsOf(brain: Brain): Percept[];
  /** A brain's suspicion of each target that has roused any. */
  suspicionsOf(brain: Brain): Map<string, number>;
  /** As `senses.explain`. Undefined if the brain has no senses. */
  explain(brain: Brain, target: string): Explanation | undefined;
  /** Tells of each noise in the sense phase that takes it in, until the function that it returns is called. */
  onNoise(
    listener: (noise: { readonly source: string; readonly position: Vec; readonly loudness: number }) => void,
  ): () => void;
}

function viewOfEye(device: Device): EyeView | [] {
  const eye = device.eye();
  if (!eye) return [];
  const zones = eye.sight.cones.map(({ range, halfAngle, loseRange = range, strength }) => ({
    range,
    halfAngle,
    loseRange,
    strength,
  }));
  return { sensor: device.id, position: copy(eye.at), facing: copy(eye.facing), zones };
}

function viewOf(scene: Scene): PerceptionView {
  const { ai, walls, observers, stimuli } = scene;
  return {
    walls,
    targets: () =>
      [...scene.targets.byId.values()].flatMap(({ id, team, visibility, sensable, pose }) => {
        const position = soundVec(pose, "position");
        return position ? { id, team, visibility, sensable, position: copy(position) } : [];
      }),
    positionOf(brain) {
      const position = observers.get(brain)?.position;
      return position && copy(position);
    },
    eyesOf: (brain) => (brain ? (observers.get(brain)?.devices ?? []) : scene.sensors.loose()).flatMap(viewOfEye),
    outline: (eye, zone) =>
      clipCone(walls, eye, zone).map((point) =>
        scene.blocked(eye.position, along(eye.position, point, JUST_SHORT))
          ? stopOf(scene, eye.position, point)
          : point,
      ),
    raysOf(brain) {
      const observer = observers.get(brain);
      return observer ? raysOf(scene, observer) : [];
    },
    perceptsOf: (brain) => (observers.get(brain)?.memory.all() ?? []).map((trace) => perceptOf(trace, ai.tickRate)),
    suspicionsOf: (brain) =>
      new Map(Array.from(observers.get(brain)?.suspicion?.meters ?? [], ([id, { value }]) => [id, value])),
    explain(brain, target) {
      const observer = observers.get(brain);
      return observer && explain(scene, observer.devices, target, brain.id, observer.memory.sees(target));
    },
    onNoise(listener) {
      checkFunction("onNoise: the listener", listener);
      const watcher: Parameters<typeof stimuli.watchers.add>[0] = ({ source, at, loudness }) => {
        try {
          listener({ source, position: copy(at), loudness });
        } catch (error) {
          ai.report(error);
        }
      };
      stimuli.watchers.add(watcher);
      return () => void stimuli.watchers.delete(watcher);
    },
  };
}

/** Looks into a runtime's perception, if it has any. It changes nothing, and costs only when it is called. */
export function inspectPerception(ai: Runtime): PerceptionView | undefined {
  checkRuntime("inspectPerception", ai);
  const scene = scenes.get(ai);
  return scene && viewOf(scene);
}
