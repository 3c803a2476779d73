import { isTaskSource } from "../tasks/task-source.ts";
import type { ChartState } from "./chart.ts";

/** The text of a body's functions. Of a wait, only its arms and a chart's bodies can be read, and not its figures. */
function sourceOf(body: unknown): string {
  if (!isTaskSource(body)) return typeof body === "function" ? String(body) : "";
  return `(${(body.bodies ?? body.arms ?? []).map(sourceOf).join()})`;
}

/** Whether a hot reload has changed the code of a state's body. */
export const isEdited = (before: ChartState, after: ChartState): boolean =>
  sourceOf(before.written) !== sourceOf(after.written);
