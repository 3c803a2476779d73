import { checkFinite, isObject, refuse } from "./values.ts";

export interface Coordinates {
  x: number;
  y: number;
  z?: number | undefined;
}

export function isVec(value: unknown): value is Coordinates {
  return (
    isObject(value) &&
    Number.isFinite(value.x) &&
    Number.isFinite(value.y) &&
    (value.z === undefined || Number.isFinite(value.z))
  );
}

export function checkVec(what: string, value: unknown): Coordinates {
  if (isVec(value)) return value;
  if (!isObject(value)) refuse(what, value, "a vector such as { x: 0, y: 0 }");
  checkFinite(`${what}.x`, value.x);
  checkFinite(`${what}.y`, value.y);
  return refuse(`${what}.z`, value.z, "a finite number, or left out");
}

export function checkPose(what: string, value: unknown): { position: Coordinates; facing: Coordinates } {
  if (!isObject(value)) refuse(what, value, "a pose: { position, facing }");
  if (value.position === undefined && isVec(value)) {
    throw new TypeError(
      `${what} is a point, but must be a pose. Write { position: point, facing }, or phaserPose(sprite) for a sprite.`,
    );
  }
  return { position: checkVec(`${what}.position`, value.position), facing: checkVec(`${what}.facing`, value.facing) };
}
