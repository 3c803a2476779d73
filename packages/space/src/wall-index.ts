import { BoxGrid, type Area, type BoxTest } from "./box-grid.ts";
import { passesArea } from "./segment-box.ts";
import { across, type Up, type Vec } from "./vec.ts";
import { areaOf, byOrder, type Solid } from "./wall.ts";

/** Each layer of added walls is more than this many times the size of the next. */
const GROWTH = 8;

interface Layer {
  readonly solids: readonly Solid[];
  readonly grid: BoxGrid;
  /** Whether one of its walls blocks the line that is being tested. */
  readonly blocks: BoxTest;
}

/** Finds walls by their place. The level's are in a fixed grid, where they stay even when they do not stand. */
export class WallIndex {
  /** No wall has ever been removed, so all but doors stand. */
  intact = true;
  protected readonly layers: Layer[];
  /** The line that is being tested, and its bounds. They are kept here so that a ray allocates nothing. */
  private from: Vec = { x: 0, y: 0 };
  private to: Vec = this.from;
  private readonly area: Area = { left: 0, top: 0, right: 0, bottom: 0 };

  constructor(
    level: readonly Solid[],
    private readonly up: Up,
  ) {
    this.layers = [this.layerOf(level)];
  }

  /** Whether a line touches a wall that stands and is not glass. */
  blocked(from: Vec, to: Vec): boolean {
    const layers = this.current();
    const area = this.boundsOf(from, to);
    this.from = from;
    this.to = to;
    for (let at = 0; at < layers.length; at++) if (layers[at]!.grid.some(area, layers[at]!.blocks)) return true;
    return false;
  }

  /** The walls that stand and that a line touches, in their order. */
  touched(from: Vec, to: Vec): Solid[] {
    return this.within(this.boundsOf(from, to)).filter((solid) => solid.touches(from, to));
  }

  /** The walls that stand and whose bounds touch an area, in their order. */
  within(area: Area): Solid[] {
    const found = new Set<Solid>();
    for (const { grid, solids } of this.current()) grid.some(area, (index) => !found.add(solids[index]!));
    return [...found].filter(({ stands }) => stands).sort(byOrder);
  }

  protected current(): readonly Layer[] {
    return this.layers;
  }

  protected layerOf(solids: readonly Solid[]): Layer {
    const plain = Uint8Array.from(solids, ({ fillsBounds, glass, door }) => +(!!fillsBounds && !glass && !door));
    // The grid's own numbers rule most walls out, and are all the shape that a plain box has.
    const blocks: BoxTest = (index, sides, at) => {
      const { from, to } = this;
      if (passesArea(from, to, this.up, sides, at)) return false;
      if (plain[index] && this.intact) return true;
      const solid = solids[index]!;
      return !solid.glass && solid.stands && solid.touches(from, to);
    };
    return { solids, grid: new BoxGrid(solids.map(areaOf)), blocks };
  }

  private boundsOf(from: Vec, to: Vec): Area {
    const { area, up } = this;
    area.left = Math.min(from.x, to.x);
    area.right = Math.max(from.x, to.x);
    area.top = Math.min(across(from, up), across(to, up));
    area.bottom = Math.max(across(from, up), across(to, up));
    return area;
  }
}

/** Added walls are in a few more grids, of falling size, which merge as they grow: so no change touches the level's, and a ray asks few. */
export class GrowingIndex extends WallIndex {
  /** The added walls that have not been removed, and those of them that are in no layer yet. */
  private readonly added = new Set<Solid>();
  private readonly fresh = new Set<Solid>();

  add(solid: Solid): void {
    this.added.add(solid);
    this.fresh.add(solid);
  }

  remove(solid: Solid): void {
    this.added.delete(solid);
    this.fresh.delete(solid);
  }

  protected override current(): readonly Layer[] {
    const { layers, fresh } = this;
    if (fresh.size === 0) return layers;
    let solids = [...fresh];
    while (layers.length > 1 && layers.at(-1)!.solids.length <= GROWTH * solids.length)
      solids = solids.concat(layers.pop()!.solids.filter((solid) => this.added.has(solid)));
    fresh.clear();
    layers.push(this.layerOf(solids));
    return layers;
  }
}
