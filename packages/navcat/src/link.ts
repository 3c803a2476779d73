import type { Vec } from "@watchword/space";

/** An off-mesh link, such as a jump or a ladder, as it was given to navcat's `addOffMeshConnection`. */
export interface Link {
  /** What `addOffMeshConnection` returned. */
  readonly id: number;
  /** The game's own number for its kind. */
  readonly area: number;
  readonly flags: number;
}

/**
 * A walker's way over a link, with which to animate it.
 *
 * @example
 * ```ts
 * import { addOffMeshConnection, OffMeshConnectionDirection, type NavMesh } from "navcat";
 * import type { NavLegs } from "watchword/navcat";
 *
 * declare const navMesh: NavMesh, legs: NavLegs, figure: { position: { y: number } };
 *
 * const JUMP = 1;
 * const direction = OffMeshConnectionDirection.START_TO_END;
 * addOffMeshConnection(navMesh, { start: [4, 3, 0], end: [6, 0, 0], radius: 0.5, direction, flags: 1, area: JUMP });
 *
 * function draw() {
 *   const { area, progress = 0 } = legs.crossing ?? {};
 *   figure.position.y = area === JUMP ? 4 * progress * (1 - progress) : 0; // An arc, above the legs.
 * }
 * ```
 */
export interface Crossing extends Link {
  /** Where it left the navmesh. */
  readonly from: Vec;
  /** Where it will be back on it. */
  readonly to: Vec;
  /** The share of the way that lies behind it, from 0 to 1. */
  readonly progress: number;
}
