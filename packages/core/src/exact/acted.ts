import { runnerOfTask } from "../brain/runner.ts";
import { isTaskSource, type TaskSource } from "../tasks/task-source.ts";
import { isGenerator } from "./marks.ts";

/** For each generator that a plain function has returned after acting, the warning for that. */
export const actedBefore = /* @__PURE__ */ new WeakMap<object, string>();

/**
 * Wraps what a plain function returns after it has acted. A restore makes a wait again by calling that function, so
 * a save of the wait in an exact brain gives a warning.
 */
export function acted(value: unknown, site: string): unknown {
  const message =
    `${site} both acts and returns a wait, so it acts again at a load. ` +
    "Make it a generator, and write return yield* before the wait.";
  if (isGenerator(value)) actedBefore.set(value, message);
  if (!isTaskSource(value) || typeof value === "function") return value;

  const createTask: TaskSource["createTask"] = (parent, index) => {
    const task = value.createTask(parent, index);
    const runner = runnerOfTask(task);
    if (!task.tree.exact) return task;
    const save = task.save.bind(task);
    task.save = () => {
      runner.env.warn({ code: "acts-again", message });
      return save();
    };
    return task;
  };
  const wrapped = Object.create(value) as { createTask: typeof createTask };
  wrapped.createTask = createTask;
  return wrapped;
}
