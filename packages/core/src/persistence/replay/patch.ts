import { isObject, put } from "@watchword/checks";
import type { Json } from "../save/codec.ts";

// A patch is an object of patches by key or index, `[value]` to replace, `[]` to delete, or a bare new primitive.

type Node = { readonly [key: string]: Json };

const isNode = (value: unknown): value is Node => typeof value === "object" && value !== null;

/** What turns `from` into `to`, or undefined if they are equal. */
export function diff(from: Json | undefined, to: Json): Json | undefined {
  if (from === to) return undefined;
  if (!isNode(to)) return to;
  const alike = Array.isArray(to) ? Array.isArray(from) && from.length === to.length : isObject(from);
  if (!alike) return [to];

  let patch: object | undefined;
  for (const key of Object.keys(to)) {
    const part = diff(Object.hasOwn(from as Node, key) ? (from as Node)[key] : undefined, to[key]!);
    if (part !== undefined) put((patch ??= {}), key, part);
  }
  for (const key of Object.keys(from as Node)) if (!Object.hasOwn(to, key)) put((patch ??= {}), key, []);
  return patch as Json | undefined;
}

/** `from` with a patch applied. It changes neither, and shares what it can. */
export function patched(from: Json | undefined, patch: Json | undefined): Json | undefined {
  if (patch === undefined) return from;
  if (Array.isArray(patch)) return patch[0] as Json | undefined;
  if (!isNode(patch)) return patch;

  if (Array.isArray(from)) return (from as Json[]).map((item, index) => patched(item, patch[index]) ?? null);
  const result = { ...(isObject(from) ? from : {}) };
  for (const key of Object.keys(patch)) {
    const part = patched(Object.hasOwn(result, key) ? result[key] : undefined, patch[key]);
    if (part === undefined) Reflect.deleteProperty(result, key);
    else put(result, key, part);
  }
  return result;
}
