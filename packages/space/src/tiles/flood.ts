import { Heap } from "../paths/heap.ts";
import type { Area } from "../box-grid.ts";
import { MOVE_COLUMNS, MOVE_ROWS, ROUGH, type Lattice } from "./lattice.ts";

/** Of nodes that promise the same cost, this makes the one nearest to the targets come first. */
const EAGERNESS = 1.0000000001;
export const NONE = -1;

/** A* over a lattice, from one node to any number of targets, a few nodes at a time. It runs one search at a time. */
export class Flood {
  /** The cost of the way to each node, and the node before it. They hold for those that have been closed. */
  costs = new Float64Array();
  parents = new Int32Array();
  /** The closed node that is nearest to the targets. */
  best = NONE;
  /** How many nodes it has closed. */
  closed = 0;
  /** The search in which a node was last reached, negated once it is closed. */
  private marks = new Int32Array();
  private mark = 0;
  private readonly open = new Heap<number>();
  private targets: ReadonlyMap<number, unknown> = new Map();
  /** The cells that the targets lie within. */
  private aim = noCells();
  private leastLeft = Infinity;
  private seen = noCells();

  constructor(private readonly lattice: Lattice) {}

  /** `seen` is grown to hold each cell that is closed. */
  begin(source: number, targets: ReadonlyMap<number, unknown>, seen: Area): void {
    const { lattice } = this;
    const { columns } = lattice.grid;
    this.targets = targets;
    this.seen = seen;
    this.aim = noCells();
    for (const target of targets.keys()) {
      const cell = lattice.cellOf(target);
      include(this.aim, cell % columns, Math.floor(cell / columns));
    }
    this.mark++;
    this.closed = 0;
    this.best = source;
    this.leastLeft = Infinity;
    this.open.size = 0;
    this.makeRoom();
    this.reach(source, NONE, 0, 0, 0);
  }

  get exhausted(): boolean {
    return this.open.size === 0;
  }

  /** Closes up to `count` nodes. If one is a target, it stops there and returns that. */
  advance(count: number): number {
    const { lattice, open, mark, aim } = this;
    const { grid, strides } = lattice;
    const { columns, size, costed } = grid;
    const toCentre = (lattice.width >> 1) * (columns + 1);
    for (const end = this.closed + count; this.closed < end && open.size > 0;) {
      const node = open.pop()!;
      if (this.marks[node] !== mark) continue;
      this.marks[node] = -mark;
      this.closed++;
      const cell = lattice.cellOf(node);
      const column = cell % columns;
      const row = ((cell - column) / columns) | 0;
      include(this.seen, column, row);
      const left = this.estimate(column, row);
      if (left < this.leastLeft) {
        this.leastLeft = left;
        this.best = node;
      }

      const base = this.costs[node]!;
      const moves = lattice.movesOf(node);
      if (moves & ROUGH) this.followLinks(node);
      else {
        const here = costed ? grid.kindOf(node + toCentre).cost : 1;
        for (let move = 0; move < 8; move++) {
          const next = node + strides[move]!;
          if (!(moves & (1 << move)) || this.marks[next] === -mark) continue;
          const ground = costed ? (here + grid.kindOf(next + toCentre).cost) / 2 : 1;
          const cost = base + ground * (move < 4 ? size : size * Math.SQRT2);
          if (this.marks[next] !== mark || cost < this.costs[next]!)
            this.reach(next, node, cost, column + MOVE_COLUMNS[move]!, row + MOVE_ROWS[move]!);
        }
      }
      if (column >= aim.left && column <= aim.right && row >= aim.top && row <= aim.bottom && this.targets.has(node))
        return node;
    }
    return NONE;
  }

  private followLinks(from: number): void {
    const { lattice, mark } = this;
    const { columns } = lattice.grid;
    const links = lattice.linksOf(from);
    this.makeRoom();
    for (const { node, cost } of links) {
      const total = this.costs[from]! + cost;
      if (this.marks[node] === -mark || (this.marks[node] === mark && total >= this.costs[node]!)) continue;
      const cell = lattice.cellOf(node);
      this.reach(node, from, total, cell % columns, Math.floor(cell / columns));
    }
  }

  private reach(node: number, parent: number, cost: number, column: number, row: number): void {
    const { leastCost, size } = this.lattice.grid;
    this.marks[node] = this.mark;
    this.costs[node] = cost;
    this.parents[node] = parent;
    this.open.push(node, cost + this.estimate(column, row) * size * leastCost * EAGERNESS);
  }

  /** The length, in tiles, of the shortest 8-way path from a cell to the targets' bounds. */
  private estimate(column: number, row: number): number {
    const { aim } = this;
    const along = Math.max(aim.left - column, column - aim.right, 0);
    const down = Math.max(aim.top - row, row - aim.bottom, 0);
    return Math.max(along, down) + (Math.SQRT2 - 1) * Math.min(along, down);
  }

  /** Makes room for the waypoints that the lattice has found. */
  private makeRoom(): void {
    const { cells, waypoints } = this.lattice;
    if (this.marks.length >= cells + waypoints.length) return;
    const length = cells + 4 * waypoints.length;
    const { costs, parents, marks } = this;
    (this.costs = new Float64Array(length)).set(costs);
    (this.parents = new Int32Array(length)).set(parents);
    (this.marks = new Int32Array(length)).set(marks);
  }
}

/** An empty block of cells. Its sides are small integers, which keeps the arithmetic on them quick. */
export const noCells = (): Area => ({ left: 0x3fff_ffff, top: 0x3fff_ffff, right: -1, bottom: -1 });

function include(block: Area, column: number, row: number): void {
  if (column < block.left) block.left = column;
  if (column > block.right) block.right = column;
  if (row < block.top) block.top = row;
  if (row > block.bottom) block.bottom = row;
}
