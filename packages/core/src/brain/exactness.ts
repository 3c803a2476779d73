/**
 * How the game names its own objects in a save. An id counts only if `find` gives that same object back, so `idOf` need
 * not tell the game's objects from others that have an `id`.
 */
export interface GameObjects {
  /** Returns the id of one of the game's objects, or undefined for any other object. */
  idOf(object: object): string | number | undefined;
  /** Returns the object that has an id, or undefined if there is none. */
  find(id: string | number): unknown;
}

export const PLUGIN_HINT =
  'Add watchword.vite() from "watchword/plugin" to your plugins, or run node --import watchword/register. It compiles only ES modules.';
