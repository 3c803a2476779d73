import { isBuiltIn, isError, isObject, isVec, owned, PART_OF_WAIT } from "@watchword/checks";
import { BrainHandle } from "../brain/handles.ts";
import type { Runner } from "../brain/runner.ts";
import { keepsClass, type ErrorClass } from "../persistence/save/codec.ts";
import { isEffectDuration } from "../time/duration.ts";
import type { Frame } from "./frame.ts";
import { isGenerator } from "./marks.ts";
import { isReference, type Step } from "./references.ts";
import { Search, type Roots } from "./search.ts";
import { outerRootsOf, rootsOf, type Entry, type Value } from "./table.ts";

/** The reach of a search of the host, or of a function's outer variables. */
const SEARCH = { budget: 1024, width: 256 };
/** The same where the game names its objects itself, and only what lies near is left to find. */
const SHORT_SEARCH = { budget: 96, width: 32 };
const MAX_DEPTH = 500;

/** Why a value cannot be written. It is thrown, and never reaches the game. */
export class Unsavable {
  constructor(
    readonly what: string,
    /** What it is, if it is code, which can be made again. */
    readonly code?: "wait" | "function" | "Duration",
  ) {}
}

/** Senses hand out each of these as a copy. */
const isPercept = (value: unknown): boolean => isObject(value) && "sense" in value && "attitude" in value;

/** A point, a percept, or a list of those or of plain values. Whether it is a copy matters only to code that changes it. */
export function isValueLike(value: unknown): boolean {
  if (Array.isArray(value))
    return value.every((item) => !isReference(item) || (!Array.isArray(item) && isValueLike(item)));
  return isVec(value) ? Object.keys(value).length === (value.z === undefined ? 2 : 3) : isPercept(value);
}

const idOf = (value: object): string | number | null => {
  const id: unknown = Reflect.get(value, "id");
  return typeof id === "string" || Number.isFinite(id) ? (id as string | number) : null;
};

/** The searches that the writers of one save share. */
export interface Searches {
  /** The blackboard is searched to its end: it is saved whole in any case. */
  readonly near: Search;
  readonly host: Search;
  readonly outer: Search;
}

export function createSearches({ env }: Runner): Searches {
  const reach = env.objects ? SHORT_SEARCH : SEARCH;
  return { near: new Search({ budget: Infinity, width: Infinity }), host: new Search(reach), outer: new Search(reach) };
}

const nearRoots = ({ blackboard }: Roots): Roots => ({ blackboard });
/** The other roots lead only to these, and to the blackboard. */
const hostRoots = ({ host, payload, services }: Roots): Roots => ({ host, payload, services });

/** Writes the values of one brain's frames into a table. An object is written once, as a reference or as a copy. */
export class TableWriter {
  readonly table: Entry[] = [];
  /** The objects that have been copied though no exact generator made them, since this was last emptied. */
  strangers: object[] = [];
  /** The numbers that are known to be values of `now()`. */
  readonly times: unknown[] = [];
  private readonly indices = new Map<object, number>();
  private readonly roots: Roots;

  constructor(
    private readonly runner: Runner,
    private readonly errors: () => readonly ErrorClass[],
    private readonly live: boolean,
    private readonly searches: Searches,
  ) {
    this.roots = rootsOf(runner, runner.driver.reaction?.payload);
    for (const field of runner.chart.timestamps) this.times.push(Reflect.get(runner.npc.blackboard, field));
  }

  /** Whether an object is in the table. */
  has(value: object): boolean {
    return this.indices.has(value);
  }

  /** Takes back all that has been written since the table was so long. */
  rewind(length: number): void {
    if (length === this.table.length) return;
    for (const [value, index] of this.indices) if (index >= length) this.indices.delete(value);
    this.table.length = length;
  }

  /** Whether a value is code, and not data. Effect's `Duration` counts as code, since only Effect can make one. */
  codeOf(value: unknown): Unsavable["code"] {
    if (!isReference(value)) return undefined;
    if (isGenerator(value) || this.runner.env.tasks.isWait(value) || PART_OF_WAIT in value) return "wait";
    if (isEffectDuration(value)) return "Duration";
    return typeof value === "function" ? "function" : undefined;
  }

  /** Throws `Unsavable`. */
  write(value: unknown, frame: Frame, depth = 0): Value {
    if (isReference(value)) return [this.indices.get(value) ?? this.add(value, frame, depth)];
    switch (typeof value) {
      case "undefined":
        return ["undefined"];
      case "number":
        return Number.isFinite(value) && !Object.is(value, -0) ? value : ["number", value === 0 ? "-0" : String(value)];
      case "bigint":
        return ["bigint", String(value)];
      case "symbol":
        throw new Unsavable("a symbol");
      default:
        return value as Value;
    }
  }

  private add(value: object, frame: Frame, depth: number): number {
    if (depth > MAX_DEPTH) throw new Unsavable("data that is nested too deep");
    const index = this.table.push(["array", 0]) - 1;
    this.indices.set(value, index);
    this.table[index] = this.refer(value, frame, depth) ?? this.copy(value, frame, depth);
    return index;
  }

  private refer(value: object, frame: Frame, depth: number): Entry | undefined {
    const { roots, searches } = this;
    for (const name in roots) if (roots[name] === value) return ["path", [name], null];
    const onBlackboard = searches.near.find(value, roots, nearRoots);
    if (onBlackboard) return ["path", onBlackboard, idOf(value)];
    const id = this.gameIdOf(value);
    if (id !== undefined) return ["id", id];
    const brain = value instanceof BrainHandle ? (["brain", value.id] as const) : undefined;
    if (brain && (value as BrainHandle).status !== "despawned") return brain;
    // Of a brain that is gone, only the game can have more than the id.
    const steps = searches.host.find(value, roots, hostRoots) ?? searches.outer.find(value, frame, outerRootsOf);
    if (!steps) return brain;
    const path = ["path", steps, idOf(value)] as const;
    if (brain) return [...path, brain];
    return owned.has(value) || isVec(value) ? this.withSpare(path, value, frame, depth) : path;
  }

  private withSpare(
    path: readonly ["path", readonly Step[], string | number | null],
    value: object,
    frame: Frame,
    depth: number,
  ): Entry {
    const { length } = this.table;
    try {
      return [...path, this.copy(value, frame, depth)];
    } catch (error) {
      if (!(error instanceof Unsavable)) throw error;
      this.rewind(length);
      return path;
    }
  }

  private gameIdOf(value: object): string | number | undefined {
    const { objects } = this.runner.env;
    const id = typeof value === "object" ? objects?.idOf(value) : undefined;
    // A percept has the id of its target, and is not that target.
    return (typeof id === "string" || typeof id === "number") && objects!.find(id) === value ? id : undefined;
  }

  private copy(value: object, frame: Frame, depth: number): Entry {
    const code = this.codeOf(value);
    if (code) throw new Unsavable(code === "wait" ? "a wait or a generator" : `a ${code}`, code);
    const own = owned.has(value) ? 1 : 0;
    if (this.live && !own) return ["live", value];
    const prototype = Object.getPrototypeOf(value) as object | null;
    const isArray = Array.isArray(value);
    const isPlain = prototype === Object.prototype;
    if (!isPlain && !isArray && isError(value))
      return this.withValues(["Error", this.nameOf(value), String(value.message)], fieldsOf(value), frame, depth);

    if (!own) this.strangers.push(value);
    if (isArray) return this.withValues(["array", own], value, frame, depth);
    if (isPlain || prototype === null || Object.getPrototypeOf(prototype) === null)
      return this.withValues([prototype ? "object" : "dictionary", own], fieldsOf(value), frame, depth);
    if (isBuiltIn(value, "Set")) return this.withValues(["Set", own], [...(value as Set<unknown>)], frame, depth);
    if (isBuiltIn(value, "Map"))
      return this.withValues(["Map", own], [...(value as Map<unknown, unknown>)].flat(), frame, depth);
    throw new Unsavable(
      `an instance of ${value.constructor?.name || "a class"} that is not on the blackboard or near the host. ` +
        "Give the runtime the option objects, or keep its id",
    );
  }

  /** Adds the values that an object holds to the head of its entry. */
  private withValues(entry: Entry, values: readonly unknown[], frame: Frame, depth: number): Entry {
    for (const value of values) (entry as unknown as Value[]).push(this.write(value, frame, depth + 1));
    return entry;
  }

  private nameOf(error: Error): string {
    if (keepsClass(this.errors(), error)) return String(error.name);
    throw new Unsavable(`an error of the class ${error.constructor.name}. List that class in a system's errors`);
  }
}

/** An object's keys and values, in turn. */
function fieldsOf(object: object): unknown[] {
  const fields: unknown[] = [];
  for (const key of Object.keys(object)) {
    const property = Object.getOwnPropertyDescriptor(object, key)!;
    if (!("value" in property)) throw new Unsavable("an object with a getter", "function");
    fields.push(key, property.value);
  }
  return fields;
}
