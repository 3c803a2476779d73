import type { Area } from "../box-grid.ts";
import { gap, type Spot } from "../paths/obstacle.ts";
import type { TileKind } from "./tile-kind.ts";

/** A bound on the rounding error of a coordinate, as a share of its size. */
const ROUNDING = 1e-14;

export const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));

/** A block of tiles, by its first and last columns and rows. */
export type Block = Readonly<Area>;

/** The kind of each tile, and where it lies. A tile is known by its index, `row * columns + column`. */
export class TileGrid {
  /** Each tile's place in `kinds`, and that kind's flags. */
  private readonly kindIndices: Uint16Array;
  readonly flags: Uint8Array;
  /** These two are of all the kinds, so that they stay the same whatever is set. */
  readonly leastCost: number;
  readonly costed: boolean;

  constructor(
    readonly columns: number,
    readonly rows: number,
    readonly size: number,
    readonly origin: Spot,
    /** The first is plain floor. */
    readonly kinds: readonly TileKind[],
  ) {
    this.kindIndices = new Uint16Array(columns * rows);
    this.flags = new Uint8Array(columns * rows);
    this.leastCost = kinds.reduce((least, { cost }) => Math.min(least, cost), 1);
    this.costed = kinds.some(({ cost }) => cost !== 1);
  }

  kindOf(tile: number): TileKind {
    return this.kinds[this.kindIndices[tile]!]!;
  }

  put(tile: number, kindIndex: number): void {
    this.kindIndices[tile] = kindIndex;
    this.flags[tile] = this.kinds[kindIndex]!.flags;
  }

  /** From the world's units to tiles, and back. */
  u(x: number): number {
    return (x - this.origin.x) / this.size;
  }

  v(y: number): number {
    return (y - this.origin.y) / this.size;
  }

  x(column: number): number {
    return this.origin.x + column * this.size;
  }

  y(row: number): number {
    return this.origin.y + row * this.size;
  }

  /** The tile at a place, or the nearest to one outside. */
  tileAt(x: number, y: number): number {
    const { columns, rows } = this;
    return clamp(Math.floor(this.v(y)), 0, rows - 1) * columns + clamp(Math.floor(this.u(x)), 0, columns - 1);
  }

  areaOf(tile: number): Area {
    const column = tile % this.columns;
    const row = (tile - column) / this.columns;
    return { left: this.x(column), top: this.y(row), right: this.x(column + 1), bottom: this.y(row + 1) };
  }

  /** The tiles within `reach` tiles of an area. If it is far outside the grid, the block's first comes after its last. */
  blockNear({ left, top, right, bottom }: Readonly<Area>, reach: number): Block {
    return {
      left: Math.max(0, Math.ceil(this.u(left) - reach) - 1),
      top: Math.max(0, Math.ceil(this.v(top) - reach) - 1),
      right: Math.min(this.columns - 1, Math.floor(this.u(right) + reach)),
      bottom: Math.min(this.rows - 1, Math.floor(this.v(bottom) + reach)),
    };
  }

  /**
   * Sweeps a square from a to b, and returns whether it touches a tile that has a flag in `mask` and passes `test`. `half`
   * is half its side, in tiles. A tile that it misses by no more than a rounding error may count too.
   */
  someOn(a: Spot, b: Spot, half: number, mask: number, test?: (tile: number) => boolean): boolean {
    const { columns, flags, origin, size } = this;
    const au = (a.x - origin.x) / size;
    const av = (a.y - origin.y) / size;
    const bu = (b.x - origin.x) / size;
    const bv = (b.y - origin.y) / size;
    const offset = (Math.abs(origin.x) + Math.abs(origin.y)) / size;
    const reach = half + ROUNDING * (1 + offset + Math.abs(au) + Math.abs(av) + Math.abs(bu) + Math.abs(bv));
    const low = Math.min(av, bv);
    const high = Math.max(av, bv);
    const firstRow = Math.max(0, Math.floor(low - reach));
    const lastRow = Math.min(this.rows - 1, Math.floor(high + reach));
    const level = high - low < ROUNDING;
    const slope = level ? 0 : (bu - au) / (bv - av);
    for (let count = 0; count <= lastRow - firstRow; count++) {
      const row = (bv >= av ? firstRow + count : lastRow - count) | 0;
      const enter = level ? au : au + (Math.max(row - reach, low) - av) * slope;
      const leave = level ? bu : au + (Math.min(row + 1 + reach, high) - av) * slope;
      const first = Math.max(0, Math.min(columns, Math.floor(Math.min(enter, leave) - reach))) | 0;
      const last = Math.max(-1, Math.min(columns - 1, Math.floor(Math.max(enter, leave) + reach))) | 0;
      for (let tile = row * columns + first, end = row * columns + last; tile <= end; tile++)
        if (flags[tile]! & mask && (!test || test(tile))) return true;
    }
    return false;
  }

  /** The length of the line from a to b, each part times the cost of its tile. */
  costOf(a: Spot, b: Spot): number {
    if (!this.costed) return gap(a, b);
    const { columns, rows } = this;
    const au = this.u(a.x);
    const av = this.v(a.y);
    const du = this.u(b.x) - au;
    const dv = this.v(b.y) - av;
    let column = clamp(Math.floor(au), 0, columns - 1) | 0;
    let row = clamp(Math.floor(av), 0, rows - 1) | 0;
    let sum = 0;
    for (let share = 0; share < 1;) {
      // The shares of the way at which it leaves this column and this row. The outermost go on for ever.
      const outOfColumn =
        du > 0 && column < columns - 1 ? (column + 1 - au) / du : du < 0 && column > 0 ? (column - au) / du : 1;
      const outOfRow = dv > 0 && row < rows - 1 ? (row + 1 - av) / dv : dv < 0 && row > 0 ? (row - av) / dv : 1;
      const next = Math.min(outOfColumn, outOfRow, 1);
      sum += (next - share) * this.kindOf(row * columns + column).cost;
      share = next;
      if (outOfColumn < outOfRow) column += du > 0 ? 1 : -1;
      else row += dv > 0 ? 1 : -1;
    }
    return sum * gap(a, b);
  }
}
