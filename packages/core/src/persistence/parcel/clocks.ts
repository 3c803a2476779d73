import { isObject, put } from "@watchword/checks";
import { ROUNDING } from "../../time/clock.ts";
import type { Arrival } from "../luggage.ts";
import type { Snapshot } from "../save/format.ts";
import { retimer } from "../save/migration.ts";

interface Reading {
  readonly tickRate: number;
  readonly tick: number;
}

/** Takes the moments of one clock to another, on which no time has passed between the two readings. */
export function between(from: Reading, to: Reading): Omit<Arrival, "waits"> {
  const scale = retimer(0, to.tickRate / from.tickRate);
  const convertTick = (tick: number): number => to.tick + scale(tick - from.tick);
  const timeOf = (tick: number, { tickRate }: Reading): number => (tick * 1000) / tickRate;
  const shift = timeOf(to.tick, to) - timeOf(from.tick, from);
  return {
    convertTick,
    convertTime(time) {
      // A time that is on a tick stays on one, to the bit, so that it still equals a percept's of the same tick.
      const tick = Math.round((time * from.tickRate) / 1000);
      return Math.abs(timeOf(tick, from) - time) <= ROUNDING ? timeOf(convertTick(tick), to) : time + shift;
    },
  };
}

/** Converts a time, or each one among the values of an array, an object or a Map, however deep. */
function convertTimes(value: unknown, convert: (time: number) => number): unknown {
  if (typeof value === "number") return convert(value);
  if (Array.isArray(value)) return value.map((item) => convertTimes(item, convert));
  if (value instanceof Map) for (const [key, item] of value) value.set(key, convertTimes(item, convert));
  else if (isObject(value)) for (const key of Object.keys(value)) put(value, key, convertTimes(value[key], convert));
  return value;
}

/** Converts the times in those fields of a snapshot's blackboard, in place. */
export function convertTimestamps(
  { blackboard }: Snapshot,
  fields: readonly string[],
  convert: (ms: number) => number,
): void {
  for (const field of new Set(fields)) {
    if (Object.hasOwn(blackboard, field)) put(blackboard, field, convertTimes(blackboard[field], convert));
  }
}
