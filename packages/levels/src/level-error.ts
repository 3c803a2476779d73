import { messageOf, show } from "@watchword/checks";

interface Place {
  readonly file: string;
  readonly layer?: string | undefined;
}

/** A problem on one line, after the file and layer that have it. */
export function describe({ file, layer }: Place, problem: string): string {
  const place = layer === undefined ? file : `${file}, layer ${show(layer)}`;
  return `${place}: ${problem}`.replace(/[\p{Cc}\u2028\u2029]+/gu, " ");
}

/** Why a level did not open. The message is one line, which names the file, and the layer if there is one. */
export class LevelError extends Error {
  override readonly name = "LevelError";
  /** The file at fault: the level itself, or one that it refers to. */
  readonly file: string;
  readonly layer: string | undefined;

  constructor(place: Place, problem: string, options?: ErrorOptions) {
    super(describe(place, problem), options);
    this.file = place.file;
    this.layer = place.layer;
  }
}

/** Gives a place to whatever `work` throws, unless it has one, so that readers need only say what is wrong. */
export async function within<T>(place: Place, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (cause) {
    throw cause instanceof LevelError ? cause : new LevelError(place, messageOf(cause), { cause });
  }
}
