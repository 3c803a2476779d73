/** Whom a delivery is for. */
export interface Recipient {
  readonly id: string;
  /** A bug has been found in its code, and it is about to be faulted. */
  readonly crashed: boolean;
  crash(error: unknown): void;
  /** Names it and its state, to begin an error message. */
  describe(): string;
  /** Runs on until it has nothing left to do but wait. */
  settle(): void;
}

/** When something happened, finer than the tick. */
export interface Moment {
  readonly chain: number;
  readonly depth: number;
  readonly delivery: number;
}

/**
 * Gives recipients their turns, one at a time. Something from outside begins a *chain*; whatever is posted during that
 * chain waits its turn, and all has settled when the first `post` returns.
 */
export interface DeliveryQueue {
  /** The delivery that is under way. */
  readonly current: { readonly recipient: Recipient | undefined } | undefined;
  /** Counts chains. */
  readonly chain: number;
  /** Runs `action` in a turn of `recipient`. Returns false if it was refused, as part of a chain without end. */
  post(recipient: Recipient, label: string, action: () => void): boolean;
  /** Like `post`, for what must happen even in a runaway chain, and cannot keep one going. */
  force(recipient: Recipient | undefined, label: string, action: () => void): void;
  /** Runs `action` now, as a part of the current delivery, but as `recipient`'s, who must not be on the call stack. */
  lend(recipient: Recipient, action: () => void): void;
  /** Counts one step of the current delivery. After too many it crashes the recipient, and returns false. */
  spend(loop: string): boolean;
  moment(): Moment;
  /** Whether the present could be a mere consequence of `then`, with no time and no input in between. */
  followsFrom(then: Moment | undefined): boolean;
}
