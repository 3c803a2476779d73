import type { AnyDefinition } from "@watchword/core";
import { ANY_STATE } from "../diagrams/sketch.ts";
import { checked, mapRules, statesOf, type PlainState } from "../graph.ts";

/** The states and edges that no brain of a `Coverage` has taken. */
export interface Missed {
  readonly states: readonly string[];
  /** Such as `"chase → return (lostSight)"`. Where an edge has several rules, each counts by itself. */
  readonly edges: readonly string[];
}

/** Counts what the brains of one definition do. */
export interface Coverage<D> {
  /** Spawn this in place of the original, in any runtime. It behaves the same. */
  readonly definition: D;
  /** Returns the states and edges that no brain has taken yet. */
  missed(): Missed;
}

/**
 * Creates a copy of a definition that tracks which of its states and edges are taken.
 *
 * @example
 * ```ts
 * import { guard } from "watchword/guard";
 * import { testBrain, trackCoverage } from "watchword/testing";
 *
 * const coverage = trackCoverage(guard);
 * testBrain(coverage.definition).advance("1 second");
 * console.log(coverage.missed().states.join(", ")); // Prints: investigate, chase, return
 * ```
 */
export function trackCoverage<D extends AnyDefinition>(original: D): Coverage<D> {
  const edges = new Set<{ readonly name: string }>();
  const tracked = mapRules(checked(original), (rule, { from, reason, index, of }) => {
    if (rule.to === undefined) return rule;
    const edge = { name: `${from ?? ANY_STATE} → ${rule.to} (${reason}${of > 1 ? `, rule ${index + 1}` : ""})` };
    edges.add(edge);
    return {
      ...rule,
      do(npc, payload) {
        // A brain-wide rule runs its `do` in the state that it leads to as well, with no transition.
        if (from !== undefined || npc.blackboard.mood !== rule.to) edges.delete(edge);
        return rule.do?.call(undefined, npc, payload);
      },
    };
  });

  const moods = new Set(Object.keys(original.states));
  const states = statesOf(tracked).map(([mood, state]): [string, PlainState] => [
    mood,
    {
      ...state,
      enter(npc, payload) {
        moods.delete(mood);
        return state.enter?.call(undefined, npc, payload);
      },
    },
  ]);
  return {
    definition: { ...tracked, states: Object.fromEntries(states) },
    missed: () => ({ states: [...moods], edges: [...edges].map(({ name }) => name) }),
  };
}
