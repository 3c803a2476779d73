import { checkObject, checkWhole, soundVec, tableOf } from "@watchword/checks";
import type { Inputs } from "@watchword/core";
import { copy, type Vec } from "@watchword/space";
import type { PendingStimulus } from "../loop/stimulus-queue.ts";
import { checkAttitude } from "../memory/percept.ts";
import type { Perceivers } from "../perceivers/perceivers.ts";
import { sensorShape, type SavedSensor } from "../sensors/saved-sensor.ts";
import type { Sensors } from "../sensors/sensors.ts";
import { hasFacing, isValidPose, type PartialPose } from "../targets/partial-pose.ts";
import type { TargetOptions, Targets, TrackedTarget } from "../targets/targets.ts";
import { pendingShape, type SavedPerceiver } from "./format.ts";
import { applySettings, settingsOf } from "./save.ts";

/** The parts that the game can change. */
interface RecordedParts {
  readonly targets: Targets;
  readonly perceivers: Perceivers;
  readonly sensors: Sensors;
  readonly stimuli: { pending: PendingStimulus[] };
}

/** A pose in a recording. Null stands for a vector that is spoilt. */
interface RecordedPose {
  readonly position: Vec | null;
  readonly facing?: Vec | null;
}

type RecordedTarget = Omit<TargetOptions, "id" | "pose"> & { readonly pose: RecordedPose; readonly life: number };
type RecordedSensor = SavedSensor & { readonly stance?: RecordedPose; readonly moves?: number };
type RecordedBrain = Pick<SavedPerceiver, "eyes" | "attitudes"> & { readonly pose?: RecordedPose };

function recordPose(pose: PartialPose): RecordedPose {
  const facing = soundVec(pose, "facing");
  return {
    position: isValidPose(pose, false) ? copy(pose.position) : null,
    ...(hasFacing(pose) && { facing: facing ? copy(facing) : null }),
  };
}

/** Moves a pose to where it was recorded. A vector that was spoilt is made so again. */
function replayPose(pose: PartialPose | undefined, stance: RecordedPose | undefined): void {
  if (!pose || !stance) return;
  try {
    Object.assign(pose.position, stance.position ?? { x: NaN });
    if (pose.facing && stance.facing !== undefined) Object.assign(pose.facing, stance.facing ?? { x: NaN });
  } catch {
    // A frozen or destroyed pose stays as it is. If that matters, the replay tells of a difference.
  }
}

/** All that the game can change in perception, for recordings. A key is a kind and an id. */
export function inputsOf({ targets, sensors, stimuli, perceivers }: RecordedParts): Inputs {
  const checkSavedSensor = sensorShape();
  const checkPending = pendingShape();
  const checkAttitudes = tableOf(checkAttitude);
  /** The targets that a replay has removed. The game may still hold one, and movement may move its pose. */
  const retired = new Map<string, TrackedTarget>();

  function writeTarget(id: string, recorded: RecordedTarget | undefined): void {
    let target = targets.get(id);
    if (target && target.life !== recorded?.life) {
      retired.set(id, target);
      target.remove();
    }
    if (!recorded) return;
    const { life, pose: stance, ...options } = recorded;
    const old = retired.get(id);
    if (old?.life === life) {
      target = old;
      target.isRemoved = false;
      targets.byId.set(id, target);
    }
    if (!target || target.isRemoved) {
      const pose = old?.pose ?? {
        position: { x: 0, y: 0 },
        facing: stance.facing === undefined ? undefined : { x: 1, y: 0 },
      };
      replayPose(pose, { position: { x: 0, y: 0 }, facing: { x: 1, y: 0 } });
      target = targets.add({ ...options, id, pose }, checkWhole("life", life));
    }
    target.team = options.team;
    target.visibility = options.visibility ?? 1;
    target.sensable = options.sensable ?? true;
    replayPose(target.pose, stance);
  }

  function writeBrain(id: string, recorded: RecordedBrain | undefined): void {
    const perceiver = perceivers.get(id);
    if (!perceiver || !recorded) return;
    checkSavedSensor("eyes", recorded.eyes ?? {});
    checkAttitudes("attitudes", recorded.attitudes ?? {});
    if (recorded.eyes?.removed) perceiver.memory.dropSensor(perceiver.eyes.id);
    applySettings(sensors, perceiver, recorded);
    replayPose(perceiver.pose, recorded.pose);
  }

  function writeSensor(id: string, recorded: RecordedSensor | undefined): void {
    const { stance, moves = 0, ...saved } = recorded ?? {};
    checkSavedSensor(id, saved);
    checkWhole("moves", moves);
    const old = sensors.get(id);
    if (!recorded) return old?.remove();
    const owner = old?.owner;
    const sensor = sensors.restore(id, saved);
    if (sensor !== old || owner !== sensor.owner || moves !== sensor.moves) owner?.memory.dropSensor(id);
    sensor.moves = moves;
    replayPose(sensor.ownPose, stance);
  }

  function writePending(recorded: unknown): void {
    checkPending("pending", recorded);
    for (const stimulus of (recorded as PendingStimulus[]).slice(stimuli.pending.length)) {
      if (stimulus.type === "forget") perceivers.get(stimulus.brain)?.forget(stimulus.id);
    }
    stimuli.pending = recorded as PendingStimulus[];
  }

  return {
    *read() {
      for (const { id, pose, life, team, points, required, visibility, sensable } of targets.byId.values()) {
        const unusual = {
          ...(team !== undefined && { team }),
          ...(points && { points, required }),
          ...(visibility !== 1 && { visibility }),
          ...(!sensable && { sensable }),
        };
        yield [`target ${id}`, { pose: recordPose(pose), life, ...unusual }];
      }
      for (const perceiver of perceivers.byBrain.values()) {
        yield [
          `brain ${perceiver.brain.id}`,
          { ...(perceiver.pose && { pose: recordPose(perceiver.pose) }), ...settingsOf(perceiver) },
        ];
      }
      for (const [id, saved] of sensors.save()) {
        const { ownPose, moves = 0 } = sensors.get(id) ?? {};
        yield [
          `sensor ${id}`,
          { ...saved, ...(ownPose && { stance: recordPose(ownPose) }), ...(moves > 0 && { moves }) },
        ];
      }
      yield ["pending", stimuli.pending];
    },
    write(key, value) {
      const [kind] = key.split(" ", 1);
      const id = key.slice(kind!.length + 1);
      if (kind === "pending") return writePending(value ?? []);
      const recorded: unknown = value === undefined || value === null ? undefined : checkObject(key, value);
      if (kind === "target") writeTarget(id, recorded as RecordedTarget | undefined);
      else if (kind === "brain") writeBrain(id, recorded as RecordedBrain | undefined);
      else if (kind === "sensor") writeSensor(id, recorded as SavedSensor | undefined);
    },
  };
}
