import type { Environment } from "../tasks/owner.ts";

/** Whether a number is small and round, as seconds that someone has typed are, and a time that was computed is not. */
export const couldBeSeconds = (ms: number): boolean => ms > 0 && ms <= 10 && Math.round(ms * 100) / 100 === ms;

/** Warns of such a sleep if it is shorter than a tick, and so makes no sense as milliseconds. */
export function warnOfSeconds(env: Environment, ms: number): void {
  if (ms * env.clock.tickRate >= 1000) return;
  env.warn({
    code: "seconds-in-sleep",
    message: `sleep(${ms}) is ${ms} ms, less than a tick. Write sleep("${ms} seconds"), or sleep(0) for one tick.`,
  });
}
