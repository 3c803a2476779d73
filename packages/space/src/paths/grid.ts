import type { Area } from "../box-grid.ts";
import { enters, halfHeight, halfWidth, nears, type Corner, type Obstacle, type Spot } from "./obstacle.ts";

const MAX_CELLS_ACROSS = 1024;
/** Cells are made larger until an obstacle lies in no more than about this many, on average. */
const MAX_SPREAD = 32;

/** A well-mixed word for each number. */
export function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

/** Obstacles and their corners in a uniform grid. No answer depends on its layout, or on the order within a cell. */
export class Grid implements Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly cellSize: number;
  readonly columns: number;
  readonly rows: number;
  readonly cells: (Obstacle[] | undefined)[];
  readonly corners: (Corner[] | undefined)[];
  /** The obstacles that reach outside it. They are in no cell. */
  readonly outliers: Obstacle[] = [];
  readonly all = new Set<Obstacle>();
  private draws = 0;

  /** Lays out an empty grid that fits some obstacles, with a share of their extent to spare on each side. */
  constructor(
    obstacles: readonly Obstacle[],
    readonly margin: number,
    spare: number,
  ) {
    const extreme = (edge: (obstacle: Obstacle) => number): number =>
      obstacles.reduce((most, obstacle) => Math.max(most, edge(obstacle)), obstacles.length > 0 ? -Infinity : 0) +
      4 * margin;
    const left = -extreme((obstacle) => halfWidth(obstacle) - obstacle.x);
    const top = -extreme((obstacle) => halfHeight(obstacle) - obstacle.y);
    const width = extreme((obstacle) => obstacle.x + halfWidth(obstacle)) - left;
    const height = extreme((obstacle) => obstacle.y + halfHeight(obstacle)) - top;
    const longer = Math.max(width, height);
    let size = Math.max(Math.sqrt((width * height) / (obstacles.length + 1)), longer / MAX_CELLS_ACROSS);
    const spread = (sum: number, { along, across }: Obstacle): number =>
      sum + ((2 * along) / size + 1) * ((2 * across) / size + 1);
    while (obstacles.reduce(spread, 0) > MAX_SPREAD * obstacles.length) size *= 2;
    const border = spare * longer;
    this.cellSize = size;
    this.left = left - border;
    this.top = top - border;
    this.columns = Math.floor((width + 2 * border) / size) + 1;
    this.rows = Math.floor((height + 2 * border) / size) + 1;
    this.right = this.left + this.columns * size;
    this.bottom = this.top + this.rows * size;
    this.cells = new Array<undefined>(this.columns * this.rows || 0).fill(undefined);
    this.corners = this.cells.map(() => undefined);
  }

  column(x: number): number {
    return Math.floor((x - this.left) / this.cellSize);
  }

  row(y: number): number {
    return Math.floor((y - this.top) / this.cellSize);
  }

  /** Puts an obstacle in, or takes it out. */
  set(obstacle: Obstacle, present: boolean): void {
    const update = <Item>(list: Item[], item: Item): void => {
      if (!present) return void list.splice(list.indexOf(item), 1);
      // Lists are shuffled, so that a look for any obstacle at a place ends early in a heap, however that is ordered.
      const at = (scramble(++this.draws) >>> 0) % (list.length + 1);
      list.push(list[at] ?? item);
      list[at] = item;
    };
    const { corners } = obstacle;
    this.all[present ? "add" : "delete"](obstacle);
    if (
      !corners.every(
        ({ x, y }) => x > this.left && x < this.right - this.margin && y > this.top && y < this.bottom - this.margin,
      )
    )
      return update(this.outliers, obstacle);
    for (const corner of corners)
      update((this.corners[this.row(corner.y) * this.columns + this.column(corner.x)] ??= []), corner);
    this.eachCell(obstacle, halfWidth(obstacle), halfHeight(obstacle), (cell, centre) => {
      // A slanting edge misses most cells of its bounding box.
      if (nears(obstacle, centre, this.cellSize, this.cellSize)) update((this.cells[cell] ??= []), obstacle);
    });
  }

  /** Whether `test` holds for an obstacle that a segment enters, nearest cells first. It may be asked of one twice. */
  someOn(ax: number, ay: number, bx: number, by: number, test: (obstacle: Obstacle) => boolean): boolean {
    const { cells, columns, cellSize, margin } = this;
    const down = by >= ay;
    const right = bx >= ax;
    const firstRow = Math.max(0, this.row(Math.min(ay, by)));
    const lastRow = Math.min(this.rows - 1, this.row(Math.max(ay, by)));
    const slope = ay === by ? 0 : (bx - ax) / (by - ay);
    for (let rows = 0; rows <= lastRow - firstRow; rows++) {
      const row = down ? firstRow + rows : lastRow - rows;
      const upper = this.top + row * cellSize;
      const enter = ay === by ? ax : ax + (Math.max(upper - margin, Math.min(ay, by)) - ay) * slope;
      const leave = ay === by ? bx : ax + (Math.min(upper + cellSize + margin, Math.max(ay, by)) - ay) * slope;
      const first = Math.max(0, this.column(Math.min(enter, leave) - margin));
      const last = Math.min(columns - 1, this.column(Math.max(enter, leave) + margin));
      for (let step = 0; step <= last - first; step++) {
        const cell = cells[row * columns + (right ? first + step : last - step)];
        for (let at = 0; cell && at < cell.length; at++)
          if (enters(cell[at]!, ax, ay, bx, by) && test(cell[at]!)) return true;
      }
    }
    for (const obstacle of this.outliers) if (enters(obstacle, ax, ay, bx, by) && test(obstacle)) return true;
    return false;
  }

  /** Visits each obstacle that touches a box round a place, and some more, perhaps several times. */
  eachNear(centre: Spot, reachX: number, reachY: number, visit: (obstacle: Obstacle) => void): void {
    const lists = [this.outliers];
    this.eachCell(centre, reachX, reachY, (cell) => this.cells[cell] && lists.push(this.cells[cell]));
    // In a heap, each cell lists nearly all.
    const heaped = lists.reduce((sum, { length }) => sum + length, 0) > this.all.size;
    for (const list of heaped ? [this.all] : lists) for (const obstacle of list) visit(obstacle);
  }

  private eachCell({ x, y }: Spot, reachX: number, reachY: number, visit: (cell: number, centre: Spot) => void): void {
    const { left, top, cellSize, columns } = this;
    const firstColumn = Math.max(0, this.column(x - reachX));
    const lastColumn = Math.min(columns - 1, this.column(x + reachX));
    for (let row = Math.max(0, this.row(y - reachY)); row <= Math.min(this.rows - 1, this.row(y + reachY)); row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        visit(row * columns + column, { x: left + (column + 0.5) * cellSize, y: top + (row + 0.5) * cellSize });
      }
    }
  }
}
