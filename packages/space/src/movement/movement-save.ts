import {
  checkAmount,
  checkBoolean,
  checkFinite,
  checkObject,
  checkPart,
  checkText,
  checkVec,
  checkWhole,
  fields,
  listOf,
  oneOf,
  soundVec,
} from "@watchword/checks";
import type { Brain, SavedWait } from "@watchword/core";
import type { Pose, Vec } from "../vec.ts";
import { VECTORS, type PoseKeeper } from "./pose-keeper.ts";
import type { Progress } from "./progress.ts";
import type { Ticket } from "./route.ts";
import type { Walker } from "./walker.ts";

/** A walker in a save or a recording. Its walks are saved as waits. */
export interface SavedWalker extends Pose {
  /** Left out unless the game has changed it, so that a patch to the speed reaches old saves. */
  speed?: number;
  ticket?: Ticket;
  /** As `Body` gives it. */
  motion?: readonly number[];
}

/** The walkers by their brains' ids, none of which is empty; and under the empty key, the starts of an unfinished shared search. */
export type SavedMovement = Record<string, SavedWalker> & { readonly ""?: readonly Vec[] };

/** A walker in a recording also names the vectors that were spoilt, so that a replay runs into the same fault. */
interface RecordedWalker extends SavedWalker {
  readonly spoilt?: readonly (keyof Pose)[];
}

/** What saves and recordings need of a walker, on any ground. */
export interface Saveable {
  readonly brain: Brain;
  readonly pose: Pose;
  readonly keeper: PoseKeeper;
  readonly firstSpeed: number;
  speed: number;
  soundPose(): Pose;
}

export function saveWalker(walker: Saveable): SavedWalker {
  const saved: SavedWalker = walker.soundPose();
  if (walker.speed !== walker.firstSpeed) saved.speed = walker.speed;
  return saved;
}

/** The same with its ticket and its motion. */
export function saveWithMomentum(walker: Walker): SavedWalker {
  const { ticket, context } = walker;
  const saved = saveWalker(walker);
  const { motion } = walker.body;
  if (ticket && ticket.until >= context.ai.tick) saved.ticket = ticket;
  if (motion) saved.motion = motion;
  return saved;
}

export function loadWalker(walker: Saveable, saved: SavedWalker): void {
  walker.speed = saved.speed ?? walker.firstSpeed;
  walker.keeper.write(saved);
}

export function recordWalker(walker: Saveable): RecordedWalker {
  const spoilt = VECTORS.filter((key) => !soundVec(walker.pose, key));
  return { ...saveWalker(walker), ...(spoilt.length > 0 && { spoilt }) };
}

export function replayWalker(walker: Saveable, recorded: unknown): void {
  const { id } = walker.brain;
  const { spoilt = [], ...saved } = checkObject(id, recorded) as Partial<RecordedWalker>;
  listOf(oneOf(...VECTORS))(`${id}.spoilt`, spoilt);
  checkWalker(id, saved);
  loadWalker(walker, saved as SavedWalker);
  for (const key of spoilt) Reflect.set(soundVec(walker.pose, key) ?? {}, "x", NaN);
}

export const checkWalker = /* @__PURE__ */ fields({
  position: checkVec,
  facing: checkVec,
  "speed?": checkAmount,
  "ticket?": /* @__PURE__ */ fields({ tick: checkFinite, work: checkAmount, until: checkFinite }),
  "motion?": /* @__PURE__ */ listOf(checkFinite),
});

const checkProgress = /* @__PURE__ */ fields({
  "goal?": checkVec,
  "points?": /* @__PURE__ */ listOf(checkVec),
  "planned?": checkVec,
  "at?": checkVec,
  "barrier?": checkObject,
  "stall?": /* @__PURE__ */ listOf(checkAmount),
  "stale?": (what, stale) => checkBoolean(what, stale === "shorter" || stale),
  "doors?": checkText,
  "request?": /* @__PURE__ */ fields({
    from: checkVec,
    to: checkVec,
    nearest: checkBoolean,
    tick: checkFinite,
    work: checkAmount,
    "breach?": checkBoolean,
    "began?": checkFinite,
    "doors?": checkText,
  }),
  "unreachable?": checkBoolean,
});

export function checkMovement(saved: unknown, waits: readonly SavedWait[]): void {
  const parts = checkObject("its part", saved);
  for (const id of Object.keys(parts)) checkPart("", id, id ? checkWalker : listOf(checkVec), parts[id]);
  checkWalks(waits);
}

export const isWalk = ({ name, saved }: SavedWait): boolean =>
  saved !== undefined && /^movement\.(moveTo|follow|approach)$/.test(name);

export function checkWalks(waits: readonly SavedWait[]): void {
  for (const wait of waits) {
    const what = `the ${wait.name} of "${wait.brain}"`;
    if (wait.name === "movement.watch") checkWhole(what, wait.saved);
    else if (isWalk(wait)) checkProgress(what, wait.saved);
    if (wait.name === "movement.moveTo") checkVec(`${what}.goal`, (wait.saved as Progress | undefined)?.goal);
  }
}
