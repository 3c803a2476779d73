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

/** Turns values into JSON. */
export class Encoder {
  private readonly path: (string | number)[] = [];
  private readonly parents: object[] = [];
  private errorsAllowed = false;

  constructor(private readonly unsavable: Unsavable) {}

  /** `name` begins the path of a value that cannot be saved. */
  encode(name: string, value: unknown, { errors }: { readonly errors: boolean }): Json {
    this.errorsAllowed = errors;
    return this.child(name, value);
  }

  private child(step: string | number, value: unknown): Json {
    if (isSimple(value)) return value;
    this.path.push(step);
    const json = this.value(value);
    this.path.pop();
    return json;
  }

  private value(value: unknown): Json {
    if (value === undefined) return { [TAG]: "undefined" };
    if (typeof value === "number") {
      if (Number.isNaN(value)) return this.refuse("NaN", value);
      return { [TAG]: value === 0 ? "-0" : String(value) };
    }
    if (typeof value !== "object") return this.refuse(`a ${typeof value}`, value);
    if (this.parents.includes(value!)) return this.refuse("a reference back to an object that holds it", undefined);
    if (this.path.length > MAX_DEPTH - 100) return this.refuse("nested too deep", undefined);
    this.parents.push(value!);
    const json = this.object(value!);
    this.parents.pop();
    return json;
  }

  private object(value: object): Json {
    if (Array.isArray(value)) {
      const items = [...(value as Json[])];
      for (let index = 0; index < items.length; index++)
        if (!isSimple(items[index])) items[index] = this.child(index, items[index]);
      return items;
    }
    const prototype: unknown = Object.getPrototypeOf(value);
    if (prototype === null) return { [TAG]: "dictionary", fields: this.fields(value) };
    if (prototype === Object.prototype || Object.getPrototypeOf(prototype) === null) {
      return Object.hasOwn(value, TAG) ? { [TAG]: "object", fields: this.fields(value) } : this.fields(value);
    }
    if (isBuiltIn(value, "Map"))
      return { [TAG]: "Map", entries: this.child("entries", [...(value as Map<unknown, unknown>)]) };
    if (isBuiltIn(value, "Set")) return { [TAG]: "Set", values: this.child("values", [...(value as Set<unknown>)]) };
    if (isError(value) && this.errorsAllowed) {
      return { [TAG]: "Error", name: String(value.name), message: String(value.message), fields: this.fields(value) };
    }
    return this.refuse(`an instance of ${value.constructor?.name || "a class"}`, value);
  }

  private fields(value: object): Json {
    const json = {};
    for (const key in value) if (owns(value, key)) put(json, key, this.child(key, value[key as never]));
    return json;
  }

  private refuse(what: string, value: unknown): Json {
    const [name, ...steps] = this.path;
    return this.unsavable(formatPath(steps, String(name)), what, value);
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
    if (Array.isArray(part)) {
      const items = [...(part as unknown[])];
      for (let index = 0; index < items.length; index++)
        if (!isSimple(items[index])) items[index] = this.child(index, items[index]);
      return items;
    }
    if (isObject(part)) return Object.hasOwn(part, TAG) ? this.tagged(part) : this.fields(part, {});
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
