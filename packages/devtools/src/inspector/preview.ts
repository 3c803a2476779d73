import { isError, isVec, show } from "@watchword/checks";
import { isDate, isMap, isSet } from "../built-ins.ts";

/** How many of a value's parts its preview names. */
const PREVIEWED = 4;
/** The most characters that are shown of a text. */
const MAX_TEXT = 2000;
const MAX_CODE = 100;
const ARROW_HEAD = /^(\([^()]*\)|[\w$]+) ?=> ?/;

const isList = (value: object): value is unknown[] =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

/** The first `most` parts of a value, each with its name. A getter is not called, since that could do anything. */
export function partsOf(value: unknown, most: number): [name: string, part: unknown][] {
  if (typeof value !== "object" || value === null) return [];
  const parts: [string, unknown][] = [];
  if (isMap(value) || isSet(value) || isList(value)) {
    for (const [key, part] of value.entries() as Iterable<[unknown, unknown]>) {
      if (parts.length === most) break;
      parts.push([isMap(value) ? preview(key, 0) : String(parts.length), part]);
    }
    return parts;
  }
  return Object.keys(value)
    .slice(0, most)
    .map((key) => {
      const field = Object.getOwnPropertyDescriptor(value, key)!;
      return [key, field.get ?? field.value];
    });
}

/** Any value, on one short line. `depth` is how many levels of it are opened. */
export function preview(value: unknown, depth = 2): string {
  if (typeof value === "number") return String(Number.isInteger(value) ? value : Number(value.toPrecision(4)));
  if (typeof value === "string" && depth === 2)
    return JSON.stringify(value.slice(0, MAX_TEXT)) + (value.length > MAX_TEXT ? "…" : "");
  if (typeof value !== "object" || value === null) return value === undefined ? "undefined" : show(value);
  if (isError(value)) return `${value.name}: ${value.message}`;
  if (isDate(value)) return `Date ${value.toJSON()}`;

  const parts = partsOf(value, PREVIEWED + 1);
  const plain = Object.fromEntries(parts);
  if (isVec(plain) && parts.every(([name]) => name === "x" || name === "y" || name === "z")) {
    const coordinates = [plain.x, plain.y, plain.z].filter((number) => number !== undefined);
    return `(${coordinates.map((number) => Number(number.toFixed(2))).join(", ")})`;
  }
  const listed = isList(value) || isSet(value);
  const inside = parts.map(([name, part], index) => {
    if (depth === 0 || index === PREVIEWED) return "…";
    const shown = preview(part, depth - 1);
    return listed ? shown : `${name}: ${shown}`;
  });
  const text = (depth === 0 ? inside.slice(0, 1) : inside).join(", ");
  if (isList(value)) return `[${text}]`;
  if (isMap(value)) return `Map {${text}}`;
  return isSet(value) ? `Set {${text}}` : `{${text}}`;
}

/** A rule's `if`: its name, or the body of one that is written in place. */
export function previewCondition(condition: unknown): string {
  const { name } = condition as () => unknown;
  if (name !== "" && name !== "if") return name;
  const text = String(condition).replace(/\s+/g, " ").replace(ARROW_HEAD, "");
  return text.length > MAX_CODE ? `${text.slice(0, MAX_CODE)}…` : text;
}
