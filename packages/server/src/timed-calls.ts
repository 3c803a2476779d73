/** The longest delay that `setTimeout` takes. Beyond it, a timer fires at once. */
const LONGEST_TIMER = 0x7fffffff;
const SILENCE = Symbol("no reply");

/** Calls to a store, one at a time, each of which fails if its reply takes too long. */
export class TimedCalls {
  #waited = 0;
  #giveUp: (() => void) | undefined;

  /** `limit` is in milliseconds. */
  constructor(private readonly limit: number) {}

  /** Waits for a reply, or rejects when time is up. A reply that comes after that goes to `onLate`, and a failure nowhere. */
  async wait<T>(reply: Promise<T>, onLate: (reply: T) => void): Promise<T> {
    this.#waited = 0;
    const silence = new Promise<typeof SILENCE>((resolve) => (this.#giveUp = () => resolve(SILENCE)));
    const first = await Promise.race([reply, silence]);
    if (first !== SILENCE) return first;
    reply.then(onLate, () => {});
    throw new Error("The call has timed out, with no answer from the store.");
  }

  /** Counts a frame against the call that is under way. */
  pass(frameMs: number): void {
    // After one long frame it was this process that stood still, and the reply may be waiting to be read.
    this.#waited += Math.min(frameMs, this.limit / 4);
    if (this.#waited >= this.limit) this.#giveUp?.();
  }

  /** Runs `work` under a real timer, for when no frames come. `share` is the part of the limit that it gets. */
  async withTimer<T>(work: () => Promise<T>, share = 1): Promise<T> {
    // eslint-disable-next-line no-restricted-globals -- It times the store, and no brain sees it.
    const timer = setTimeout(() => this.#giveUp?.(), Math.min(this.limit * share, LONGEST_TIMER));
    try {
      return await work();
    } finally {
      clearTimeout(timer);
    }
  }
}
