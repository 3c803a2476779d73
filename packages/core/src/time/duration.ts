import { isObject, refuse } from "@watchword/checks";
import type { Duration as EffectDuration } from "effect/Duration";

type Word = "milli" | "millisecond" | "sec" | "second" | "min" | "minute" | "hour" | "day";
type Unit = "ms" | "s" | "m" | "h" | Word | `${Word}s`;

/**
 * A length of game time: milliseconds, a string such as `"2 seconds"`, `"0.3s"`, `"300 ms"` or `"5 minutes"`, or
 * Effect's `Duration`. "1 hour" works too. NaN, a negative or an unknown unit throws at the call, but down to -0.001,
 * as `deadline - now()` can give, counts as 0.
 */
export type Duration = number | `${number}${Unit}` | `${number} ${Unit}` | EffectDuration;

/** How far below zero a time may come out by rounding, as `deadline - now()` does, and count as 0. */
const SLACK = 0.001;

/** The groups are the amount, and then the spellings of each unit of `MILLISECONDS`. */
const AMOUNT_AND_UNIT =
  /^(\d+(?:\.\d*)?(?:e[+-]?\d+)?|\.\d+) ?(?:(ms|millis?|milliseconds?)|(s|secs?|seconds?)|(m|mins?|minutes?)|(h|hours?)|(days?))$/;
const MILLISECONDS = [1, 1000, 60_000, 3_600_000, 86_400_000];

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
  const [, amount, ...units] = (typeof duration === "string" && AMOUNT_AND_UNIT.exec(duration.trim())) || [];
  if (amount) return Number(amount) * MILLISECONDS[units.findIndex(Boolean)]!;
  return refuse(
    what,
    duration,
    'milliseconds (0 or more), or a string such as "300 ms", "2 seconds", "5 minutes" or "1 hour"',
  );
}
