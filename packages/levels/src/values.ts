import { checkArray, checkFinite, checkObject, checkText, refuse } from "@watchword/checks";

/** An object from a file, not yet checked. */
export type Json = Readonly<Record<string, unknown>>;

/** A list of objects, which is empty where it is left out. */
export function objectsIn(what: string, list: unknown): Json[] {
  return Array.from(checkArray(what, list ?? []), (item, index) => checkObject(`${what}[${index}]`, item));
}

/** A number, which is 0 where it is left out. Null is refused, since it is what JSON makes of NaN. */
export function numberIn(json: Json, key: string): number {
  return json[key] === undefined ? 0 : checkFinite(key, json[key]);
}

/** A string, which is empty where it is left out. */
export function textIn(json: Json, key: string): string {
  return checkText(key, json[key] ?? "");
}

export function checkPositive(what: string, value: unknown): number {
  const size = checkFinite(what, value);
  return size > 0 ? size : refuse(what, size, "more than 0");
}

export function sizeIn(json: Json, key: string): number {
  return checkPositive(key, json[key]);
}
