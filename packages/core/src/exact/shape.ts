// What the plugin says about a generator function. The compiler's twin of these types is in packages/plugin.

/** A place where a part of an expression is kept. */
export interface Slot {
  readonly index: number;
  /** The parts from which it is made again, if it holds a wait or a function. None if that cannot be done. */
  readonly parts?: readonly Slot[];
  /** It only reads the object whose method is called, and may do so again. */
  readonly receiver?: true;
  /** It holds a value of `now()`. */
  readonly time?: true;
}

export interface Local {
  /** Its name, with a number after it if the function has several of that name. */
  readonly key: string;
  /** The parts of its initialiser, if it is assigned only once: it can then be made again. */
  readonly parts?: readonly Slot[];
  /** Its initialiser is a call, so a function in it has variables of its own. */
  readonly called?: true;
  /** A parameter that is never assigned, and so has a value without the save. */
  readonly parameter?: true;
  /** A rest parameter, each of whose items is like a parameter. */
  readonly rest?: true;
  /** It holds a wait's result, or a part of one. */
  readonly result?: true;
  /** The function changes the object that it holds. */
  readonly changed?: true;
  /** It holds a value of `now()`, or it holds one somehow: in an object, say. */
  readonly time?: true | "somehow";
}

export interface WaitSite {
  readonly line: number;
  /** Its text, for the inspector. A build for release leaves it out. */
  readonly code?: string;
  /** The locals that its reader gives, by their indices. The first `live` of them may still be used. */
  readonly locals: readonly number[];
  readonly live: number;
  /** What has been evaluated of its statement. */
  readonly slots: readonly Slot[];
  /** The slots of the `for…of` loops round it. */
  readonly cursors?: readonly number[];
  /** The slots that say how the `finally` blocks round it were reached. */
  readonly completions?: readonly number[];
  /**
   * A restore can go past it, to hand on a background task: it is in no loop, and is a statement by itself (-1) or the
   * initialiser of the local with this index.
   */
  readonly passable?: number;
  /** Warnings for a save made here, as `[code, text]`. */
  readonly hazards?: readonly (readonly [code: string, text: string])[];
}

export interface Shape {
  readonly name: string;
  readonly file: string;
  readonly line: number;
  /** Of how its waits nest and what they call. Frames fit only a function with the same. */
  readonly hash: string;
  readonly locals: readonly Local[];
  /** The first is wait number 1. */
  readonly waits: readonly WaitSite[];
  /** How many slots its frames have. */
  readonly slots: number;
  /** The names of the outer variables that it uses. */
  readonly outer: readonly string[];
  /** Why it was not compiled, if so. */
  readonly refusal?: string;
}

export const siteOf = ({ name, file, line }: Shape, at = line): string => `${name} (${file}:${at})`;
