/** A running custom wait (see `createWait`), as stored in a save. */
export interface SavedWait {
  /** The id of the brain that waits. */
  readonly brain: string;
  /** The name that was passed to `createWait`. */
  readonly name: string;
  /** What its `save` hook returned. */
  readonly saved: unknown;
}

/** A running custom wait (see `createWait`) of a brain that is being adopted, which a system can adjust. */
export interface ArrivingWait extends SavedWait {
  /** The state that the wait will resume from. Set it to something that holds in this runtime. */
  saved: unknown;
  /**
   * Restarts the enclosing wait from its beginning. Use it for a claim that is raced against the work that it allows.
   */
  startOver(): void;
}
