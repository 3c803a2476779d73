import { measure, rescale, runDelay, type Deadline, type Delay } from "../tasks/delay.ts";
import type { Owner } from "../tasks/owner.ts";
import { UNSET } from "../time/timers.ts";

/** A delay that runs an action in its brain's turn, even while the body is paused. It starts when made. */
export class TurnAlarm implements Delay {
  due = UNSET;
  left = 0;
  early = 0;

  constructor(
    private readonly owner: Owner,
    readonly rank: number,
    length: number | Deadline,
    private readonly action: () => void,
  ) {
    this.start(length);
  }

  /** Gives it a new length. If that leaves it due on the same tick, the timers are not touched. */
  start(length: number | Deadline): void {
    const { owner } = this;
    measure(this, owner, length);
    if (this.due === owner.env.clock.tick + this.left && owner.timeScale > 0 && !owner.frozen) return;
    this.clear();
    if (!owner.frozen) runDelay(this, owner);
  }

  get serial(): number {
    return this.owner.serial;
  }

  /** It has not rung yet. */
  get pending(): boolean {
    return this.left > 0;
  }

  ring(): void {
    this.left = 0;
    this.owner.env.deliveries.post(this.owner, "a delay", this.action);
  }

  /** Its brain has been frozen or thawed, or has had the time scale `before` until now. */
  rescale(before: number): void {
    rescale(this, this.owner, before, !this.owner.frozen);
  }

  clear(): void {
    this.owner.env.timers.clear(this);
  }
}
