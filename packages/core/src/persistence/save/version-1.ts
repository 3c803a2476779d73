import { isObject } from "@watchword/checks";

/** A copy of a part of a saved brain, in which no delay says how early its deadline is. */
function withoutEarly(json: unknown): unknown {
  if (Array.isArray(json)) return json.map(withoutEarly);
  if (!isObject(json)) return json;
  const kept = Object.entries(json).filter(([key]) => key !== "early" || !("due" in json));
  return Object.fromEntries(kept.map(([key, part]) => [key, key === "blackboard" ? part : withoutEarly(part)]));
}

/** What version 1 of the format holds of a save. Saves of different versions are compared on that alone. */
export function asVersion1<T extends { readonly brains: unknown }>(save: T): T {
  return { ...save, version: 1, brains: withoutEarly(save.brains) };
}
