import type { Area } from "../box-grid.ts";
import { enters, gap, obstaclesOf, type Obstacle, type Spot } from "../paths/obstacle.ts";
import type { Solid } from "../wall.ts";
import type { Walls } from "../walls.ts";
import type { TileGrid } from "./tile-grid.ts";

/** A long line is looked up in pieces of so many tiles, so that it costs by its length and not by its bounds. */
const PIECE = 8;

/** Walls that are made of tiles, and of plain walls among them. */
export interface TiledWalls extends Walls {
  readonly grid: TileGrid;
  /** Whether it has, or has ever had, a plain wall. */
  readonly mixed: boolean;
  /** The plain walls that stand and whose bounds touch an area. */
  plainIn(area: Area): Solid[];
}

/** The plain walls on a tile map, each grown by one amount. */
export class PlainObstacles {
  private readonly grown = new WeakMap<Solid, Obstacle[]>();

  constructor(
    private readonly walls: TiledWalls,
    readonly growth: number,
  ) {}

  /** Those that the line from a to b enters. One may be listed twice. */
  on(a: Spot, b: Spot): Obstacle[] {
    const { walls, grown, growth } = this;
    const found: Obstacle[] = [];
    if (!walls.mixed) return found;
    const pieces = Math.floor(gap(a, b) / (PIECE * walls.grid.size)) + 1;
    const [dx, dy] = [(b.x - a.x) / pieces, (b.y - a.y) / pieces];
    // A slanting wall's square corners reach 1.5 times the growth past its bounds.
    const [wide, high] = [Math.abs(dx) / 2 + 1.5 * growth, Math.abs(dy) / 2 + 1.5 * growth];
    for (let piece = 0.5; piece < pieces; piece++) {
      const [x, y] = [a.x + dx * piece, a.y + dy * piece];
      for (const solid of walls.plainIn({ left: x - wide, top: y - high, right: x + wide, bottom: y + high })) {
        if (!grown.has(solid)) grown.set(solid, obstaclesOf(solid, growth, 0));
        for (const obstacle of grown.get(solid)!) if (enters(obstacle, a.x, a.y, b.x, b.y)) found.push(obstacle);
      }
    }
    return found;
  }
}
