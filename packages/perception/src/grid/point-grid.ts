import type { Up, Vec } from "@watchword/space";

/** The part of space to search. Its numbers are handed over in an object, so that they are not boxed anew for each call. */
export interface Within {
  readonly reach: number;
  /** Where a `facing` is given: the cosine of the widest angle from it. */
  readonly minCos?: number;
}

/** Of unit length. */
export interface Direction {
  x: number;
  y: number;
  z: number;
}

/** Covers the rounding of a test that only has to keep all that the exact one would. */
const SLACK = 1e-9;

const NO_FACING: Direction = { x: 0, y: 0, z: 0 };

/**
 * Points in a uniform grid on the ground, made to be rebuilt on every tick. Each row of cells begins at a hashed place
 * in one table, so the world needs no bounds, and a counting sort lays the points of a row side by side.
 */
export class PointGrid<T extends { readonly at: Vec }> {
  private points: readonly T[] = [];
  private readonly perCell: number;
  private padding = 0;
  private mask = 0;
  /** Bucket b holds the entries from `starts[b]` up to `starts[b + 1]`. */
  private starts = new Int32Array(0);
  private entries = new Int32Array(0);
  /** Where each entry is, as x, y, z and its row, so that a look passes over those that it cannot see without touching them. */
  private places = new Float64Array(0);

  constructor(
    private readonly up: Up,
    cellSize: number,
  ) {
    this.perCell = 1 / cellSize;
  }

  /** Each point stands for all that is within `padding` of it. */
  rebuild(points: readonly T[], padding: number): void {
    this.padding = padding;
    this.points = points;
    if (points.length > this.entries.length) {
      let size = 16;
      while (size < points.length * 4) size *= 2;
      this.mask = size - 1;
      this.starts = new Int32Array(size + 1);
      this.entries = new Int32Array(size / 4);
      this.places = new Float64Array(size);
    }
    const { starts, entries, places } = this;
    starts.fill(0);
    for (let index = 0; index < points.length; index++) {
      const { at } = points[index]!;
      starts[this.bucket(this.cell(at.x), this.cell(this.across(at)))]!++;
    }
    for (let bucket = 1; bucket < starts.length; bucket++) starts[bucket]! += starts[bucket - 1]!;
    for (let index = points.length - 1; index >= 0; index--) {
      const { at } = points[index]!;
      const entry = --starts[this.bucket(this.cell(at.x), this.cell(this.across(at)))]!;
      entries[entry] = index;
      places[entry * 4] = at.x;
      places[entry * 4 + 1] = at.y;
      places[entry * 4 + 2] = at.z ?? 0;
      places[entry * 4 + 3] = this.cell(this.across(at));
    }
  }

  /** Writes to the start of `found` every point within `reach` of `centre`, and some beyond. Returns how many. */
  near(centre: Vec, within: Within, found: T[], facing = NO_FACING): number {
    const { points, starts, entries, places, padding } = this;
    const reach = within.reach + padding;
    const widest = (within.minCos ?? -1) - SLACK;
    // Both tests are of squares, with their signs kept.
    const minSquare = widest * Math.abs(widest);
    const maxSquare = reach * reach * (1 + SLACK);
    const { x, y, z = 0 } = centre;
    const { x: forward, y: sideways, z: upward } = facing;
    const across = this.across(centre);
    const left = this.cell(x - reach);
    const top = this.cell(across - reach);
    const columns = this.cell(x + reach) - left + 1;
    const rows = this.cell(across + reach) - top + 1;
    let count = 0;
    // With more cells than points it is quicker to take them all. Past 2^53, cells cannot be counted through.
    if (!(columns * rows <= points.length && Number.isSafeInteger(Math.abs(left) + Math.abs(top) + columns + rows))) {
      for (; count < points.length; count++) found[count] = points[count]!;
      return count;
    }
    for (let row = top; row < top + rows; row++) {
      const first = this.bucket(left, row);
      const past = first + columns;
      // A row that runs off the end of the table goes on at its start.
      const end = past > this.mask + 1 ? points.length + starts[past - this.mask - 1]! : starts[past]!;
      for (let step = starts[first]!; step < end; step++) {
        const entry = step < points.length ? step : step - points.length;
        const dx = places[entry * 4]! - x;
        const dy = places[entry * 4 + 1]! - y;
        const dz = places[entry * 4 + 2]! - z;
        const square = dx * dx + dy * dy + dz * dz;
        const ahead = dx * forward + dy * sideways + dz * upward + 2 * padding;
        // One branch, since each that cannot be foreseen costs more than all the sums. Rows can share a bucket.
        const isFar = +(square > maxSquare) | +(ahead * Math.abs(ahead) < minSquare * square);
        if (!(isFar | +(places[entry * 4 + 3] !== row))) found[count++] = points[entries[entry]!]!;
      }
    }
    return count;
  }

  private across(at: Vec): number {
    return this.up === "y" ? (at.z ?? 0) : at.y;
  }

  private cell(coordinate: number): number {
    return Math.floor(coordinate * this.perCell);
  }

  private bucket(x: number, y: number): number {
    return ((Math.imul(y, 0x9e3779b1) >>> 8) + (x & this.mask)) & this.mask;
  }
}
