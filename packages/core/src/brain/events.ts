/** A brain has changed its mood. */
export interface TransitionEvent<Mood extends string = string> {
  readonly type: "transition";
  readonly tick: number;
  /** The brain's id. */
  readonly brain: string;
  /** Null on spawn. */
  readonly from: Mood | null;
  readonly to: Mood;
  /** The trigger's name, `"after"`, `"done"`, `"failed"` or `"spawn"`. */
  readonly reason: string;
}

/** A nested machine has entered a state. The mood is as it was. */
export interface NestedEvent {
  readonly type: "nested";
  readonly tick: number;
  readonly brain: string;
  /** The machine's name. */
  readonly machine: string;
  /** The mood, the state of each machine around this one, and then `to`. */
  readonly path: readonly string[];
  /** Null when the machine begins. */
  readonly from: string | null;
  readonly to: string;
  /** The trigger's name, `"after"`, `"done"` or `"failed"`; or as it begins, `"start"` or `"resume"`. */
  readonly reason: string;
}

/** A reaction has begun. */
export interface ReactionEvent {
  readonly type: "reaction";
  readonly tick: number;
  readonly brain: string;
  readonly trigger: string;
}

/** A brain has stopped on an error. */
export interface FaultEvent<Mood extends string = string> {
  readonly type: "fault";
  readonly tick: number;
  readonly brain: string;
  readonly mood: Mood;
  /** What was thrown, or what the wait failed with. */
  readonly error: unknown;
}

/** An event on a brain's `events$`. */
export type BrainEvent<Mood extends string = string> =
  TransitionEvent<Mood> | NestedEvent | ReactionEvent | FaultEvent<Mood>;
