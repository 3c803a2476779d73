import { enters, halfHeight, halfWidth, nears, type Corner, type Obstacle, type Spot } from "./obstacle.ts";
import { StackTree, type Stack } from "./stack-tree.ts";

const MAX_CELLS_ACROSS = 1024;
/** Cells are made larger until an obstacle lies in no more than about this many, on average. */
const MAX_SPREAD = 32;
/** A cell with more obstacles than this is crowded. */
const CROWDED = 64;
/** Farther than anything lies, but safe to multiply by 0. */
export const FAR = 1e300;

/**
 * Obstacles and their corners in a uniform grid, whose outermost cells hold all that lies outside it. No answer depends on
 * its layout, or on the order within a cell.
 */
export class Grid {
  readonly left: number;
  readonly top: number;
  readonly cellSize: number;
  readonly columns: number;
  readonly rows: number;
  readonly cells: (Obstacle[] | undefined)[];
  readonly corners: (Corner[] | undefined)[];
  readonly all = new Set<Obstacle>();
  /** The last sweep that has come to each cell, and the last of all. */
  readonly passes: number[];
  pass = 0;
  /** No corner lies farther outside it than this. */
  overhang = 0;
  /** How many obstacles have been put in. */
  added = 0;
  /** It stands in for crowded cells, once there is one. Obstacles that are taken out stay in it. */
  tree: StackTree | undefined;

  /** Lays out an empty grid that fits some obstacles. */
  constructor(
    obstacles: readonly Obstacle[],
    readonly margin: number,
  ) {
    const extreme = (edge: (obstacle: Obstacle) => number): number =>
      obstacles.reduce((most, obstacle) => Math.max(most, edge(obstacle)), obstacles.length > 0 ? -Infinity : 0) +
      4 * margin;
    const left = -extreme((obstacle) => halfWidth(obstacle) - obstacle.x);
    const top = -extreme((obstacle) => halfHeight(obstacle) - obstacle.y);
    const width = extreme((obstacle) => obstacle.x + halfWidth(obstacle)) - left;
    const height = extreme((obstacle) => obstacle.y + halfHeight(obstacle)) - top;
    let size = Math.max(
      Math.sqrt((width * height) / (obstacles.length + 1)),
      Math.max(width, height) / MAX_CELLS_ACROSS,
    );
    const spread = (sum: number, { along, across }: Obstacle): number =>
      sum + ((2 * along) / size + 1) * ((2 * across) / size + 1);
    while (obstacles.reduce(spread, 0) > MAX_SPREAD * obstacles.length) size *= 2;
    this.cellSize = size;
    this.left = left;
    this.top = top;
    this.columns = Math.floor(width / size) + 1;
    this.rows = Math.floor(height / size) + 1;
    this.cells = new Array<undefined>(this.columns * this.rows || 0).fill(undefined);
    this.corners = this.cells.map(() => undefined);
    this.passes = this.cells.map(() => 0);
  }

  column(x: number): number {
    return Math.max(0, Math.min(this.columns - 1, (x - this.left) / this.cellSize)) | 0;
  }

  row(y: number): number {
    return Math.max(0, Math.min(this.rows - 1, (y - this.top) / this.cellSize)) | 0;
  }

  /** Where a column begins, if the outermost cells reach so far `beyond` the grid. */
  xOf(column: number, beyond: number): number {
    return this.left + column * this.cellSize + (column < 1 ? -beyond : column < this.columns ? 0 : beyond);
  }

  yOf(row: number, beyond: number): number {
    return this.top + row * this.cellSize + (row < 1 ? -beyond : row < this.rows ? 0 : beyond);
  }

  /** Orders places by the ring of cells round `eye` that they lie in, and then by row and column. */
  rank(eye: Spot, spot: Spot): number {
    const { left, top, cellSize } = this;
    const ring = Math.max(
      Math.abs(this.column(spot.x) - Math.floor((eye.x - left) / cellSize)),
      Math.abs(this.row(spot.y) - Math.floor((eye.y - top) / cellSize)),
    );
    return (ring * this.rows + this.row(spot.y)) * this.columns + this.column(spot.x);
  }

  /** Puts an obstacle in, or takes it out: in those cells of its bounding box whose centres it comes within `reach` of. */
  set(obstacle: Obstacle, present: boolean, reach = this.cellSize): void {
    const update = <Item>(list: Item[], item: Item): unknown =>
      present ? list.push(item) : list.splice(list.indexOf(item), 1);
    if (present) {
      obstacle.serial = this.added++;
      this.tree?.add(obstacle);
    }
    this.all[present ? "add" : "delete"](obstacle);
    for (const corner of obstacle.corners)
      update((this.corners[this.row(corner.y) * this.columns + this.column(corner.x)] ??= []), corner);
    this.eachCell(obstacle, halfWidth(obstacle), halfHeight(obstacle), (cell, column, row) => {
      if (nears(obstacle, { x: this.xOf(column + 0.5, 0), y: this.yOf(row + 0.5, 0) }, reach, reach))
        update((this.cells[cell] ??= []), obstacle);
    });
  }

  /** Whether `test` holds for an obstacle that a segment enters. It may be asked of one twice. */
  someOn(ax: number, ay: number, bx: number, by: number, test: (obstacle: Obstacle) => boolean): boolean {
    const { cells, columns } = this;
    const lastRow = this.row(by);
    const lastColumn = this.column(bx);
    for (let row = this.row(ay), column = this.column(ax); ;) {
      const cell = cells[row * columns + column];
      if (cell && cell.length > CROWDED) return this.someStackedOn(ax, ay, bx, by, test);
      for (let at = 0; cell && at < cell.length; at++)
        if (enters(cell[at]!, ax, ay, bx, by) && test(cell[at]!)) return true;
      if (row === lastRow && column === lastColumn) return false;
      const sideways =
        row === lastRow ||
        (column !== lastColumn &&
          (this.xOf(bx > ax ? column + 1 : column, 0) - ax) / (bx - ax) <
            (this.yOf(by > ay ? row + 1 : row, 0) - ay) / (by - ay));
      if (sideways) column += column < lastColumn ? 1 : -1;
      else row += row < lastRow ? 1 : -1;
    }
  }

  /**
   * Visits each obstacle that touches a box round a place, and some more, perhaps several times. It may leave out the
   * stacks that `opens` does not pick.
   */
  eachNear(
    centre: Spot,
    reachX: number,
    reachY: number,
    visit: (obstacle: Obstacle) => void,
    opens: (stack: Stack) => unknown,
  ): void {
    const lists: Obstacle[][] = [];
    this.eachCell(centre, reachX, reachY, (cell) => this.cells[cell] && lists.push(this.cells[cell]));
    if (lists.some(({ length }) => length > CROWDED)) this.someStacked(opens, (obstacle) => void visit(obstacle));
    else for (const list of lists) for (const obstacle of list) visit(obstacle);
  }

  private someStackedOn(
    ax: number,
    ay: number,
    bx: number,
    by: number,
    test: (obstacle: Obstacle) => boolean,
  ): boolean {
    return this.someStacked(
      ({ hull }) => enters(hull, ax, ay, bx, by),
      (obstacle) => enters(obstacle, ax, ay, bx, by) && test(obstacle),
    );
  }

  private someStacked(opens: (stack: Stack) => unknown, test: (obstacle: Obstacle) => unknown): boolean {
    if (!this.tree) {
      this.tree = new StackTree(this.cellSize * (this.columns + this.rows));
      for (const obstacle of this.all) this.tree.add(obstacle);
    }
    return this.tree.some(opens, (obstacle) => this.all.has(obstacle) && test(obstacle));
  }

  private eachCell(
    { x, y }: Spot,
    reachX: number,
    reachY: number,
    visit: (cell: number, column: number, row: number) => void,
  ): void {
    const { margin } = this;
    for (let row = this.row(y - reachY - margin); row <= this.row(y + reachY + margin); row++)
      for (let column = this.column(x - reachX - margin); column <= this.column(x + reachX + margin); column++)
        visit(row * this.columns + column, column, row);
  }
}
