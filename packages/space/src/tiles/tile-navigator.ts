import { cutAtBarrier } from "../paths/breaching.ts";
import { onGround } from "../paths/ground.ts";
import type { Vec } from "../vec.ts";
import type { Barrier, Navigator, Query, Search, Way } from "../paths/navigator.ts";
import type { Spot } from "../paths/obstacle.ts";
import { Clearance } from "./clearance.ts";
import { Flood } from "./flood.ts";
import { FreePlaces } from "./free-place.ts";
import { Lattice } from "./lattice.ts";
import { Outlines } from "./outlines.ts";
import type { TiledWalls } from "./plain-obstacles.ts";
import { TileRegions } from "./tile-regions.ts";
import { TileSearch } from "./tile-search.ts";
import { Trips, type Graph } from "./trips.ts";

/** Finds the way on a tile map: from tile to tile, and then straightened. */
export class TileNavigator implements Navigator {
  readonly costed: boolean;
  readonly speedAt: ((x: number, y: number) => number) | undefined;
  private readonly clearance: Clearance;
  /** The graph for ways that do not breach, and once one has, the graph for those that do. */
  private graphs: (Graph & { readonly flood: Flood })[] = [];
  /** The version of the walls that the graphs hold for. */
  private version: number;

  constructor(
    readonly walls: TiledWalls,
    readonly radius: number,
  ) {
    const { grid } = walls;
    this.clearance = new Clearance(walls, radius);
    this.version = walls.version;
    this.costed = grid.costed;
    if (grid.kinds.some(({ speed }) => speed !== 1)) this.speedAt = (x, y) => grid.kindOf(grid.tileAt(x, y)).speed;
  }

  clear(a: Spot, b: Spot): boolean {
    return this.clearance.clear(a, b);
  }

  cutAtBarrier(points: Vec[]): Barrier | undefined {
    return cutAtBarrier(this.clearance, points, this.walls.up);
  }

  cheapestJoin(position: Vec, points: readonly Vec[]): number {
    const { grid, up } = this.walls;
    const from = onGround(position, up);
    const spots = points.map((point) => onGround(point, up));
    let [join, least, rest] = [-1, Infinity, 0];
    for (let index = spots.length - 1; index >= 0; index--) {
      const spot = spots[index]!;
      rest += grid.costOf(spot, spots[index + 1] ?? spot);
      const cost = this.clear(from, spot) ? grid.costOf(from, spot) + rest : Infinity;
      if (cost < least) [join, least] = [index, cost];
    }
    return join;
  }

  moveOut(spot: Spot): Spot | undefined {
    return this.graph(false).places.nearest(spot);
  }

  connects(a: Spot, b: Spot): boolean {
    return new Trips(this.graph(false), { goal: b, nearest: false, breach: false }).from(a) !== undefined;
  }

  search(starts: readonly Spot[], query: Query, answer: (start: number, way: Way) => void): Search {
    return new TileSearch(() => this.graph(query.breach), this.graph(query.breach).flood, starts, query, answer);
  }

  /** A graph, for the walls as they are. */
  private graph(breach: boolean): Graph & { readonly flood: Flood } {
    if (this.version !== this.walls.version) this.catchUp();
    const known = this.graphs[Number(breach)];
    if (known) return known;
    const whole = breach ? this.graph(false) : undefined;
    const lattice = new Lattice(this.clearance, whole?.lattice.outlines ?? new Outlines(this.clearance), breach);
    const places = whole?.places ?? new FreePlaces(lattice);
    return (this.graphs[Number(breach)] = {
      lattice,
      places,
      regions: new TileRegions(lattice),
      flood: new Flood(lattice),
    });
  }

  private catchUp(): void {
    const changes = this.walls.changesSince(this.version);
    this.version = this.walls.version;
    if (!changes) this.graphs = [];
    for (const { lattice, regions } of this.graphs) {
      for (const area of changes!) {
        regions.forget(lattice.cellsNear(area));
        lattice.forget(area);
      }
    }
  }
}
