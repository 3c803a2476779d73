import { checkOptions } from "./names.ts";
import { formatPath } from "./path.ts";
import { checkArray, checkObject, refuse } from "./values.ts";

/** Throws if `value`, which `what` names, is wrong. */
export type Check = (what: string, value: unknown) => unknown;

/** The name of a value whose error nobody will read. Its parts get the same, so no path is built. */
const UNNAMED = "?";

/** Checks the part of `what` at `step`. Working out its name costs more than checking it, so that is done only for an error. */
export function checkPart(what: string, step: string | number, check: Check, part: unknown): void {
  if (what === UNNAMED) check(what, part);
  else if (!fits(check, part)) check(formatPath([step], what), part);
}

/** An object with these keys and no others. A key that ends in `?` can be left out. A whole document is named "". */
export function fields(checks: Readonly<Record<string, Check>>): Check {
  const known = new Map(Object.keys(checks).map((key) => [key.replace("?", ""), key.endsWith("?") && checks[key]]));
  const required = Object.entries(checks).filter(([key]) => known.has(key));
  return (what, value) => {
    const object = checkObject(what || "It", value);
    // To ask an object for a key that it lacks is slow, so the optional ones are found from its side.
    for (const key in object) {
      const optional = known.get(key);
      if (optional === undefined) checkOptions(what || "It", object, [...known.keys()]);
      else if (optional && object[key] !== undefined) checkPart(what, key, optional, object[key]);
    }
    for (const [key, check] of required) checkPart(what, key, check, object[key]);
  };
}

export function listOf(check: Check): Check {
  return (what, value) => {
    const items = checkArray(what, value);
    for (let index = 0; index < items.length; index++) checkPart(what, index, check, items[index]);
  };
}

/** An object with any keys. */
export function tableOf(check: Check): Check {
  return (what, value) => {
    const table = checkObject(what, value);
    for (const key of Object.keys(table)) checkPart(what, key, check, table[key]);
  };
}

export function oneOf(...valid: readonly string[]): Check {
  return (what, value) =>
    valid.includes(value as string) || refuse(what, value, valid.map((name) => `"${name}"`).join(" or "));
}

/** Lets any value pass. */
export const anything: Check = () => true;

export function orNull(check: Check): Check {
  return (what, value) => value === null || check(what, value);
}

/** Whether `value` passes a check. */
export function fits(check: Check, value: unknown): boolean {
  try {
    check(UNNAMED, value);
    return true;
  } catch {
    return false;
  }
}
