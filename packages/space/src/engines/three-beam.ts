// A SpotLight or a DirectionalLight shines from its own origin at that of its target, whatever its quaternion says.
import { isObject } from "@watchword/checks";
import type { Vec3 } from "./live-pose.ts";
import { into, locate, move, outOf, shift, type ThreeObject } from "./three-object.ts";

type Target = ThreeObject & { updateMatrixWorld?(): void };

export const targetOf = ({ isLight, target }: ThreeObject): Target | undefined =>
  isLight && isObject(target) ? (target as unknown as Target) : undefined;

function worldOrigin(object: ThreeObject): Vec3 {
  const origin = { x: 0, y: 0, z: 0 };
  locate(object, origin);
  outOf(object.parent, origin, "point");
  return origin;
}

/** The way from a light to its target, in world space. Undefined if the object has no target. */
export function beamOf(light: ThreeObject): Vec3 | undefined {
  const target = targetOf(light);
  if (!target) return undefined;
  const beam = worldOrigin(target);
  shift(beam, worldOrigin(light), -1);
  return beam;
}

/** Moves a light's target to the end of a beam. */
export function setBeam(light: ThreeObject, beam: Vec3): void {
  const target = targetOf(light)!;
  const end = worldOrigin(light);
  shift(end, beam, 1);
  into(target.parent, end, "point");
  move(target, end);
  // The renderer reads its matrix, but updates only those of the objects in the scene.
  if (!target.parent) target.updateMatrixWorld?.();
}
