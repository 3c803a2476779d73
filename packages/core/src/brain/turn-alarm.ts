import type { RankedAlarm } from "../tasks/alarm.ts";
import type { Owner } from "../tasks/owner.ts";
import { UNSET } from "../time/timers.ts";

/** An alarm that runs an action in its brain's turn, even while the body is paused. It is set when made. */
export class TurnAlarm implements RankedAlarm {
  due = UNSET;

  constructor(
    private readonly owner: Owner,
    readonly rank: number,
    due: number,
    private readonly action: () => void,
  ) {
    owner.env.timers.set(this, due);
  }

  get serial(): number {
    return this.owner.serial;
  }

  ring(): void {
    this.owner.env.deliveries.post(this.owner, "a delay", this.action);
  }

  clear(): void {
    this.owner.env.timers.clear(this);
  }
}
