// A generator object inherits from its function's `prototype`, so a mark there tells a compiled one from any other.
const COMPILED = /* @__PURE__ */ Symbol("compiled");

/** Marks a compiled generator function, and returns it. */
export function mark<T>(fn: T): T {
  const { prototype } = fn as { prototype?: object };
  if (prototype) Reflect.set(prototype, COMPILED, true);
  return fn;
}

/** Marks compiled methods, and returns their object. */
export function markMethods<T extends object>(object: T, ...keys: PropertyKey[]): T {
  for (const key of keys) mark(Object.getOwnPropertyDescriptor(object, key)?.value ?? {});
  return object;
}

export const isCompiled = (generator: object): boolean => COMPILED in generator;

export function isGenerator(value: unknown): value is Generator {
  return typeof value === "object" && value !== null && Reflect.get(value, Symbol.toStringTag) === "Generator";
}
