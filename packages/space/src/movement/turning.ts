import { cos, sin } from "../angles.ts";
import type { Up, Vec } from "../vec.ts";

/** A direction of any length, as scratch space: numbers that are handed over in an object are not boxed. */
export class Heading {
  x = 0;
  y = 0;
  z = 0;

  /** Sets it to the way from one point to another. It is level unless both have a `z`. */
  aim(from: Vec, to: Vec): void {
    this.x = to.x - from.x;
    this.y = to.y - from.y;
    this.z = from.z === undefined ? 0 : (to.z ?? from.z) - from.z;
  }
}

/** Turns a facing by at most one angle a tick. */
export class Turning {
  private cos = -Infinity;
  private sin = 0;

  constructor(
    private readonly angle: number,
    private readonly up: Up,
  ) {
    this.rescale(1);
  }

  /** Makes it turn that many times as fast as it was made to. `scale` is above 0. */
  rescale(scale: number): void {
    const angle = this.angle * scale;
    this.cos = angle >= Math.PI ? -Infinity : cos(angle);
    this.sin = angle >= Math.PI ? 0 : sin(angle);
  }

  /**
   * Turns `facing` in place towards `heading`, unless that is zero or overflows, and leaves it of unit length. Spoils
   * `heading`.
   */
  towards(facing: Vec, heading: Heading): void {
    const { x, y } = heading;
    const z = facing.z === undefined ? 0 : heading.z;
    const length = Math.sqrt(x * x + y * y + z * z);
    if (length === 0 || length === Infinity) return;
    heading.x = x / length;
    heading.y = y / length;
    heading.z = z / length;
    if (this.cos > -Infinity) this.limit(facing, heading);
    facing.x = heading.x;
    facing.y = heading.y;
    if (facing.z !== undefined) facing.z = heading.z;
  }

  /** Brings a heading of unit length within one turn of `facing`. */
  private limit(facing: Vec, heading: Heading): void {
    const size = Math.sqrt(facing.x * facing.x + facing.y * facing.y + (facing.z ?? 0) * (facing.z ?? 0));
    const fx = facing.x / size;
    const fy = facing.y / size;
    const fz = (facing.z ?? 0) / size;
    const ahead = fx * heading.x + fy * heading.y + fz * heading.z;
    if (!(ahead < this.cos - 1e-12)) return;
    let sx = heading.x - ahead * fx;
    let sy = heading.y - ahead * fy;
    let sz = heading.z - ahead * fz;
    // Right about, either way round will do: it turns on the ground.
    if (sx * sx + sy * sy + sz * sz < 1e-18) [sx, sy, sz] = this.up === "y" ? [-fz, 0, fx] : [-fy, fx, 0];
    const share = this.sin / Math.sqrt(sx * sx + sy * sy + sz * sz);
    if (!Number.isFinite(share)) return;
    heading.x = fx * this.cos + sx * share;
    heading.y = fy * this.cos + sy * share;
    heading.z = fz * this.cos + sz * share;
  }
}
