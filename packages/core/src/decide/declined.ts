import { show } from "@watchword/checks";

/**
 * The error that a behaviour tree node fails with when it has nothing to run, is cooling down, or inverts a success.
 */
export class Declined extends Error {
  override readonly name = "Declined";
  /** Identifies this error to `Effect.catchTag`. */
  readonly _tag = "Declined";
  /** The name of the cooldown, if one is the cause. A reaction that fails so just ends. */
  declare readonly cooldown?: string;
}

/** The error of a wait that the cooldown `name` keeps from running. */
export function coolingDown(name: string): Declined {
  return Object.assign(new Declined(`${show(name)} is cooling down.`), { cooldown: name });
}
