/** The error of a node that fails of its own accord: it has nothing to run, is cooling down, or inverts a success. */
export class Declined extends Error {
  override readonly name = "Declined";
  /** For `Effect.catchTag`. */
  readonly _tag = "Declined";
}
