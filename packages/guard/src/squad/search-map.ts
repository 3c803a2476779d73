import { distance, type Pose, type Vec } from "@watchword/space";
import { Budget, CHOICE, SPREAD } from "./budget.ts";
import { CellTable } from "./cell-table.ts";
import { SIDES, type GroundGrid } from "./ground-grid.ts";

/** Likelihood stops spreading once it has reached so many cells. */
const MAX_CELLS = 4096;
/** What is left of it after one step: an intruder is likelier to be near than far. */
const FADE = 0.95;
/** What is left of the spreading front where a guard sees it. Not 0, since a guard can miss someone who slips by. */
const SLIP = 0.3;
/** Less than this share of the start's is not worth a walk. */
const FAINTEST = 1e-6;
/** How many steps a guard counts for setting off at all, so that it does not fuss over crumbs at its feet. */
const SETTING_OFF = 4;
/** How much a place is worth to a guard while another is bound for somewhere near it. */
const TAKEN = 0.05;
/** How many cells a guess is made from. */
const SAMPLES = 64;

/** A search in a save. Cells and weights alternate in its lists. */
export interface SavedSearch {
  readonly origin: Vec;
  readonly steps: number;
  readonly cells: readonly number[];
  readonly front: readonly number[];
}

/** What a guard can be sure of having seen. */
export interface View {
  readonly pose: Pose;
  readonly range: number;
  /** The cosine of the half angle. */
  readonly minCos: number;
}

/** Where someone who was last sensed at `origin` may be by now. */
export class SearchMap {
  /** How often the front has moved on. */
  steps = 0;
  /** The weight of each cell that has been reached: 0 once it has been looked at. */
  private cells = new CellTable();
  /** The cells that were reached last, with the weight that each passes on. */
  private front = new CellTable();
  /** The version of the walls in which no way led out of the cells but from the front. After a load it is unknown. */
  private sealed: number | undefined;
  private readonly grid: GroundGrid;

  constructor(
    grid: GroundGrid,
    private readonly budget: Budget,
    readonly origin: Vec,
  ) {
    this.grid = grid.from(origin);
    const start = this.prepared().cellAt(origin);
    this.cells.set(start, 1);
    this.front.set(start, 1);
  }

  static load(grid: GroundGrid, budget: Budget, { origin, steps, cells, front }: SavedSearch): SearchMap {
    return Object.assign(new SearchMap(grid, budget, origin), {
      steps,
      cells: new CellTable(cells),
      front: new CellTable(front),
    });
  }

  /** A search from another runtime. What has been cleared counts only if the ground that it has covered is the same here. */
  static carry(grid: GroundGrid, budget: Budget, saved: SavedSearch): SearchMap {
    const fresh = new SearchMap(grid, budget, saved.origin);
    fresh.spreadTo(saved.steps, new Budget());
    const carried = SearchMap.load(grid, budget, saved);
    return fresh.cells.cells().join() === carried.cells.cells().join() ? carried : fresh;
  }

  /** How many cells it has reached. */
  get size(): number {
    return this.cells.size;
  }

  /** The lists are its own, and change with it. */
  save(): SavedSearch {
    return { origin: this.origin, steps: this.steps, cells: this.cells.pairs, front: this.front.pairs };
  }

  /** Moves the front on until it has taken so many steps, or the budget is spent. */
  spreadTo(steps: number, budget = this.budget): void {
    this.prepared();
    const halted = this.front.size === 0;
    this.seep();
    // Nobody has got any further while there was no way on.
    if (halted && this.front.size > 0) this.steps = Math.max(this.steps, steps - 1);
    for (; this.steps < steps && this.front.size > 0 && !budget.isSpent; this.steps++) {
      budget.spent += SPREAD * this.front.size;
      this.advance();
    }
  }

  /** Clears the cells whose centres are in view. */
  look({ pose: { position, facing }, range, minCos }: View): void {
    const grid = this.prepared();
    const [forwardX, forwardY] = [facing.x, grid.across(facing)];
    const least = minCos * Math.sqrt(forwardX * forwardX + forwardY * forwardY);
    for (const cell of this.cellsNear(position, range)) {
      if (!this.cells.get(cell)) continue;
      const centre = grid.centre(cell);
      const [dx, dy] = [centre.x - position.x, grid.across(centre) - grid.across(position)];
      const far = Math.sqrt(dx * dx + dy * dy);
      if (far > range || (far > grid.size && dx * forwardX + dy * forwardY < least * far)) continue;
      if (!grid.walls.blocked(position, centre)) this.clear(cell);
    }
  }

  /** Clears the cells round a point, seen or not. */
  dismiss(point: Vec): void {
    const grid = this.prepared();
    const reach = 2 * grid.size;
    for (const cell of this.cellsNear(point, reach)) if (distance(grid.centre(cell), point) <= reach) this.clear(cell);
  }

  isLikely(point: Vec): boolean {
    return this.weightOf(this.prepared().cellAt(point)) > 0;
  }

  /** The place with the most likelihood for the walk. What is within `apart` of `taken`, or nearer to it, is others'. */
  choose(start: Vec, taken: readonly Vec[], apart: number): Vec | undefined {
    const grid = this.prepared();
    const { cells } = this;
    const own = grid.cellAt(start);
    const inside = cells.has(own);
    const first = inside ? own : grid.cellAt(this.origin);
    // A breadth-first walk over the cells that have been reached. Cells and the steps to them alternate in its queue.
    const queue = [first, inside ? 0 : distance(start, this.origin) / grid.size];
    const queued = new Uint8Array(cells.size);
    if (cells.has(first)) queued[cells.indexOf(first)] = 1;
    let best: Vec | undefined;
    let most = 0;
    for (let head = 0; head < queue.length; head += 2) {
      const cell = queue[head]!;
      const walk = queue[head + 1]!;
      const links = grid.linksOf(cell);
      let weight = cells.get(cell);
      const likely = weight > 0;
      for (let side = 0; side < SIDES.length; side++) {
        const index = links & (1 << side) ? cells.indexOf(cell + SIDES[side]!) : -1;
        if (index < 0) continue;
        weight += cells.valueAt(index);
        if (!queued[index]) queue.push(cells.cellAt(index), walk + 1);
        queued[index] = 1;
      }
      const worth = weight / (walk + SETTING_OFF);
      if (!likely || worth <= most) continue;
      const centre = grid.centre(cell);
      const reach = Math.max(apart, distance(start, centre));
      const share = taken.some((other) => distance(other, centre) <= reach) ? TAKEN : 1;
      if (worth * share > most) {
        best = centre;
        most = worth * share;
      }
    }
    this.budget.spent += CHOICE * (queue.length / 2 + taken.length);
    return best;
  }

  /** A cheap `choose`: the best of a few cells, as the crow flies. Each `serial` has other cells, so that guards fan out. */
  guess(start: Vec, serial: number): Vec | undefined {
    const grid = this.prepared();
    const stride = Math.ceil(this.size / SAMPLES);
    let best: Vec | undefined;
    let most = 0;
    for (let index = serial % stride; index < this.size; index += stride) {
      const cell = this.cells.cellAt(index);
      const centre = grid.centre(cell);
      const worth = this.cells.valueAt(index) / (distance(start, centre) / grid.size + SETTING_OFF);
      if (worth > most && this.weightOf(cell) > 0) [best, most] = [centre, worth];
    }
    return best;
  }

  /** The cells that are not cleared, with likelihoods that add up to 1. */
  likelihoods(): { cell: number; position: Vec; likelihood: number }[] {
    const grid = this.prepared();
    const { cells } = this;
    const likely = cells.cells().filter((cell) => this.weightOf(cell) > 0);
    const total = likely.reduce((sum, cell) => sum + cells.get(cell), 0);
    return likely.map((cell) => ({ cell, position: grid.centre(cell), likelihood: cells.get(cell) / total }));
  }

  /** A cell that a wall has landed on has no links, and no weight for as long as that stands. */
  private weightOf(cell: number): number {
    const weight = this.cells.get(cell);
    return weight > 0 && (this.size === 1 || this.grid.linksOf(cell) > 0) ? weight : 0;
  }

  /** The cells that have been reached and may have their centres within `reach` of a point. */
  private cellsNear(point: Vec, reach: number): number[] {
    const [x, y] = [point.x, this.grid.across(point)];
    return this.grid.within({ left: x - reach, top: y - reach, right: x + reach, bottom: y + reach }, this.cells);
  }

  /** Moves the front on by one step. */
  private advance(): void {
    const { cells, front } = this;
    const next = new CellTable();
    for (let index = 0; index < front.size && cells.size < MAX_CELLS; index++) {
      const cell = front.cellAt(index);
      const ways = this.waysOut(cell);
      SIDES.forEach((step, side) => {
        if (ways & (1 << side)) next.set(cell + step, Math.max(next.get(cell + step), front.valueAt(index) * FADE));
      });
    }
    for (const cell of next.cells()) cells.set(cell, next.get(cell) < FAINTEST ? 0 : next.get(cell));
    this.front = next;
  }

  /** Those of a cell's links that lead to new ground. */
  private waysOut(cell: number): number {
    let links = this.grid.linksOf(cell);
    for (let side = 0; side < SIDES.length; side++)
      if (links & (1 << side) && this.cells.has(cell + SIDES[side]!)) links ^= 1 << side;
    return links;
  }

  /**
   * Puts back on the front the cells from which a way has opened to new ground. The changes only narrow down where to look:
   * a look at every cell finds the same.
   */
  private seep(): void {
    const { grid, cells, front, sealed } = this;
    if (sealed === grid.walls.version || cells.size >= MAX_CELLS) return;
    this.sealed = grid.walls.version;
    const leaks = (cell: number): boolean => this.waysOut(cell) > 0 && !front.has(cell);
    const opened = new Set(grid.changedSince(sealed, cells).filter(leaks));
    if (opened.size === 0) return;
    // A cell that has been cleared passes on a little, as the front does where it is seen.
    const slipped = SLIP * cells.cells().reduce((least, cell) => Math.min(least, cells.get(cell) || 1), 1);
    for (const cell of cells.cells()) if (opened.has(cell)) front.set(cell, cells.get(cell) || slipped);
  }

  private clear(cell: number): void {
    const { front } = this;
    if (front.has(cell)) front.set(cell, front.get(cell) * SLIP);
    this.cells.set(cell, 0);
  }

  private prepared(): GroundGrid {
    this.grid.prepare(this.origin[this.grid.walls.up]);
    return this.grid;
  }
}
