import { cornersOf, gap, type Obstacle, type Spot } from "../paths/obstacle.ts";
import type { Clearance } from "./clearance.ts";
import { PlainObstacles } from "./plain-obstacles.ts";

/** A step from a node ends within 1.5 tiles of it on each axis, and so within this many in any direction. */
export const STEP_REACH = 2.2;

/** The lines along which a walker skirts the plain walls on a tile map. They lead through gaps that no tile's centre is in. */
export class Outlines {
  /** The plain walls, grown by a step more than the radius. */
  private readonly wide: PlainObstacles;

  constructor(private readonly clearance: Clearance) {
    this.wide = new PlainObstacles(clearance.walls, clearance.standOff + STEP_REACH * clearance.grid.size);
  }

  /** The rectangles, a hair larger than the walker's obstacles, that a step from near a place may meet. */
  near(spot: Spot): Obstacle[] {
    const excess = STEP_REACH * this.clearance.grid.size;
    return this.wide
      .on(spot, spot)
      .map((each) => ({ ...each, along: each.along - excess, across: each.across - excess }));
  }

  /** Of the corners, and of points less than a tile apart along the sides, at least those within a tile of a place. */
  pointsNear(spot: Spot): Spot[] {
    const { size } = this.clearance.grid;
    const points: Spot[] = [];
    for (const obstacle of this.near(spot)) {
      cornersOf(obstacle, 0).forEach((from, corner, corners) => {
        const to = corners[(corner + 1) % corners.length]!;
        const [dx, dy, length] = [to.x - from.x, to.y - from.y, gap(from, to)];
        const count = Math.floor(length / size + 0.01) + 1;
        const nearest =
          count === 1 ? 0 : Math.round((count * ((spot.x - from.x) * dx + (spot.y - from.y) * dy)) / (length * length));
        for (let at = Math.max(0, nearest - 2); at <= Math.min(count - 1, nearest + 2); at++)
          points.push({ x: from.x + (dx * at) / count, y: from.y + (dy * at) / count });
      });
    }
    return points;
  }
}
