import { InstantTask } from "../tasks/instant-task.ts";
import { OwnWait, type Wait } from "./wait.ts";

/**
 * Fails at once with `error`, for a `catch` or the state's `failed` edge to handle. Use it for an expected outcome: a
 * plain `throw` is a bug, and stops the brain with a fault.
 *
 * @example
 * ```ts
 * import { defineBrain, fail, sleep } from "watchword";
 *
 * const archer = defineBrain({
 *   name: "archer",
 *   blackboard: () => ({ arrows: 3 }),
 *   initial: "shoot",
 *   states: {
 *     shoot: {
 *       *run({ blackboard }) {
 *         for (; blackboard.arrows > 0; blackboard.arrows--) yield* sleep("1 second");
 *         yield* fail(new Error("Out of arrows"));
 *       },
 *       failed: "flee",
 *     },
 *     flee: {},
 *   },
 * });
 * ```
 */
export function fail<E>(error: E): Wait<never, E> {
  return new OwnWait((parent, index) => new InstantTask(parent, index, true, error));
}
