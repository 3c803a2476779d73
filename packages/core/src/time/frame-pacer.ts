import { ROUNDING, type Clock } from "./clock.ts";

/** The most milliseconds by which rounding and jitter are taken to move a frame off its beat. */
const JITTER = 4;
/** The most by which game time may be ahead of the screen's or behind it, in thousandths of a tick. */
export const MAX_SLACK = 250;

/**
 * Evens out the rounding of a screen's timestamps (rule 24). A frame that is close to a **beat**, which is a whole number
 * of ticks or a whole fraction of one, counts as that beat, and the difference is kept as slack. Rounding errors cancel
 * there. A true difference in rate fills it, and from then on passes through, so nothing drifts.
 */
export class FramePacer {
  /** The time that is held back, in thousandths of a tick. Undefined while frames look exact, and are left alone. */
  slack: number | undefined = undefined;
  private lastBeat = 0;
  private lastError = 0;

  constructor(private readonly clock: Pick<Clock, "tickRate">) {}

  /** Returns the milliseconds that a frame counts as. */
  even(ms: number): number {
    const { tickRate } = this.clock;
    const ticks = (ms * tickRate) / 1000;
    const beat = ticks < 1 ? 1 / Math.round(1 / ticks) : Math.round(ticks);
    const off = ms - (beat * 1000) / tickRate;
    const error = Math.abs(off) > ROUNDING && Math.abs(off) <= JITTER ? off * tickRate : 0;
    // Rounding shows itself by falling on both sides of a beat, as no steady rate does.
    if (beat === this.lastBeat && error * this.lastError < 0) this.slack ??= 0;
    this.lastBeat = beat;
    this.lastError = error;

    const { slack } = this;
    if (slack === undefined) return ms;
    this.slack = Math.max(-MAX_SLACK, Math.min(MAX_SLACK, slack + error));
    return ms - (this.slack - slack) / tickRate;
  }
}
