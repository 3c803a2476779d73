import type { FixedWalls, Walls } from "../fixed-walls.ts";
import type { Solid } from "../wall.ts";
import { Grid } from "./grid.ts";
import { byWall, halfHeight, halfWidth, nears, obstaclesOf, type Obstacle, type Spot } from "./obstacle.ts";
import type { Stack } from "./stack-tree.ts";

/** Paths keep this share of the level's size off the obstacles, so that rounding never puts one inside. */
const MARGIN = 1e-10;

export const extentOf = (solids: readonly Solid[]): number =>
  solids.reduce((most, { bounds }) => Math.max(most, ...bounds.map(Math.abs)), 1);

const always = (): boolean => true;

/** The obstacles that the standing walls make for one radius. */
export class Field {
  /** An obstacle is this much smaller than the radius asks, and paths turn this far off its corners. It never changes. */
  readonly margin: number;
  /** The first grid, which is laid out for the level as it was made. */
  readonly levelGrid: Grid;
  grid: Grid;
  /** The edge of the walls' bounds. Its obstacles are here as any wall's are. */
  fence: Solid | undefined = undefined;

  constructor(
    readonly walls: Walls,
    readonly radius: number,
  ) {
    const { level } = walls as FixedWalls;
    this.margin = MARGIN * extentOf(level);
    const obstacles = level.flatMap((solid) => this.obstaclesOf(solid));
    this.grid = this.levelGrid = new Grid(obstacles, this.margin);
    for (const obstacle of obstacles) if (obstacle.solid.stands) this.grid.set(obstacle, true);
  }

  /** The number of obstacles. */
  get size(): number {
    return this.grid.all.size;
  }

  /** The margin at a place. */
  marginAt(spot: Spot): number;
  marginAt(): number {
    return this.margin;
  }

  /** Takes in what has changed in the walls. The other methods call this first. */
  catchUp(): void {}

  /** The nearest place to `spot` that is within the walls' bounds: itself, if it is. */
  within(spot: Spot): Spot {
    return spot;
  }

  /** Whether a walker can go straight from a to b, if only the obstacles that `blocks` picks are in its way. */
  clear(a: Spot, b: Spot, blocks: (obstacle: Obstacle) => boolean = always): boolean {
    this.catchUp();
    return this.size === 0 || (this.within(b) === b && !this.grid.someOn(a.x, a.y, b.x, b.y, blocks));
  }

  /** Whether `test` holds for an obstacle that the line from a to b enters. It may be asked of one twice. */
  someOn(a: Spot, b: Spot, test: (obstacle: Obstacle) => boolean): boolean {
    this.catchUp();
    return this.grid.someOn(a.x, a.y, b.x, b.y, test);
  }

  /** The obstacles that touch a square round a place, in order. */
  around(centre: Spot, reach: number): Obstacle[] {
    this.catchUp();
    const found = new Set<Obstacle>();
    const isNear = (obstacle: Obstacle): boolean => nears(obstacle, centre, reach, reach);
    this.grid.eachNear(
      centre,
      reach,
      reach,
      (obstacle) => isNear(obstacle) && found.add(obstacle),
      ({ hull }) => isNear(hull),
    );
    return [...found].sort(byWall);
  }

  protected obstaclesOf(solid: Solid, margin = this.margin): Obstacle[] {
    return obstaclesOf(solid, Math.max(this.radius - margin, margin), margin);
  }

  /** Visits the obstacles that may touch one, perhaps several times. It may leave out the stacks that `opens` does not pick. */
  eachBeside(obstacle: Obstacle, visit: (other: Obstacle) => void, opens: (stack: Stack) => unknown): void {
    const pad = 8 * obstacle.margin;
    this.grid.eachNear(obstacle, halfWidth(obstacle) + pad, halfHeight(obstacle) + pad, visit, opens);
  }
}
