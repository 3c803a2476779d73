// What a game is told when a brain finds no object.
import { isSlipOf, nearestName, show } from "@watchword/checks";
import type { Runtime } from "@watchword/core";
import type { Catalogue } from "./catalogue.ts";

const suggest = (guess: string | undefined): string => (guess === undefined ? "" : ` Did you mean ${show(guess)}?`);

export function whyNoneIsFree(
  catalogue: Catalogue<unknown>,
  { tag, where, maxCost }: { readonly tag: string; readonly where: unknown; readonly maxCost: number },
): string {
  if (catalogue.rowOf(tag).objects.length === 0)
    return `No object has that tag.${suggest(nearestName(tag, catalogue.tags()))}`;
  if (!catalogue.hasFree(tag)) return "All are taken or disabled.";
  const bars = ["out of its reach"];
  if (where) bars.push("refused by where");
  if (maxCost < Infinity) bars.push("beyond maxCost");
  return `Those that are free are ${bars.join(", or ")}.`;
}

/** An object with the tag may yet be added, so only what looks like a slip of the keys is warned of. */
export function warnOfSlip(ai: Runtime, catalogue: Catalogue<unknown>, tag: string): void {
  if (catalogue.rowOf(tag).objects.length > 0) return;
  const guess = catalogue.tags().find((known) => isSlipOf(tag, known));
  const message = `A brain queues for ${show(tag)}, but no object has that tag.${suggest(guess)}`;
  if (guess !== undefined) ai.warn({ code: "unknown-tag", message });
}
