import { checkOptions } from "./names.ts";
import { formatPath } from "./path.ts";
import { checkArray, checkObject, refuse } from "./values.ts";

/** Throws if `value`, which `what` names, is wrong. */
export type Check = (what: string, value: unknown) => unknown;

/** The name of a value whose error nobody will read. Its parts get the same, so no path is built. */
const UNNAMED = "?";

/** An object with these keys and no others. A key that ends in `?` can be left out. A whole document is named "". */
export function fields(checks: Readonly<Record<string, Check>>): Check {
  const entries = Object.entries(checks).map(([key, check]) => ({
    key: key.replace(/\?$/, ""),
    optional: key.endsWith("?"),
    check,
  }));
  const keys = entries.map(({ key }) => key);
  return (what, value) => {
    const object = checkOptions(what || "It", value, keys);
    for (const { key, optional, check } of entries)
      if (!optional || object[key] !== undefined)
        check(what === UNNAMED ? what : what ? `${what}.${key}` : key, object[key]);
  };
}

export function listOf(check: Check): Check {
  return (what, value) => {
    const items = checkArray(what, value);
    for (let index = 0; index < items.length; index++)
      check(what === UNNAMED ? what : `${what}[${index}]`, items[index]);
  };
}

/** An object with any keys. */
export function tableOf(check: Check): Check {
  return (what, value) => {
    for (const [key, item] of Object.entries(checkObject(what, value))) {
      // As a later step of a path, a key is written `.key` or `["a key"]`.
      const step = formatPath(["_", key]).slice("_".length);
      check(what + step, item);
    }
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
