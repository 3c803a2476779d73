/** The error that `direct` fails with when its actor is lost, as by a despawn, a final state or a newer `direct`. */
export class Interrupted extends Error {
  override readonly name = "Interrupted";
  /** Identifies this error to `Effect.catchTag`. */
  readonly _tag = "Interrupted";
}

/** The kind of a `direct`. The `data` of its resume point is its actor's id, and the arm there is the actor's. */
export const DIRECT = "direct";
