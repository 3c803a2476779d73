import { byOrder } from "../wall.ts";
import type { Field } from "./field.ts";
import { bearing, Horizon } from "./horizon.ts";
import {
  gap,
  halfHeight,
  halfWidth,
  signAcross,
  signAlong,
  toWorld,
  type Corner,
  type Obstacle,
  type Spot,
} from "./obstacle.ts";
import { View } from "./view.ts";

/** How far a line may cut into a corner's own obstacle, as a bearing or a sine, and still count as grazing it. */
const GRAZE = 1e-6;
/** So many corners in one line are a row, and so many obstacles in one place a heap. */
const MANY = 32;

function grazes({ obstacle: { ux, uy }, index }: Corner, dx: number, dy: number): boolean {
  const along = (dx * ux + dy * uy) * signAlong(index);
  const across = (dy * ux - dx * uy) * signAcross(index);
  return along * across <= GRAZE * (dx * dx + dy * dy);
}

const byRank = (a: Corner, b: Corner): number =>
  byOrder(a.obstacle.solid, b.obstacle.solid) || a.obstacle.edge - b.obstacle.edge || a.index - b.index;

/**
 * A shortest path turns only at obstacles' corners, along lines that graze them. This is the graph of those lines. A
 * corner's links are found the first time that a search needs them, and kept until something in its view changes.
 */
export class CornerGraph {
  /** Whether an obstacle is in the way of a link. */
  readonly blocks: (obstacle: Obstacle) => boolean;
  protected readonly horizon = new Horizon();
  /** The spans that the current ring of cells hides, and the corners in it that may be in view. */
  private readonly shadows: number[] = [];
  private readonly seen: Corner[] = [];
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
    const views = (corner.views ??= []) as (View | undefined)[];
    const slot = this.slot + (from ? 1 : 0);
    const known = views[slot];
    if (known && known.from === from && this.holds(known)) return known;
    const { ux, uy } = corner.obstacle;
    horizon.reset();
    const [along, across] = [signAlong(corner.index), signAcross(corner.index)];
    // No line that runs into the obstacle, or straight away from it, grazes it.
    for (const side of [1, -1]) {
      const edges = [bearing(side * along * ux, side * along * uy), bearing(-side * across * uy, side * across * ux)];
      const [start, end] = along * across > 0 ? edges : edges.reverse();
      horizon.hide((start! + GRAZE) % 4, (end! - GRAZE + 4) % 4);
    }
    if (from && gap(from, corner) > field.margin / GRAZE) {
      const ahead = bearing(corner.x - from.x, corner.y - from.y);
      const inward = bearing(across * uy - along * ux, -along * uy - across * ux);
      const [start, end] = (inward - ahead + 4) % 4 < 2 ? [inward, ahead] : [ahead, inward];
      horizon.hide((start + 2 * GRAZE) % 4, (end - 2 * GRAZE + 4) % 4);
    }
    return (views[slot] = this.sweep(new View(corner, field.walls.version, from)));
  }

  /** The view from any free place. */
  viewFrom(spot: Spot): View {
    this.horizon.reset();
    return this.sweep(new View(spot, this.field.walls.version));
  }

  /** Whether a view that has been kept is still true. */
  protected holds(view: View): boolean;
  protected holds(): boolean {
    return true;
  }

  /** Told that what the horizon shows of a view reaches at least so far. */
  protected reaches?(view: View, depth: number): void;

  /** Goes outwards, ring of cells by ring, until walls hide every direction. */
  private sweep(view: View): View {
    const { field, horizon, shadows } = this;
    field.catchUp();
    const { grid, levelGrid } = field;
    const { columns, rows } = grid;
    const { x, y } = view.eye;
    const [column, row] = [grid.column(x), grid.row(y)];
    const ringOf = (spot: Spot, within = grid): number =>
      Math.max(Math.abs(within.column(spot.x) - within.column(x)), Math.abs(within.row(spot.y) - within.row(y)));
    let strays = grid.outliers.flatMap(({ solid, corners }) => (solid === field.fence ? [] : corners));
    const lines = new Map<number, Corner[]>();
    const firstRing = Math.max(0, -column, column - columns + 1, -row, row - rows + 1);
    const lastRing = Math.max(column, columns - 1 - column, row, rows - 1 - row);
    for (let ring = firstRing, count = lastRing - firstRing; count >= 0 && !horizon.closed; ring++, count--) {
      this.reaches?.(view, (ring + 2) * grid.cellSize);
      for (let j = Math.max(0, row - ring); j <= Math.min(rows - 1, row + ring); j++) {
        if (Math.abs(j - row) === ring) {
          for (let i = Math.max(0, column - ring); i <= Math.min(columns - 1, column + ring); i++)
            this.visit(i, j, x, y, ring);
        } else {
          if (column - ring >= 0 && column - ring < columns) this.visit(column - ring, j, x, y, ring);
          if (column + ring >= 0 && column + ring < columns) this.visit(column + ring, j, x, y, ring);
        }
      }
      if (strays.length > 0) strays = strays.filter((corner) => ringOf(corner) > ring || void this.note(corner, x, y));
      this.link(view, lines);
      // What stands in this ring hides only what lies in later ones.
      for (let index = 0; index < shadows.length; index += 2) horizon.hide(shadows[index]!, shadows[index + 1]!);
      shadows.length = 0;
    }
    this.reaches?.(view, Infinity);
    for (const corner of strays) this.note(corner, x, y);
    this.link(view, lines);
    // The order of links settles ties between paths, so it goes by the one grid that never changes.
    view.links.sort(
      (a, b) =>
        ringOf(a, levelGrid) - ringOf(b, levelGrid) ||
        levelGrid.row(a.y) - levelGrid.row(b.y) ||
        levelGrid.column(a.x) - levelGrid.column(b.x) ||
        byRank(a, b),
    );
    return view;
  }

  private visit(column: number, row: number, x: number, y: number, ring: number): void {
    const { horizon } = this;
    const { grid } = this.field;
    const standing = grid.cells[row * grid.columns + column];
    const corners = grid.corners[row * grid.columns + column];
    if (!standing && !corners) return;
    const left = grid.left + column * grid.cellSize - x - grid.margin;
    const top = grid.top + row * grid.cellSize - y - grid.margin;
    const size = grid.cellSize + 2 * grid.margin;
    if (ring > 1) {
      horizon.measure(left, top, left + size, top + size);
      if (!horizon.shows(horizon.from, horizon.to)) return;
    }
    for (let index = 0; corners && index < corners.length; index++) this.note(corners[index]!, x, y);
    for (let index = 0; standing && index < standing.length; index++) {
      const obstacle = standing[index]!;
      if (this.blocks(obstacle)) this.cast(obstacle, obstacle.x - x, obstacle.y - y, left, top, size);
    }
  }

  /** Notes a corner that may be in view from (x, y). */
  private note(corner: Corner, x: number, y: number): void {
    const dx = corner.x - x;
    const dy = corner.y - y;
    if (((corner.usable >> this.slot) & 3) === 1 || (dx === 0 && dy === 0) || !grazes(corner, dx, dy)) return;
    const angle = bearing(dx, dy);
    if (this.horizon.shows(angle, angle)) this.seen.push(corner);
  }

  /** Links those of the noted corners that are in view. Of a row it links the nearest, which lead on to the rest. */
  private link(view: View, lines: Map<number, Corner[]>): void {
    const { seen } = this;
    const { eye } = view;
    if (seen.length === 0) return;
    if (view.links.length + seen.length > MANY) seen.sort((a, b) => gap(eye, a) - gap(eye, b) || byRank(a, b));
    for (const corner of seen) {
      const slope = Math.round(bearing(corner.x - eye.x, corner.y - eye.y) / GRAZE) % Math.round(4 / GRAZE);
      const line = lines.get(slope) ?? [];
      if (line.length === MANY || !this.isUsable(corner) || !this.field.clear(eye, corner, this.blocks)) continue;
      view.links.push(corner);
      lines.set(slope, line);
      if (line.push(corner) < MANY) continue;
      for (const member of line) (view.inRow ??= new Set()).add(member);
      this.shadows.push(((slope - 0.5) * GRAZE + 4) % 4, (slope + 0.5) * GRAZE);
    }
    seen.length = 0;
  }

  /** No path turns at a corner that is in a wall, or on the flat side of a heap of them. */
  private isUsable(corner: Corner): boolean {
    const { field, blocks, slot } = this;
    if (((corner.usable >> slot) & 1) === 0) {
      const { obstacle, index } = corner;
      const { along, across, margin } = obstacle;
      const heaped = (out: number): boolean => {
        const probe = toWorld(obstacle, signAlong(index) * (along + out), signAcross(index) * (across - out));
        let count = 0;
        return field.someOn(probe.x, probe.y, probe.x, probe.y, (other) => blocks(other) && ++count === MANY);
      };
      const usable = !heaped(4 * margin) && !heaped(-4 * margin) && field.clear(corner, corner, blocks);
      corner.usable |= (usable ? 3 : 1) << slot;
    }
    return ((corner.usable >> slot) & 2) > 0;
  }

  /** Notes the shadow of the part of an obstacle, centred on (x, y), that lies in one cell. */
  private cast(obstacle: Obstacle, x: number, y: number, left: number, top: number, size: number): void {
    const { ux, uy, along } = obstacle;
    const { horizon, shadows } = this;
    if (ux === 0 || uy === 0) {
      const x0 = Math.max(left, x - halfWidth(obstacle));
      const y0 = Math.max(top, y - halfHeight(obstacle));
      const x1 = Math.min(left + size, x + halfWidth(obstacle));
      const y1 = Math.min(top + size, y + halfHeight(obstacle));
      if (x0 >= x1 || y0 >= y1 || (x0 <= 0 && x1 >= 0 && y0 <= 0 && y1 >= 0)) return;
      horizon.measure(x0, y0, x1, y1);
      if (horizon.shows(horizon.from, horizon.to)) shadows.push(horizon.from, horizon.to);
      return;
    }
    // Of a slanting edge, its centre line will do.
    const [xFrom, xTo, yFrom, yTo] = [(left - x) / ux, (left + size - x) / ux, (top - y) / uy, (top + size - y) / uy];
    const start = Math.max(-along, Math.min(xFrom, xTo), Math.min(yFrom, yTo));
    const end = Math.min(along, Math.max(xFrom, xTo), Math.max(yFrom, yTo));
    const [first, second] = [bearing(x + start * ux, y + start * uy), bearing(x + end * ux, y + end * uy)];
    const turn = (second - first + 4) % 4;
    if (start < end && turn > GRAZE && turn < 4 - GRAZE)
      shadows.push(turn < 2 ? first : second, turn < 2 ? second : first);
  }
}
