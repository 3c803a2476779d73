import { oneOf, type Check } from "@watchword/checks";
import { copy, type Vec } from "@watchword/space";

/** How a brain regards a target. Only hostiles raise `sighted` and suspicion, and only friends are allies. */
export type Attitude = "friendly" | "neutral" | "hostile";

export const checkAttitude: Check = /* @__PURE__ */ oneOf("friendly", "neutral", "hostile");

/** What a brain knows of one target through one sense. It is a copy, and yours to keep. */
export interface Percept {
  /** The id of the target. */
  readonly id: string;
  /** `"sight"`, `"hearing"`, `"touch"`, `"damage"`, `"shared"`, or the name of a custom sense. */
  readonly sense: string;
  /** Where it was last sensed, never where it is. */
  readonly position: Vec;
  /** Units per second, between the last two samples in a row that sensed it. Zero until there have been two. */
  readonly velocity: Vec;
  /** Whether a sustained sense, such as sight, still has it. */
  readonly active: boolean;
  /** When it was last sensed, in milliseconds of game time. */
  readonly time: number;
  /** How strongly it was sensed; for damage, the amount. */
  readonly strength: number;
  /** How the brain regarded the target when it last sensed it. */
  readonly attitude: Attitude;
  /** For damage: the direction from the brain to where it came from, of unit length. */
  readonly direction?: Vec;
  /** For `"shared"`: the id of the brain that shared it. */
  readonly from?: string;
}

/** One thing that has been sensed. */
export interface Observation extends Omit<Percept, "time" | "active" | "velocity"> {
  readonly tick: number;
  /** Memory fills this in, for a sustained sense. */
  velocity?: Vec | undefined;
  /** The team that it was of then, by which those who are told of it judge it. */
  readonly team?: string | undefined;
}

/** What memory holds of one target through one sense. */
export interface MemoryEntry {
  observation: Observation;
  /** Its run of samples, or 0 if it is not active. */
  count: number;
  /** The ids of the sensors that see it. */
  sensors: readonly string[];
  /** The target that its id stood for, while it is in view: to tell a successor from it. */
  target: { readonly isRemoved: boolean } | undefined;
  /** What the brain has yet to be told of it. */
  noticed: boolean;
  lost: boolean;
  /** The sample under way has sensed it. */
  renewed: boolean;
}

export function perceptOf({ observation, count }: MemoryEntry, tickRate: number): Percept {
  const { id, sense, tick, position, velocity, strength, attitude, direction, from } = observation;
  return {
    id,
    sense,
    position: copy(position),
    velocity: copy(velocity ?? { x: 0, y: 0, z: position.z === undefined ? undefined : 0 }),
    active: count > 0,
    time: (tick * 1000) / tickRate,
    strength,
    attitude,
    ...(from !== undefined && { from }),
    ...(direction && { direction: copy(direction) }),
  };
}
