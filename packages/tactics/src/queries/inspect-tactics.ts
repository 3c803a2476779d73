import { checkRuntime } from "@watchword/checks";
import type { Brain, Runtime } from "@watchword/core";
import { copy, type Vec } from "@watchword/space";
import type { QuerySystem } from "./query-system.ts";

/** One candidate of a query that has finished. */
export interface CandidateView {
  readonly position: Vec;
  /** 0 if it was refused. For one that is not `tested`, its score before the walking tests. */
  readonly score: number;
  /** The name of the test that refused it, or `"reserved"`. */
  readonly refusedBy: string | undefined;
  /** False if it could not have won, and so its walk was never measured. */
  readonly tested: boolean;
  readonly chosen: boolean;
  readonly peek: Vec | undefined;
}

/** A runtime's position queries, as tools see them. Each call returns copies. */
export interface TacticsView {
  /** Returns the last query that a brain finished, or with no brain, that any did. Those of the latest 256 brains are kept, until a load. */
  lastQuery(brain?: Brain): { readonly brain: Brain; readonly candidates: CandidateView[] } | undefined;
  /** Returns the spots that are reserved. */
  reservations(): { readonly brain: Brain; readonly position: Vec; readonly spacing: number }[];
}

/** Returns a read-only view of a runtime's position queries, for debug drawing, or undefined if it has none. */
export function inspectTactics(ai: Runtime): TacticsView | undefined {
  checkRuntime("inspectTactics", ai);
  // By its name, so that a tool does not bring queries into the bundle of a game that has none.
  const system = ai.systems().find((system) => system.name === "tactics" && "reservations" in system) as
    QuerySystem | undefined;
  return (
    system && {
      lastQuery(brain = [...system.latest.keys()].at(-1)) {
        const last = brain && system.latest.get(brain);
        if (!last) return undefined;
        const candidates = last.progress.candidates!.map((candidate, index) => {
          const { position, score, refusedBy, peek } = candidate;
          const tested = refusedBy !== undefined || index < last.progress.next;
          return {
            position: copy(position),
            score,
            refusedBy,
            tested,
            chosen: candidate === last.chosen,
            peek: peek && copy(peek),
          };
        });
        return { brain, candidates };
      },
      reservations: () =>
        Array.from(system.reservations.all, ({ brain, position, spacing }) => ({
          brain,
          position: copy(position),
          spacing,
        })),
    }
  );
}
