import {
  deadlineOf,
  measure,
  msLeft,
  rescale,
  runDelay,
  stopDelay,
  type Deadline,
  type Delay,
} from "../tasks/delay.ts";
import { Leaf } from "../tasks/leaf.ts";
import type { ResumePoint } from "../tasks/resume-point.ts";
import type { Parent, Task } from "../tasks/task.ts";
import { toMillis, type Duration } from "../time/duration.ts";
import { UNSET } from "../time/timers.ts";
import { forever } from "./forever.ts";
import { couldBeSeconds, warnOfSeconds } from "./sleep-units.ts";
import { OwnWait, type Wait } from "./wait.ts";

export class SleepTask extends Leaf implements Delay {
  due = UNSET;
  left = 0;
  early = 0;

  constructor(
    parent: Parent,
    index: number,
    private readonly ms: number,
  ) {
    super(parent, index);
  }

  get kind(): string {
    return "sleep";
  }

  get serial(): number {
    return this.tree.owner.serial;
  }

  get rank(): Task {
    return this;
  }

  protected open(point: ResumePoint | undefined): void {
    const { owner, paused } = this.tree;
    measure(this, owner, point?.due === undefined ? this.ms : (point as Deadline));
    if (paused) return;
    this.left ||= 1;
    runDelay(this, owner);
  }

  ring(): void {
    this.settle(false, undefined);
  }

  override pause(): void {
    stopDelay(this, this.tree.owner);
  }

  override unpause(): void {
    if (this.left > 0) runDelay(this, this.tree.owner);
    else this.ring(); // It was paused on its last tick, before the timers.
  }

  rescale(before: number): void {
    rescale(this, this.tree.owner, before, !this.tree.paused);
  }

  protected override close(): void {
    this.tree.owner.env.timers.clear(this);
  }

  get timeLeft(): number {
    return this.waiting ? msLeft(this, this.tree.owner) : 0;
  }

  protected override progress(): Deadline {
    return deadlineOf(this, this.tree.owner);
  }
}

class Sleep extends OwnWait<void> {
  constructor(
    readonly ms: number,
    suspect = false,
  ) {
    super((parent, index) => {
      if (suspect) warnOfSeconds(parent.tree.owner.env, ms);
      return new SleepTask(parent, index, ms);
    });
  }
}

/** A sleep for milliseconds that have been checked, and of whose unit there is no doubt. */
export const sleepMillis = (ms: number): Wait => (ms === Infinity ? forever : new Sleep(ms));

/** The milliseconds of a wait that only lets time pass, or undefined for any other. */
export function lengthOfSleep(wait: unknown): number | undefined {
  if (wait === forever) return Infinity;
  return wait instanceof Sleep ? wait.ms : undefined;
}

/**
 * Waits for a length of game time: until the first tick at or after the deadline, and for at least one tick. The
 * countdown follows the brain's `timeScale`, and stands still while the state is paused. `sleep(Infinity)` is `forever`.
 *
 * @example
 * ```ts
 * import { sleep } from "watchword";
 *
 * function* blink(lamp: { on: boolean }) {
 *   lamp.on = true;
 *   yield* sleep("2 seconds");
 *   lamp.on = false;
 *   yield* sleep(500); // Milliseconds.
 * }
 * ```
 */
export function sleep(duration: Duration): Wait {
  const ms = toMillis(duration, "sleep: the duration");
  return ms === duration && couldBeSeconds(ms) ? new Sleep(ms, true) : sleepMillis(ms);
}
