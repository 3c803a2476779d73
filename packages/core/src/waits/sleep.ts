import type { RankedAlarm } from "../tasks/alarm.ts";
import { Leaf } from "../tasks/leaf.ts";
import type { ResumePoint } from "../tasks/resume-point.ts";
import type { Parent, Task } from "../tasks/task.ts";
import { toMillis, type Duration } from "../time/duration.ts";
import { UNSET } from "../time/timers.ts";
import { forever } from "./forever.ts";
import { OwnWait, type Wait } from "./wait.ts";

class SleepTask extends Leaf implements RankedAlarm {
  due = UNSET;
  /** The ticks that were left when it was paused. */
  private left = 0;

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
    const { clock, timers } = this.tree.owner.env;
    const least = this.tree.paused ? 0 : 1;
    const ticks = point?.due === undefined ? clock.ticksIn(this.ms) : Math.max(least, point.due - clock.tick);
    timers.set(this, clock.tick + ticks);
  }

  ring(): void {
    this.settle(false, undefined);
  }

  override pause(): void {
    this.left = this.due - this.tree.owner.env.clock.tick;
    this.close();
  }

  override unpause(): void {
    const { clock, timers } = this.tree.owner.env;
    if (this.left > 0) timers.set(this, clock.tick + this.left);
    else this.ring(); // It was paused on its last tick, before the timers.
  }

  protected override close(): void {
    this.tree.owner.env.timers.clear(this);
  }

  override describe(): { left: number } {
    const { clock } = this.tree.owner.env;
    return { left: this.waiting ? clock.msUntil(this.progress().due) : 0 };
  }

  protected override progress(): { due: number } {
    return { due: this.due === UNSET ? this.tree.owner.env.clock.tick + this.left : this.due };
  }
}

class Sleep extends OwnWait<void> {
  constructor(readonly ms: number) {
    super((parent, index) => new SleepTask(parent, index, ms));
  }
}

/** The milliseconds of a wait that only lets time pass, or undefined for any other. */
export function lengthOfSleep(wait: unknown): number | undefined {
  if (wait === forever) return Infinity;
  return wait instanceof Sleep ? wait.ms : undefined;
}

/**
 * Waits for a length of game time: until the first tick at or after the deadline, and for at least one tick. The
 * countdown stands still while a reaction pauses the state. `sleep(Infinity)` is `forever`.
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
  return ms === Infinity ? forever : new Sleep(ms);
}
