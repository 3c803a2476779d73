import type { Owner } from "../tasks/owner.ts";
import { UNSET, type Alarm } from "../time/timers.ts";
import type { Uptime } from "../time/uptime.ts";

/** A longer delay would make `setTimeout` fire at once. */
const MAX_TIMEOUT = 0x7fffffff;

interface Delay extends Alarm {
  /** Its real timer, once there is no game time. */
  timer?: ReturnType<typeof setTimeout>;
}

/**
 * Keeps time for the fibers that outlast their body: finalizers that wait for a promise, and work that others share.
 * That is game time until the runtime is disposed, and real time from then on.
 */
export class DetachedWork {
  /** The cleanups that have a finalizer still running. */
  private readonly finalizing = new Set<object>();
  private readonly delays = new Set<Delay>();
  private readonly jobs = new Set<() => void>();
  private readonly watchers: (() => void)[] = [];
  private inGameTime = true;

  constructor(private readonly uptime: Uptime) {}

  /** Runs `job` at the start of the next tick, in the order of `owner`. */
  soon({ env, serial }: Owner, job: () => void): void {
    if (!this.inGameTime) return void Promise.resolve().then(job);
    this.jobs.add(job);
    env.inbox.add(serial, () => {
      if (this.jobs.delete(job)) job();
    });
  }

  /** Calls `action` after `ms`. Returns the function that cancels this. */
  delay(ms: number, action: () => void): () => void {
    const ring = (): void => {
      if (this.delays.delete(delay)) action();
    };
    const delay: Delay = { due: UNSET, ring };
    this.delays.add(delay);
    if (this.inGameTime) this.uptime.set(delay, ms);
    else this.startTimer(delay, ms);
    return () => {
      this.delays.delete(delay);
      this.uptime.clear(delay);
      clearTimeout(delay.timer);
    };
  }

  leaveGameTime(): void {
    this.inGameTime = false;
    for (const job of this.jobs) void Promise.resolve().then(job);
    this.jobs.clear();
    for (const delay of this.delays)
      if (delay.due !== UNSET) this.startTimer(delay, this.uptime.clock.msUntil(delay.due));
  }

  setFinalizing(cleanup: object, finalizing: boolean): void {
    if (finalizing) this.finalizing.add(cleanup);
    else this.finalizing.delete(cleanup);
    if (this.finalizing.size === 0) for (const watcher of this.watchers.splice(0)) watcher();
  }

  async finalized(): Promise<void> {
    // A `dispose` from inside a brain takes effect after that brain's turn.
    await Promise.resolve();
    while (this.finalizing.size > 0) await new Promise<void>((resolve) => this.watchers.push(resolve));
  }

  private startTimer(delay: Delay, ms: number): void {
    // eslint-disable-next-line no-restricted-globals -- The simulation is over.
    if (ms !== Infinity) delay.timer = setTimeout(delay.ring, Math.min(ms, MAX_TIMEOUT));
  }
}
