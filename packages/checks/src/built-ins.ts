// An iframe, a `node:vm` context and a Jest test each have built-in classes of their own, so `instanceof` will not do.

/** Such as `"[object AsyncFunction]"`. */
export const tagOf = (value: unknown): string => Object.prototype.toString.call(value);

/** Whether `value` is an error, of any realm. */
export function isError(value: unknown): value is Error {
  return value instanceof Error || tagOf(value) === "[object Error]";
}

/** Whether `value` was made by the built-in class `name` of any realm, and not by a subclass. */
export function isBuiltIn(value: object, name: "Map" | "Set"): boolean {
  const prototype = Object.getPrototypeOf(value) as object | null;
  return prototype !== null && Object.getOwnPropertyDescriptor(prototype, Symbol.toStringTag)?.value === name;
}
