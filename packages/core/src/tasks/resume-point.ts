/** How a wait ended. */
export interface Result {
  readonly failed: boolean;
  /** The wait's value, or its error. */
  readonly value: unknown;
}

/** How far a running wait has got, as plain data, so that the same wait can be started there again. */
export interface ResumePoint {
  /** The kind of wait. A resume point is of no use to another kind. */
  readonly wait: string;
  /** Which of its steps is running. */
  readonly at?: number;
  /** The resume points of its running arms. Null starts one from its top. */
  readonly arms?: readonly (ResumePoint | null)[];
  /** The tick on which a sleep ends. */
  readonly due?: number;
  /** The milliseconds by which its deadline comes before that tick. */
  readonly early?: number;
  /** Whatever else the wait keeps. */
  readonly data?: unknown;
  /** The wait has ended, but the code after it has not yet run. */
  readonly result?: Result;
  /** The order of that result among those kept for a paused body. */
  readonly kept?: number;
  /** Or its order among those that land on the next tick. */
  readonly landing?: number;
}
