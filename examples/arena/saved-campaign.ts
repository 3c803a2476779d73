import type { SavedLearner } from "watchword/learning";
import type { Ending } from "./fight/fight.ts";
import type { Orders } from "./fight/roster.ts";

/** How one fight went. */
export interface Debrief {
  readonly title: string;
  readonly ending: Ending;
  readonly orders: Orders;
  /** HP that the player lost. */
  readonly damage: number;
}

/** A campaign between two fights. */
export interface SavedCampaign {
  readonly version: 1;
  readonly seed: number;
  readonly fought: number;
  readonly debriefs: readonly Debrief[];
  readonly learner: SavedLearner;
}

const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) >= 0;
const isDebrief = (value: Partial<Debrief> | null): boolean =>
  typeof value?.title === "string" && Number.isFinite(value.damage) && value.orders instanceof Object;

/** Throws the reason unless the text is a saved campaign. The learner checks its own part. */
export function readCampaign(text: string): SavedCampaign {
  const saved = JSON.parse(text) as SavedCampaign | null;
  if (saved?.version !== 1 || !saved.learner) throw new TypeError("It is no campaign of version 1.");
  if (!isCount(saved.seed)) throw new TypeError("Its seed is not a whole number.");
  if (!isCount(saved.fought)) throw new TypeError("Its count of fights is not a whole number.");
  if (!Array.isArray(saved.debriefs) || !saved.debriefs.every(isDebrief)) throw new TypeError("Its log is malformed.");
  return saved;
}
