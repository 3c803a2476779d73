import { distance, type Pose, type Vec } from "@watchword/space";
import { Budget, CHOICE, SPREAD } from "./budget.ts";
import type { GroundGrid } from "./ground-grid.ts";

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

function paired(list: readonly number[]): Map<number, number> {
  const pairs = new Map<number, number>();
  for (let index = 0; index + 1 < list.length; index += 2) pairs.set(list[index]!, list[index + 1]!);
  return pairs;
}

function unpaired(pairs: ReadonlyMap<number, number>): number[] {
  const list: number[] = [];
  pairs.forEach((weight, cell) => list.push(cell, weight));
  return list;
}

/** Where someone who was last sensed at `origin` may be by now. */
export class SearchMap {
  /** How often the front has moved on. */
  steps = 0;
  /** The weight of each cell that has been reached: 0 once it has been looked at. */
  private cells = new Map<number, number>();
  /** The cells that were reached last, with the weight that each passes on. */
  private front = new Map<number, number>();
  /** The keys of `cells`, as of the last guess. */
  private reached: number[] = [];
  /** The version of the walls in which no way led out of the cells but from the front. After a load it is unknown. */
  private sealed: number | undefined;

  constructor(
    private readonly grid: GroundGrid,
    private readonly budget: Budget,
    readonly origin: Vec,
  ) {
    const start = this.prepared().cellAt(origin);
    this.cells.set(start, 1);
    this.front.set(start, 1);
  }

  static load(grid: GroundGrid, budget: Budget, { origin, steps, cells, front }: SavedSearch): SearchMap {
    return Object.assign(new SearchMap(grid, budget, origin), { steps, cells: paired(cells), front: paired(front) });
  }

  /** A search from another runtime. What has been cleared counts only if the ground that it has covered is the same here. */
  static carry(grid: GroundGrid, budget: Budget, saved: SavedSearch): SearchMap {
    const fresh = new SearchMap(grid, budget, saved.origin);
    fresh.spreadTo(saved.steps, new Budget());
    const carried = SearchMap.load(grid, budget, saved);
    return [...fresh.cells.keys()].join() === [...carried.cells.keys()].join() ? carried : fresh;
  }

  /** How many cells it has reached. */
  get size(): number {
    return this.cells.size;
  }

  save(): SavedSearch {
    return { origin: this.origin, steps: this.steps, cells: unpaired(this.cells), front: unpaired(this.front) };
  }

  /** Moves the front on until it has taken so many steps, or the budget is spent. */
  spreadTo(steps: number, budget = this.budget): void {
    const grid = this.prepared();
    const halted = this.front.size === 0;
    this.seep();
    // Nobody has got any further while there was no way on.
    if (halted && this.front.size > 0) this.steps = Math.max(this.steps, steps - 1);
    for (; this.steps < steps && this.front.size > 0 && !budget.isSpent; this.steps++) {
      budget.spent += SPREAD * this.front.size;
      const next = new Map<number, number>();
      for (const [cell, weight] of this.cells.size < MAX_CELLS ? this.front : []) {
        for (const neighbour of grid.neighbours(cell)) {
          if (!this.cells.has(neighbour)) next.set(neighbour, Math.max(next.get(neighbour) ?? 0, weight * FADE));
        }
      }
      for (const [cell, weight] of next) this.cells.set(cell, weight < FAINTEST ? 0 : weight);
      this.front = next;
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
    const walks = new Map([inside ? [own, 0] : [grid.cellAt(this.origin), distance(start, this.origin) / grid.size]]);
    let best: Vec | undefined;
    let most = 0;
    for (const [cell, walk] of walks) {
      let weight = cells.get(cell) ?? 0;
      const likely = weight > 0;
      for (const next of grid.neighbours(cell)) {
        weight += cells.get(next) ?? 0;
        if (cells.has(next) && !walks.has(next)) walks.set(next, walk + 1);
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
    this.budget.spent += CHOICE * (walks.size + taken.length);
    return best;
  }

  /** A cheap `choose`: the best of a few cells, as the crow flies. Each `serial` has other cells, so that guards fan out. */
  guess(start: Vec, serial: number): Vec | undefined {
    const grid = this.prepared();
    if (this.reached.length !== this.size) this.reached = [...this.cells.keys()];
    const stride = Math.ceil(this.size / SAMPLES);
    let best: Vec | undefined;
    let most = 0;
    for (let index = serial % stride; index < this.size; index += stride) {
      const cell = this.reached[index]!;
      const centre = grid.centre(cell);
      const worth = this.cells.get(cell)! / (distance(start, centre) / grid.size + SETTING_OFF);
      if (worth > most && this.weightOf(cell) > 0) [best, most] = [centre, worth];
    }
    return best;
  }

  /** The cells that are not cleared, with likelihoods that add up to 1. */
  likelihoods(): { cell: number; position: Vec; likelihood: number }[] {
    const grid = this.prepared();
    const likely = [...this.cells].filter(([cell]) => this.weightOf(cell) > 0);
    const total = likely.reduce((sum, [, weight]) => sum + weight, 0);
    return likely.map(([cell, weight]) => ({ cell, position: grid.centre(cell), likelihood: weight / total }));
  }

  /** A cell that a wall has landed on has no links, and no weight for as long as that stands. */
  private weightOf(cell: number): number {
    const weight = this.cells.get(cell) ?? 0;
    return weight > 0 && (this.size === 1 || this.grid.neighbours(cell).length > 0) ? weight : 0;
  }

  /** The cells that have been reached and may have their centres within `reach` of a point. */
  private cellsNear(point: Vec, reach: number): Iterable<number> {
    const [x, y] = [point.x, this.grid.across(point)];
    return this.grid.within({ left: x - reach, top: y - reach, right: x + reach, bottom: y + reach }, this.cells);
  }

  /**
   * Puts back on the front the cells from which a way has opened to new ground. The changes only narrow down where to look:
   * a look at every cell finds the same.
   */
  private seep(): void {
    const { grid, cells, front, sealed } = this;
    if (sealed === grid.walls.version || cells.size >= MAX_CELLS) return;
    this.sealed = grid.walls.version;
    const leaks = (cell: number): boolean => !front.has(cell) && grid.neighbours(cell).some((next) => !cells.has(next));
    const opened = new Set([...grid.changedSince(sealed, cells)].filter(leaks));
    if (opened.size === 0) return;
    // A cell that has been cleared passes on a little, as the front does where it is seen.
    const slipped = SLIP * [...cells.values()].reduce((least, weight) => Math.min(least, weight || 1), 1);
    for (const [cell, weight] of cells) if (opened.has(cell)) front.set(cell, weight || slipped);
  }

  private clear(cell: number): void {
    const passing = this.front.get(cell);
    if (passing !== undefined) this.front.set(cell, passing * SLIP);
    this.cells.set(cell, 0);
  }

  private prepared(): GroundGrid {
    this.grid.prepare(this.origin[this.grid.walls.up]);
    return this.grid;
  }
}
