// The frames of a brain's exact generators are the compiler's own data, and a wrong one would resume a generator with
// locals that it never had. So unlike the rest of a save they have a checksum.
import { formatPath, refuse, type Path } from "@watchword/checks";
import { resumePointsOf, type Snapshot } from "../persistence/save/format.ts";

/** The kind of the resume point of a generator that is kept exactly. Its `data` is an index into the brain's `frames`. */
export const FRAMES = "frames";

const QUOTE = 34;
const COMMA = 44;
const OPEN = 91;
const BACKSLASH = 92;
const CLOSE = 93;

/** One step of 32-bit FNV-1a. */
const mix = (hash: number, code: number): number => Math.imul(hash ^ code, 0x1000193);

function mixText(hash: number, text: string): number {
  for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index));
  return hash;
}

function mixString(before: number, text: string): number {
  let hash = mix(before, QUOTE);
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    const mayBeEscaped = code < 32 || code === QUOTE || code === BACKSLASH || code >= 0xd800;
    if (mayBeEscaped) return mixText(before, JSON.stringify(text));
    hash = mix(hash, code);
  }
  return mix(hash, QUOTE);
}

/** Mixes in the JSON text of a value. Building that text would take longer than hashing it. */
function mixJson(hash: number, value: unknown): number {
  if (typeof value === "string") return mixString(hash, value);
  if (Number.isFinite(value) || value === null) return mixText(hash, String(value));
  if (!Array.isArray(value)) return mixText(hash, JSON.stringify(value) ?? "null");
  hash = mix(hash, OPEN);
  for (let index = 0; index < value.length; index++) hash = mixJson(index > 0 ? mix(hash, COMMA) : hash, value[index]);
  return mix(hash, CLOSE);
}

/** The table holds lists and no objects, so a store that reorders keys does not change its text. */
function checksumOf(snapshot: Snapshot, table: unknown): number {
  const points = resumePointsOf(snapshot).filter(({ wait }) => wait === FRAMES);
  return mixJson(0x811c9dc5 | 0, [table, points.map(({ data, at, arms }) => [data, at, arms?.length])]) >>> 0;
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
