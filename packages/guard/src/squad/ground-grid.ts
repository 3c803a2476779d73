import { copy, type Box, type Vec, type WallChange, type Walls } from "@watchword/space";

/** A cell's column and row in one number. Each may be as far from 0 as half of this. */
const SPAN = 67_108_864;
/** How many cells' links are kept: those of 128 whole searches, in about 100 MB. */
const MAX_LINKS = 524_288;

const indexAt = (offset: number): number => Math.max(2 - SPAN / 2, Math.min(SPAN / 2 - 2, Math.floor(offset)));

type Area = Omit<WallChange, "kind">;
/** Anything that is kept by cell. */
type ByCell = ReadonlyMap<number, unknown>;

/** Square cells on the ground, and which of them can be walked between. Nothing is worked out before it is asked for. */
export class GroundGrid {
  private readonly links = new Map<number, readonly number[]>();
  /** The version of the walls and the height for which `links` holds. */
  private version: number | undefined;
  private height: number | undefined;
  private readonly origin: Vec;

  constructor(
    readonly walls: Walls,
    readonly size: number,
    private readonly bounds: Box | undefined,
  ) {
    this.origin = (bounds ?? walls.bounds)?.min ?? { x: 0, y: 0 };
  }

  /** Call before asking: the walls may have changed. */
  prepare(height: number | undefined): void {
    const { links, walls } = this;
    if (height !== this.height) links.clear();
    if (this.version !== walls.version) for (const cell of this.changedSince(this.version, links)) links.delete(cell);
    this.version = walls.version;
    this.height = height;
  }

  /** Those of some cells whose links may have changed since a version of the walls. */
  changedSince(version: number | undefined, cells: ByCell): Iterable<number> {
    const changes = version === undefined ? undefined : this.walls.changesSince(version);
    return changes && changes.length < cells.size ? changes.flatMap((area) => this.within(area, cells)) : cells.keys();
  }

  /** Those of some cells that are in an area or next to it, or all of them if they are fewer than it has room for. */
  within({ left, top, right, bottom }: Area, cells: ByCell): number[] {
    const [first, last] = [this.columnOf(left) - 1, this.columnOf(right) + 1];
    const [firstRow, lastRow] = [this.rowOf(top) - 1, this.rowOf(bottom) + 1];
    if ((last - first + 1) * (lastRow - firstRow + 1) > cells.size) return [...cells.keys()];
    const found = [];
    for (let column = first; column <= last; column++) {
      for (let cell = column * SPAN + firstRow; cell <= column * SPAN + lastRow; cell++)
        if (cells.has(cell)) found.push(cell);
    }
    return found;
  }

  /** The coordinate that, with x, gives a place on the ground. */
  across(point: Vec): number {
    return this.walls.up === "y" ? (point.z ?? 0) : point.y;
  }

  /** A point, moved along the ground. */
  shift(point: Vec, x: number, across: number): Vec {
    return { ...copy(point), x: point.x + x, [this.walls.up === "y" ? "z" : "y"]: this.across(point) + across };
  }

  /** The cell of a point or, where a wall covers that one's centre, a neighbour that can be walked to. */
  cellAt(point: Vec): number {
    const own = this.columnOf(point.x) * SPAN + this.rowOf(this.across(point));
    const nearby = [0, 1, -1, SPAN, -SPAN, SPAN + 1, SPAN - 1, 1 - SPAN, -1 - SPAN].map((step) => own + step);
    return nearby.find((cell) => this.isClear(point, this.centre(cell))) ?? own;
  }

  centre(cell: number): Vec {
    const { origin, size, height } = this;
    const column = Math.round(cell / SPAN);
    const x = origin.x + (column + 0.5) * size;
    const across = this.across(origin) + (cell - column * SPAN + 0.5) * size;
    if (this.walls.up === "y") return { x, y: height ?? 0, z: across };
    return height === undefined ? { x, y: across } : { x, y: across, z: height };
  }

  /** The cells that are one step away. */
  neighbours(cell: number): readonly number[] {
    let found = this.links.get(cell);
    if (!found) {
      const from = this.centre(cell);
      found = [cell + SPAN, cell + 1, cell - SPAN, cell - 1].filter((next) => this.isClear(from, this.centre(next)));
      if (this.links.size === MAX_LINKS) this.links.clear();
      this.links.set(cell, found);
    }
    return found;
  }

  /** Whether a point is in a box on the ground, if there is a box. */
  isWithin(box: Box | undefined, point: Vec): boolean {
    if (!box) return true;
    const { min, max } = box;
    const across = this.across(point);
    return point.x >= min.x && point.x <= max.x && across >= this.across(min) && across <= this.across(max);
  }

  private columnOf(x: number): number {
    return indexAt((x - this.origin.x) / this.size);
  }

  private rowOf(across: number): number {
    return indexAt((across - this.across(this.origin)) / this.size);
  }

  private isClear(from: Vec, to: Vec): boolean {
    const { walls } = this;
    return this.isWithin(this.bounds, to) && this.isWithin(walls.bounds, to) && walls.between(from, to).length === 0;
  }
}
