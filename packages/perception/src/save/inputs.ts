import { checkObject, checkWhole, soundVec } from "@watchword/checks";
import type { Inputs } from "@watchword/core";
import { copy, type Vec } from "@watchword/space";
import type { Happening } from "../loop/stimuli.ts";
import { observerOf, type Scene } from "../scene.ts";
import { hasFacing, isPlace, type Place } from "../sensors/place.ts";
import { checkSavedSensor, type SavedSensor } from "../sensors/saved-sensor.ts";
import type { Body, TargetOptions } from "../sensors/targets.ts";
import { checkAttitudes, checkPending, type SavedObserver } from "./format.ts";
import { applySettings, settingsOf } from "./save.ts";

/** A pose in a recording. Null stands for a vector that is spoilt. */
interface Stance {
  readonly position: Vec | null;
  readonly facing?: Vec | null;
}

type RecordedTarget = Omit<TargetOptions, "id" | "pose"> & { readonly pose: Stance; readonly life: number };
type RecordedSensor = SavedSensor & { readonly stance?: Stance; readonly moves?: number };
type RecordedBrain = Pick<SavedObserver, "eyes" | "attitudes"> & { readonly pose?: Stance };

function stanceOf(pose: Place): Stance {
  const facing = soundVec(pose, "facing");
  return {
    position: isPlace(pose, false) ? copy(pose.position) : null,
    ...(hasFacing(pose) && { facing: facing ? copy(facing) : null }),
  };
}

/** Moves a pose to a recorded stance. A vector that was spoilt is made so again. */
function assume(pose: Place | undefined, stance: Stance | undefined): void {
  if (!pose || !stance) return;
  try {
    Object.assign(pose.position, stance.position ?? { x: NaN });
    if (pose.facing && stance.facing !== undefined) Object.assign(pose.facing, stance.facing ?? { x: NaN });
  } catch {
    // A frozen or destroyed pose stays as it is. If that matters, the replay tells of a difference.
  }
}

/** All that the game can change in perception, for recordings. A key is a kind and an id. */
export function inputsOf(scene: Scene): Inputs {
  const { targets, sensors, stimuli, observers } = scene;
  /** The targets that a replay has removed. The game may still hold one, and movement may move its pose. */
  const retired = new Map<string, Body>();

  function writeTarget(id: string, recorded: RecordedTarget | undefined): void {
    let body = targets.get(id);
    if (body && body.life !== recorded?.life) {
      retired.set(id, body);
      body.remove();
    }
    if (!recorded) return;
    const { life, pose: stance, ...options } = recorded;
    const old = retired.get(id);
    if (old?.life === life) body = targets.revive(old);
    if (!body || body.removed) {
      const pose = old?.pose ?? {
        position: { x: 0, y: 0 },
        facing: stance.facing === undefined ? undefined : { x: 1, y: 0 },
      };
      assume(pose, { position: { x: 0, y: 0 }, facing: { x: 1, y: 0 } });
      body = targets.add({ ...options, id, pose }, checkWhole("life", life));
    }
    Object.assign(body, {
      team: options.team,
      visibility: options.visibility ?? 1,
      sensable: options.sensable ?? true,
    });
    assume(body.pose, stance);
  }

  function writeBrain(id: string, recorded: RecordedBrain | undefined): void {
    const observer = observerOf(scene, id);
    if (!observer || !recorded) return;
    checkSavedSensor("eyes", recorded.eyes ?? {});
    checkAttitudes("attitudes", recorded.attitudes ?? {});
    if (recorded.eyes?.removed) observer.memory.blind(observer.eyes.id);
    applySettings(scene, observer, recorded);
    assume(observer.pose, recorded.pose);
  }

  function writeSensor(id: string, recorded: RecordedSensor | undefined): void {
    const { stance, moves = 0, ...saved } = recorded ?? {};
    checkSavedSensor(id, saved);
    checkWhole("moves", moves);
    const old = sensors.get(id);
    if (!recorded) return old?.remove();
    const owner = old?.owner;
    const device = sensors.restore(id, saved);
    if (device !== old || owner !== device.owner || moves !== device.moves) owner?.memory.blind(id);
    device.moves = moves;
    assume(device.ownPose, stance);
  }

  function writePending(recorded: unknown): void {
    checkPending("pending", recorded);
    for (const happening of (recorded as Happening[]).slice(stimuli.pending.length)) {
      if (happening.type === "forget") observerOf(scene, happening.brain)?.forget(happening.id);
    }
    stimuli.pending = recorded as Happening[];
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
        yield [`target ${id}`, { pose: stanceOf(pose), life, ...unusual }];
      }
      for (const observer of observers.values()) {
        yield [
          `brain ${observer.brain.id}`,
          { ...(observer.pose && { pose: stanceOf(observer.pose) }), ...settingsOf(observer) },
        ];
      }
      for (const [id, saved] of sensors.save()) {
        const { ownPose, moves = 0 } = sensors.get(id) ?? {};
        yield [
          `sensor ${id}`,
          { ...saved, ...(ownPose && { stance: stanceOf(ownPose) }), ...(moves > 0 && { moves }) },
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
