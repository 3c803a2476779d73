// A brain's own time (rule 20). Each delay counts whole ticks of the runtime, and remembers what it has rounded up.
import { ROUNDING } from "../time/clock.ts";
import { UNSET } from "../time/timers.ts";
import type { RankedAlarm } from "./alarm.ts";
import type { Owner } from "./owner.ts";

/** An alarm on its owner's time. At a time scale of 0 it is measured as at 1, and stands still. */
export interface Delay extends RankedAlarm {
  /** The ticks that it has left, while it stands still. */
  left: number;
  /** The milliseconds of its owner's time by which its deadline comes before its last tick. */
  early: number;
}

/** A delay, as a save holds it. */
export interface Deadline<Due = number> {
  /** The tick on which it ends, if it runs from now on. */
  readonly due: Due;
  readonly early?: number;
}

const ticksLeft = ({ due, left }: Delay, owner: Owner): number => (due === UNSET ? left : due - owner.env.clock.tick);

/** Gives a delay that is not running its length: in milliseconds of its owner's time, or as it was saved. */
export function measure(delay: Delay, { env: { clock }, timeScale }: Owner, length: number | Deadline): void {
  if (typeof length !== "number") {
    delay.left = length.due - clock.tick;
    delay.early = length.early ?? 0;
    return;
  }
  const scale = timeScale || 1;
  delay.left = clock.ticksIn(Math.min(length / scale, Number.MAX_VALUE));
  const early = clock.msIn(delay.left) * scale - length;
  delay.early = Math.abs(early) < ROUNDING || early === Infinity ? 0 : early;
}

/** Has a delay that stands still count down, unless its owner's time stands still too. */
export function runDelay(delay: Delay, { env, timeScale }: Owner): void {
  if (timeScale > 0) env.timers.set(delay, env.clock.tick + delay.left);
}

export function stopDelay(delay: Delay, owner: Owner): void {
  delay.left = ticksLeft(delay, owner);
  owner.env.timers.clear(delay);
}

/** The milliseconds of its owner's time until its last tick. */
export const msLeft = (delay: Delay, owner: Owner, scale = owner.timeScale): number =>
  owner.env.clock.msIn(ticksLeft(delay, owner)) * (scale || 1);

/** Takes what is left of a delay from the scale `before` to its owner's present one. */
export function rescale(delay: Delay, owner: Owner, before: number, runs: boolean): void {
  if (ticksLeft(delay, owner) === 0) return; // Its time is up, whatever the scale.
  stopDelay(delay, owner);
  if ((before || 1) !== (owner.timeScale || 1)) measure(delay, owner, msLeft(delay, owner, before) - delay.early);
  if (runs) runDelay(delay, owner);
}

export function deadlineOf(delay: Delay, owner: Owner): Deadline {
  const due = owner.env.clock.tick + ticksLeft(delay, owner);
  return delay.early === 0 ? { due } : { due, early: delay.early };
}
