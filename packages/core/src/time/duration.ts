import { refuse } from "@watchword/checks";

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

/** A length of game time: milliseconds, or a string such as `"2 seconds"`, `"0.3s"`, `"300 ms"` or `"5 minutes"`. */
export type Duration = number | `${number}${Unit}` | `${number} ${Unit}`;

/** How far below zero a time may come out by rounding, as `deadline - now()` does, and count as 0. */
const SLACK = 0.001;

const AMOUNT_AND_UNIT = /^(\d+(?:\.\d*)?(?:e[+-]?\d+)?|\.\d+) ?([a-z]+)$/;

/**
 * Converts a duration to milliseconds. Throws on NaN, a negative or an unknown unit; `what` names the value in that
 * error.
 */
export function toMillis(duration: Duration, what = "The duration"): number {
  if (typeof duration === "number" && duration >= -SLACK) return duration < 0 ? 0 : duration;
  const [, amount, unit = ""] = (typeof duration === "string" && AMOUNT_AND_UNIT.exec(duration.trim())) || [];
  if (Object.hasOwn(MILLISECONDS_IN, unit)) return Number(amount) * MILLISECONDS_IN[unit as Unit];
  return refuse(
    what,
    duration,
    'milliseconds (0 or more), or a string such as "300 ms", "2 seconds", "5 minutes" or "1 hour"',
  );
}
