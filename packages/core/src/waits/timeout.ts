import type { Parent, Task } from "../tasks/task.ts";
import { toMillis, type Duration } from "../time/duration.ts";
import { checkArms, type Arm, type ErrorOf, type ServicesOf, type ValueOf } from "./arm.ts";
import { RaceTask } from "./race.ts";
import { sleepMillis } from "./sleep.ts";
import { OwnWait, type Wait } from "./wait.ts";

/** The error that `timeout` fails with when its time runs out. */
export class TimedOut extends Error {
  override readonly name = "TimedOut";
  /** Identifies this error to `Effect.catchTag`. */
  readonly _tag = "TimedOut";
}

class TimeoutTask extends RaceTask {
  constructor(
    parent: Parent,
    index: number,
    private readonly ms: number,
    arm: Arm,
  ) {
    super(parent, index, [arm, sleepMillis(ms)]);
  }

  override get kind(): string {
    return "timeout";
  }

  override armEnded(arm: Task): void {
    if (arm.index === 0) return super.armEnded(arm);
    this.abort();
    this.end(true, new TimedOut(`Timed out after ${this.ms} ms.`));
  }
}

/**
 * Runs a wait with a time limit, and returns its value. If it has not ended within `duration` of game time, cancels it
 * and fails with `TimedOut`.
 *
 * @example
 * ```ts
 * import { timeout, TimedOut, type Wait } from "watchword";
 *
 * declare const catchThief: Wait;
 *
 * function* chase() {
 *   try {
 *     yield* timeout("10 seconds", catchThief);
 *     return "caught";
 *   } catch (error) {
 *     if (error instanceof TimedOut) return "escaped";
 *     throw error;
 *   }
 * }
 * ```
 */
export function timeout<T extends Arm>(
  duration: Duration,
  arm: T,
): Wait<ValueOf<T>, ErrorOf<T> | TimedOut, ServicesOf<T>> {
  const ms = toMillis(duration, "timeout: the duration");
  checkArms("timeout", [arm], 1);
  return new OwnWait((parent, index) => new TimeoutTask(parent, index, ms, arm), [arm]);
}
