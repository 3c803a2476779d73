/** A point or a direction. A Phaser sprite or a `THREE.Vector3` is one already. */
export interface Vec {
  x: number;
  y: number;
  z?: number | undefined;
}

/** Where something is, and which way it looks. These are the game's own objects: read each tick, and moved in place. */
export interface Pose {
  readonly position: Vec;
  /** Of any length but zero. */
  readonly facing: Vec;
}

/** Returns a plain copy of a vector, with a `z` only if `vec` has one. */
export function copy({ x, y, z }: Vec): Vec {
  return z === undefined ? { x, y } : { x, y, z };
}

/** Returns the straight-line distance between two points. A missing `z` counts as 0. */
export function distance(a: Vec, b: Vec): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const dz = (b.z ?? 0) - (a.z ?? 0);
  return Math.sqrt(dx * dx + dy * dy + dz * dz);
}

/** Writes `from` into `to`, and gives `to` no `z` that it does not have. */
export function copyInto(to: Vec, from: Vec): void {
  to.x = from.x;
  to.y = from.y;
  if (to.z !== undefined && from.z !== undefined) to.z = from.z;
}

/** The axis that points up. The ground is the xy plane, or xz with `"y"`. */
export type Up = "z" | "y";

/** The coordinate that, with x, gives a place on the ground. */
export function across(vec: Vec, up: Up): number {
  return up === "y" ? (vec.z ?? 0) : vec.y;
}

/** The point that lies `share` of the way from one to another. */
export function pointBetween(from: Vec, to: Vec, share: number): Vec {
  const mix = (a: number, b: number): number => a + (b - a) * share;
  return copy({ x: mix(from.x, to.x), y: mix(from.y, to.y), z: to.z === undefined ? to.z : mix(from.z ?? to.z, to.z) });
}

export const same = (a: Vec, b: Vec): boolean => a.x === b.x && a.y === b.y && a.z === b.z;
