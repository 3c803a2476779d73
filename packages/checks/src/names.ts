import { show } from "./show.ts";
import { checkObject } from "./values.ts";

const MAX_LISTED = 24;
const MAX_COMPARED = 64;

/** The fewest insertions, deletions and replacements that turn `a` into `b`. */
function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      next.push(Math.min(next[j]! + 1, row[j + 1]! + 1, row[j]! + (a[i] === b[j] ? 0 : 1)));
    }
    row = next;
  }
  return row[b.length]!;
}

/** The valid name that is spelt most like `name`, unless more than half of it is different. */
export function nearestName(name: string, valid: readonly string[]): string | undefined {
  const fold = (text: string): string => text.slice(0, MAX_COMPARED).toLowerCase();
  let nearest: string | undefined;
  let least = Infinity;
  for (const candidate of valid) {
    const distance = editDistance(fold(name), fold(candidate));
    if (distance < least && distance <= Math.max(2, candidate.length / 2)) {
      nearest = candidate;
      least = distance;
    }
  }
  return nearest;
}

/** Whether `name` is `valid`, a lower-case word, but for its case, one letter or the order of those after the first. */
export function isSlipOf(name: string, valid: string): boolean {
  const typed = name.toLowerCase();
  const letters = (word: string): string => word.split("").sort().join("");
  return typed[0] === valid[0] && (editDistance(typed, valid) <= 1 || letters(typed) === letters(valid));
}

/** The end of a message about a wrong name: the nearest valid one, and the others. */
export function listNames(name: unknown, kind: string, valid: readonly string[]): string {
  if (valid.length === 0) return `There are no ${kind}.`;
  const nearest = typeof name === "string" ? nearestName(name, valid) : undefined;
  const hint = nearest === undefined ? "" : `Did you mean ${show(nearest)}? `;
  const rest = valid.length > MAX_LISTED ? `, and ${valid.length - MAX_LISTED} more` : "";
  return `${hint}Valid ${kind}: ${valid.slice(0, MAX_LISTED).map(show).join(", ")}${rest}.`;
}

/** Refuses anything but an object whose keys are all `valid`, since a misspelt option would do nothing, silently. */
export function checkOptions(what: string, value: unknown, valid: readonly string[]): Record<string, unknown> {
  const options = checkObject(what, value);
  for (const key of Object.keys(options)) {
    if (!valid.includes(key))
      throw new TypeError(`${what} has an unknown key ${show(key)}. ${listNames(key, "keys", valid)}`);
  }
  return options;
}
