import type { Brain } from "@watchword/core";
import type { Percept } from "../memory/percept.ts";
import type { Perceiver } from "../perceivers/perceiver.ts";
import type { Explanation } from "../sight/explain.ts";
import type { Glimpse } from "../sight/scanner.ts";
import type { PerceptionParts } from "../system.ts";
import type { Sampler } from "./sampler.ts";
import { STOPPED } from "./shift.ts";

/** Told that a brain's sample has lost sight of a target: how it last saw it, and why it no longer does. */
export type LossListener = (brain: Brain, last: Percept, why: Explanation) => void;

const listenersOf = /* @__PURE__ */ new WeakMap<Sampler, Set<LossListener>>();

function has(glimpses: Glimpse | undefined, id: string): boolean {
  for (let glimpse = glimpses; glimpse; glimpse = glimpse.next) if (glimpse.id === id) return true;
  return false;
}

/** Explains each loss straight after its scan: no handler has run, and the target still counts as in view, for `loseRange`. */
function explainLosses({ sensors }: PerceptionParts, listeners: Set<LossListener>): Sampler["onScan"] {
  /** What a scan that waits for rays has found so far. The target may be back in view by the time that it ends. */
  const begun = new WeakMap<Perceiver, Map<string, Explanation>>();
  return (shift, index) => {
    const perceiver = shift.members[index]!;
    const { memory, partialScan, brain } = perceiver;
    if (shift.states[index] === STOPPED) return;
    const misses = begun.get(perceiver);
    begun.delete(perceiver);
    for (let trace = memory.ongoing; trace; trace = trace.next) {
      const { id, sense } = trace;
      if (sense !== "sight" || (!partialScan && has(shift.glimpses[index], id))) continue;
      const why = misses?.get(id) ?? sensors.explain(perceiver, id);
      if (!partialScan) for (const listener of listeners) listener(brain, trace.percept(), why);
      else if (!why.seen) begun.set(perceiver, (begun.get(perceiver) ?? new Map<string, Explanation>()).set(id, why));
    }
  };
}

/** Adds a listener, and returns a function that removes it. With none, the loop does no work for them. */
export function onSightLost(
  parts: PerceptionParts,
  listener: LossListener,
  report: (error: unknown) => void,
): () => void {
  const { sampler } = parts;
  const listeners = listenersOf.get(sampler) ?? new Set();
  const own: LossListener = (...loss) => listener(...loss);
  listenersOf.set(sampler, listeners.add(own));
  const explain = explainLosses(parts, listeners)!;
  sampler.onScan ??= (shift, index) => {
    try {
      explain(shift, index);
    } catch (error) {
      report(error);
    }
  };
  return () => {
    listeners.delete(own);
    if (listeners.size === 0) sampler.onScan = undefined;
  };
}
