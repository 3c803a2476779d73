import { InstantTask } from "./instant-task.ts";
import type { ResumePoint } from "./resume-point.ts";
import type { TaskTree } from "./task-tree.ts";
import { PARKED, type Parent, type Task } from "./task.ts";

/** How deep arms may lie inside one another. Cancelling is recursive, so the call stack sets the limit. */
const MAX_NESTING = 256;

/** Calls an arm that is a function. If that throws, the owner crashes. */
export function resolveArm(tree: TaskTree, arm: unknown): unknown {
  // Some waits are functions too: an Effect service's class, and `forever`.
  if (typeof arm !== "function" || tree.owner.env.tasks.isWait(arm)) return arm;
  try {
    return tree.halted ? undefined : (arm as () => unknown)();
  } catch (error) {
    return tree.owner.crash(error);
  }
}

/** Starts an arm, from its top or from `point`. In a halted or stalled tree it returns a task that never ends. */
export function startArm(parent: Parent, index: number, arm: unknown, point?: ResumePoint | null): Task {
  const { tree } = parent;
  const { owner } = tree;
  if (tree.stalls(parent)) return new InstantTask(parent, index, false, undefined).start({ wait: PARKED });
  if (!tree.halted && owner.env.deliveries.spend("waits that end at once")) {
    try {
      if (parent.depth >= MAX_NESTING) {
        throw new RangeError(
          `${owner.describe()}: arms are nested more than ${MAX_NESTING} deep. For a loop, use repeat.`,
        );
      }
      const value = resolveArm(tree, arm);
      tree.tracer?.(parent, index, value);
      if (!tree.halted) return owner.env.tasks.create(parent, index, value).start(point);
    } catch (error) {
      owner.crash(error);
    }
  }
  return new InstantTask(parent, index, false, undefined).start();
}
