import type { Clock } from "../time/clock.ts";
import type { RankedAlarm } from "./alarm.ts";
import type { DeliveryQueue, Recipient } from "./delivery-queue.ts";
import type { Result } from "./resume-point.ts";
import type { TaskTree } from "./task-tree.ts";
import type { Parent, Task } from "./task.ts";

/** Knows every kind of value that can be waited for. */
export interface TaskFactory {
  isWait(value: unknown): boolean;
  /** Makes the task for a wait, a generator or a plain value. Throws at what can never run. */
  create(parent: Parent, index: number, value: unknown): Task;
}

/** What all owners share. */
export interface Environment {
  readonly clock: Clock;
  readonly timers: { set(alarm: RankedAlarm, due: number): void; clear(alarm: RankedAlarm): void };
  readonly deliveries: DeliveryQueue;
  /** Takes what is to happen at the start of the next tick. */
  readonly inbox: { add(serial: number, land: () => void): void };
  readonly ticking: boolean;
  readonly tasks: TaskFactory;
  warn(warning: { readonly code: string; readonly message: string }): void;
}

/** What passes between a wait and the game: a request going out, its promise's answer, or a custom wait's result. */
export type Exchange =
  { readonly type: "request" } | { readonly type: "answer" | "result"; readonly wait: Task; readonly result: Result };

/** Supplies the tasks that drive an owner's generators, in place of the plain ones. */
export interface GeneratorSource {
  createTask(parent: Parent, index: number, generator: Generator): Task;
  /** The body under `parent` did not fit its resume point, and is about to start from its top. */
  startsOver(parent: Parent): void;
}

/** What a tree of tasks needs of whoever runs it. */
export interface Owner extends Recipient {
  readonly env: Environment;
  /** Its order among all owners. */
  readonly serial: number;
  /** The tree whose code is on the call stack. */
  active: TaskTree | undefined;
  /** A transition waits for a `hold` to end. */
  readonly transitionHeld: boolean;
  readonly exact: GeneratorSource | undefined;
  /** The speed of its delays. */
  readonly timeScale: number;
  readonly frozen: boolean;
  /** Whether an exchange may happen. If not, it is dropped. */
  admits(exchange: Exchange): boolean;
  /** The next number of its seeded stream, from 0 up to but not including 1. */
  random(): number;
}
