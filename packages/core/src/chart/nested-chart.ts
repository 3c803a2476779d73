import { isTaskSource } from "../tasks/task-source.ts";
import { Task, type Parent } from "../tasks/task.ts";
import { OwnWait } from "../waits/wait.ts";
import type { Chart } from "./chart.ts";

/** A task that runs a chart inside a body. */
export abstract class ChartTask extends Task {
  constructor(
    parent: Parent,
    index: number,
    readonly chart: Chart,
  ) {
    super(parent, index);
  }
}

/** The `run` of each state, as it was written. */
export const bodiesOf = ({ states }: Chart): unknown[] => Array.from(states.values(), ({ written }) => written);

/** The wait that starts such a task. */
export class ChartWait extends OwnWait<string, unknown> {
  constructor(
    readonly chart: Chart,
    createTask: (parent: Parent, index: number) => ChartTask,
  ) {
    super(createTask);
  }

  get bodies(): unknown[] {
    return bodiesOf(this.chart);
  }
}

/** The charts in a body that can be found without calling a function. */
export function chartsIn(body: unknown): Chart[] {
  const charts = new Set<Chart>();
  const waits = new Set([body]);
  for (const wait of waits) {
    if (wait instanceof ChartWait) charts.add(wait.chart);
    else if (isTaskSource(wait)) for (const arm of wait.arms ?? []) waits.add(arm);
  }
  return [...charts];
}
