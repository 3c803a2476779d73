import { across } from "../vec.ts";
import { byOrder, readWall, type Solid } from "../wall.ts";
import type { IndexedWalls, Walls } from "../walls.ts";
import { Grid } from "./grid.ts";
import { halfHeight, halfWidth, nears, obstaclesOf, type Obstacle, type Spot } from "./obstacle.ts";

/** Paths keep this share of the level's size off the obstacles, so that rounding never puts one inside. */
const MARGIN = 1e-10;
/** A wall that is added very far outside the level has a margin of its own, of this share of how far out it is. */
const FAR_MARGIN = 1e-13;
/** The grid is laid out anew once this many obstacles lie outside it, or it holds this many more than twice its first. */
const SLACK = 32;

const extentOf = (solids: readonly Solid[]): number =>
  solids.reduce((most, { bounds }) => Math.max(most, ...bounds.map(Math.abs)), 1);

const always = (): boolean => true;

/** The obstacles that the standing walls make for one radius. Its methods first catch up with changes to the walls. */
export class Field {
  /** An obstacle is this much smaller than the radius asks, and paths turn this far off its corners. It never changes. */
  readonly margin: number;
  /** The first grid, which is laid out for the level as it was made. */
  readonly levelGrid: Grid;
  grid: Grid;
  /** The edge of the walls' bounds. Its obstacles are here as any wall's are. */
  readonly fence: Solid | undefined;
  /** They are told of each obstacle that has come or gone. */
  readonly watchers: ((obstacle: Obstacle, present: boolean) => void)[] = [];
  private readonly bySolid = new Map<Solid, Obstacle[]>();
  private laidOutFor: number;
  private version: number;

  constructor(
    readonly walls: Walls,
    readonly radius: number,
  ) {
    const { level, solids, bounds, up } = walls as IndexedWalls;
    if (bounds) {
      const [left, top, right, bottom] = [bounds.min.x, across(bounds.min, up), bounds.max.x, across(bounds.max, up)];
      const polygon = [left, right, right, left].map((x, corner) => ({ x, y: corner < 2 ? top : bottom }));
      this.fence = { ...readWall("bounds", { polygon }, "z"), order: -1 };
    }
    this.margin = MARGIN * extentOf(level);
    const made = new Map(level.map((solid) => [solid, this.obstaclesOf(solid)]));
    const obstacles = [...made.values()].flat();
    this.grid = this.levelGrid = new Grid(obstacles, this.margin, 0);
    this.laidOutFor = obstacles.length;
    this.version = walls.version;
    this.update(this.fence ? [this.fence, ...solids] : solids, made);
  }

  /** The number of obstacles. */
  get size(): number {
    return this.grid.all.size;
  }

  get obstacles(): Obstacle[] {
    this.catchUp();
    return [...this.grid.all];
  }

  /** The margin at a place: more than `margin` only far outside the level, where that would be lost in rounding. */
  marginAt({ x, y }: Spot): number {
    return Math.max(this.margin, FAR_MARGIN * Math.max(Math.abs(x), Math.abs(y)));
  }

  catchUp(): void {
    const walls = this.walls as IndexedWalls;
    if (this.version === walls.version) return;
    const changed = walls.solidsSince(this.version) ?? [...this.bySolid.keys(), ...walls.solids];
    this.version = walls.version;
    this.update(changed);
  }

  stands({ solid }: Obstacle): boolean {
    return solid.stands;
  }

  /** Whether a place is within the walls' bounds, if only just. */
  holds({ x, y }: Spot): boolean {
    const bounds = this.fence?.bounds;
    return !bounds || (x >= bounds[0] && y >= bounds[1] && x <= bounds[2] && y <= bounds[3]);
  }

  /** The nearest place to `spot` that is within the walls' bounds. */
  within(spot: Spot): Spot {
    if (this.holds(spot)) return spot;
    const [left, top, right, bottom] = this.fence!.bounds;
    return { x: Math.max(left, Math.min(right, spot.x)), y: Math.max(top, Math.min(bottom, spot.y)) };
  }

  /** Whether a walker can go straight from a to b, if only the obstacles that `blocks` picks are in its way. */
  clear(a: Spot, b: Spot, blocks: (obstacle: Obstacle) => boolean = always): boolean {
    this.catchUp();
    return this.size === 0 || (this.holds(b) && !this.grid.someOn(a.x, a.y, b.x, b.y, blocks));
  }

  /** Whether `test` holds for an obstacle that a segment enters. It may be asked of one twice. */
  someOn(ax: number, ay: number, bx: number, by: number, test: (obstacle: Obstacle) => boolean): boolean {
    this.catchUp();
    return this.grid.someOn(ax, ay, bx, by, test);
  }

  /** The obstacles that touch a square round a place, in order. */
  around(centre: Spot, reach: number): Obstacle[] {
    this.catchUp();
    const found = new Set<Obstacle>();
    this.grid.eachNear(
      centre,
      reach,
      reach,
      (obstacle) => nears(obstacle, centre, reach, reach) && found.add(obstacle),
    );
    return [...found].sort((a, b) => byOrder(a.solid, b.solid) || a.edge - b.edge);
  }

  private obstaclesOf(solid: Solid): Obstacle[] {
    const margin = this.marginAt({ x: extentOf([solid]), y: 0 });
    return obstaclesOf(solid, Math.max(this.radius - margin, margin), margin);
  }

  private update(solids: readonly Solid[], made?: Map<Solid, Obstacle[]>): void {
    const { bySolid } = this;
    for (const solid of solids) {
      const present = solid.stands;
      if (present === bySolid.has(solid)) continue;
      const obstacles = bySolid.get(solid) ?? made?.get(solid) ?? this.obstaclesOf(solid);
      if (present) bySolid.set(solid, obstacles);
      else bySolid.delete(solid);
      for (const obstacle of obstacles) {
        this.grid.set(obstacle, present);
        for (const watcher of this.watchers) watcher(obstacle, present);
      }
      if (this.grid.outliers.length > SLACK || this.size > 2 * this.laidOutFor + SLACK) this.layOut();
    }
  }

  private layOut(): void {
    const all = [...this.grid.all];
    const inner = all.filter(({ solid }) => solid !== this.fence);
    this.grid = new Grid(
      inner,
      inner.reduce((most, obstacle) => Math.max(most, obstacle.margin), this.margin),
      0.25,
    );
    this.laidOutFor = all.length;
    for (const obstacle of all) this.grid.set(obstacle, true);
  }

  /** Visits the obstacles that may touch one, perhaps several times. */
  eachBeside(obstacle: Obstacle, visit: (other: Obstacle) => void): void {
    const pad = 8 * obstacle.margin;
    this.grid.eachNear(obstacle, halfWidth(obstacle) + pad, halfHeight(obstacle) + pad, visit);
  }
}
