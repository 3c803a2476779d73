// The frames of a brain's exact generators are the compiler's own data, and a wrong one would resume a generator with
// locals that it never had. So unlike the rest of a save they have a checksum.
import { checkArray } from "@watchword/checks";
import { resumePointsOf, type Snapshot } from "../persistence/save/format.ts";

/** The kind of the resume point of a generator that is kept exactly. Its `data` is an index into the brain's `frames`. */
export const FRAMES = "frames";

/** 32-bit FNV-1a. The table holds lists and no objects, so a store that reorders keys does not change its text. */
function checksumOf(snapshot: Snapshot, table: unknown): number {
  const points = resumePointsOf(snapshot).filter(({ wait }) => wait === FRAMES);
  const text = JSON.stringify([table, points.map(({ data, at, arms }) => [data, at, arms?.length])]);
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x1000193);
  return hash >>> 0;
}

/** A snapshot's table, as a save holds it. */
export const seal = (snapshot: Snapshot): unknown => [checksumOf(snapshot, snapshot.frames), snapshot.frames];

/** The table of a saved brain that is sound in all else, if it needs one. Throws if that is missing, cut short or edited. */
export function unseal(what: string, brain: Snapshot): readonly unknown[] | undefined {
  if (brain.frames === undefined && !resumePointsOf(brain).some(({ wait }) => wait === FRAMES)) return undefined;
  const [checksum, table, ...rest] = checkArray(`${what}.frames`, brain.frames);
  if (rest.length === 0 && checksum === checksumOf(brain, table)) return checkArray(`${what}.frames[1]`, table);
  throw new Error(`${what}.frames do not match their checksum: they have been cut short or edited.`);
}
