import { isBuiltIn, put } from "@watchword/checks";

/** A step into an object: a key, an index, a key of a Map, or a position in a Set or among a Map's values. */
export type Step = string | number | readonly ["key", string | number] | readonly ["item", number];

export const isReference = (value: unknown): value is object =>
  typeof value === "function" || (typeof value === "object" && value !== null);

/** Whether an object is legs or senses. What is inside those is not restored before the load. */
function isSystemPart(value: object): boolean {
  const prototype = Object.getPrototypeOf(value) as object | null;
  if (prototype === Object.prototype || prototype === null || Object.getPrototypeOf(prototype) === null) return false;
  return ("moveTo" in value && "follow" in value) || ("recall" in value && "share" in value);
}

/** Calls `visit` with what an object holds, until that returns false. No getter is run. */
export function eachPart(value: object, visit: (step: Step, part: unknown) => boolean): void {
  if (typeof value === "function") return;
  const isPlatforms = Symbol.toStringTag in value;
  let position = 0;
  if (Array.isArray(value)) {
    while (position < value.length && visit(position, value[position])) position++;
  } else if (isPlatforms && isBuiltIn(value, "Map")) {
    for (const [key, part] of value as Map<unknown, unknown>) {
      const step: Step = typeof key === "string" || Number.isFinite(key) ? ["key", key as string] : ["item", position];
      if (!visit(step, part)) return;
      position++;
    }
  } else if (isPlatforms && isBuiltIn(value, "Set")) {
    for (const part of value as Set<unknown>) if (!visit(["item", position++], part)) return;
  } else if (isPlatforms || isSystemPart(value)) {
    visit("pose", Object.getOwnPropertyDescriptor(value, "pose")?.value);
  } else {
    for (const key in value) if (!visit(key, Object.getOwnPropertyDescriptor(value, key)?.value)) return;
  }
}

/** Puts in the place of each part of a plain object, array, Map or Set what `replacements` has for it. */
export function replaceParts(value: object, replacements: ReadonlyMap<unknown, unknown>): void {
  const replace = (part: unknown): unknown => replacements.get(part) ?? part;
  if (value instanceof Map || value instanceof Set) {
    const entries: [unknown, unknown][] = [...value.entries()];
    if (!entries.flat().some((part) => replacements.has(part))) return;
    value.clear();
    for (const [key, part] of entries)
      if (value instanceof Map) value.set(replace(key), replace(part));
      else value.add(replace(part));
  } else {
    for (const [key, part] of Object.entries(value)) if (replacements.has(part)) put(value, key, replace(part));
  }
}

export function follow(value: unknown, step: Step): unknown {
  if (typeof step !== "object") return (value as Record<string, unknown> | undefined)?.[step];
  if (step[0] === "key") return (value as Map<unknown, unknown> | undefined)?.get(step[1]);
  return [...((value as Set<unknown> | undefined)?.values() ?? [])][step[1]];
}

/** The part of `container` that has this `id`, for a list whose order has changed. */
export function findById(container: unknown, id: unknown): unknown {
  let found: unknown;
  if (!isReference(container)) return undefined;
  eachPart(container, (_, part) => {
    if (isReference(part) && Reflect.get(part, "id") === id) found = part;
    return found === undefined;
  });
  return found;
}
