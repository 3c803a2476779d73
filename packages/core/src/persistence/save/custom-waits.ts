import { CUSTOM } from "../../brain/create-wait.ts";
import type { ResumePoint } from "../../tasks/resume-point.ts";
import type { ArrivingWait, SavedWait } from "../saved-wait.ts";
import { resumePointsOf, type Snapshot } from "./format.ts";

/** Whether a point is that of a wait of `createWait`'s that is still running. */
const isCustom = ({ wait, result }: ResumePoint): boolean => wait.startsWith(CUSTOM) && !result;

/** The custom waits of a snapshot, for systems to check. */
export function customWaitsIn(snapshot: Snapshot): SavedWait[] {
  return resumePointsOf(snapshot)
    .filter(isCustom)
    .map(({ wait, data }) => ({ brain: snapshot.id, name: wait.slice(CUSTOM.length), saved: data }));
}

/** The custom waits of a snapshot that nothing else holds. What is done to them is written into it. */
export function editableWaitsIn(snapshot: Snapshot): ArrivingWait[] {
  const waits: ArrivingWait[] = [];

  /** `clear` forgets this point, and `clearParent` the one that it is an arm of. */
  function visit(point: Snapshot["body"], clear: () => void, clearParent = clear): void {
    if (!point || typeof point === "string") return;
    const arms = (point.arms ?? []) as (ResumePoint | null)[];
    arms.forEach((arm, index) => visit(arm, () => void (arms[index] = null), clear));
    if (!isCustom(point)) return;
    waits.push({
      brain: snapshot.id,
      name: point.wait.slice(CUSTOM.length),
      get saved() {
        return point.data;
      },
      set saved(data) {
        Object.assign(point, { data });
      },
      startOver: clearParent,
    });
  }

  const { body, reaction } = snapshot;
  visit(body, () => Object.assign(snapshot, { body: null }));
  if (reaction) visit(reaction.place, () => Object.assign(reaction, { place: null }));
  return waits;
}
