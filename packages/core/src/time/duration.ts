import { isObject, refuse } from "@watchword/checks";
import type { Duration as EffectDuration } from "effect/Duration";

const MILLISECONDS_IN = {
  ms: 1,
  milli: 1,
  millis: 1,
  millisecond: 1,
  milliseconds: 1,
  s: 1000,
  sec: 1000,
  secs: 1000,
  second: 1000,
  seconds: 1000,
  m: 60_000,
  min: 60_000,
  mins: 60_000,
  minute: 60_000,
  minutes: 60_000,
  h: 3_600_000,
  hour: 3_600_000,
  hours: 3_600_000,
  day: 86_400_000,
  days: 86_400_000,
};
type Unit = keyof typeof MILLISECONDS_IN;

/**
 * A length of game time: milliseconds, a string such as `"2 seconds"`, `"0.3s"`, `"300 ms"` or `"5 minutes"`, or
 * Effect's `Duration`.
 */
export type Duration = number | `${number}${Unit}` | `${number} ${Unit}` | EffectDuration;

/** How far below zero a time may come out by rounding, as `deadline - now()` does, and count as 0. */
const SLACK = 0.001;

const AMOUNT_AND_UNIT = /^(\d+(?:\.\d*)?(?:e[+-]?\d+)?|\.\d+) ?([a-z]+)$/;

// Effect's own `isDuration` and `toMillis` would bring 1.5 kB of its module into every game.
export function isEffectDuration(value: unknown): value is EffectDuration {
  return isObject(value) && "~effect/Duration" in value;
}

/** The milliseconds of Effect's `Duration`, which may be negative. */
export function millisOf({ value }: EffectDuration): number {
  if (value._tag === "Millis") return value.millis;
  if (value._tag === "Nanos") return Number(value.nanos) / 1e6;
  return value._tag === "Infinity" ? Infinity : -Infinity;
}

/**
 * Converts a duration to milliseconds. Throws on NaN, a negative or an unknown unit; `what` names the value in that
 * error.
 */
export function toMillis(duration: Duration, what = "The duration"): number {
  if (isEffectDuration(duration)) duration = millisOf(duration);
  if (typeof duration === "number" && duration >= -SLACK) return duration < 0 ? 0 : duration;
  const [, amount, unit = ""] = (typeof duration === "string" && AMOUNT_AND_UNIT.exec(duration.trim())) || [];
  if (Object.hasOwn(MILLISECONDS_IN, unit)) return Number(amount) * MILLISECONDS_IN[unit as Unit];
  return refuse(
    what,
    duration,
    'milliseconds (0 or more), or a string such as "300 ms", "2 seconds", "5 minutes" or "1 hour"',
  );
}
