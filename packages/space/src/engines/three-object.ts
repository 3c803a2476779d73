import { set, type Kind, type Vec3 } from "./live-pose.ts";
import { rotate, type Quaternion } from "./quaternion.ts";

/** The part of a three.js `Object3D` that a pose uses. */
export interface ThreeObject {
  readonly position: Vec3;
  readonly quaternion: Quaternion & { set(x: number, y: number, z: number, w: number): unknown };
  readonly scale: Vec3;
  readonly up?: Vec3;
  readonly pivot?: Vec3 | null;
  readonly parent?: ThreeObject | null;
  readonly isCamera?: boolean;
  readonly isLight?: boolean;
  /** The `Object3D` that a light shines at. It is read only on a light. */
  readonly target?: unknown;
}

export function shift(vec: Vec3, by: Vec3 | null | undefined, sense: 1 | -1): void {
  if (!by) return;
  vec.x += sense * by.x;
  vec.y += sense * by.y;
  vec.z += sense * by.z;
}

// These two read each parent's own transform, since its matrices are only as new as the last frame drawn.
export function outOf(parent: ThreeObject | null | undefined, vec: Vec3, kind: Kind): void {
  if (!parent) return;
  const { position, quaternion, scale, pivot } = parent;
  if (kind === "point") shift(vec, pivot, -1);
  vec.x *= scale.x;
  vec.y *= scale.y;
  vec.z *= scale.z;
  rotate(vec, quaternion, 1);
  if (kind === "point") {
    shift(vec, pivot, 1);
    shift(vec, position, 1);
  }
  outOf(parent.parent, vec, kind);
}

export function into(parent: ThreeObject | null | undefined, vec: Vec3, kind: Kind): void {
  if (!parent) return;
  into(parent.parent, vec, kind);
  const { position, quaternion, scale, pivot } = parent;
  if (kind === "point") {
    shift(vec, position, -1);
    shift(vec, pivot, -1);
  }
  rotate(vec, quaternion, -1);
  vec.x /= scale.x;
  vec.y /= scale.y;
  vec.z /= scale.z;
  if (kind === "point") shift(vec, pivot, 1);
}

/** Writes to `out` how far an object's origin lies from its `position`, since it turns and scales about its pivot. */
function swingOf({ pivot, scale, quaternion }: ThreeObject, out: Vec3): Vec3 | undefined {
  if (!pivot) return undefined;
  out.x = -pivot.x * scale.x;
  out.y = -pivot.y * scale.y;
  out.z = -pivot.z * scale.z;
  rotate(out, quaternion, 1);
  shift(out, pivot, 1);
  return out;
}

const scratch = { x: 0, y: 0, z: 0 };

/** Writes to `out` where an object's origin is, in the space of its parent. */
export function locate(object: ThreeObject, out: Vec3): void {
  set(out, object.position);
  shift(out, swingOf(object, scratch), 1);
}

/** Puts an object's origin at a point in the space of its parent, along each axis that is finite. Spoils `point`. */
export function move(object: ThreeObject, point: Vec3): void {
  const { position } = object;
  shift(point, swingOf(object, scratch), -1);
  if (Number.isFinite(point.x)) position.x = point.x;
  if (Number.isFinite(point.y)) position.y = point.y;
  if (Number.isFinite(point.z)) position.z = point.z;
}
