import { gap, toLocal, toWorld, type Obstacle, type Spot } from "../paths/obstacle.ts";
import { Clearance } from "./clearance.ts";
import type { Lattice } from "./lattice.ts";
import { clamp } from "./tile-grid.ts";

/** A walker that is in no wall, but has no room, looks for some within so many tiles more than its width. */
const CRAMPED_REACH = 16;
/** The way out of a wall is tried at so many points to a tile. */
const SAMPLES = 8;

/** Finds the nearest place on a tile map where a walker fits. */
export class FreePlaces {
  /** The map as a walker of no size finds it. */
  private readonly point: Clearance;

  constructor(private readonly lattice: Lattice) {
    this.point = new Clearance(lattice.clearance.walls, 0);
  }

  isInWall(spot: Spot): boolean {
    return !this.point.fits(spot);
  }

  /** `spot` if it is free, or else the nearest free place within `limit` that lies beyond no wall but the one it is in. */
  nearest(spot: Spot, limit = Infinity): Spot | undefined {
    const { lattice } = this;
    const { clearance, grid, width } = lattice;
    if (clearance.fits(spot)) return spot;
    const { columns, rows, size } = grid;
    const from = { x: clamp(spot.x, grid.x(0), grid.x(columns)), y: clamp(spot.y, grid.y(0), grid.y(rows)) };
    if (width > Math.min(columns, rows) || gap(spot, from) > limit) return undefined;
    const cell = lattice.cellAt(from);
    const [column, row] = [cell % columns, Math.floor(cell / columns)];
    let best: Spot | undefined;
    let least = this.isInWall(from) ? limit : Math.min(limit, (width + CRAMPED_REACH) * size);
    for (let ring = 0; ring < Math.max(columns, rows) && (ring - 1) * size <= least; ring++) {
      for (let down = Math.max(-ring, -row); down <= Math.min(ring, rows - 1 - row); down++) {
        for (let along = -ring; along <= ring; along += Math.abs(down) === ring ? 1 : 2 * ring) {
          for (const place of this.candidates(from, column + along, row + down)) {
            const away = gap(from, place);
            const nearer = away < least || (away === least && (!best || (place.x - best.x || place.y - best.y) < 0));
            if (nearer && clearance.fits(place) && this.leadsOut(from, place)) [best, least] = [place, away];
          }
        }
      }
    }
    return best && gap(spot, best) <= limit ? best : undefined;
  }

  /** The places in or by a cell at which the free ground can come nearest to `spot`. */
  private candidates(spot: Spot, column: number, row: number): Spot[] {
    const { lattice } = this;
    const { grid, width, outlines } = lattice;
    const nodes = lattice.nodesIn(column, row).map((node) => lattice.spotOf(node));
    if (nodes.length === 0) return nodes;
    const { standOff } = lattice.clearance;
    const x = clamp(spot.x, grid.x(column) + standOff, grid.x(column + width) - standOff);
    const y = clamp(spot.y, grid.y(row) + standOff, grid.y(row + width) - standOff);
    const places = [
      { x, y },
      { x, y: spot.y },
      { x: spot.x, y },
    ];
    const obstacles = outlines.near(lattice.spotOf(row * grid.columns + column));
    const pushed = (from: Spot[]): Spot[] => from.flatMap((place) => obstacles.flatMap((each) => waysOut(each, place)));
    // A second push leads out of the corner between two walls.
    const once = pushed([spot, ...places]);
    return [...nodes, ...places, ...once, ...pushed(once)];
  }

  /** Whether the line from a place, once it is out of the wall that it starts in, meets no other. */
  private leadsOut(from: Spot, to: Spot): boolean {
    const count = Math.ceil((SAMPLES * gap(from, to)) / this.lattice.grid.size);
    for (let sample = 0; sample < count; sample++) {
      const place = { x: from.x + ((to.x - from.x) * sample) / count, y: from.y + ((to.y - from.y) * sample) / count };
      if (this.point.fits(place)) return this.point.clear(place, to);
    }
    return true;
  }
}

/** The nearest place on each side of an obstacle, to a place inside it. */
function waysOut(obstacle: Obstacle, spot: Spot): Spot[] {
  const { along, across } = obstacle;
  const { x, y } = toLocal(obstacle, spot);
  if (Math.abs(x) >= along || Math.abs(y) >= across) return [];
  return [1, -1].flatMap((sign) => [toWorld(obstacle, sign * along, y), toWorld(obstacle, x, sign * across)]);
}
