import { checkObject, checkWhole, soundVec, tableOf } from "@watchword/checks";
import type { AllUnchanged, Mark, Unchanged } from "@watchword/core/parts";
import { copy, type Vec } from "@watchword/space";
import type { PendingStimulus } from "../loop/stimulus-queue.ts";
import { checkAttitude } from "../memory/percept.ts";
import type { Perceivers } from "../perceivers/perceivers.ts";
import { sensorShape, type SavedSensor } from "../sensors/saved-sensor.ts";
import type { Sensors } from "../sensors/sensors.ts";
import { NOWHERE, type TrackedSensor } from "../sensors/tracked-sensor.ts";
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

function writeTarget({ targets, sensors }: RecordedParts, id: string, recorded: RecordedTarget | undefined): void {
  const { retired } = targets;
  let target = targets.get(id);
  // A brain's own target may be added by its host, and so have a new life each time that a replay builds that.
  if (target && sensors.ai.get(id)) target.role ??= recorded?.life;
  if (target && (target.role ?? target.life) !== recorded?.life) {
    retired.set(id, target);
    target.remove();
  }
  if (!recorded) return;
  const { life, pose: stance, ...options } = recorded;
  if (!target || target.isRemoved) {
    const old = retired.get(id);
    const pose = old?.pose ?? {
      position: { x: 0, y: 0 },
      facing: stance.facing === undefined ? undefined : { x: 1, y: 0 },
    };
    replayPose(pose, NOWHERE);
    target = old?.life === life ? old : targets.add({ ...options, id, pose }, checkWhole("life", life));
    target.role = life;
    target.isRemoved = false;
    targets.byId.set(id, target);
  }
  target.team = options.team;
  target.visibility = options.visibility ?? 1;
  target.sensable = options.sensable ?? true;
  replayPose(target.pose, stance);
}

function writeBrain({ perceivers, sensors }: RecordedParts, id: string, recorded: RecordedBrain | undefined): void {
  const perceiver = perceivers.get(id);
  if (!perceiver || !recorded) return;
  sensorShape()("eyes", recorded.eyes ?? {});
  tableOf(checkAttitude)("attitudes", recorded.attitudes ?? {});
  if (recorded.eyes?.removed) perceiver.memory.dropSensor(perceiver.eyes.id);
  applySettings(sensors, perceiver, recorded);
  replayPose(perceiver.pose, recorded.pose);
}

function writeSensor(sensors: Sensors, id: string, recorded: RecordedSensor | undefined): void {
  const old = sensors.get(id);
  if (!recorded) return old?.remove();
  const { stance, moves = 0, ...saved } = recorded;
  sensorShape()(id, saved);
  checkWhole("moves", moves);
  const owner = old?.owner;
  const sensor = sensors.restore(id, saved);
  if (sensor !== old || owner !== sensor.owner || moves !== sensor.moves) owner?.memory.dropSensor(id);
  sensor.moves = moves;
  replayPose(sensor.ownPose, stance);
}

function writePending({ stimuli, perceivers }: RecordedParts, recorded: unknown): void {
  pendingShape()("pending", recorded);
  for (const stimulus of (recorded as PendingStimulus[]).slice(stimuli.pending.length)) {
    if (stimulus.type === "forget") perceivers.get(stimulus.brain)?.forget(stimulus.id);
  }
  stimuli.pending = recorded as PendingStimulus[];
}

/** Replays a change to one of the inputs that `readInputs` lists. */
export function writeInput(parts: RecordedParts, key: string, value: unknown): void {
  const [kind] = key.split(" ", 1);
  const id = key.slice(kind!.length + 1);
  if (kind === "pending") return writePending(parts, value ?? []);
  const recorded: unknown = value === undefined || value === null ? undefined : checkObject(key, value);
  if (kind === "target") writeTarget(parts, id, recorded as RecordedTarget | undefined);
  else if (kind === "brain") writeBrain(parts, id, recorded as RecordedBrain | undefined);
  else if (kind === "sensor") writeSensor(parts.sensors, id, recorded as SavedSensor | undefined);
}

function recordTarget({ pose, life, team, points, required, visibility, sensable }: TrackedTarget): RecordedTarget {
  return {
    pose: recordPose(pose),
    life,
    ...(team !== undefined && { team }),
    ...(points && { points, required }),
    ...(visibility !== 1 && { visibility }),
    ...(!sensable && { sensable }),
  };
}

function isSame(
  sensor: TrackedSensor,
  pose: PartialPose | undefined,
  mark: Mark,
  unchanged: Unchanged | undefined,
): boolean | undefined {
  const { isTuned, sight, hearingRange, isRemoved, owner } = sensor;
  return unchanged?.(sensor, pose, isTuned && sight?.options, hearingRange, isRemoved || owner, mark);
}

/** Lists all that the game can change in perception, for recordings. A key is a kind and an id. */
export function* readInputs(
  parts: RecordedParts,
  unchanged?: Unchanged,
  allUnchanged?: AllUnchanged,
): Iterable<[string, unknown]> {
  for (const target of parts.targets.byId.values()) {
    if (!unchanged?.(target, target.pose, target.team, target.visibility, target.sensable))
      yield [`target ${target.id}`, recordTarget(target)];
  }
  const { sensors, perceivers, stimuli } = parts;
  for (const perceiver of allUnchanged?.(perceivers.byBrain.size, sensors.edits) ? [] : perceivers.byBrain.values()) {
    const { pose, attitudeById } = perceiver;
    if (!isSame(perceiver.eyes, pose, attitudeById && [...attitudeById].join(), unchanged))
      yield [`brain ${perceiver.brain.id}`, { ...(pose && { pose: recordPose(pose) }), ...settingsOf(perceiver) }];
  }
  for (const [id, entry] of sensors.entries) {
    const { ownPose, moves = 0 } = sensors.get(id) ?? {};
    for (const [, saved] of isSame(entry.sensor, ownPose, moves, unchanged) ? [] : sensors.save([[id, entry]]))
      yield [
        `sensor ${id}`,
        { ...saved, ...(ownPose && { stance: recordPose(ownPose) }), ...(moves > 0 && { moves }) },
      ];
  }
  if (!unchanged?.(stimuli.pending, undefined, stimuli.pending.length)) yield ["pending", stimuli.pending];
}
