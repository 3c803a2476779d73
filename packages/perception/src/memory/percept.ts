import { oneOf, type Check } from "@watchword/checks";
import type { Vec } from "@watchword/space";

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

/** One thing that has been sensed. Its vectors are shared by all who know of it, and never change. */
export interface Observation extends Pick<Percept, "id" | "sense" | "position" | "strength" | "attitude"> {
  readonly tick: number;
  readonly velocity?: Vec | undefined;
  readonly direction?: Vec | undefined;
  readonly from?: string | undefined;
  /** The team that it was of then, by which those who are told of it judge it. */
  readonly team?: string | undefined;
}
