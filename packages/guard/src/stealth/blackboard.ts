import { copy, type Pose, type Vec } from "@watchword/space";
import type { PatrolMemory } from "../brains/patrol.ts";

/**
 * A step in a stealth guard's story, for a bark or an icon. By the state that it enters:
 *
 * - `patrol`, `investigate` and `watch`: the cue of that name.
 * - `suspicious`: `glimpse` or `noise`.
 * - `chase`: `spotted` or `called`, and then `attack` for each strike.
 * - `search`: `lost`, `body` or `called`.
 * - `return`: `dismiss` or `giveUp`.
 */
export type Cue =
  | "patrol"
  | "glimpse"
  | "noise"
  | "investigate"
  | "watch"
  | "dismiss"
  | "spotted"
  | "called"
  | "attack"
  | "lost"
  | "body"
  | "giveUp";

/** A stealth guard's blackboard. */
export interface StealthMemory extends PatrolMemory {
  /** Where it spawned, and the way that it faced. */
  post: Vec;
  postFacing: Vec;
  /** The way that it was going before a glance, and the way that it is looking. */
  ahead: Vec;
  gaze: Vec;
  /** What it is seeing about, chasing or searching: where that was, and when, in game milliseconds. */
  spot: Vec;
  spotTime: number;
  /** The id of the one that it hunts. */
  quarry: string | undefined;
  /** Where it is searching now. */
  goal: Vec | undefined;
  /** It takes a spot of its own in a search. One with no radius does not, nor one whose search is from a save that lacks this. */
  standsApart?: true;
  /** Where it was a moment ago, as it closes in for a blow. One with no radius, or in an attack from a save that lacks this, is never held up. */
  ranFrom?: Vec;
  /** In game milliseconds. */
  waryUntil: number;
  /** The ids of the bodies that it knows of. */
  bodies: Set<string>;
  cue: Cue;
}

export function initialBlackboard(pose: Pose): StealthMemory {
  return {
    post: copy(pose.position),
    postFacing: copy(pose.facing),
    ahead: copy(pose.facing),
    gaze: copy(pose.facing),
    spot: copy(pose.position),
    spotTime: 0,
    quarry: undefined,
    goal: undefined,
    waryUntil: 0,
    bodies: new Set(),
    cue: "patrol",
    waypoint: 0,
    stuck: false,
  };
}
