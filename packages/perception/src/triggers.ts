import { SHADOWABLE } from "@watchword/checks";
import { trigger, type Trigger } from "@watchword/core";
import type { Vec } from "@watchword/space";
import type { Attitude } from "./memory/percept.ts";

/** A hostile target in view. Its distance is from the brain's pose, whichever sensor sees it. */
export interface Seen {
  readonly id: string;
  readonly position: Vec;
  readonly distance: number;
}

/** The payload of `sighted`: the primary target, which is the nearest hostile and is kept while it stays in view. */
export interface Sighting extends Seen {
  /** In how many samples in a row it has been seen. */
  readonly count: number;
  /** Every hostile in view, the nearest first. */
  readonly all: readonly Seen[];
}

/** The payload of `noticed`, `lost` and `forgotten`. */
export interface Change {
  readonly id: string;
  /** Such as `"sight"`. */
  readonly sense: string;
  /** Where it was last sensed. */
  readonly position: Vec;
}

/** Signals that a hostile is in view. It is the last signal of every such sample, not just of the first. */
export const sighted = /* @__PURE__ */ trigger<Sighting>("sighted");
/** Signals that no hostile is in view. It is the last signal of every such sample, even if none has ever been seen. */
export const lostSight = /* @__PURE__ */ trigger("lostSight");
/** Signals that a sense has picked up a target: anew for a sustained sense, and for any other if it is not remembered. */
export const noticed = /* @__PURE__ */ trigger<Change>("noticed");
/** Signals that a sustained sense, such as sight, no longer has a target. The brain remembers it for a while. */
export const lost = /* @__PURE__ */ trigger<Change>("lost");
/**
 * Signals that the memory of a target has run out. It comes on the tick when that happens, sampled or not, but never
 * before `noticed` and `lost`.
 */
export const forgotten = /* @__PURE__ */ trigger<Change>("forgotten");

/** The payload of `heard`. */
export interface Heard extends Change {
  /** As it was given to `noise`. */
  readonly loudness: number;
  /** How near it was, from 0.25 at the edge of its reach to 1 at the ear. */
  readonly strength: number;
  /** How the brain regards its source. */
  readonly attitude: Attitude;
}

/**
 * Signals each noise that the brain hears, even one from a source that it remembers, and once it can be recalled. It
 * comes once for each noise, however many sensors catch it, before any sample of that tick. A brain that lists a
 * trigger of its own by this name is not sent it.
 */
export const heard = /* @__PURE__ */ shadowable(/* @__PURE__ */ trigger<Heard>("heard"));

/** Marks a trigger that is not sent to a brain which lists another of that name. */
function shadowable<T extends Trigger<unknown>>(own: T): T {
  return Object.assign(own, { [SHADOWABLE]: true });
}

/** The payload of `suspicious`, `alerted` and `calm`. */
export interface Suspect {
  readonly id: string;
  /** Where it was last sensed. */
  readonly position: Vec;
  /** The suspicion, from 0 to 1. */
  readonly value: number;
}

/** Signals that suspicion of a target has risen to the `suspicious` threshold, by default 0.3. */
export const suspicious = /* @__PURE__ */ trigger<Suspect>("suspicious");
/** Signals that suspicion of a target has risen to the `alerted` threshold, by default 1. */
export const alerted = /* @__PURE__ */ trigger<Suspect>("alerted");
/** Signals that suspicion of a target has drained to `hysteresis` below the `suspicious` threshold, or to 0. */
export const calm = /* @__PURE__ */ trigger<Suspect>("calm");
