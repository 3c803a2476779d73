import type { Corner } from "./find-way.ts";
import type { Point } from "./surface.ts";

/** A vector on the ground. */
export interface Swerve {
  readonly x: number;
  readonly z: number;
}

/** Where a walker is as a move phase begins, and what it means to do. */
export interface Course {
  readonly position: Point;
  readonly radius: number;
  /** The path that it is about to walk along, if any, and the length of that on the ground. */
  readonly corners: readonly Corner[];
  readonly toGo: number;
  /** Whether that path, or the lack of one, is that of a `follow`. */
  readonly follows: boolean;
  /** How far it walks in this tick, and the seconds of its own time that this takes. */
  readonly stride: number;
  readonly seconds: number;
}
