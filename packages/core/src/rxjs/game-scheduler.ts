import { Subscription, type SchedulerAction, type SchedulerLike } from "rxjs";
import { ROUNDING } from "../time/clock.ts";
import { UNSET, type Alarm } from "../time/timers.ts";
import type { Uptime } from "../time/uptime.ts";

type Work<T> = (this: SchedulerAction<T>, state?: T) => void;

class GameAction<T> extends Subscription implements SchedulerAction<T>, Alarm {
  due = UNSET;
  private state: T | undefined;

  constructor(
    private readonly scheduler: GameScheduler,
    private readonly work: Work<T>,
  ) {
    super(() => scheduler.cancel(this));
  }

  schedule(state?: T, delay = 0): Subscription {
    this.state = state;
    if (!this.closed) this.scheduler.set(this, delay);
    return this;
  }

  ring(): void {
    this.scheduler.run(this, () => this.work(this.state));
  }
}

/** An RxJS scheduler on game time. Its delays last whole ticks, as all delays do. */
export class GameScheduler implements SchedulerLike {
  private readonly actions = new Set<Subscription>();
  private running: Alarm | undefined;
  /** Added to `now()` while an action that found itself early by a rounding error runs again. */
  private nudge = 0;
  private closed = false;

  /** A load does not move `uptime`, so pending actions keep the time that they have left. */
  constructor(
    private readonly uptime: Uptime,
    private readonly report: (error: unknown) => void,
  ) {}

  now(): number {
    return this.uptime.clock.now() + this.nudge;
  }

  schedule<T>(work: (this: SchedulerAction<T>, state: T) => void, delay?: number, state?: T): Subscription {
    if (this.closed) return Subscription.EMPTY;
    return new GameAction(this, work as Work<T>).schedule(state, delay);
  }

  set(action: Alarm & Subscription, delay: number): void {
    this.cancel(action);
    // `debounceTime` compares sums of times, and would wait a whole tick more for their last bit.
    if (action === this.running && this.nudge === 0 && delay > 0 && delay < ROUNDING) {
      this.nudge = ROUNDING;
      return;
    }
    this.actions.add(action);
    this.uptime.set(action, delay > 0 ? delay : 0);
  }

  cancel(action: Alarm & Subscription): void {
    this.uptime.clear(action);
    this.actions.delete(action);
  }

  run(action: Alarm & Subscription, work: () => void): void {
    this.actions.delete(action);
    this.running = action;
    try {
      work();
      if (this.nudge > 0 && !action.closed) work();
    } catch (error) {
      action.unsubscribe();
      this.report(error);
    } finally {
      this.running = undefined;
      this.nudge = 0;
    }
  }

  close(): void {
    this.closed = true;
    for (const action of this.actions) action.unsubscribe();
  }
}
