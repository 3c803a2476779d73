/** Milliseconds that count as rounding error. Effect rounds durations to this, a nanosecond. */
export const ROUNDING = 1e-6;

/** No game gets this far, and a deadline such as `Number.MAX_VALUE` stays a number that JSON can hold. */
const MAX_TICKS = 1e200;

/** Game time: a whole number of ticks, and the part of a tick that frames have paid in advance. */
export class Clock {
  tick = 0;
  /** In thousandths of a tick, so that whole milliseconds at a whole tick rate add up exactly. */
  carry = 0;

  constructor(readonly tickRate: number) {}

  now(): number {
    return (this.tick * 1000) / this.tickRate;
  }

  msIn(ticks: number): number {
    return (ticks * 1000) / this.tickRate;
  }

  msUntil(tick: number): number {
    return this.msIn(tick - this.tick);
  }

  /** How many ticks a delay lasts: to the first one at or after its deadline, and at least one. */
  ticksIn(ms: number): number {
    const ticks = Math.max(1, Math.ceil(((ms - ROUNDING) * this.tickRate) / 1000));
    return ms === Infinity ? ticks : Math.min(ticks, MAX_TICKS);
  }

  /** Takes in elapsed time, and returns how many ticks it makes due. */
  pay(ms: number): number {
    const paid = this.carry + ms * this.tickRate;
    const slack = ROUNDING * this.tickRate;
    const ticks = Math.floor((paid + slack) / 1000);
    const left = paid - ticks * 1000;
    this.carry = left < slack && ticks > 0 ? 0 : left;
    return ticks;
  }
}
