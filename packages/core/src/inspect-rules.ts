// What the inspector needs to know of rules. The build shortens the names of core's own members, so these return none.
import type { Brain } from "./brain/brain.ts";
import { runnerOf } from "./brain/runner.ts";
import type { Chart, Handler } from "./chart/chart.ts";
import { entering } from "./chart/interpreter.ts";
import { ChartTask } from "./chart/nested-chart.ts";
import { armsOf } from "./inspect-task.ts";
import type { Task } from "./tasks/task.ts";

/** For a subscriber that is being told of a change of state: the payload that led to it, and the `if` that let it pass. */
export const ruleTaken = (): [payload: unknown, condition: unknown] => [entering?.payload, entering?.rule.if];

function chartsUnder(task: Task | undefined): Chart[] {
  return task ? [...(task instanceof ChartTask ? [task.chart] : []), ...armsOf(task).flatMap(chartsUnder)] : [];
}

/**
 * Runs `send`, and returns each `if` that refused a signal of `trigger` meanwhile, in the brain or in a machine that it
 * is running. An `if` may draw a random number, so it is listened to and never asked again.
 */
export function refusalsOf(brain: Brain, trigger: string, send: () => void): Set<unknown> {
  const { chart, driver, npc } = runnerOf("refusalsOf", brain);
  const rules = [chart, ...driver.trees().flatMap(({ root }) => chartsUnder(root))]
    .flatMap(({ states }) => [...states.values()])
    .flatMap(({ on }) => on.get(trigger) ?? [])
    .flatMap(({ chartWide, own }) => [...chartWide, ...own]);
  const conditions = new Map(rules.map((rule) => [rule, rule.if]));
  const refusals = new Set<unknown>();
  const listenTo =
    (condition: Handler): Handler =>
    (asker, payload) => {
      const passed = condition(asker, payload);
      if (!passed && asker === npc) refusals.add(condition);
      return passed;
    };
  for (const [rule, condition] of conditions) rule.if = condition && listenTo(condition);
  try {
    send();
  } finally {
    for (const [rule, condition] of conditions) rule.if = condition;
  }
  return refusals;
}
