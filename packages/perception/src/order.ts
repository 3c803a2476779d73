import type { Seen } from "./triggers.ts";

/** Orders text by its code units, which no locale can change. */
export const byText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

export const byId = (a: { readonly id: string }, b: { readonly id: string }): number => byText(a.id, b.id);

export const nearestFirst = (a: Seen, b: Seen): number => a.distance - b.distance || byId(a, b);

/** How many items pass a test, in a list where those that do come first. */
export function countWhile<T>(items: readonly T[], test: (item: T) => boolean): number {
  let low = 0;
  for (let high = items.length; low < high;) {
    const middle = (low + high) >> 1;
    if (test(items[middle]!)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A small number that tells most ids apart. To compare two strings is to fetch both from memory. */
export function tagOf(id: string): number {
  let tag = 0;
  for (let index = 0; index < id.length; index++) tag = (tag * 31 + id.charCodeAt(index)) & 0xffffff;
  return tag;
}
