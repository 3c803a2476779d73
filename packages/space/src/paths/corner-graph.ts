import type { Field } from "./field.ts";
import { FAR } from "./grid.ts";
import { bearing, Horizon } from "./horizon.ts";
import {
  byWall,
  enters,
  gap,
  halfHeight,
  halfWidth,
  signAcross,
  signAlong,
  toWorld,
  type Corner,
  type Obstacle,
  type Spot,
  type View,
} from "./obstacle.ts";

/** How far a line may cut into a corner's own obstacle, as a bearing or a sine, and still count as grazing it. */
const GRAZE = 1e-6;
/** How many of those make a whole turn. */
const SLOPES = 4e6;
/** So many corners in one line are a row, and so many obstacles in one place a heap. */
const MANY = 32;
/** Where a path goes on taut, so many are a row. */
const FEW = 4;

function grazes({ obstacle: { ux, uy }, index }: Corner, dx: number, dy: number): boolean {
  const along = (dx * ux + dy * uy) * signAlong(index);
  const across = (dy * ux - dx * uy) * signAcross(index);
  return along * across <= GRAZE * (dx * dx + dy * dy);
}

const byRank = (a: Corner, b: Corner): number => a.rank - b.rank || byWall(a.obstacle, b.obstacle) || a.index - b.index;

/**
 * A shortest path turns only at obstacles' corners, along lines that graze them. This is the graph of those lines. A
 * corner's links are found the first time that a search needs them, and kept until something in its view changes.
 */
export class CornerGraph {
  /** Whether an obstacle is in the way of a link. */
  readonly blocks: (obstacle: Obstacle) => boolean;
  protected readonly horizon = new Horizon();
  /** The corners in the current cell that may be in view. */
  private seen: Corner[] = [];
  /** Where its own part of a corner's `usable` and `views` begins. */
  private readonly slot: number;

  constructor(
    readonly field: Field,
    breach: boolean,
  ) {
    this.slot = breach ? 2 : 0;
    this.blocks = ({ solid }) => !breach || solid.breach === Infinity;
  }

  /** The view from a corner. With `from`, it has only the links by which a path from there bends round the corner. */
  viewOf(corner: Corner, from?: Spot): View {
    const { horizon, field } = this;
    const views = (corner.views ??= []);
    const slot = this.slot + (from ? 1 : 0);
    const known = views[slot];
    if (known && known.from === from && this.holds?.(known) !== false) return known;
    field.catchUp();
    // A quarter turn adds 1 to a bearing. The obstacle fills the quarter that begins here.
    const own = bearing(corner.obstacle.ux, corner.obstacle.uy) + corner.index;
    horizon.reset();
    // No line that runs into the obstacle, or straight away from it, grazes it.
    this.hide(own, own + 1, -GRAZE);
    this.hide(own + 2, own + 3, -GRAZE);
    if (from && gap(from, corner) > 1000 * field.margin) {
      const ahead = bearing(corner.x - from.x, corner.y - from.y);
      const inward = own + 0.5;
      if ((inward - ahead + 4) % 4 < 2) this.hide(inward, ahead, -2 * GRAZE);
      else this.hide(ahead, inward, -2 * GRAZE);
    }
    return (views[slot] = this.sweep(corner, field.grid.overhang, from));
  }

  /** The view from any free place. */
  viewFrom(spot: Spot): View {
    this.field.catchUp();
    this.horizon.reset();
    return this.sweep(spot, FAR);
  }

  /** Whether there is a heap at a place that lies so far out from a corner, along its obstacle and across it. */
  isHeaped({ obstacle, index }: Corner, along: number, across: number): boolean {
    const probe = toWorld(
      obstacle,
      signAlong(index) * (obstacle.along + along),
      signAcross(index) * (obstacle.across + across),
    );
    let count = 0;
    return this.field.someOn(probe, probe, (other) => this.blocks(other) && ++count === MANY);
  }

  /** Whether a view that has been kept is still true. */
  protected holds?(view: View): boolean;

  /** Told that a view reaches so far, on either axis, in the span that the horizon has just measured. */
  protected reaches?(view: View, depth: number): void;

  /**
   * Goes outwards from each cell that is in view to its neighbours. A line meets cells in the same order. The outermost
   * cells are taken to reach `beyond` the grid, by enough to hold the eye and all obstacles.
   */
  protected sweep(eye: Spot, beyond: number, from?: Spot): View {
    const { field, horizon } = this;
    const { grid, levelGrid } = field;
    const { columns, rows } = grid;
    const view: View = { eye, from, links: [], version: field.walls.version };
    const { x, y } = eye;
    const eyeColumn = grid.column(x);
    const eyeRow = grid.row(y);
    const lines = new Map<number, Corner[]>();
    const queue = [eyeRow * columns + eyeColumn];
    const pass = ++grid.pass;
    const enqueue = (cell: number): void => {
      if (grid.passes[cell] !== pass) queue.push(cell);
      grid.passes[cell] = pass;
    };
    for (const cell of queue) {
      const column = cell % columns;
      const row = (cell - column) / columns;
      const left = grid.xOf(column, beyond) - x;
      const top = grid.yOf(row, beyond) - y;
      const right = grid.xOf(column + 1, beyond) - x;
      const bottom = grid.yOf(row + 1, beyond) - y;
      horizon.measure(left, top, right, bottom);
      // Rounding may put the eye just outside its own cell.
      if (queue.length > 1 && !horizon.shows(horizon.from, horizon.to)) continue;
      this.reaches?.(view, Math.max(-left, -top, right, bottom));
      const corners = grid.corners[cell];
      const standing = grid.cells[cell];
      for (let index = 0; corners && index < corners.length; index++) this.note(corners[index]!, x, y);
      this.link(view, lines);
      // A few obstacles of a heap hide nearly as much as all.
      for (let index = 0; standing && index < standing.length; index += 1 + (standing.length >> 5))
        if (this.blocks(standing[index]!)) this.cast(standing[index]!, eye, left, top, right, bottom);
      if (column <= eyeColumn && column > 0) enqueue(cell - 1);
      if (column >= eyeColumn && column < columns - 1) enqueue(cell + 1);
      if (row <= eyeRow && row > 0) enqueue(cell - columns);
      if (row >= eyeRow && row < rows - 1) enqueue(cell + columns);
    }
    // The order of links settles ties between paths, so it goes by the one grid that never changes.
    for (const corner of view.links) corner.rank = levelGrid.rank(eye, corner);
    view.links.sort(byRank);
    return view;
  }

  /** Hides a span, and so much more on either side. Its bearings may have gone round. */
  private hide(from: number, to: number, more: number): void {
    this.horizon.hide((from - more + 4) % 4, (to + more + 4) % 4);
  }

  /** Notes a corner that may be in view from (x, y). */
  private note(corner: Corner, x: number, y: number): void {
    const dx = corner.x - x;
    const dy = corner.y - y;
    if (((corner.usable >> this.slot) & 3) === 1 || !grazes(corner, dx, dy)) return;
    // The eye itself has no bearing, so is never shown.
    const angle = bearing(dx, dy);
    if (this.horizon.shows(angle, angle)) this.seen.push(corner);
  }

  /** Links those of the noted corners that are in view. Of a row it links the nearest, which lead on to the rest. */
  private link(view: View, lines: Map<number, Corner[]>): void {
    const { seen } = this;
    const { eye } = view;
    if (seen.length === 0) return;
    this.seen = [];
    for (const corner of seen) corner.rank = gap(eye, corner);
    seen.sort(byRank);
    const most = view.from ? FEW : MANY;
    // In a heap, what hides one corner mostly hides the next.
    let last: Obstacle | undefined;
    for (const corner of seen) {
      if (last && enters(last, eye.x, eye.y, corner.x, corner.y)) continue;
      const slope = Math.round(bearing(corner.x - eye.x, corner.y - eye.y) / GRAZE) % SLOPES;
      const line = lines.get(slope) ?? [];
      if (line.length === most || !this.isUsable(corner)) continue;
      if (!this.field.clear(eye, corner, (obstacle) => this.blocks(obstacle) && !!(last = obstacle))) continue;
      view.links.push(corner);
      lines.set(slope, line);
      if (line.push(corner) < most) continue;
      for (const member of line) (view.inRow ??= new Set()).add(member);
      this.hide(slope * GRAZE, slope * GRAZE, 3 * GRAZE);
    }
  }

  /** No path turns at a corner that is in a wall, or on the flat side of a heap of them. */
  private isUsable(corner: Corner): boolean {
    const { slot } = this;
    if (((corner.usable >> slot) & 1) === 0) {
      const out = 4 * corner.obstacle.margin;
      const usable =
        !this.isHeaped(corner, out, -out) &&
        !this.isHeaped(corner, -out, out) &&
        this.field.clear(corner, corner, this.blocks);
      corner.usable |= (usable ? 3 : 1) << slot;
    }
    return ((corner.usable >> slot) & 2) > 0;
  }

  /** Hides what lies behind the part of an obstacle that is in one cell, whose sides are measured from the eye. */
  private cast(obstacle: Obstacle, eye: Spot, left: number, top: number, right: number, bottom: number): void {
    const { ux, uy, along } = obstacle;
    const { horizon } = this;
    const x = obstacle.x - eye.x;
    const y = obstacle.y - eye.y;
    if (ux === 0 || uy === 0) {
      const x0 = Math.max(left, x - halfWidth(obstacle));
      const y0 = Math.max(top, y - halfHeight(obstacle));
      const x1 = Math.min(right, x + halfWidth(obstacle));
      const y1 = Math.min(bottom, y + halfHeight(obstacle));
      if (x0 < x1 && y0 < y1 && horizon.measure(x0, y0, x1, y1)) horizon.hide(horizon.from, horizon.to);
      return;
    }
    // Of a slanting edge, its centre line will do.
    const [xFrom, xTo, yFrom, yTo] = [(left - x) / ux, (right - x) / ux, (top - y) / uy, (bottom - y) / uy];
    const start = Math.max(-along, Math.min(xFrom, xTo), Math.min(yFrom, yTo));
    const end = Math.min(along, Math.max(xFrom, xTo), Math.max(yFrom, yTo));
    const [first, second] = [bearing(x + start * ux, y + start * uy), bearing(x + end * ux, y + end * uy)];
    const turn = (second - first + 4) % 4;
    if (start < end && turn > GRAZE) horizon.hide(turn < 2 ? first : second, turn < 2 ? second : first);
  }
}
