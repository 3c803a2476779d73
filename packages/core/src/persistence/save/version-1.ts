import { isObject } from "@watchword/checks";

/** The keys that only one of the versions has, each with a key that it stands beside. They are all bookkeeping. */
const UNSHARED = /* @__PURE__ */ new Map([
  ["early", "due"],
  ["doors", "at"],
  ["stale", "at"],
  ["ticket", "facing"],
]);

function shared(json: unknown): unknown {
  if (Array.isArray(json)) return json.map(shared);
  if (!isObject(json)) return json;
  // A request for a path is known by where it is bound. How far its search has got is the planner's affair.
  if ("work" in json && "nearest" in json) return { from: json.from, to: json.to };
  const kept = Object.entries(json).filter(([key]) => !(UNSHARED.has(key) && UNSHARED.get(key)! in json));
  return Object.fromEntries(kept.map(([key, part]) => [key, key === "blackboard" ? part : shared(part)]));
}

/** What both version 1 of the format and later ones hold of a save. Saves of different versions are compared on that alone. */
export function asVersion1(save: object): unknown {
  return shared({ ...save, version: 1 });
}
