import { BodyTask } from "./body-task.ts";
import type { Owner } from "./owner.ts";
import type { Result } from "./resume-point.ts";
import { TaskTree } from "./task-tree.ts";

/** A tree that is only a part of another's cleanup. It may not wait, and its owner's crash does not stop it. */
class CleanupTree extends TaskTree {
  constructor(
    owner: Owner,
    private readonly services: unknown,
  ) {
    super(owner, -1, () => false);
  }

  protected override get ownerCrashed(): boolean {
    return false;
  }

  override servicesFor(): unknown {
    return this.services;
  }
}

/** Runs a wait that cleanup has come to, and returns its result if it needs no time. It is cut short before it waits. */
export function runAtOnce(owner: Owner, wait: unknown, services: unknown): Result | undefined {
  const tree = new CleanupTree(owner, services);
  const body = new BodyTask(tree, wait);
  tree.start(body);
  tree.close();
  return body.ended ? body : undefined;
}
