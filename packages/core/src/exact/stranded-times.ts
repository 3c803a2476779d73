import type { Warning } from "../engine/warnings.ts";
import { siteOf, type Shape, type WaitSite } from "./shape.ts";

/** The warnings for a hand-over at a wait: one for each live local that holds a time in a form that cannot be converted. */
export function strandedTimes(shape: Shape, { locals, live, line }: WaitSite): Warning[] {
  return locals.slice(0, live).flatMap((index) => {
    const { key, time } = shape.locals[index]!;
    if (time !== "somehow") return [];
    const message =
      `In ${siteOf(shape, line)}, the local "${key}" holds a time that a hand-over cannot take to the new clock. ` +
      "Keep it in a local of its own, as now() plus a duration, or in a field of the blackboard that timestamps lists.";
    return [{ code: "time-in-local", message }];
  });
}
