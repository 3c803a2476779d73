import type { BrainAlarm } from "../runtime/alarms.ts";
import { Leaf } from "../tasks/leaf.ts";
import type { Place } from "../tasks/place.ts";
import type { Parent, Task } from "../tasks/task.ts";
import { toMillis, type Duration } from "../time/duration.ts";
import { UNSET } from "../time/timers.ts";
import { forever } from "./forever.ts";
import { OwnWait, type Wait } from "./wait.ts";

class SleepTask extends Leaf implements BrainAlarm {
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
    return this.strand.owner.serial;
  }

  get rank(): Task {
    return this;
  }

  protected open(place: Place | undefined): void {
    const { clock, timers } = this.strand.owner.engine;
    const least = this.strand.paused ? 0 : 1;
    const ticks = place?.due === undefined ? clock.ticksIn(this.ms) : Math.max(least, place.due - clock.tick);
    timers.set(this, clock.tick + ticks);
  }

  ring(): void {
    this.settle(false, undefined);
  }

  override pause(): void {
    this.left = this.due - this.strand.owner.engine.clock.tick;
    this.close();
  }

  override unpause(): void {
    const { clock, timers } = this.strand.owner.engine;
    if (this.left > 0) timers.set(this, clock.tick + this.left);
    else this.ring(); // It was paused on its last tick, before the timers.
  }

  protected override close(): void {
    this.strand.owner.engine.timers.clear(this);
  }

  override describe(): { left: number } {
    const { clock } = this.strand.owner.engine;
    return { left: this.waiting ? clock.msUntil(this.progress().due) : 0 };
  }

  protected override progress(): { due: number } {
    return { due: this.due === UNSET ? this.strand.owner.engine.clock.tick + this.left : this.due };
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
 * Waits in game time, until the first tick at or after the deadline, and for at least one tick.
 * It stands still while a reaction pauses the body. `Infinity` is `forever`.
 */
export function sleep(duration: Duration): Wait {
  const ms = toMillis(duration, "sleep: the duration");
  return ms === Infinity ? forever : new Sleep(ms);
}
