// The one save, which is kept in the browser's storage so that it outlasts the page.
import { createGame } from "./rules/game.ts";

const SLOT = "watchword village quick save";

/** A village is made from its seed, and the runtime's save is then loaded into it. */
export interface QuickSave {
  readonly seed: number;
  readonly text: string;
}

/** A save that the storage has refused, which is good until the page is closed. */
let unstored: QuickSave | undefined;

/** Keeps a save, and returns whether it will outlast the page. Storage can be full or forbidden. */
export function keepSave(save: QuickSave): boolean {
  try {
    localStorage.setItem(SLOT, `${save.seed} ${save.text}`);
    unstored = undefined;
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    unstored = save;
  }
  return !unstored;
}

function storedSave(): QuickSave | undefined {
  const stored = localStorage.getItem(SLOT);
  if (stored === null) return undefined;
  const seed = stored.split(" ", 1)[0]!;
  return { seed: Math.trunc(Number(seed)) || 1, text: stored.slice(seed.length + 1) };
}

/**
 * Returns the latest save, if there is one. It is tried out first, so that the village on the screen is not given up for one
 * that cannot be loaded. Throws a `LoadError` for such a save, and a `DOMException` if storage is forbidden.
 */
export function latestSave(): QuickSave | undefined {
  const save = unstored ?? storedSave();
  if (!save) return undefined;
  const trial = createGame(save.seed);
  try {
    trial.load(save.text);
  } finally {
    trial.ai.dispose();
  }
  return save;
}
