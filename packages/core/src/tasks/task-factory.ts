import { tagOf } from "@watchword/checks";
import { GeneratorTask } from "./generator-task.ts";
import { InstantTask } from "./instant-task.ts";
import type { TaskFactory } from "./owner.ts";
import { isTaskSource } from "./task-source.ts";
import type { Parent, Task } from "./task.ts";

/** Runs the waits of another library. */
export interface ForeignWaits<Wait> {
  isWait(value: unknown): value is Wait;
  createTask(parent: Parent, index: number, wait: Wait): Task;
}

function has(value: unknown, method: string | symbol): boolean {
  return typeof value === "object" && value !== null && typeof (value as never)[method] === "function";
}

/** Throws at the values that a user meant to be run, and that would count as plain results. */
function checkResult(parent: Parent, value: unknown): void {
  if (has(value, "then") || has(value, Symbol.asyncIterator)) {
    throw new TypeError(
      `${parent.tree.owner.describe()}: a body or arm cannot be async, since a promise runs on outside game time. ` +
        "Write a generator, and wait with yield* call(() => promise).",
    );
  }
  if (typeof value === "function" && tagOf(value).endsWith("GeneratorFunction]")) {
    throw new TypeError(
      `${parent.tree.owner.describe()}: a body or arm returned a generator function, which would never run. ` +
        "Give that function itself, or call it: () => walk(npc).",
    );
  }
}

export function createTaskFactory<Wait>(foreign: ForeignWaits<Wait>): TaskFactory {
  return {
    isWait: (value) => isTaskSource(value) || foreign.isWait(value),
    create(parent, index, value) {
      if (isTaskSource(value)) return value.createTask(parent, index);
      if (foreign.isWait(value)) return foreign.createTask(parent, index, value);
      checkResult(parent, value);
      if (!has(value, "next") || !has(value, "throw")) return new InstantTask(parent, index, false, value);
      const generator = value as Generator;
      return parent.tree.exact?.createTask(parent, index, generator) ?? new GeneratorTask(parent, index, generator);
    },
  };
}
