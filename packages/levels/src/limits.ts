/** The most that one level may hold. Past any of these it is refused. */
export const LEVEL_LIMITS = /* @__PURE__ */ Object.freeze({
  /** In all of its files together: 128 MiB. */
  bytes: 134_217_728,
  /** The level, and the files that it refers to. */
  files: 2048,
  /** XML elements, and JSON objects and lists, in all of its files together. */
  nodes: 4_194_304,
  /** Of groups, of properties, of XML elements, and of files that refer to files. */
  depth: 64,
  /** In all layers together. A cell unpacks to 4 bytes, so this also holds unpacked data to 256 MiB. */
  cells: 67_108_864,
  /** Unbroken rows of wall cells, before they merge, and the corners of other walls and of routes. */
  pieces: 4_194_304,
});

type Counted = Exclude<keyof typeof LEVEL_LIMITS, "depth">;

/** What one level has used of its limits. Spend before allocating, so that a refusal is quick. */
export class LevelBudget {
  readonly #left: Record<Counted, number> = { ...LEVEL_LIMITS };

  spend(what: Counted, amount: number): void {
    this.#left[what] -= amount;
    if (this.#left[what] < 0) throw new RangeError(`the level is over the limit of ${LEVEL_LIMITS[what]} ${what}.`);
  }
}

export function checkDepth(what: string, depth: number): void {
  if (depth > LEVEL_LIMITS.depth) throw new RangeError(`${what} nest deeper than the limit of ${LEVEL_LIMITS.depth}.`);
}

/** Refuses a value whose lists and objects nest too deeply, as they do if it holds itself. */
export function checkNesting(what: string, value: unknown, depth = 1): void {
  if (typeof value !== "object" || value === null) return;
  checkDepth(what, depth);
  for (const member of Object.values(value)) checkNesting(what, member, depth + 1);
}
