import type { Json } from "../save/codec.ts";
import { firstMismatch, viewOf } from "../save/compare.ts";
import type { Save } from "../save/format.ts";
import type { Digester } from "./digester.ts";
import type { Chapter, Recording, Step } from "./format.ts";
import { patched } from "./patch.ts";

function leadsTo(start: Save, steps: readonly Step[], save: Save): boolean {
  const view = viewOf(start) as unknown as Json | undefined;
  const end = steps.reduce((view, { changes }) => patched(view, changes), view);
  return !firstMismatch(patched(end, { carry: save.carry }), viewOf(save) as unknown as Json);
}

/**
 * Whether a recording can go on from `save` without a load. `last` is its last chapter once it has been cut at that
 * save's tick.
 */
export function followsOn({ chapters }: Recording, last: Chapter, save: Save, digester: () => Digester): boolean {
  const { digest } = last.steps.at(-1)!;
  if (!digest) return leadsTo(last.save, last.steps, save);
  const { save: start, steps } = chapters.at(-1)!;
  const closing = steps.at(-1)!;
  if (start.tick + steps.length - 1 > save.tick) return digester().matches(digest);
  // The step that closed it has been cut, and of its inputs only the systems' are told again.
  const acted = closing.inputs?.some((input) => input.type !== "settings" || input.brain !== undefined);
  return !acted && leadsTo(start, [closing], save);
}
