import { copy, type Box, type Vec, type WallChange, type Walls } from "@watchword/space";
import type { Floors } from "@watchword/space/parts";
import { CellTable, SPAN } from "./cell-table.ts";

/** What to add to a cell to get each of its neighbours. A cell's *links* have a bit for each that can be walked to. */
export const SIDES: readonly number[] = /* @__PURE__ */ [1, -1].flatMap((sign) => [sign * SPAN, sign]);
/** The bit that tells links which have been worked out from those which have not. */
const KNOWN = 16;
/** How many cells' links are kept: those of 128 whole searches, in about 15 MB. */
const MAX_LINKS = 524_288;

const indexAt = (offset: number): number => Math.max(2 - SPAN / 2, Math.min(SPAN / 2 - 2, Math.floor(offset)));

type Area = Omit<WallChange, "kind">;

/** Square cells on the ground, and which of them can be walked between. Nothing is worked out before it is asked for. */
export class GroundGrid {
  private links = new CellTable();
  /** The version of the walls and the height for which `links` holds. */
  private version: number | undefined;
  private height: number | undefined;
  private readonly origin: Vec;

  constructor(
    readonly walls: Walls & Floors,
    readonly size: number,
    private readonly bounds: Box | undefined,
    /** The height of the ground at a place, if that is not the same everywhere. */
    private readonly floorAt?: (x: number, z: number) => number,
  ) {
    this.origin = (bounds ?? walls.bounds)?.min ?? { x: 0, y: 0 };
  }

  /** The grid for a search from a point. On a plane all searches share one; with several floors, each has its own. */
  from(origin: Vec): GroundGrid {
    const floorAt = this.walls.floorsFrom?.(origin);
    return floorAt ? new GroundGrid(this.walls, this.size, this.bounds, floorAt) : this;
  }

  /** Call before asking: the walls may have changed. */
  prepare(height: number | undefined): void {
    if (height !== this.height) this.links = new CellTable();
    const { links, walls } = this;
    if (this.version !== walls.version) for (const cell of this.changedSince(this.version, links)) links.set(cell, 0);
    this.version = walls.version;
    this.height = height;
  }

  /** Those of some cells whose links may have changed since a version of the walls. */
  changedSince(version: number | undefined, cells: CellTable): number[] {
    const changes = version === undefined ? undefined : this.walls.changesSince(version);
    return changes && changes.length < cells.size ? changes.flatMap((area) => this.within(area, cells)) : cells.cells();
  }

  /** Those of some cells that are in an area or next to it, or all of them if they are fewer than it has room for. */
  within({ left, top, right, bottom }: Area, cells: CellTable): number[] {
    const [first, last] = [this.columnOf(left) - 1, this.columnOf(right) + 1];
    const [firstRow, lastRow] = [this.rowOf(top) - 1, this.rowOf(bottom) + 1];
    if ((last - first + 1) * (lastRow - firstRow + 1) > cells.size) return cells.cells();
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
    if (this.walls.up === "y") return { x, y: this.floorAt?.(x, across) ?? height ?? 0, z: across };
    return height === undefined ? { x, y: across } : { x, y: across, z: height };
  }

  /** Bit n is set if the cell on side n is one step away. */
  linksOf(cell: number): number {
    return (this.links.get(cell) || this.link(cell)) - KNOWN;
  }

  /** Whether a point is in a box on the ground, if there is a box. */
  isWithin(box: Box | undefined, point: Vec): boolean {
    if (!box) return true;
    const { min, max } = box;
    const across = this.across(point);
    return point.x >= min.x && point.x <= max.x && across >= this.across(min) && across <= this.across(max);
  }

  private link(cell: number): number {
    const from = this.centre(cell);
    let links = KNOWN;
    SIDES.forEach((step, side) => this.isClear(from, this.centre(cell + step)) && (links |= 1 << side));
    if (this.links.size === MAX_LINKS) this.links = new CellTable();
    this.links.set(cell, links);
    return links;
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
