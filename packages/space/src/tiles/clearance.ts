import type { Meeting } from "../paths/breaching.ts";
import type { Barrier } from "../paths/navigator.ts";
import { gap, toLocal, type Obstacle, type Spot } from "../paths/obstacle.ts";
import { touchesPolygon } from "../segment-polygon.ts";
import type { Solid } from "../wall.ts";
import { PlainObstacles, type TiledWalls } from "./plain-obstacles.ts";
import { clamp, type TileGrid } from "./tile-grid.ts";
import { BREACHABLE, FIRM, SOLID } from "./tile-kind.ts";
import { areaSpan, spanWithin } from "./span.ts";

/** A walker is smaller than its radius by this share of the map's size, so that rounding never puts it in a wall. */
const MARGIN = 1e-11;

/** Where a walker of one radius fits on a tile map. As among plain walls, it counts as a square. */
export class Clearance {
  readonly grid: TileGrid;
  /** Half the square's side, in tiles. */
  readonly half: number;
  /** How far from a tile a walker that is put beside it stands. */
  readonly standOff: number;
  private readonly margin: number;
  private readonly plain: PlainObstacles;

  constructor(
    readonly walls: TiledWalls,
    readonly radius: number,
  ) {
    const { origin, size, columns, rows } = (this.grid = walls.grid);
    this.margin = MARGIN * (Math.abs(origin.x) + Math.abs(origin.y) + size * (columns + rows));
    this.half = Math.max(radius - this.margin, this.margin) / size;
    this.standOff = Math.max(radius, 2 * this.margin);
    this.plain = new PlainObstacles(walls, this.half * size);
  }

  /** Whether a walker can go straight from a to b. With `breach`, what can be breached does not count. */
  clear(a: Spot, b: Spot, breach = false): boolean {
    if (!this.isInside(a) || !this.isInside(b) || this.grid.someOn(a, b, this.half, breach ? FIRM : SOLID))
      return false;
    return !this.walls.mixed || !this.plain.on(a, b).some(({ solid }) => bars(solid, breach));
  }

  /** Whether a walker can stand at a place. A polygon's obstacles are only its edges, so `clear` cannot tell. */
  fits(spot: Spot, breach = false): boolean {
    return this.clear(spot, spot, breach) && !this.polygonsAt(spot).some((solid) => bars(solid, breach));
  }

  /** Whether a place is the radius from every wall, though the walker's square may overlap a corner. */
  hasRoom(spot: Spot): boolean {
    const { grid, half, plain } = this;
    const isNear = (tile: number): boolean => {
      const { left, top, right, bottom } = grid.areaOf(tile);
      return gap(spot, { x: clamp(spot.x, left, right), y: clamp(spot.y, top, bottom) }) < half * grid.size;
    };
    const isNearPlain = (obstacle: Obstacle): boolean => {
      const { x, y } = toLocal(obstacle, spot);
      const past = (at: number, side: number): number => Math.max(0, Math.abs(at) - side + plain.growth);
      return gap({ x: 0, y: 0 }, { x: past(x, obstacle.along), y: past(y, obstacle.across) }) < plain.growth;
    };
    if (!this.isInside(spot) || grid.someOn(spot, spot, half, SOLID, isNear)) return false;
    return !plain.on(spot, spot).some(isNearPlain) && this.polygonsAt(spot).length === 0;
  }

  /** Adds to `met` the tiles and walls that can be breached and that a walker touches from a to b, with their costs. */
  barriersOn(a: Spot, b: Spot, met = new Map<number | Solid, number>()): Map<number | Solid, number> {
    const { grid } = this;
    grid.someOn(a, b, this.half, BREACHABLE, (tile) => !met.set(tile, grid.kindOf(tile).breach));
    for (const solid of [...this.breachableOn(a, b).map(({ solid }) => solid), ...this.polygonsAt(a)])
      met.set(solid, solid.breach);
    return met;
  }

  /** The first thing that can be breached on the line from a to b. Of two that are met at once, the one more in the way. */
  firstBarrier(a: Spot, b: Spot): Meeting | undefined {
    const { grid, standOff } = this;
    const met: { by: Barrier; share: number; off: number }[] = [];
    const meet = (by: Barrier, entry: number, centre: Spot): boolean => {
      const share = clamp(entry, 0, 1);
      return !met.push({ by, share, off: gap(centre, { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share }) });
    };
    grid.someOn(a, b, this.half, BREACHABLE, (tile) => {
      const area = grid.areaOf(tile);
      const by = { column: tile % grid.columns, row: Math.floor(tile / grid.columns) };
      const centre = { x: (area.left + area.right) / 2, y: (area.top + area.bottom) / 2 };
      return meet(by, areaSpan(a, b, area, standOff)[0], centre);
    });
    for (const obstacle of this.breachableOn(a, b)) {
      const [from, to, slack] = [toLocal(obstacle, a), toLocal(obstacle, b), this.margin];
      const [along] = spanWithin(from.x, to.x, -obstacle.along - slack, obstacle.along + slack);
      const [across] = spanWithin(from.y, to.y, -obstacle.across - slack, obstacle.across + slack);
      meet({ id: obstacle.solid.id! }, Math.max(along, across), obstacle);
    }
    const [first] = met.sort((p, q) => p.share - q.share || p.off - q.off);
    return first && { by: first.by, share: first.share };
  }

  private breachableOn(a: Spot, b: Spot): Obstacle[] {
    return this.plain.on(a, b).filter(({ solid }) => !bars(solid, true));
  }

  private polygonsAt({ x, y }: Spot): Solid[] {
    const solids = this.walls.mixed ? this.walls.plainIn({ left: x, top: y, right: x, bottom: y }) : [];
    return solids.filter(({ outline }) => outline && touchesPolygon(x, y, x, y, outline));
  }

  private isInside({ x, y }: Spot): boolean {
    const { grid } = this;
    const inset = this.radius - this.margin;
    return (
      x >= grid.x(0) + inset &&
      x <= grid.x(grid.columns) - inset &&
      y >= grid.y(0) + inset &&
      y <= grid.y(grid.rows) - inset
    );
  }
}

const bars = (solid: Solid, breach: boolean): boolean => !breach || solid.breach === Infinity;
