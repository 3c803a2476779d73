import { runnerOfTask } from "../brain/runner.ts";
import type { Task } from "../tasks/task.ts";
import { leftOf } from "./cooldowns.ts";

// A node does not ask its conditions or scores when a cooldown starts, so it may never see the "no" that lets a failed
// arm back in. It notes which cooldowns ran at the failure instead, and the end of one of those does as well.

const runs = (node: Task, name: string): boolean => leftOf(runnerOfTask(node), name) > 0;

/** Those of a node's triggers whose cooldowns are running. */
export function coolingAmong(node: Task, triggers: readonly string[]): string[] {
  return triggers.filter((name) => runs(node, name));
}

/** Whether one of those is over. */
export function hasCooled(node: Task, cooling: readonly string[]): boolean {
  return cooling.some((name) => !runs(node, name));
}
