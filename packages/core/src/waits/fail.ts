import { InstantTask } from "../tasks/instant-task.ts";
import { OwnWait, type Wait } from "./wait.ts";

/** Fails at once with `error`, for `catch` or the state's `failed` edge. A plain `throw` is a bug, and faults the brain. */
export function fail<E>(error: E): Wait<never, E> {
  return new OwnWait((parent, index) => new InstantTask(parent, index, true, error));
}
