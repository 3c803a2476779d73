import type { Json } from "../save/codec.ts";

const isPlain = (value: unknown): boolean =>
  typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);

/** What a recording keeps of an object that cannot be saved. */
export function plainFieldsOf(value: object): { readonly [key: string]: Json } {
  return Object.fromEntries(Object.entries(value).filter(([key, field]) => key !== "$" && isPlain(field)));
}
