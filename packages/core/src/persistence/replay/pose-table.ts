import type { WatchedPose } from "../system.ts";
import { mix } from "./hash.ts";

/** The bytes of a vector, and of a row: a position and a facing. */
const VECTOR = 24;
const ROW = 2 * VECTOR;

/**
 * The poses that systems have among their inputs, as they were last read. The game may write to one at any time, so each
 * must be read on every tick; but only once, however many systems share it.
 */
export class PoseTable {
  private readonly poses: (WatchedPose | undefined)[] = [];
  private readonly rows = new Map<WatchedPose, number>();
  private readonly free: number[] = [];
  /** For each row: how many inputs have it, and the sum of their weights in the hash. */
  private readonly users: number[] = [];
  private readonly weights: number[] = [];
  private numbers = new DataView(new ArrayBuffer(16 * ROW));
  /** The rows that the last `update` found changed. */
  readonly moved = new Set<number>();

  /** Returns the pose's row. */
  add(pose: WatchedPose, weight: number): number {
    let row = this.rows.get(pose);
    if (row === undefined) {
      row = this.free.pop() ?? this.poses.length;
      if ((row + 1) * ROW > this.numbers.byteLength) this.grow();
      this.rows.set(pose, row);
      this.poses[row] = pose;
      this.users[row] = this.weights[row] = 0;
      this.read(row, pose);
    }
    this.users[row]!++;
    this.weights[row] = (this.weights[row]! + weight) | 0;
    return row;
  }

  remove(row: number, weight: number): void {
    this.weights[row] = (this.weights[row]! - weight) | 0;
    if (--this.users[row]! > 0) return;
    this.rows.delete(this.poses[row]!);
    this.poses[row] = undefined;
    this.free.push(row);
  }

  /** Reads every pose. Those that have changed go into `moved`, if that is of interest. */
  update(noteMoved: boolean): void {
    const { poses, moved } = this;
    if (moved.size > 0) moved.clear();
    for (let row = 0; row < poses.length; row++) {
      const pose = poses[row];
      if (pose && this.read(row, pose) && noteMoved) moved.add(row);
    }
  }

  /** A hash of them all, in which neither their order counts, nor which inputs share one. */
  hash(): number {
    const { numbers, weights } = this;
    let sum = 0;
    for (let row = 0; row < weights.length; row++) {
      let hash = 0;
      for (let at = row * ROW; at < (row + 1) * ROW; at += 8) {
        const high = numbers.getInt32(at + 4, true);
        // The sign of a zero is left out.
        hash = mix(hash + numbers.getInt32(at, true), high << 1 ? high : 0);
      }
      sum = (sum + Math.imul(hash, weights[row]!)) | 0;
    }
    return sum;
  }

  /** Returns whether it has changed. A pose's getters may throw. */
  private read(row: number, pose: WatchedPose): boolean {
    let position: WatchedPose["facing"];
    let facing: WatchedPose["facing"];
    try {
      position = pose.position;
      facing = pose.facing;
    } catch {
      // It counts as spoilt.
    }
    const moved = this.readVector(row * ROW, position);
    return this.readVector(row * ROW + VECTOR, facing) || moved;
  }

  /** A missing z is kept as -0, and a vector that is missing or spoilt as the facing that stands in for one. */
  private readVector(at: number, vector: WatchedPose["facing"]): boolean {
    try {
      if (vector) {
        const { x, y, z = -0 } = vector;
        if (Number.isFinite(x) && Number.isFinite(y) && Number.isFinite(z)) return this.write(at, x, y, z);
      }
    } catch {
      // It counts as spoilt.
    }
    return this.write(at, 1, -0, -0);
  }

  private write(at: number, x: number, y: number, z: number): boolean {
    const { numbers } = this;
    const same =
      Object.is(numbers.getFloat64(at, true), x) &&
      Object.is(numbers.getFloat64(at + 8, true), y) &&
      Object.is(numbers.getFloat64(at + 16, true), z);
    if (same) return false;
    numbers.setFloat64(at, x, true);
    numbers.setFloat64(at + 8, y, true);
    numbers.setFloat64(at + 16, z, true);
    return true;
  }

  private grow(): void {
    const bytes = new Uint8Array(2 * this.numbers.byteLength);
    bytes.set(new Uint8Array(this.numbers.buffer));
    this.numbers = new DataView(bytes.buffer);
  }
}
