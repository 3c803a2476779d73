import type { Pose, Vec } from "../vec.ts";

/** A vector with all three coordinates. */
export type Vec3 = Required<Vec>;

/** A transform moves a point, but only turns and stretches a direction. */
export type Kind = "point" | "direction";

/** What an adapter knows of an engine's object. "Local" is in the space of its parent. */
export interface Rig {
  /** The coordinates that its vectors have. */
  readonly axes: readonly (keyof Vec)[];
  /** Writes to `out` its local position. */
  locate(out: Vec3): void;
  /** Moves it to a local position, which is not finite along an axis that a parent has scaled to nothing. */
  move(point: Vec3): void;
  /** Writes to `out` the local direction in which it looks. */
  aim(out: Vec3): void;
  /** Turns it to look in a local direction. */
  turn(direction: Vec3): void;
  /** Whether a move rounds the way that it looks, or a turn its position. */
  isCoupled?(): boolean;
  /** Takes a vector out through all its parents, in place. */
  toWorld(vec: Vec3, kind: Kind): void;
  /** The reverse of `toWorld`. */
  toLocal(vec: Vec3, kind: Kind): void;
}

export const lengthOf = ({ x, y, z }: Vec3): number => Math.sqrt(x * x + y * y + z * z);

export function set(to: Vec3, { x, y, z }: Vec3): void {
  to.x = x;
  to.y = y;
  to.z = z;
}

/**
 * A value that is read from an engine and written to it. The way there and back rounds, and loses a facing's length,
 * so it gives what was last written for as long as the engine stays as that left it. That also lets a vector be
 * written one coordinate at a time, through values such as zero that the engine cannot hold.
 */
class LiveValue {
  private readonly value = { x: 0, y: 0, z: 0 };
  /** What the engine held when `value` was last set. */
  private readonly known = { x: 0, y: 0, z: 0 };
  private readonly scratch = { x: 0, y: 0, z: 0 };

  constructor(
    private readonly read: (out: Vec3) => void,
    private readonly write: (vec: Vec3) => void,
  ) {}

  current(): Vec3 {
    const { value, known, scratch } = this;
    this.read(scratch);
    if (Object.is(scratch.x, known.x) && Object.is(scratch.y, known.y) && Object.is(scratch.z, known.z)) return value;
    set(known, scratch);
    set(value, scratch);
    return value;
  }

  /** `coupled` is a value that this write may round, and which is to read as it did before. */
  change(axis: keyof Vec, to: number, coupled: LiveValue | undefined): void {
    const { value, known, scratch } = this;
    if (Object.is(this.current()[axis], to)) return;
    coupled?.current();
    value[axis] = to;
    set(scratch, value);
    this.write(scratch);
    this.read(known);
    coupled?.read(coupled.known);
  }
}

/** A vector whose coordinates are those of `own`. `other` is the rest of the pose. */
function liveVec(rig: Rig, own: LiveValue, other: LiveValue): Vec {
  // Own and enumerable, so that spreading it or printing it as JSON works as for a plain vector.
  const vec = {} as Vec;
  for (const axis of rig.axes) {
    Object.defineProperty(vec, axis, {
      enumerable: true,
      get: () => own.current()[axis],
      set: (to: number) => own.change(axis, to, rig.isCoupled?.() ? other : undefined),
    });
  }
  return vec;
}

/** A pose in world space that reads and moves an engine's object. */
export function livePose(rig: Rig): Pose {
  function readPosition(out: Vec3): void {
    rig.locate(out);
    rig.toWorld(out, "point");
  }
  function writePosition(point: Vec3): void {
    rig.toLocal(point, "point");
    rig.move(point);
  }
  function readFacing(out: Vec3): void {
    rig.aim(out);
    rig.toWorld(out, "direction");
    const length = lengthOf(out) || 1;
    out.x /= length;
    out.y /= length;
    out.z /= length;
  }
  function writeFacing(direction: Vec3): void {
    rig.toLocal(direction, "direction");
    const length = lengthOf(direction);
    if (length > 0 && length < Infinity) rig.turn(direction);
  }

  const position = new LiveValue(readPosition, writePosition);
  const facing = new LiveValue(readFacing, writeFacing);
  return { position: liveVec(rig, position, facing), facing: liveVec(rig, facing, position) };
}
