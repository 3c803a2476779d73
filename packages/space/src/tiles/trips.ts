import { lastFree } from "../paths/nearest.ts";
import type { Query } from "../paths/navigator.ts";
import { gap, type Spot } from "../paths/obstacle.ts";
import type { FreePlaces } from "./free-place.ts";
import type { Lattice } from "./lattice.ts";
import { SAME_COST } from "./straighten.ts";
import type { TileRegions } from "./tile-regions.ts";

/** A free place at one end of a way, and the node by which it is on the lattice. */
export interface End {
  readonly spot: Spot;
  readonly node: number;
  /** The start or goal that it stands in for, if a round walker has room there though a square one has none. */
  readonly beyond?: Spot | undefined;
}

/** All that is settled about a way before the search. */
export interface Trip {
  readonly status: "found" | "partial";
  readonly start: End;
  readonly end: End;
  /** Nothing can cost less than the straight line. */
  readonly straight: boolean;
}

/** A lattice, with what tells where on it a walker can get to. */
export interface Graph {
  readonly lattice: Lattice;
  readonly regions: TileRegions;
  readonly places: FreePlaces;
}

/** Settles where the ways to one goal begin and end. It holds until the walls change. */
export class Trips {
  private readonly goal: End | undefined;
  /** The nearest place to the goal, in each part of the map that is cut off from it. */
  private readonly nearestEnds: End[] = [];

  constructor(
    private readonly graph: Graph,
    private readonly query: Query,
  ) {
    const { places, lattice } = graph;
    const { clearance, grid } = lattice;
    const { goal, breach } = query;
    // A goal may be moved out of a corner, or out of the outer quarter of a tile.
    const slack = clearance.standOff + Math.max(clearance.radius / 2, grid.size / 4);
    const breached = breach && clearance.fits(goal, true) ? goal : undefined;
    this.goal = this.endAt(breached && places.isInWall(goal) ? goal : (places.nearest(goal, slack) ?? breached), goal);
  }

  /** The trip from a place, if there is one. */
  from(place: Spot): Trip | undefined {
    const { goal, graph } = this;
    const start = this.endAt(graph.places.nearest(place), place);
    if (!start) return undefined;
    const found = goal && graph.regions.connects(start.node, goal.node);
    if (!found && !this.query.nearest) return undefined;
    const end = found ? goal : this.nearestEnd(start.node);
    const { clearance, grid } = graph.lattice;
    const [a, b] = [start.spot, end.spot];
    const straight = clearance.clear(a, b) && grid.costOf(a, b) <= gap(a, b) * grid.leastCost * SAME_COST;
    return { status: found ? "found" : "partial", start, end, straight };
  }

  private endAt(spot: Spot | undefined, wanted: Spot): End | undefined {
    const { lattice } = this.graph;
    const node = spot && lattice.entryAt(spot);
    if (node === undefined) return undefined;
    return { spot: spot!, node, beyond: spot !== wanted && lattice.clearance.hasRoom(wanted) ? wanted : undefined };
  }

  private nearestEnd(from: number): End {
    const { lattice, regions } = this.graph;
    const known = this.nearestEnds.find(({ node }) => regions.connects(from, node));
    if (known) return known;
    const { goal } = this.query;
    const { clearance, grid } = lattice;
    const node = regions.nearestTo(goal, from);
    const centre = lattice.spotOf(node);
    // From the node it goes on towards the goal, for up to a tile, and slides along what stops it.
    const near = (axis: "x" | "y"): number =>
      Math.max(centre[axis] - grid.size, Math.min(centre[axis] + grid.size, goal[axis]));
    const alongX = lastFree(clearance, centre, { x: near("x"), y: centre.y });
    const alongY = lastFree(clearance, centre, { x: centre.x, y: near("y") });
    const spot = [
      lastFree(clearance, alongX, { x: alongX.x, y: near("y") }),
      lastFree(clearance, alongY, { x: near("x"), y: alongY.y }),
      alongX,
      alongY,
    ]
      .filter((place) => clearance.clear(centre, place))
      .reduce((best, place) => (gap(place, goal) < gap(best, goal) ? place : best), centre);
    this.nearestEnds.push({ spot, node });
    return this.nearestEnds.at(-1)!;
  }
}
