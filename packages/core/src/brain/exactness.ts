import type { GeneratorSource } from "../tasks/owner.ts";

/** How the game names its own objects in a save. */
export interface GameObjects {
  /** Returns the id of one of the game's objects, or undefined for any other object. */
  idOf(object: object): string | number | undefined;
  /** Returns the object that has an id, or undefined if there is none. */
  find(id: string | number): unknown;
}

/**
 * Keeps one brain's generators exact (rule 19). The frames of all of them go into one table, so that what their locals
 * share stays shared. `watchword/frames` implements this, and only compiled code brings that in.
 */
export interface Exactness extends GeneratorSource {
  /** Runs `snapshot`, which saves the brain's tasks, and returns the table. A `live` one may hold any object. */
  save(snapshot: () => void, live: boolean): readonly unknown[] | undefined;
  /** Why each generator that the last save could not keep will start from its top. */
  readonly causes: readonly string[];
  /** Adds a cause, and warns of it. */
  restarts(cause: string): void;
  /** Runs `cancel`, in which generators stop without their `finally` blocks. */
  setAside(cancel: () => void, releasing: boolean): void;
  /** Runs `restart`, in which generators take their frames from the table. `payload` is the saved reaction's. */
  restore(
    restart: () => void,
    saved: {
      frames: readonly unknown[] | undefined;
      payload: unknown;
      convertTime: ((ms: number) => number) | undefined;
    },
  ): void;
  stop(): void;
}

export const PLUGIN_HINT =
  'Add watchword.vite() from "watchword/plugin" to your bundler\'s plugins (or .esbuild(), .rollup(), .webpack()), ' +
  "or run node --import watchword/register.";
