// The frames of a brain's exact generators are the compiler's own data, and a wrong one would resume a generator with
// locals that it never had. So unlike the rest of a save they have a checksum.
import { formatPath, refuse, type Path } from "@watchword/checks";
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

/** Turns a snapshot's table into what a save holds. */
export function seal(snapshot: Snapshot): void {
  snapshot.frames = [checksumOf(snapshot, snapshot.frames), snapshot.frames];
}

/** Gives a saved brain that is sound in all else its table, if it needs one. Throws if that is missing, cut short or edited. */
export function unseal(path: Path, brain: Snapshot): void {
  const sealed: unknown = brain.frames;
  if (sealed === undefined && !resumePointsOf(brain).some(({ wait }) => wait === FRAMES)) return;
  const what = (): string => formatPath([...path, "frames"]);
  if (!Array.isArray(sealed)) refuse(what(), sealed, "a list");
  const table: unknown = sealed[1];
  if (sealed.length > 2 || sealed[0] !== checksumOf(brain, table))
    throw new Error(`${what()} do not match their checksum: they have been cut short or edited.`);
  brain.frames = Array.isArray(table) ? table : refuse(`${what()}[1]`, table, "a list");
}
