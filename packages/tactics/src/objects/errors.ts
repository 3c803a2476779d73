/** The error of a brain that has found no free smart object that it can walk to, or has given up queueing for one. */
export class NoneFree extends Error {
  override readonly name = "NoneFree";
  /** For `Effect.catchTag`. */
  readonly _tag = "NoneFree";
}

/** The error of a brain whose smart object has been removed or disabled, or has lost the slot, since it was claimed. */
export class ObjectGone extends Error {
  override readonly name = "ObjectGone";
  /** For `Effect.catchTag`. */
  readonly _tag = "ObjectGone";
}
