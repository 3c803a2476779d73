import type { Vec } from "@watchword/space";
import type { LevelBudget } from "./limits.ts";

/** The side of a block of cells, each of whose rows is one word of 32 bits. */
const BLOCK = 32;

/** The cells in which any layer has a tile, at a bit each. */
export class Paint {
  readonly #blocks = new Map<number, Uint32Array>();
  #lastKey = NaN;
  #last: Uint32Array | undefined;

  constructor(
    private readonly cellAt: (point: Vec) => Vec,
    private readonly budget: LevelBudget,
  ) {}

  add(column: number, row: number): void {
    const key = keyOf(column, row);
    if (key !== this.#lastKey) {
      if (!this.#blocks.has(key)) {
        this.budget.spend("pieces", 1);
        this.#blocks.set(key, new Uint32Array(BLOCK));
      }
      this.#lastKey = key;
      this.#last = this.#blocks.get(key);
    }
    this.#last![row & (BLOCK - 1)]! |= 1 << column;
  }

  /** Adds each cell that is not 0, of rows that begin at some column and row. */
  addRows({ x, y, width }: Vec & { readonly width: number }, cells: Uint32Array): void {
    for (let first = 0, row = y; first < cells.length; first += width, row++) {
      for (let column = 0; column < width; column++) if (cells[first + column] !== 0) this.add(x + column, row);
    }
  }

  has(point: Vec): boolean {
    const { x, y } = this.cellAt(point);
    return (((this.#blocks.get(keyOf(x, y))?.[y & (BLOCK - 1)] ?? 0) >>> x) & 1) === 1;
  }
}

function keyOf(column: number, row: number): number {
  return Math.floor(row / BLOCK) * 0x4000000 + Math.floor(column / BLOCK);
}
