// The format of a brain's `frames`: a flat table, made of lists alone. docs/formats.md describes it.
import type { Runner } from "../brain/runner.ts";
import type { Frame } from "./frame.ts";
import type { Step } from "./references.ts";
import type { Roots } from "./search.ts";

/** A value: itself if JSON has it, a tag with its text, or a list of one index into the table. */
export type Value =
  | null
  | boolean
  | number
  | string
  | readonly [index: number]
  | readonly ["undefined"]
  | readonly ["number" | "bigint", text: string]
  | readonly ["time", ms: number];

/** A slot or a local: its value; or the slots from which it is made again; or, for a parameter, nothing. */
export type Kept = Value | readonly ["remake", ...Kept[]] | readonly ["given"];

/** 1 if an exact generator made the object. */
type Owned = 0 | 1;

export type Entry =
  | readonly ["array" | "Set", Owned, ...Value[]]
  /** Keys and values alternate. */
  | readonly ["object" | "dictionary" | "Map", Owned, ...Value[]]
  | readonly ["Error", name: string, message: string, ...Value[]]
  /** The first step names the root. The copy serves if a new host lacks a point, or an object that the generator had put there. */
  | readonly ["path", steps: readonly Step[], id: string | number | null, copy?: Entry]
  | readonly ["id" | "brain", id: string | number]
  /** Only in a hot reload, which goes through no JSON. */
  | readonly ["live", object: object]
  | SavedFrame;

export type SavedStop = readonly [
  wait: number,
  slots: readonly Kept[],
  cursors: readonly (readonly [collection: Value, view: string | null, position: number])[],
  completions: readonly (readonly Value[])[],
  /** The index of the helper's frame. */
  child: number | null,
  /** For an earlier wait, the index that its task had, or -1 if it has a child. Null for the current one. */
  arm: number | null,
];

export type SavedFrame = readonly [
  "frame",
  hash: string,
  locals: readonly (readonly [key: string, value: Kept])[],
  stops: readonly SavedStop[],
  /** In a task's first frame: the errors among its values that were failures of waits. */
  failures: readonly Value[],
];

/** The roots that every frame of a brain has. `payload` is the running reaction's. */
export function rootsOf({ npc, env }: Runner, payload: unknown): Roots {
  const { blackboard, host, now, random, signal } = npc;
  return { npc, blackboard, host, now, random, signal, payload, services: env.services };
}

/** The roots that a frame has of its own: the outer variables that it names, and its actor if it is directed. */
export function outerRootsOf({ shape, outer, driver }: Frame): Roots {
  const roots: Record<string, unknown> = { actor: driver?.actor };
  outer?.().forEach((get, index) => {
    try {
      roots[`outer ${shape.outer[index]}`] = get();
    } catch {
      // It is declared further down, or only to the type checker.
    }
  });
  return roots;
}
