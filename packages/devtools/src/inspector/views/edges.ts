import type { AnyDefinition } from "@watchword/core";
import { linksOf } from "../../graph.ts";

/** All the rules that lead from one state to another. A brain-wide one has no `from`. */
export interface Edge {
  readonly from: string | undefined;
  readonly to: string;
  readonly reasons: readonly string[];
}

/** What each drawing of a graph is given. */
export interface GraphProps {
  readonly definition: AnyDefinition;
  readonly live: string;
  /** The edge that led to the live state, and for which of its reasons. */
  readonly taken: (Edge & { readonly reason: string }) | undefined;
}

export const isSameEdge = (a: Edge, b: Edge | undefined): boolean => a.to === b?.to && a.from === b.from;

export function edgesOf(definition: AnyDefinition): Edge[] {
  const edges = new Map<string, Edge>();
  for (const { from, to, reason } of linksOf(definition)) {
    const key = JSON.stringify([from, to]);
    edges.set(key, { from, to: to!, reasons: [...new Set([...(edges.get(key)?.reasons ?? []), reason])] });
  }
  return [...edges.values()];
}
