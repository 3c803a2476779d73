import type { Seen } from "./triggers.ts";

/** Orders text by its code units, which no locale can change. */
export const byText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

export const byId = (a: { readonly id: string }, b: { readonly id: string }): number => byText(a.id, b.id);

export const nearestFirst = (a: Seen, b: Seen): number => a.distance - b.distance || byId(a, b);
