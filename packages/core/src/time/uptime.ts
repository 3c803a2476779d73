import { Clock } from "./clock.ts";
import { Timers, type Alarm } from "./timers.ts";

/** The ticks that have run, with timers on them. A load does not move this clock, so it suits delays that no save holds. */
export class Uptime {
  readonly clock: Clock;
  private readonly timers = new Timers<Alarm>(() => 0);

  constructor(tickRate: number) {
    this.clock = new Clock(tickRate);
  }

  /** Sets an alarm that is not set yet. An endless one never rings. */
  set(alarm: Alarm, ms: number): void {
    if (ms !== Infinity) this.timers.set(alarm, this.clock.tick + this.clock.ticksIn(ms));
  }

  clear(alarm: Alarm): void {
    this.timers.clear(alarm);
  }

  /** Rings the alarms of the present tick, in the order in which they were set. */
  readonly ring = (): void => this.timers.ring(this.clock.tick);
}
