import type { FixedWalls, Walls } from "../fixed-walls.ts";
import { across } from "../vec.ts";
import { readWall, type Solid } from "../wall.ts";
import { Field } from "./field.ts";
import { Grid } from "./grid.ts";
import type { Obstacle, Spot } from "./obstacle.ts";

/** The grid is laid out anew once this many obstacles lie outside it, or it holds this many more than twice its first. */
const SLACK = 32;

/** The obstacles of walls that can change, and can have bounds. */
export class ChangingField extends Field {
  /** They are told of each obstacle that has come or gone. */
  readonly watchers: ((obstacle: Obstacle, present: boolean) => void)[] = [];
  private readonly bySolid = new Map<Solid, Obstacle[]>();
  private laidOutFor: number;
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
    const walls = this.walls as FixedWalls;
    if (this.version === walls.version) return;
    const changed = walls.solidsSince(this.version) ?? [...this.bySolid.keys(), ...walls.solids];
    this.version = walls.version;
    this.update(changed);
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
      const obstacles = bySolid.get(solid) ?? this.obstaclesOf(solid);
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
}
