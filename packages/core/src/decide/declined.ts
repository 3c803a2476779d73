/**
 * The error that a behaviour tree node fails with when it has nothing to run, is cooling down, or inverts a success.
 */
export class Declined extends Error {
  override readonly name = "Declined";
  /** Identifies this error to `Effect.catchTag`. */
  readonly _tag = "Declined";
}
