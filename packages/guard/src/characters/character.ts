import type { Wait } from "@watchword/core";
import type { Senses } from "@watchword/perception";
import type { PatrolHost } from "../brains/patrol.ts";

/** What the zombie, the raider, the companion and the villager all need of the game. */
export interface CharacterHost extends Pick<PatrolHost, "legs" | "pose" | "footing"> {
  readonly senses: Senses;
}

/** What a generator that waits returns. */
export type Steps<Result = void> = Generator<Wait<unknown, unknown>, Result, unknown>;
