import type { Brain } from "@watchword/core";
import { listenerOf } from "@watchword/core/parts";
import type { Percept } from "../memory/percept.ts";
import type { Perceiver } from "../perceivers/perceiver.ts";
import type { Explanation } from "../sight/explain.ts";
import type { Glimpse, PartialScan } from "../sight/scanner.ts";
import type { PerceptionParts } from "../system.ts";
import { lost } from "../triggers.ts";
import type { Scanner } from "./sampler.ts";
import type { Shift } from "./shift.ts";

/** Told that a brain's sample has lost sight of a target: how it last saw it, and why it no longer does. */
export type LossListener = (brain: Brain, last: Percept, why: Explanation) => void;

function has(glimpses: Glimpse | undefined, id: string): boolean {
  for (let glimpse = glimpses; glimpse; glimpse = glimpse.next) if (glimpse.id === id) return true;
  return false;
}

/**
 * A scanner that explains each loss straight after its scan: no handler has run by then, and the target still counts as
 * in view, for `loseRange`. It stands in for the loop's own only while a tool listens, so no game pays for it.
 */
class ExplainingScanner implements Scanner {
  readonly listeners = new Set<LossListener>();
  /** What each scan that waits for rays has missed so far. A target may be back in view by the time that it ends. */
  private readonly misses = new WeakMap<Perceiver, Map<string, Explanation>>();

  constructor(
    readonly inner: Scanner,
    private readonly sensors: PerceptionParts["sensors"],
    private readonly report: (error: unknown) => void,
  ) {}

  beginTick(): void {
    this.inner.beginTick();
  }

  scan(shift: Shift<Perceiver>, index: number, begun?: PartialScan): boolean {
    const done = this.inner.scan(shift, index, begun);
    const perceiver = shift.members[index]!;
    const misses = begun && this.misses.get(perceiver);
    if (!done) this.misses.set(perceiver, misses ?? new Map<string, Explanation>());
    for (let trace = perceiver.memory.ongoing; trace; trace = trace.next) {
      const { id, sense, attitude } = trace;
      if (sense !== "sight" || (done && has(shift.glimpses[index], id))) continue;
      // In a crowd, friends pass out of view all the time, and hardly a brain cares.
      if (attitude !== "hostile" && !listenerOf(perceiver.brain).hears(lost)) continue;
      try {
        const why = misses?.get(id) ?? this.sensors.explain(perceiver, id);
        if (done) for (const listener of this.listeners) listener(perceiver.brain, trace.percept(), why);
        else if (!why.seen) this.misses.get(perceiver)!.set(id, why);
      } catch (error) {
        this.report(error);
      }
    }
    return done;
  }
}

/** Adds a listener, and returns a function that removes it. */
export function onSightLost(
  { sampler, sensors }: PerceptionParts,
  listener: LossListener,
  report: (error: unknown) => void,
): () => void {
  const { scanner } = sampler;
  const explaining = scanner instanceof ExplainingScanner ? scanner : new ExplainingScanner(scanner, sensors, report);
  // The same function may be given twice, and each is removed by itself.
  const own: LossListener = (...loss) => listener(...loss);
  explaining.listeners.add(own);
  sampler.scanner = explaining;
  return () => {
    if (explaining.listeners.delete(own) && explaining.listeners.size === 0) sampler.scanner = explaining.inner;
  };
}
