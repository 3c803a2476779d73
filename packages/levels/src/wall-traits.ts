import { show } from "@watchword/checks";
import type { Wall } from "@watchword/space";
import { flagOf } from "./conventions.ts";
import type { Json } from "./values.ts";

/** What a wall has besides its shape. */
export type WallTraits = Pick<Wall, "door" | "open" | "glass" | "muffle"> & { readonly breach?: number };

/** The last one of that name holds, since an object's own properties come after those that it inherits. */
export function property(properties: Json, name: string): unknown {
  const value = Object.entries(properties).findLast(([key]) => key.toLowerCase() === name)?.[1];
  return value === "" || value === null ? undefined : value;
}

/** Old files write numbers as strings. */
export function numberOf(value: unknown, fits: (number: number) => boolean): number | undefined {
  const number = typeof value === "string" ? Number(value) : value;
  return typeof number === "number" && Number.isFinite(number) && fits(number) ? number : undefined;
}

/** A door's name, which may well be "1"; or whether it is a door. */
function doorOf(value: unknown): string | boolean | undefined {
  if (typeof value === "string") return /^(true|false)$/i.test(value) ? flagOf(value) : value;
  return typeof value === "boolean" ? value : undefined;
}

/** The property by which something is a wall wherever it lies, if it has one. */
export function wallMakingProperty(properties: Json): "door" | "glass" | "breach" | undefined {
  if (doorOf(property(properties, "door"))) return "door";
  if (numberOf(property(properties, "breach"), (cost) => cost > 0)) return "breach";
  return flagOf(property(properties, "glass")) ? "glass" : undefined;
}

/**
 * Reads a wall's custom properties. A game may use these names for something else, so a value that does not fit is left
 * out with a warning. `nameDoor` is asked for a door that is only ticked as one.
 */
export function traitsOf(properties: Json, nameDoor: () => string, warn: (problem: string) => void): WallTraits {
  function read<Value>(
    name: string,
    expected: string,
    parse: (value: unknown) => Value | undefined,
  ): Value | undefined {
    const value = property(properties, name);
    const parsed = parse(value);
    if (value !== undefined && parsed === undefined)
      warn(`the property "${name}" is ${show(value)}, and is left out. It must be ${expected}.`);
    return parsed;
  }
  const door = read("door", "a name, or true", doorOf);
  const open = door && read("open", "true or false", flagOf);
  const glass = read("glass", "true or false", flagOf);
  const muffle = read("muffle", "a number from 0 to 1", (it) => numberOf(it, (share) => share >= 0 && share <= 1));
  const breach = read("breach", "a number, 0 or more", (it) => numberOf(it, (cost) => cost >= 0));
  return {
    ...(door && { door: door === true ? nameDoor() : door }),
    ...(open && { open }),
    ...(glass && { glass }),
    ...(muffle !== undefined && { muffle }),
    ...(breach !== undefined && { breach }),
  };
}
