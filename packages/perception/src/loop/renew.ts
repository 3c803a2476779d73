import type { Trace } from "../memory/trace.ts";
import type { Glimpse } from "../sight/scanner.ts";

/** With more in view, a search of the list for each would cost more than the whole sample. */
const MOST = 16;

/** The trace that a glimpse only renews: the same sensor sees the same target, which is on the same side. */
function traceFor({ target, sensor }: Glimpse, traces: Trace | undefined): Trace | undefined {
  let trace = traces;
  while (trace && trace.target !== target) trace = trace.next;
  const isSame = trace?.sensors.length === 1 && trace.sensors[0] === sensor && trace.team === target!.team;
  return isSame && target!.sensable && !target!.isRemoved ? trace : undefined;
}

/** If a brain sees just what it has in view, this brings the traces of that up to date. Returns whether it does. */
export function renew(inView: Trace | undefined, glimpses: Glimpse | undefined): boolean {
  let unmatched = 0;
  for (let trace = inView; trace; trace = trace.next) if (++unmatched > MOST) return false;
  for (let glimpse = glimpses; glimpse; glimpse = glimpse.next, unmatched--)
    if (!traceFor(glimpse, inView)) return false;
  if (unmatched > 0) return false;
  for (let glimpse = glimpses; glimpse; glimpse = glimpse.next) traceFor(glimpse, inView)!.extend(glimpse);
  return true;
}
