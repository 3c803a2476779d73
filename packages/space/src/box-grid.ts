/** A rectangle on the ground. `top` and `bottom` are the least and the greatest y, or z with y up. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Is given a box's index, and its left, top, right and bottom, which are in `sides` from `at` on. */
export type BoxTest = (index: number, sides: Float64Array, at: number) => boolean;

/** A cell with more boxes than this gets a grid of its own, so that far-flung clusters cost no more than one. */
const CROWDED = 32;
const MAX_NESTING = 3;
/** Cells are made larger until a box lies in no more than this many, on average. */
const MAX_SPREAD = 8;

/**
 * An index of fixed boxes. An R-tree takes four times as long to find the few that lie along a line of sight, and
 * allocates as it does.
 */
export class BoxGrid {
  private readonly left: number;
  private readonly top: number;
  private perCell: number;
  private columns = 1;
  private rows = 1;
  /** Cell c holds the entries from `starts[c]` up to `starts[c + 1]`. */
  private readonly starts: Int32Array;
  /** Five numbers to an entry: a box's four sides, and its index. A negative one stands for the grid `inner[~index]`. */
  private readonly entries: Float64Array;
  private readonly inner: BoxGrid[] = [];

  /** The arguments after the first are for a grid within a cell. */
  constructor(boxes: readonly Area[], indices = [...boxes.keys()], within?: Area, depth = 0) {
    const extreme = (side: keyof Area, outer: typeof Math.min, inner: typeof Math.min): number => {
      const edge = indices.reduce((most, index) => outer(most, boxes[index]![side]), boxes[indices[0]!]?.[side] ?? 0);
      return inner(edge, within?.[side] ?? edge);
    };
    this.left = extreme("left", Math.min, Math.max);
    this.top = extreme("top", Math.min, Math.max);
    const width = extreme("right", Math.max, Math.min) - this.left;
    const height = extreme("bottom", Math.max, Math.min) - this.top;
    const size = Math.max(Math.sqrt((width * height) / indices.length), Math.max(width, height) / indices.length);
    this.perCell = Number.isFinite(1 / size) ? 1 / size : 0;
    for (; this.perCell > 0; this.perCell /= 2) {
      this.columns = Math.floor(width * this.perCell) + 1;
      this.rows = Math.floor(height * this.perCell) + 1;
      if (indices.reduce((sum, index) => sum + this.spread(boxes[index]!), 0) <= MAX_SPREAD * indices.length) break;
    }

    const cells = Array.from({ length: this.columns * this.rows }, (): number[] => []);
    for (const index of indices) {
      const { left, top, right, bottom } = boxes[index]!;
      for (let row = this.row(top); row <= this.row(bottom); row++)
        for (let column = this.column(left); column <= this.column(right); column++)
          cells[row * this.columns + column]!.push(index);
    }
    const entries: number[] = [];
    this.starts = new Int32Array(cells.length + 1);
    cells.forEach((cell, at) => {
      if (cell.length > CROWDED && cells.length > CROWDED && depth < MAX_NESTING) {
        const inner = this.inner.push(gridWithin(boxes, cell, this.areaOf(at), depth + 1)) - 1;
        entries.push(-Infinity, -Infinity, Infinity, Infinity, ~inner);
      } else {
        for (const index of cell) {
          const { left, top, right, bottom } = boxes[index]!;
          entries.push(left, top, right, bottom, index);
        }
      }
      this.starts[at + 1] = entries.length;
    });
    this.entries = Float64Array.from(entries);
  }

  /** Whether `test` holds for a box that touches `area`. It may be asked of one several times. */
  some(area: Area, test: BoxTest): boolean {
    const { starts, entries, columns } = this;
    const { left, top, right, bottom } = area;
    const first = this.column(left);
    const last = this.column(right);
    for (let row = this.row(top), lastRow = this.row(bottom); row <= lastRow; row++) {
      for (let at = starts[row * columns + first]!, end = starts[row * columns + last + 1]!; at < end; at += 5) {
        if (entries[at]! > right || entries[at + 2]! < left || entries[at + 1]! > bottom || entries[at + 3]! < top)
          continue;
        const index = entries[at + 4]! | 0;
        if (index < 0 ? this.inner[~index]!.some(area, test) : test(index, entries, at)) return true;
      }
    }
    return false;
  }

  /** What lies outside the grid counts as in its outermost cells. */
  private column(x: number): number {
    return Math.max(0, Math.min(this.columns - 1, (x - this.left) * this.perCell)) | 0;
  }

  private row(y: number): number {
    return Math.max(0, Math.min(this.rows - 1, (y - this.top) * this.perCell)) | 0;
  }

  private spread({ left, top, right, bottom }: Area): number {
    return (this.column(right) - this.column(left) + 1) * (this.row(bottom) - this.row(top) + 1);
  }

  private areaOf(cell: number): Area {
    const left = this.left + (cell % this.columns) / this.perCell;
    const top = this.top + Math.floor(cell / this.columns) / this.perCell;
    return { left, top, right: left + 1 / this.perCell, bottom: top + 1 / this.perCell };
  }
}

const gridWithin = (...cell: ConstructorParameters<typeof BoxGrid>): BoxGrid => new BoxGrid(...cell);
