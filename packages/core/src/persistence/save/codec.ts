import { formatPath, isBuiltIn, isError, isObject, put, refuse, type Path } from "@watchword/checks";

/** A value that survives `JSON.stringify` and `JSON.parse` unchanged. */
export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };

/** How deep a value may be nested, in a save or a recording. */
export const MAX_DEPTH = 700;

/** The key that marks an object as standing for something that JSON lacks. */
const TAG = "$";
const CONSTANTS = /* @__PURE__ */ new Map<unknown, unknown>([
  ["undefined", undefined],
  ["Infinity", Infinity],
  ["-Infinity", -Infinity],
  ["-0", -0],
]);

/** Told of a value that cannot be saved. It throws, or gives what to save instead. */
export type Unsavable = (path: string, what: string, value: unknown) => Json;

/** An error class, for a system's `errors`, so that `instanceof` works on an error that has been through a save. */
export type ErrorClass = new (message: string) => Error;

/** Whether a value is its own JSON, as most are. */
function isSimple(value: unknown): value is Json {
  if (typeof value === "number") return Number.isFinite(value) && !Object.is(value, -0);
  return typeof value === "string" || typeof value === "boolean" || value === null;
}

/** In a `for…in` loop over the same object this costs nothing, unlike `Object.hasOwn` or a list of keys. */
const owns = (object: object, key: string): boolean => Object.prototype.hasOwnProperty.call(object, key);

const isTagged = (json: Record<string, unknown>): boolean => TAG in json && owns(json, TAG);

/** How many numbers that are their own JSON begin a list. V8 would box each in a loop that also saw other lists. */
function countNumbers(list: readonly unknown[]): number {
  let count = 0;
  while (count < list.length && Number.isFinite(list[count]) && !Object.is(list[count], -0)) count++;
  return count;
}

/** A copy of a list, in which each item is what `coder` makes of it. */
function copyList(list: readonly unknown[], coder: Encoder | Decoder, depth = 0): unknown[] {
  const items = [...list];
  const numeric = items.length > 8 && typeof items.at(0) === "number";
  for (let index = numeric ? countNumbers(items) : 0; index < items.length; index++)
    items[index] = coder.child(index, items[index], depth);
  return items;
}

/** Turns values into JSON. Each of its methods is told the `depth`: how many objects hold the value. */
export class Encoder {
  /** By depth: the step to each value that is being encoded, and the object that it is. */
  private readonly path: (string | number)[] = [];
  private readonly parents: object[] = [];
  private errorsAllowed = false;

  constructor(private readonly unsavable: Unsavable) {}

  /** `name` begins the path of a value that cannot be saved. */
  encode(name: string, value: unknown, { errors }: { readonly errors: boolean }): Json {
    this.errorsAllowed = errors;
    return this.child(name, value, 0);
  }

  child(step: string | number, value: unknown, depth: number): Json {
    return isSimple(value) ? value : this.value(step, value, depth);
  }

  private value(step: string | number, value: object | number | undefined, depth: number): Json {
    const { parents } = this;
    const inner = depth + 1;
    this.path[depth] = step;
    if (value === undefined) return { [TAG]: "undefined" };
    if (typeof value === "number")
      return Number.isNaN(value) ? this.refuse("NaN", value, inner) : { [TAG]: value === 0 ? "-0" : String(value) };
    if (typeof value !== "object") return this.refuse(`a ${typeof value}`, value, inner);
    for (let outer = 0; outer < depth; outer++)
      if (parents[outer] === value) return this.refuse("a reference back to an object that holds it", undefined, inner);
    if (inner > MAX_DEPTH - 100) return this.refuse("nested too deep", undefined, inner);
    parents[depth] = value;

    if (Array.isArray(value)) return copyList(value, this, inner) as Json;
    const prototype: unknown = Object.getPrototypeOf(value);
    if (prototype === null) return { [TAG]: "dictionary", fields: this.fields(value, inner) };
    if (prototype === Object.prototype || Object.getPrototypeOf(prototype) === null) {
      const fields = this.fields(value, inner);
      return isTagged(fields) ? { [TAG]: "object", fields } : fields;
    }
    if (isBuiltIn(value, "Map"))
      return { [TAG]: "Map", entries: this.child("entries", [...(value as Map<unknown, unknown>)], inner) };
    if (isBuiltIn(value, "Set"))
      return { [TAG]: "Set", values: this.child("values", [...(value as Set<unknown>)], inner) };
    if (isError(value) && this.errorsAllowed) {
      const fields = this.fields(value, inner);
      return { [TAG]: "Error", name: String(value.name), message: String(value.message), fields };
    }
    return this.refuse(`an instance of ${value.constructor?.name || "a class"}`, value, inner);
  }

  private fields(value: object, depth: number): Record<string, Json> {
    const json = {};
    for (const key in value) if (owns(value, key)) put(json, key, this.child(key, value[key as never], depth));
    return json;
  }

  private refuse(what: string, value: unknown, steps: number): Json {
    return this.unsavable(formatPath(this.path.slice(1, steps), String(this.path[0])), what, value);
  }
}

/** The classes that an error keeps through a save though no system lists them, besides `Error`. */
const BUILT_IN_ERRORS = [TypeError, RangeError];

/** Whether `errorOf` can give this error its class back. */
export function keepsClass(classes: readonly ErrorClass[], error: Error): boolean {
  return [Error, ...BUILT_IN_ERRORS, ...classes].some(({ name }) => name === error.constructor.name);
}

export function errorOf(classes: readonly ErrorClass[], name: unknown, message: string): Error {
  const candidates = [...classes, ...BUILT_IN_ERRORS].map((Class) => new Class(message));
  const known = name === "Error" ? undefined : candidates.find((error) => error.name === name);
  return known ?? Object.defineProperty(new Error(message), "name", { value: name, writable: true });
}

/** Turns JSON from an `Encoder` back into values, which share nothing with it. It throws at anything else. */
export class Decoder {
  constructor(
    /** Where the JSON is, for a message. The decoder adds to it and takes that back, unless it throws. */
    private readonly path: (string | number)[],
    /** If false, it throws at any error. */
    private readonly errors: readonly ErrorClass[] | false,
    /** What the path begins from, where that is known only as text. */
    private readonly root?: string,
  ) {}

  value(part: unknown): unknown {
    if (Array.isArray(part)) return copyList(part, this);
    if (isObject(part)) return isTagged(part) ? this.tagged(part) : this.fields(part, {});
    return isSimple(part) || part === 0 ? part : this.refuse(part, "JSON");
  }

  /** Decodes the part that is one `step` further along the path. */
  child(step: string | number, part: unknown): unknown {
    if (isSimple(part)) return part;
    const { path } = this;
    if (path.push(step) > MAX_DEPTH)
      throw new RangeError(`${formatPath(path.slice(0, 6), this.root)} is nested more than ${MAX_DEPTH} deep.`);
    const decoded = this.value(part);
    path.pop();
    return decoded;
  }

  private fields<T extends object>(source: unknown, into: T): T {
    if (!isObject(source)) this.refuse(source, "an object", "fields");
    for (const key in source) if (owns(source, key)) put(into, key, this.child(key, source[key]));
    return into;
  }

  private list(key: string, part: unknown): unknown[] {
    return Array.isArray(part) ? (this.child(key, part) as unknown[]) : this.refuse(part, "a list", key);
  }

  private tagged(part: Record<string, unknown>): unknown {
    const tag = part[TAG];
    switch (tag) {
      case "object":
        return this.fields(part.fields, {});
      case "dictionary":
        return this.fields(part.fields, Object.create(null) as object);
      case "Set":
        return new Set(this.list("values", part.values));
      case "Map":
        return new Map(
          this.list("entries", part.entries).map((pair) =>
            Array.isArray(pair) && pair.length === 2
              ? (pair as [unknown, unknown])
              : this.refuse(pair, "pairs of a key and a value", "entries"),
          ),
        );
      case "Error":
        if (!this.errors)
          throw new TypeError(`${formatPath(this.path, this.root)} is an error, which a blackboard cannot hold.`);
        return this.fields(part.fields, errorOf(this.errors, part.name, String(part.message)));
      default:
        return CONSTANTS.has(tag) ? CONSTANTS.get(tag) : this.refuse(tag, "a known tag", TAG);
    }
  }

  private refuse(part: unknown, expected: string, ...steps: Path): never {
    refuse(formatPath([...this.path, ...steps], this.root), part, expected);
  }
}

/** Decodes one value. `name` says where its JSON is, for a message. */
export function decode(json: unknown, name: Path | string, errors: readonly ErrorClass[] = []): unknown {
  const decoder = typeof name === "string" ? new Decoder([], errors, name) : new Decoder(name.slice(), errors);
  return decoder.value(json);
}
