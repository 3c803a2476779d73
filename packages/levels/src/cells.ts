import type { Box, Vec } from "@watchword/space";
import type { LevelBudget } from "./limits.ts";

/** Cells side by side in a row. `end` is the first column after them. */
interface Run<Kind> {
  readonly start: number;
  end: number;
  readonly kind: Kind;
}

function joined<Kind>(runs: readonly Run<Kind>[]): Run<Kind>[] {
  const result: Run<Kind>[] = [];
  for (const run of runs.toSorted((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last && run.start <= last.end) last.end = Math.max(last.end, run.end);
    else result.push({ ...run });
  }
  return result;
}

/** Cells of one grid, each of some kind. They are kept as runs, so the space between far-flung chunks costs nothing. */
export class Cells<Kind> {
  readonly #rows = new Map<number, Run<Kind>[]>();

  constructor(
    private readonly origin: Vec,
    private readonly size: Vec,
    private readonly budget: LevelBudget,
  ) {}

  add(column: number, row: number, kind: Kind): void {
    let runs = this.#rows.get(row);
    if (!runs) {
      runs = [];
      this.#rows.set(row, runs);
    }
    const last = runs.at(-1);
    if (last?.end === column && last.kind === kind) {
      last.end++;
    } else {
      this.budget.spend("pieces", 1);
      runs.push({ start: column, end: column + 1, kind });
    }
  }

  /** Boxes that cover the cells of some kinds exactly and do not overlap: each run grows down through the runs that match it. */
  merge(kinds: ReadonlySet<Kind>): Box[] {
    const boxes: Box[] = [];
    let above = new Map<number, Box>();
    for (const [row, runs] of [...this.#rows].sort(([a], [b]) => a - b)) {
      const current = new Map<number, Box>();
      for (const { start, end } of joined(runs.filter(({ kind }) => kinds.has(kind)))) {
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

  eachCentre(visit: (kind: Kind, centre: Vec) => void): void {
    for (const [row, runs] of this.#rows) {
      for (const { start, end, kind } of runs) {
        for (let column = start; column < end; column++) visit(kind, this.#corner(column + 0.5, row + 0.5));
      }
    }
  }

  #corner(column: number, row: number): Vec {
    return { x: this.origin.x + column * this.size.x, y: this.origin.y + row * this.size.y };
  }
}
