import { show } from "./show.ts";

/** Throws "`what` is `value`, but must be `expected`." A number out of bounds is a RangeError, all else a TypeError. */
export function refuse(what: string, value: unknown, expected: string, remedy?: string): never {
  const message = `${what} is ${show(value)}, but must be ${expected}.${remedy ? ` ${remedy}` : ""}`;
  throw typeof value === "number" ? new RangeError(message) : new TypeError(message);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function checkObject(what: string, value: unknown): Record<string, unknown> {
  return isObject(value) ? value : refuse(what, value, "an object");
}

export function checkArray(what: string, value: unknown): unknown[] {
  return Array.isArray(value) ? value : refuse(what, value, "a list");
}

export function checkFunction(what: string, value: unknown): void {
  if (typeof value !== "function") refuse(what, value, "a function");
}

export function checkBoolean(what: string, value: unknown): boolean {
  return typeof value === "boolean" ? value : refuse(what, value, "true or false");
}

export function checkText(what: string, value: unknown): string {
  return typeof value === "string" ? value : refuse(what, value, "a string");
}

export function checkName(what: string, value: unknown): string {
  return typeof value === "string" && value !== "" ? value : refuse(what, value, "a string that is not empty");
}

export function checkFinite(what: string, value: unknown): number {
  return Number.isFinite(value) ? (value as number) : refuse(what, value, "a finite number");
}

/** Checks a list, and returns what `read` makes of each item. */
export function readEach<T>(what: string, value: unknown, read: (what: string, item: unknown) => T): T[] {
  return Array.from(checkArray(what, value), (item, index) => read(`${what}[${index}]`, item));
}

/** A range, speed or the like. Infinity passes. */
export function checkAmount(what: string, value: unknown): number {
  return typeof value === "number" && value >= 0 ? value : refuse(what, value, "a number, 0 or more");
}

export function checkWhole(what: string, value: unknown, min = 0, max = Infinity): number {
  if (typeof value === "number" && Number.isSafeInteger(value) && value >= min && value <= max) return value;
  return refuse(what, value, `a whole number${max < Infinity ? ` from ${min} to ${max}` : `, ${min} or more`}`);
}
