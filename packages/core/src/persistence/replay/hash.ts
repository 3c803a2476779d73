// Hashes of 32 bits that are the same in every engine. Recordings hold them, so none of this may change.
import { isBuiltIn } from "@watchword/checks";
import { MAX_DEPTH } from "../save/codec.ts";
import { plainFieldsOf } from "./plain-fields.ts";

/** Told apart by these, an empty list is not an empty string, nor null 0. */
const NULL = 1;
const FALSE = 2;
const TRUE = 3;
const UNDEFINED = 4;
const NUMBER = 0x5000000;
const TEXT = 0x6000000;
const LIST = 0x7000000;
const FIELDS = 0x8000000;

let bits: DataView | undefined;

/** Takes one more word into a hash. */
export function mix(hash: number, word: number): number {
  hash = Math.imul(hash ^ word, 0x9e3779b1);
  return hash ^ (hash >>> 15);
}

export function hashText(text: string): number {
  let hash = TEXT;
  for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index));
  return hash;
}

/** What to multiply a brain's or a pose's hash by, in a sum. It is odd, so that no change is multiplied away. */
export const weightOf = (name: string): number => hashText(name) | 1;

function hashNumber(number: number): number {
  if ((number | 0) === number) return mix(NUMBER, number);
  if (number !== number) return NULL;
  (bits ??= new DataView(new ArrayBuffer(8))).setFloat64(0, number, true);
  return mix(mix(NUMBER, bits.getInt32(0, true)), bits.getInt32(4, true));
}

/**
 * Hashes what a recording would keep of a value, so it is the same before and after a load. The order of an object's
 * keys does not count.
 */
export function hashOf(value: unknown, parents: object[] = []): number {
  if (typeof value === "number") return hashNumber(value);
  if (typeof value === "string") return hashText(value);
  if (typeof value === "boolean") return value ? TRUE : FALSE;
  if (value === undefined) return UNDEFINED;
  if (typeof value !== "object" || value === null || parents.includes(value)) return NULL;
  if (parents.length > MAX_DEPTH) return NULL;

  let hash = LIST;
  parents.push(value);
  const data = dataOf(value);
  if (Array.isArray(data)) {
    for (let index = 0; index < data.length; index++) hash = mix(hash, hashOf(data[index], parents));
  } else {
    hash = FIELDS;
    for (const key in data) hash = (hash + mix(hashText(key), hashOf(data[key as never], parents))) | 0;
  }
  parents.pop();
  return mix(hash, 0);
}

/** An object as a list or as plain fields. */
function dataOf(value: object): object {
  if (Array.isArray(value)) return value as unknown[];
  const prototype: unknown = Object.getPrototypeOf(value);
  if (prototype === Object.prototype || prototype === null || Object.getPrototypeOf(prototype) === null) return value;
  return isBuiltIn(value, "Map") || isBuiltIn(value, "Set") ? [...(value as Set<unknown>)] : plainFieldsOf(value);
}
