import { formatPath, owned, put, show } from "@watchword/checks";
import type { Runner } from "../brain/runner.ts";
import { brainOrTombstone } from "../engine/spawn.ts";
import type { PersistentEngine } from "../persistence/persistent-engine.ts";
import { errorOf } from "../persistence/save/codec.ts";
import type { Frame } from "./frame.ts";
import { eachPart, findById, follow, isReference, replaceParts, type Step } from "./references.ts";
import { outerRootsOf, rootsOf, type Entry, type Value } from "./table.ts";

const REFERENCES: readonly string[] = ["path", "id", "brain", "live"];

function eachPair(values: readonly unknown[], visit: (key: unknown, value: unknown) => void): void {
  for (let index = 0; index < values.length; index += 2) visit(values[index], values[index + 1]);
}

/** Reads the values of one brain's frames out of a table. It throws where an object that is referred to is gone. */
export class TableReader {
  private readonly objects = new Map<number, unknown>();
  private readonly copies = new Set<object>();

  constructor(
    readonly table: readonly Entry[],
    private readonly runner: Runner,
    private readonly engine: PersistentEngine,
    private readonly payload: unknown,
    /** Given only for a hand-over to a clock that reads otherwise. */
    readonly convertTime: ((ms: number) => number) | undefined,
  ) {}

  /** Whether it has built this object, rather than found it. */
  isCopy(object: object): boolean {
    return this.copies.has(object);
  }

  /** A copy turns out to be of `original`. That takes its place from now on, and each of its parts that of the copy's part. */
  identify(copy: object, original: unknown): void {
    const originals = new Map<unknown, object>();
    const pair = (copy: unknown, original: unknown): boolean => {
      if (copy === original || !isReference(original) || !this.copies.delete(copy as object)) return true;
      originals.set(copy, original);
      if (owned.has(copy as object)) owned.add(original);
      const parts = new Map<string, unknown>();
      eachPart(original, (step, part) => !!parts.set(String(step), part));
      eachPart(copy as object, (step, part) => pair(part, parts.get(String(step))));
      return true;
    };
    pair(copy, original);
    for (const [index, object] of this.objects) this.objects.set(index, originals.get(object) ?? object);
    for (const other of this.copies) replaceParts(other, originals);
  }

  read(value: Value, frame: Frame): unknown {
    if (typeof value !== "object" || value === null) return value;
    switch (value[0]) {
      case "undefined":
        return undefined;
      case "number":
        return Number(value[1]);
      case "bigint":
        return BigInt(value[1]);
      case "time":
        return this.convertTime?.(value[1]) ?? value[1];
      default:
        return this.objects.get(value[0]) ?? this.build(value[0], this.table[value[0]]!, frame);
    }
  }

  private build(index: number, entry: Entry, frame: Frame): unknown {
    // An object is known before its parts are read, since they may lead back to it.
    const keep = <T>(object: T): T => {
      this.objects.set(index, object);
      if (REFERENCES.includes(entry[0])) return object;
      this.copies.add(object as object);
      if (entry[1] === 1) owned.add(object as object);
      return object;
    };
    const parts = (from: number): unknown[] => entry.slice(from).map((part) => this.read(part as Value, frame));
    const withFields = (object: object, from: number): object => {
      eachPair(parts(from), (key, value) => put(object, String(key), value));
      return object;
    };
    switch (entry[0]) {
      case "array": {
        const array = keep<unknown[]>([]);
        for (const item of parts(2)) array.push(item);
        return array;
      }
      case "Set": {
        const set = keep(new Set());
        for (const item of parts(2)) set.add(item);
        return set;
      }
      case "Map": {
        const map = keep(new Map());
        eachPair(parts(2), (key, value) => map.set(key, value));
        return map;
      }
      case "object":
      case "dictionary":
        return withFields(keep(entry[0] === "object" ? {} : (Object.create(null) as object)), 2);
      case "Error":
        return withFields(keep(errorOf(this.engine.errorClasses(), entry[1], entry[2])), 3);
      case "path": {
        const [, steps, id, copy] = entry;
        const found = this.follow(steps, id, frame);
        if (found && copy?.[1] === 1) owned.add(found);
        return found ? keep(found) : copy ? this.build(index, copy, frame) : gone(describe(steps));
      }
      case "id":
        return keep(this.engine.objects?.find(entry[1]) ?? gone(`the object with the id ${show(entry[1])}`));
      case "brain":
        return keep(brainOrTombstone(this.engine, this.runner.chart, String(entry[1])).brain);
      case "live":
        return keep(entry[1]);
      default:
        return gone("a value");
    }
  }

  private follow([root, ...steps]: readonly Step[], id: unknown, frame: Frame): object | undefined {
    const roots = rootsOf(this.runner, this.payload);
    let value = (Object.hasOwn(roots, root as string) ? roots : outerRootsOf(frame))[root as string];
    let container: unknown;
    for (const step of steps) value = follow((container = value), step);
    if (id !== null && container && !(isReference(value) && Reflect.get(value, "id") === id))
      value = findById(container, id);
    return isReference(value) ? value : undefined;
  }
}

const describe = (steps: readonly Step[]): string =>
  formatPath(
    steps.map((step) =>
      typeof step === "object" ? step[1] : typeof step === "string" ? step.replace(/^outer /, "") : step,
    ),
  );

function gone(what: string): never {
  throw new Error(`a local refers to ${what}, which is gone. Restore the game's objects before the load`);
}
