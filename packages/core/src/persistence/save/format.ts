import type { SavedActivity } from "../../brain/brain-driver.ts";
import type { ResumePoint } from "../../tasks/resume-point.ts";
import type { Json } from "./codec.ts";

export const SAVE_FORMAT = "watchword save";
export const SAVE_VERSION = 2;

/** A snapshot of a whole runtime, as returned by `save`. It is plain JSON, and shares nothing with the runtime. */
export interface Save {
  /** Marks the JSON as a save. */
  readonly format: typeof SAVE_FORMAT;
  /** The version of the format. */
  readonly version: number;
  /** The runtime's ticks per second. */
  readonly tickRate: number;
  /** The tick on which it was saved. */
  readonly tick: number;
  /** The time that `advance` has carried over towards the next tick, in thousandths of a tick. */
  readonly carry: number;
  /** The time that `update` holds back to even out frames, in the same unit. It is there once frames have been uneven. */
  readonly slack?: number;
  /** The runtime's random seed. */
  readonly seed: number;
  /** How many brains have been spawned. */
  readonly spawned: number;
  /** Every brain, in spawn order. */
  readonly brains: readonly SavedBrain[];
  /** Each system's state, by the system's name. */
  readonly systems: { [name: string]: Json };
}

/** One brain's state, as stored in a save or a parcel. */
export interface SavedBrain {
  /** The brain's id. */
  readonly id: string;
  /** Its definition's name. */
  readonly name: string;
  /** The name of the state that it was in. */
  readonly mood: string;
  /** Its blackboard, encoded as JSON. */
  readonly blackboard: Json;
  readonly [field: string]: Json;
}

/** A `SavedBrain` before it is encoded, or after it is decoded. */
export interface Snapshot extends Omit<SavedActivity, "deferral"> {
  readonly id: string;
  readonly name: string;
  readonly serial: number;
  readonly status: "running" | "faulted";
  readonly mood: string;
  readonly blackboard: Record<string, unknown>;
  /** Fields that it began with and has deleted, so that they are not taken for new ones. */
  readonly deleted?: readonly string[];
  readonly random: readonly number[];
  /** The table of its exact generators' frames. */
  frames?: readonly unknown[] | undefined;
  /** What higher layers keep for the brain: see `BrainPart`. */
  readonly [part: string]: unknown;
}

/** The parts of a snapshot, besides its blackboard, that can hold the game's values. All others are plain JSON. */
export const CARRYING = ["body", "reaction", "held", "deferred", "backlog"] as const;

export const isCarrying = (key: string): boolean => (CARRYING as readonly string[]).includes(key);

/** Every resume point in a brain's body and reaction. */
export function resumePointsOf({ body, reaction }: Snapshot): ResumePoint[] {
  const points: ResumePoint[] = [];
  const pending = [reaction?.place, body];
  while (pending.length > 0) {
    const next = pending.pop();
    if (!next || typeof next === "string") continue;
    points.push(next);
    if (next.arms) for (const arm of next.arms) pending.push(arm);
  }
  return points;
}

/** Whether a point is of a generator or a raw Effect that a load starts from its top. */
export const startsOver = ({ wait, arms }: ResumePoint): boolean =>
  (wait === "generator" || wait === "effect") && !arms;
