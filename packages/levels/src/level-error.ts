import { messageOf, show } from "@watchword/checks";

/** Where in a level's files a problem is. */
export interface ErrorLocation {
  readonly file: string;
  readonly layer?: string | undefined;
}

/** Formats a problem on one line, after the file, level and layer that have it. */
export function describe({ file, layer }: ErrorLocation, problem: string, level?: string): string {
  const place = level ? `${file}, level ${show(level)}` : file;
  const prefix = layer === undefined ? place : `${place}, layer ${show(layer)}`;
  return `${prefix}: ${problem}`.replace(/[\p{Cc}\u2028\u2029]+/gu, " ");
}

/**
 * The error with which `loadLevel` rejects. Its message is one line, which names the file, and the layer if there is
 * one.
 */
export class LevelError extends Error {
  override readonly name = "LevelError";
  /** The file at fault: the level itself, or one that it refers to. */
  readonly file: string;
  /** The layer at fault, if the problem is in one. */
  readonly layer: string | undefined;

  constructor(location: ErrorLocation, problem: string, options?: ErrorOptions) {
    super(describe(location, problem), options);
    this.file = location.file;
    this.layer = location.layer;
  }
}

/** Adds a location to whatever `work` throws, unless it has one, so that readers need only say what is wrong. */
export async function within<T>(location: ErrorLocation, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (cause) {
    throw cause instanceof LevelError ? cause : new LevelError(location, messageOf(cause), { cause });
  }
}
