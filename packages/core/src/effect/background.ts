import { Clock } from "effect/Clock";
import * as Duration from "effect/Duration";
import * as Effect from "effect/Effect";
import type { Engine } from "../runtime/engine.ts";

interface Delay {
  /** On the scheduler's clock, which a load does not move. */
  readonly deadline: number;
  readonly ring: () => void;
  cancel(): void;
}

/**
 * Keeps time for the fibers that outlast their body: finalizers that wait for a promise, and work that others share.
 * That is game time until the runtime is disposed, and Effect's own clock from then on.
 */
export class Background {
  /** The hosts that have a finalizer still running. */
  private readonly finalizing = new Set<object>();
  private readonly delays = new Set<Delay>();
  private readonly jobs = new Set<() => void>();
  private watchers: (() => void)[] = [];
  private inGameTime = true;

  constructor(private readonly engine: Engine) {}

  /** Runs `job` at the start of the next tick, in the order of the brain whose `serial` is given. */
  soon(serial: number, job: () => void): void {
    const run = (): void => void (this.jobs.delete(job) && job());
    this.jobs.add(job);
    if (this.inGameTime) this.engine.inbox.add(serial, run);
    else void Promise.resolve().then(run);
  }

  /** Calls `ring` after `ms`. Returns the function that cancels this. */
  delay(ms: number, ring: () => void): () => void {
    const delay: Delay = { deadline: this.engine.scheduler.now() + ms, ring, cancel() {} };
    this.delays.add(delay);
    this.start(delay);
    return () => void (this.delays.delete(delay) && delay.cancel());
  }

  leaveGameTime(): void {
    this.inGameTime = false;
    for (const job of [...this.jobs]) this.soon(0, job);
    for (const delay of this.delays) {
      delay.cancel();
      this.start(delay);
    }
  }

  setFinalizing(host: object, finalizing: boolean): void {
    if (finalizing) this.finalizing.add(host);
    else this.finalizing.delete(host);
    if (this.finalizing.size === 0) for (const watcher of this.watchers.splice(0)) watcher();
  }

  async finalized(): Promise<void> {
    // A `dispose` from inside a brain takes effect after that brain's turn.
    await Promise.resolve();
    while (this.finalizing.size > 0) await new Promise<void>((resolve) => this.watchers.push(resolve));
  }

  private start(delay: Delay): void {
    const { scheduler } = this.engine;
    const left = Math.max(0, delay.deadline - scheduler.now());
    const ring = (): void => void (this.delays.delete(delay) && delay.ring());
    if (this.inGameTime) {
      const action = scheduler.schedule(ring, left);
      delay.cancel = () => action.unsubscribe();
    } else {
      const timer = Effect.runFork(Clock.defaultValue().sleep(Duration.millis(left)));
      timer.addObserver(ring);
      delay.cancel = () => timer.interruptUnsafe();
    }
  }
}
