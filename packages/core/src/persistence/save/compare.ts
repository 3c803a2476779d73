import { formatPath, isObject, type Path } from "@watchword/checks";
import type { Json } from "./codec.ts";
import { asVersion1 } from "./version-1.ts";
import type { Save } from "./format.ts";

/** The first difference between two runs or two saves, as found by a replay or by `compareSaves`. */
export interface Difference {
  /** The tick on which they differ. */
  readonly tick: number;
  /** The id of the brain that it is about, if any. */
  readonly brain: string | undefined;
  /** The path of the field that differs, such as `mood`, `blackboard.health` or `movement.position.x`. */
  readonly field: string;
  /** The expected value, as a save holds it; undefined if there is none. */
  readonly expected: Json | undefined;
  /** The value that was found, as a save holds it; undefined if there is none. */
  readonly found: Json | undefined;
}

/** A save with its brains by id, so that one brain's coming or going moves no other. */
export interface View {
  readonly version: number;
  readonly tick: number;
  readonly brains: { readonly [id: string]: Json };
  readonly systems: { readonly [name: string]: Json };
}

export function viewOf({ tick, brains, systems, ...rest }: Save): View {
  delete rest.slack; // It says how frames fell, and nothing of the game.
  return { tick, brains: Object.fromEntries(brains.map((brain) => [brain.id, brain])), systems, ...rest };
}

const own = (value: object, key: string | number): Json | undefined =>
  Object.hasOwn(value, key) ? value[key as never] : undefined;

/** The path to the first place where two values differ, with what each has there. */
export function firstMismatch(
  expected: Json | undefined,
  found: Json | undefined,
): { path: (string | number)[]; expected: Json | undefined; found: Json | undefined } | undefined {
  if (expected === found) return undefined;
  let keys: Iterable<string | number>;
  if (Array.isArray(expected) && Array.isArray(found))
    keys = (expected.length > found.length ? expected : found).keys();
  else if (isObject(expected) && isObject(found)) keys = new Set([...Object.keys(expected), ...Object.keys(found)]);
  else return { path: [], expected, found };

  for (const key of keys) {
    const mismatch = firstMismatch(own(expected, key), own(found, key));
    if (mismatch?.path.unshift(key)) return mismatch;
  }
  return undefined;
}

/** Splits a path into a brain and a field. A system's part is about a brain if it keeps it under that brain's id. */
function attribute(
  [part, ...rest]: Path,
  isBrain: (key: unknown) => key is string,
): Pick<Difference, "brain" | "field"> {
  if (part === "brains") return { brain: String(rest[0]), field: formatPath(rest.slice(1)) || "existence" };
  if (part !== "systems") return { brain: undefined, field: formatPath([part!, ...rest]) };
  const index = rest.findIndex((key, index) => index > 0 && index < 3 && isBrain(key));
  return { brain: rest[index] as string | undefined, field: formatPath(rest.filter((_, other) => other !== index)) };
}

export function compareViews(expected: View, found: View): Difference | undefined {
  const [a, b] = [expected, found].map((view) => (expected.version === found.version ? view : asVersion1(view)));
  const mismatch = firstMismatch(a as Json, b as Json);
  if (!mismatch) return undefined;
  const isBrain = (key: unknown): key is string => typeof key === "string" && Object.hasOwn(expected.brains, key);
  return {
    tick: expected.tick,
    ...attribute(mismatch.path, isBrain),
    expected: mismatch.expected,
    found: mismatch.found,
  };
}

/** Returns the first difference between two saves, or undefined if there is none. Use it to track down a desync. */
export function compareSaves(expected: Save, found: Save): Difference | undefined {
  return compareViews(viewOf(expected), viewOf(found));
}
