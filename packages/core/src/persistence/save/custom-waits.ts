import { CUSTOM } from "../../brain/create-wait.ts";
import { DIRECT } from "../../brain/interrupted.ts";
import type { ResumePoint } from "../../tasks/resume-point.ts";
import type { ArrivingWait, SavedWait } from "../saved-wait.ts";
import type { Snapshot } from "./format.ts";

/** Whether a point is that of a wait of `createWait`'s that is still running. */
const isCustom = ({ wait, result }: ResumePoint): boolean => wait.startsWith(CUSTOM) && !result;

/** The id of the brain that runs the arms of a point of `brain`'s. */
const runsIn = ({ wait, data }: ResumePoint, brain: string): string => (wait === DIRECT ? String(data) : brain);

/** The custom waits of a snapshot, with those of the arms that it directs. What is done to them is written into it. */
export function editableWaitsIn(snapshot: Snapshot): ArrivingWait[] {
  const waits: ArrivingWait[] = [];

  /** `clear` forgets this point, and `clearParent` the one that it is an arm of. */
  function visit(point: Snapshot["body"], brain: string, clear: () => void, clearParent = clear): void {
    if (!point || typeof point === "string") return;
    const arms = (point.arms ?? []) as (ResumePoint | null)[];
    arms.forEach((arm, index) => visit(arm, runsIn(point, brain), () => void (arms[index] = null), clear));
    if (!isCustom(point)) return;
    waits.push({
      brain,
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
  visit(body, snapshot.id, () => Object.assign(snapshot, { body: null }));
  if (reaction) visit(reaction.place, snapshot.id, () => Object.assign(reaction, { place: null }));
  return waits;
}

/** The same of many snapshots, for systems to check. */
export function customWaitsIn(snapshots: readonly Snapshot[]): SavedWait[] {
  const waits: SavedWait[] = [];
  function visit(point: Snapshot["body"], brain: string): void {
    if (!point || typeof point === "string") return;
    if (isCustom(point)) waits.push({ brain, name: point.wait.slice(CUSTOM.length), saved: point.data });
    else if (point.arms) for (const arm of point.arms) visit(arm, runsIn(point, brain));
  }
  for (const { id, body, reaction } of snapshots) {
    visit(body, id);
    visit(reaction?.place, id);
  }
  return waits;
}
