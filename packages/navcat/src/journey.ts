import { checkAmount, checkBoolean, checkFinite, checkVec, checkWhole, fields, listOf } from "@watchword/checks";
import type { Swerve } from "./course.ts";
import type { Corner } from "./find-way.ts";
import type { Crossing } from "./link.ts";
import type { Point } from "./surface.ts";

/** A path that is being walked. */
export interface Trip {
  /** The point that it was planned for. */
  readonly goal: Point;
  /** The turns still ahead, and the end. */
  readonly corners: Corner[];
  /** Whether it ends at the goal. */
  readonly complete: boolean;
  /** The ticks since it was planned. */
  age: number;
}

/**
 * How far a walker has got. It is plain data, and is what a save holds. Only a move phase changes it, so the walks that a
 * load cancels and starts again leave it as it was.
 */
export interface Journey {
  trip?: Trip | undefined;
  crossing?: Crossing | undefined;
  /** Where the walker last stood. Found well away from there, it has been displaced. */
  at?: Point | undefined;
  /** For how many ticks it has wanted a search. */
  waited?: number | undefined;
  /** How it is swerving for others, in strides. */
  swerve?: Swerve | undefined;
}

function checkPoint(what: string, point: unknown): void {
  checkFinite(`${what}.z`, checkVec(what, point).z);
}

export function checkJourney(what: string, journey: unknown): void {
  const link = { id: checkWhole, area: checkFinite, flags: checkFinite };
  const corner = fields({
    x: checkFinite,
    y: checkFinite,
    z: checkFinite,
    "link?": fields(link),
    "entry?": checkBoolean,
  });
  fields({
    "trip?": fields({ goal: checkPoint, corners: listOf(corner), complete: checkBoolean, age: checkWhole }),
    "crossing?": fields({ ...link, from: checkPoint, to: checkPoint, progress: checkAmount }),
    "at?": checkPoint,
    "waited?": checkWhole,
    "swerve?": fields({ x: checkFinite, z: checkFinite }),
  })(what, journey);
}

/** A copy that shares nothing that changes, and has no key without a value. */
export function copyJourney({ trip, crossing, at, waited, swerve }: Journey): Journey {
  return {
    ...(trip && { trip: { ...trip, corners: [...trip.corners] } }),
    ...(crossing && { crossing }),
    ...(at && { at }),
    ...(waited && { waited }),
    ...(swerve && { swerve }),
  };
}
