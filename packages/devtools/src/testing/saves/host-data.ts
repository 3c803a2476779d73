import { formatPath, show, type Path } from "@watchword/checks";
import { isDate, isMap, isSet } from "../../built-ins.ts";

/** How many values are read of one host, the nearest first. */
const MAX_VALUES = 5000;
/** How much of an argument is compared. */
const MAX_DEPTH = 4;
const MAX_ENTRIES = 50;

/** Members by which to know the objects whose state is in a save, and whose insides a load may arrange anew. */
const SAVED_KINDS = /* @__PURE__ */ Object.values({
  runtime: ["events$", "ticksIn"],
  system: ["name", "save", "load"],
  legs: ["moveTo", "follow", "watch"],
  walls: ["blocked", "carry", "setOpen"],
  senses: ["eyes", "recall", "suspicion"],
  sensor: ["tune", "giveTo"],
  target: ["sensable", "visibility", "remove"],
  comrade: ["inTurn", "standDown"],
  lock: ["use", "holders", "queue"],
  learner: ["choose", "reward", "odds"],
});

const tagOf = (value: unknown): string => Object.prototype.toString.call(value).slice("[object ".length, -1);

/** Whether a value is a wait or a promise: a description of work, which a load makes again. */
export function isPending(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return "then" in value || ("pipe" in value && Symbol.iterator in value) || tagOf(value) === "Generator";
}

export const isCollection = (value: unknown): value is Iterable<unknown> =>
  Array.isArray(value) || isMap(value) || isSet(value) || (ArrayBuffer.isView(value) && Symbol.iterator in value);

/** Whether a value is an object of the game's, to look into. A brain or a DOM node has a tag of its own, and is not. */
function isOpen(value: unknown): value is object {
  if (typeof value !== "object" || value === null) return false;
  if (isCollection(value)) return true;
  return (
    tagOf(value) === "Object" && !isPending(value) && !SAVED_KINDS.some((keys) => keys.every((key) => key in value))
  );
}

/** What an object holds. No getter is called, since that could change it. */
function* entriesOf(object: object): Generator<readonly [key: string | number, value: unknown]> {
  let index = 0;
  if (isMap(object)) {
    for (const [key, value] of object)
      yield [typeof key === "string" || typeof key === "number" ? key : index++, value];
  } else if (isCollection(object)) {
    for (const value of object) yield [index++, value];
  } else {
    for (const key of Object.keys(object)) {
      const property = Object.getOwnPropertyDescriptor(object, key)!;
      if ("value" in property) yield [key, property.value];
    }
  }
}

/** A value as text that is the same in every run, down to `depth` levels. */
export function describe(value: unknown, depth = MAX_DEPTH): string {
  if (value === undefined) return "undefined";
  if (typeof value === "string") return JSON.stringify(value);
  if (isDate(value)) return `Date(${value.getTime()})`;
  if (depth === 0 || !isOpen(value)) return show(value);
  const isList = isCollection(value) && !isMap(value);
  const parts: string[] = [];
  for (const [key, entry] of entriesOf(value)) {
    if (parts.push(`${isList ? "" : `${key}: `}${describe(entry, depth - 1)}`) === MAX_ENTRIES) break;
  }
  return isList ? `[${parts.join(", ")}]` : `{ ${parts.join(", ")} }`;
}

/** Visits a host and all that it leads to, the nearest first. `open` says whether the value's insides are visited too. */
export function walkHost(host: unknown, visit: (value: unknown, path: string, open: boolean) => void): void {
  if (typeof host !== "object" || host === null) return;
  visit(host, "host", true);
  const queue = [{ object: host, path: "host" }];
  // Only an object that leads to others can close a circle. One such as a vector is read wherever it is held, since a
  // load may turn a shared one into copies.
  const branches = new Set<object>();
  let left = MAX_VALUES;
  for (const { object, path } of queue) {
    if (branches.has(object)) continue;
    for (const [key, value] of entriesOf(object)) {
      if (left-- === 0) return;
      const [inner, open] = [pathTo(path, key), isOpen(value)];
      visit(value, inner, open);
      if (!open) continue;
      branches.add(object);
      queue.push({ object: value as object, path: inner });
    }
  }
}

export function pathTo(path: string, key: Path[number]): string {
  const step = formatPath([key]);
  return step.startsWith("[") ? path + step : `${path}.${step}`;
}

/** The values of a host by their paths, as text. */
export type HostData = ReadonlyMap<string, string>;

export function readHost(host: unknown): HostData {
  const data = new Map<string, string>();
  walkHost(host, (value, path) => data.set(path, describe(value, 0)));
  return data;
}
