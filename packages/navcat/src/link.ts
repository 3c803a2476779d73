import type { Vec } from "@watchword/space";

/** An off-mesh link, such as a jump or a ladder, as it was given to navcat's `addOffMeshConnection`. */
export interface Link {
  /** What `addOffMeshConnection` returned. */
  readonly id: number;
  /** The game's own number for its kind. */
  readonly area: number;
  readonly flags: number;
}

/** A walker's way over a link, with which to animate it. */
export interface Crossing extends Link {
  /** Where it left the navmesh. */
  readonly from: Vec;
  /** Where it will be back on it. */
  readonly to: Vec;
  /** The share of the way that lies behind it, from 0 to 1. */
  readonly progress: number;
}
