import type { FixedWalls, Walls } from "../fixed-walls.ts";
import { across } from "../vec.ts";
import { readWall, type Solid } from "../wall.ts";
import { extentOf, Field } from "./field.ts";
import { FAR, Grid } from "./grid.ts";
import type { Obstacle, Spot } from "./obstacle.ts";

/** The grid is laid out anew once this many obstacles have come outside it, or it holds this many more than twice its first. */
const SLACK = 32;
/** A wall that is added very far outside the level has a margin of its own, of this share of how far out it is. */
const FAR_MARGIN = 1e-13;

/** The obstacles of walls that can change, and can have bounds. */
export class ChangingField extends Field {
  /** They are told of each obstacle that has come or gone. */
  readonly watchers: ((obstacle: Obstacle, present: boolean) => void)[] = [];
  private readonly bySolid = new Map<Solid, Obstacle[]>();
  private laidOutFor: number;
  private outliers = 0;
  private version: number;

  constructor(walls: Walls, radius: number) {
    super(walls, radius);
    const { level, solids, bounds, up, version } = walls as FixedWalls;
    this.version = version;
    this.laidOutFor = Math.max(this.size, level.length);
    for (const obstacle of this.grid.all)
      if (!this.bySolid.get(obstacle.solid)?.push(obstacle)) this.bySolid.set(obstacle.solid, [obstacle]);
    if (bounds) {
      const [left, top, right, bottom] = [bounds.min.x, across(bounds.min, up), bounds.max.x, across(bounds.max, up)];
      const polygon = [left, right, right, left].map((x, corner) => ({ x, y: corner < 2 ? top : bottom }));
      this.fence = { ...readWall("bounds", { polygon }, "z"), order: -1 };
    }
    this.update(this.fence ? [this.fence, ...solids] : solids);
  }

  override catchUp(): void {
    const walls = this.walls as FixedWalls & { solidsSince(version: number): Solid[] | undefined };
    if (this.version === walls.version) return;
    const changed = walls.solidsSince(this.version) ?? [...this.bySolid.keys(), ...walls.solids];
    this.version = walls.version;
    this.update(changed);
  }

  /** It is more than `margin` only far outside the level, where that would be lost in rounding. */
  override marginAt({ x, y }: Spot): number {
    return Math.max(this.margin, FAR_MARGIN * Math.max(Math.abs(x), Math.abs(y)));
  }

  override within(spot: Spot): Spot {
    const bounds = this.fence?.bounds;
    const { x, y } = spot;
    if (!bounds || (x >= bounds[0] && y >= bounds[1] && x <= bounds[2] && y <= bounds[3])) return spot;
    return { x: Math.max(bounds[0], Math.min(bounds[2], x)), y: Math.max(bounds[1], Math.min(bounds[3], y)) };
  }

  private update(solids: readonly Solid[]): void {
    const { bySolid } = this;
    for (const solid of solids) {
      const present = solid.stands;
      if (present === bySolid.has(solid)) continue;
      const obstacles = bySolid.get(solid) ?? this.obstaclesOf(solid, this.marginAt({ x: extentOf([solid]), y: 0 }));
      if (present) bySolid.set(solid, obstacles);
      else bySolid.delete(solid);
      for (const obstacle of obstacles) {
        this.place(obstacle, present);
        for (const watcher of this.watchers) watcher(obstacle, present);
      }
      const held = this.grid.tree ? this.grid.added : this.size;
      if (this.outliers > SLACK || held > 2 * this.laidOutFor + SLACK) this.layOut();
    }
  }

  private place(obstacle: Obstacle, present: boolean): void {
    const { grid } = this;
    const [right, bottom] = [grid.xOf(grid.columns, 0), grid.yOf(grid.rows, 0)];
    const overhang = Math.max(
      ...obstacle.corners.flatMap(({ x, y }) => [grid.left - x, x - right, grid.top - y, y - bottom]),
    );
    grid.overhang = Math.max(grid.overhang, 2 * overhang);
    if (overhang > 0 && present && obstacle.solid !== this.fence) this.outliers++;
    grid.set(obstacle, present, overhang > 0 ? FAR : grid.cellSize);
  }

  private layOut(): void {
    const all = [...this.grid.all];
    const inner = all.filter(({ solid }) => solid !== this.fence);
    const margin = inner.reduce((most, obstacle) => Math.max(most, obstacle.margin), this.margin);
    const { left, top, cellSize, columns, rows } = new Grid(inner, margin);
    // Two make-believe obstacles leave a quarter to spare on each side.
    const spare = [-0.25, 1.25].flatMap((share) =>
      inner.slice(-1).map((obstacle) => ({
        ...obstacle,
        x: left + share * columns * cellSize,
        y: top + share * rows * cellSize,
      })),
    );
    this.grid = new Grid([...inner, ...spare], margin);
    this.laidOutFor = all.length;
    this.outliers = 0;
    for (const obstacle of all) this.place(obstacle, true);
  }
}
