import type { Up, Vec } from "@watchword/space";

/** Writes to `out` where `offset` lies on a character at `position` that has turned about the up axis to `facing`. */
export function placeOffset(out: Vec, position: Vec, facing: Vec | undefined, offset: Vec, up: Up): void {
  const side = up === "y" ? "z" : "y";
  const forward = facing?.x ?? 1;
  const sideways = facing?.[side] ?? 0;
  const length = Math.sqrt(forward * forward + sideways * sideways);
  // A character that looks straight up or down has not turned.
  const cos = length > 0 ? forward / length : 1;
  const sin = length > 0 ? sideways / length : 0;
  const across = offset[side] ?? 0;
  out.x = position.x + offset.x * cos - across * sin;
  out[side] = (position[side] ?? 0) + offset.x * sin + across * cos;
  if (up === "y") out.y = position.y + offset.y;
  else out.z = position.z === undefined && offset.z === undefined ? undefined : (position.z ?? 0) + (offset.z ?? 0);
}
