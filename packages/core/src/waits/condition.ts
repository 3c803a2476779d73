import { isObject } from "@watchword/checks";
import { isEffect } from "effect/Effect";
import type { TaskTree } from "../tasks/task-tree.ts";

/** The test of a `when` or an `until`. It holds if it returns anything truthy, and it cannot wait. */
export type Condition = () => unknown;

function holds(tree: TaskTree, condition: Condition): boolean {
  const answer = condition();
  const waits = isObject(answer) && (typeof answer.then === "function" || typeof answer.next === "function");
  if (!waits && !isEffect(answer)) return Boolean(answer);
  throw new TypeError(`${tree.owner.describe()}: a condition must answer at once, and cannot wait.`);
}

/** Whether a condition holds. If it throws, the brain crashes, and the tree is halted. */
export function ask(tree: TaskTree, condition: Condition): boolean {
  try {
    return !tree.halted && holds(tree, condition);
  } catch (error) {
    tree.owner.crash(error);
    return false;
  }
}

/**
 * The same in a paused body, where a throw is just no answer: the node may be one that an outer node would have
 * cancelled by now. If it is still there when the body carries on, it asks in earnest.
 */
export function peek(tree: TaskTree, condition: Condition): boolean | undefined {
  try {
    return tree.halted ? undefined : holds(tree, condition);
  } catch {
    return undefined;
  }
}
