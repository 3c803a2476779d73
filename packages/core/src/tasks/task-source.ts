import type { Parent, Task } from "./task.ts";

/** A wait that Watchword runs by itself: a description from which any number of tasks can be made. */
export interface TaskSource {
  readonly "~watchword/TaskSource": true;
  readonly createTask: (parent: Parent, index: number) => Task;
  /** Its arms by the indices of their tasks, the last standing for all later ones. */
  readonly arms?: readonly unknown[] | undefined;
  /** If it is a chart, the bodies of its states, as they were written. */
  readonly bodies?: readonly unknown[];
  /** It has a use besides being waited for, so a generator that returns it has made no mistake. */
  readonly isValue: boolean;
}

export function isTaskSource(value: unknown): value is TaskSource {
  // `forever` is a function.
  return Object(value) === value && "~watchword/TaskSource" in (value as object);
}
