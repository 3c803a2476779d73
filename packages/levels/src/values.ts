import { checkArray, checkFinite, checkObject, checkText, refuse } from "@watchword/checks";

/** An object from a file, not yet checked. */
export type Json = Readonly<Record<string, unknown>>;

/** A list of objects, which is empty where it is left out. */
export function objectsIn(what: string, list: unknown): Json[] {
  return Array.from(checkArray(what, list ?? []), (item, index) => checkObject(`${what}[${index}]`, item));
}

/** A number, which is 0 where it is left out. */
export function numberIn(json: Json, key: string): number {
  return checkFinite(key, json[key] ?? 0);
}

/** A string, which is empty where it is left out. */
export function textIn(json: Json, key: string): string {
  return checkText(key, json[key] ?? "");
}

export function sizeIn(json: Json, key: string): number {
  const size = checkFinite(key, json[key]);
  return size > 0 ? size : refuse(key, size, "more than 0");
}
