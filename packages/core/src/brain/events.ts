/** The event emitted when a brain changes state. */
export interface TransitionEvent<Mood extends string = string> {
  readonly type: "transition";
  /** The tick on which it happened. */
  readonly tick: number;
  /** The brain's id. */
  readonly brain: string;
  /** The state that it left, or null on spawn. */
  readonly from: Mood | null;
  /** The state that it entered. */
  readonly to: Mood;
  /** The cause: the trigger's name, `"after"`, `"done"`, `"failed"` or `"spawn"`. */
  readonly reason: string;
}

/** The event emitted when a nested state machine enters a state. The brain's own state is unchanged. */
export interface NestedEvent {
  readonly type: "nested";
  /** The tick on which it happened. */
  readonly tick: number;
  /** The brain's id. */
  readonly brain: string;
  /** The machine's name. */
  readonly machine: string;
  /** The full path of states: the brain's, that of each machine around this one, and then `to`. */
  readonly path: readonly string[];
  /** The state that the machine left, or null when it starts. */
  readonly from: string | null;
  /** The state that the machine entered. */
  readonly to: string;
  /** The cause: the trigger's name, `"after"`, `"done"` or `"failed"`; or as it starts, `"start"` or `"resume"`. */
  readonly reason: string;
}

/** The event emitted when one of a brain's `reactions` starts. */
export interface ReactionEvent {
  readonly type: "reaction";
  /** The tick on which it happened. */
  readonly tick: number;
  /** The brain's id. */
  readonly brain: string;
  /** The name of the trigger that it reacts to. */
  readonly trigger: string;
}

/**
 * The event emitted when a brain stops for good on an error. It comes once: errors in the cleanup that follows go to
 * `onError` alone.
 */
export interface FaultEvent<Mood extends string = string> {
  readonly type: "fault";
  /** The tick on which it happened. */
  readonly tick: number;
  /** The brain's id. */
  readonly brain: string;
  /** The state that it was in. */
  readonly mood: Mood;
  /** What was thrown, or what the wait failed with. */
  readonly error: unknown;
}

/** An event on a brain's `events$`. */
export type BrainEvent<Mood extends string = string> =
  TransitionEvent<Mood> | NestedEvent | ReactionEvent | FaultEvent<Mood>;
