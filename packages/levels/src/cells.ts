import type { Box, Vec } from "@watchword/space";
import type { LevelBudget } from "./limits.ts";

/** Cells side by side in a row. `end` is the first column after them. */
interface Run {
  readonly start: number;
  end: number;
}

function joined(runs: readonly Run[]): Run[] {
  const result: Run[] = [];
  for (const run of runs.toSorted((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last && run.start <= last.end) last.end = Math.max(last.end, run.end);
    else result.push({ ...run });
  }
  return result;
}

/** The solid cells of one grid. They are kept as runs, so the space between far-flung chunks costs nothing. */
export class Cells {
  readonly #rows = new Map<number, Run[]>();

  constructor(
    private readonly origin: Vec,
    private readonly size: Vec,
    private readonly budget: LevelBudget,
  ) {}

  add(column: number, row: number): void {
    let runs = this.#rows.get(row);
    if (!runs) {
      runs = [];
      this.#rows.set(row, runs);
    }
    const last = runs.at(-1);
    if (last?.end === column) {
      last.end++;
    } else {
      this.budget.spend("pieces", 1);
      runs.push({ start: column, end: column + 1 });
    }
  }

  /** Boxes that cover the cells exactly and do not overlap: each run grows down through the runs that match it. */
  merge(): Box[] {
    const boxes: Box[] = [];
    let above = new Map<number, Box>();
    for (const [row, runs] of [...this.#rows].sort(([a], [b]) => a - b)) {
      const current = new Map<number, Box>();
      for (const { start, end } of joined(runs)) {
        const min = this.#corner(start, row);
        const max = this.#corner(end, row + 1);
        let box = above.get(start);
        if (box?.max.x === max.x && box.max.y === min.y) {
          box.max.y = max.y;
        } else {
          box = { min, max };
          boxes.push(box);
        }
        current.set(start, box);
      }
      above = current;
    }
    return boxes;
  }

  #corner(column: number, row: number): Vec {
    return { x: this.origin.x + column * this.size.x, y: this.origin.y + row * this.size.y };
  }
}
