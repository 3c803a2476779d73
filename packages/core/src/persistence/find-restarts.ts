import { frames } from "./frame-store.ts";
import { engineOf, type Runtime } from "./runtime.ts";
import { resumePointsOf, startsOver } from "./save/format.ts";
import { snapshotOf } from "./save/save.ts";

/** A part of a body or reaction that a load would start from its top. */
export interface Restart {
  /** The brain's id. */
  readonly brain: string;
  readonly mood: string;
  /** Why, and what to do about it. */
  readonly cause: string;
}

const NOT_EXACT = "A generator or an Effect is past its first wait, and the definition does not have exact: true.";

/**
 * Returns each body and reaction of which some part would start from its top, if the runtime were saved now and loaded.
 * A game can put off an autosave until there are none.
 *
 * @example
 * ```ts
 * import { createRuntime, findRestarts } from "watchword";
 *
 * const ai = createRuntime();
 * for (const { brain, mood, cause } of findRestarts(ai)) console.warn(`${brain} in ${mood}: ${cause}`);
 * ```
 */
export function findRestarts(ai: Runtime): Restart[] {
  const engine = engineOf("findRestarts", ai);
  engine.checkIdle("findRestarts");
  const occasion = {};
  return [...engine.roster.values()].flatMap((runner) => {
    const restarts = resumePointsOf(snapshotOf(runner, engine.parts, occasion)).some(startsOver);
    const causes = runner.chart.exact ? frames.store!.causes(runner) : restarts ? [NOT_EXACT] : [];
    return causes.map((cause) => ({ brain: runner.id, mood: runner.mood, cause }));
  });
}
