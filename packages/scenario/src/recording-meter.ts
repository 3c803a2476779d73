import type { Recorder } from "@watchword/core";
import { BYTES } from "./memory-budget.ts";

/** The most ticks between two measurements, and the most bytes of state that those ticks may record. */
const MAX_GAP = 256;
const MAX_UNMEASURED = 64e6;

/**
 * Returns a function to call after each tick, which gives the bytes that a recording takes. To measure costs a save, so
 * it is done only as often as a state of `stateBytes` could make a difference.
 */
export function meterRecording(recorder: Recorder): (stateBytes: number) => number {
  const measured = new WeakSet<object>();
  let bytes = 0;
  let unmeasured = 0;
  return (stateBytes) => {
    unmeasured += Math.max(stateBytes, MAX_UNMEASURED / MAX_GAP);
    if (unmeasured < MAX_UNMEASURED) return bytes;
    unmeasured = 0;
    const parts = recorder.recording().chapters.flatMap(({ save, settings, steps }) => [save, settings, ...steps]);
    // The last step is the one under way, which is made anew for each copy.
    for (const part of parts.slice(0, -1).filter((part) => !measured.has(part))) {
      measured.add(part);
      bytes += JSON.stringify(part).length * BYTES.recorded;
    }
    return bytes;
  };
}
