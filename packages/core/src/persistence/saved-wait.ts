/** A running wait of `createWait`'s, in a save. */
export interface SavedWait {
  /** The id of the brain that waits. */
  readonly brain: string;
  readonly name: string;
  /** What its `save` hook returned. */
  readonly saved: unknown;
}

/** A running wait of `createWait`'s, in a brain that is being adopted. */
export interface ArrivingWait extends SavedWait {
  /** The state that the wait will resume from. Set it to something that holds in this runtime. */
  saved: unknown;
  /** Starts the wait that this is an arm of from its top. Use it for a claim that is raced against the work that it allows. */
  startOver(): void;
}
