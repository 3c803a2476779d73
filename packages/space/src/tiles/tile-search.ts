import type { Area } from "../box-grid.ts";
import type { Query, Search, Way } from "../paths/navigator.ts";
import type { Spot } from "../paths/obstacle.ts";
import type { Solid } from "../wall.ts";
import { noCells, NONE, type Flood } from "./flood.ts";
import { sumOf } from "./lattice.ts";
import { Straightener, turnsOf } from "./straighten.ts";
import { Trips, type End, type Graph, type Trip } from "./trips.ts";

/** A unit of work closes so many nodes, or tries short cuts of so many tiles in all. */
const NODES_PER_WORK = 2;
const TILES_PER_WORK = 32;
const NODES_PER_STEP = 32;
/** The work of settling where a way begins and ends, and of writing it out. */
const TRIP = 2;
const WAY = 2;

const NO_WAY: Way = { status: "unreachable", spots: [], cost: Infinity };

/** One search on a tile map. For one start it floods from there; for several, from the goal outwards. */
export class TileSearch implements Search {
  readonly steps = this.run();
  /** The trip of each start so far, and the version of the walls in which they were last found to be the same. */
  private readonly trips: (Trip | undefined)[] = [];
  private version: number;
  /** The cells that it has closed, and those of its ends, lie within these. */
  private readonly seen = noCells();
  private straightener: Straightener | undefined;

  constructor(
    private readonly graphNow: () => Graph,
    private readonly flood: Flood,
    private readonly starts: readonly Spot[],
    private readonly query: Query,
    private readonly answer: (start: number, way: Way) => void,
  ) {
    this.version = graphNow().lattice.clearance.walls.version;
  }

  soFar(): Way {
    const { flood, straightener } = this;
    const { lattice } = this.graphNow();
    const start = this.trips[0]?.start;
    if (!start || !straightener) return this.wayOf("partial", [this.starts[0]]);
    return this.wayOf("partial", [
      start.beyond,
      ...straightener.wayFrom(lattice.spotOf(flood.best), flood.best).reverse(),
    ]);
  }

  dependsOn(area: Area): boolean {
    const { seen } = this;
    const graph = this.graphNow();
    const { left, top, right, bottom } = graph.lattice.cellsNear(area);
    if (left <= seen.right && right >= seen.left && top <= seen.bottom && bottom >= seen.top) return true;
    const { version } = graph.lattice.clearance.walls;
    if (this.version === version) return false;
    // A change anywhere can cut a goal off, or open the way to it. And one near an end gives its node a new number.
    const trips = new Trips(graph, this.query);
    if (this.trips.some((trip, index) => !isSameTrip(trip, trips.from(this.starts[index]!)))) return true;
    this.version = version;
    return false;
  }

  private *run(): Generator<number, void, void> {
    const { starts, query } = this;
    const trips = new Trips(this.graphNow(), query);
    /** The starts that need a flood, by their end and then by their own node. */
    const parties = new Map<End, Map<number, number[]>>();
    starts.forEach((from, index) => {
      const trip = (this.trips[index] = trips.from(from));
      if (!trip) this.answer(index, query.nearest ? this.wayOf("partial", [from]) : NO_WAY);
      else if (trip.straight) this.finish(index, [trip.start.spot, trip.end.spot]);
      else {
        const party = parties.get(trip.end) ?? new Map<number, number[]>();
        if (!party.get(trip.start.node)?.push(index)) party.set(trip.start.node, [index]);
        parties.set(trip.end, party);
      }
    });
    yield TRIP * starts.length;

    for (const [end, party] of parties) {
      if (starts.length > 1) yield* this.floodFrom(end, party, "start");
      else yield* this.floodFrom(this.trips[0]!.start, new Map([[end.node, [0]]]), "end");
    }
  }

  /** Floods until it has reached all of `targets`, which are the nodes at one side of some starts' trips. */
  private *floodFrom(
    source: End,
    targets: Map<number, number[]>,
    side: "start" | "end",
  ): Generator<number, void, void> {
    const { flood } = this;
    const straightener = new Straightener(this.graphNow().lattice, flood, source.spot, source.node);
    this.straightener = straightener;
    flood.begin(source.node, targets, this.seen);
    while (targets.size > 0 && !flood.exhausted) {
      const { closed } = flood;
      const node = flood.advance(NODES_PER_STEP);
      let work = (flood.closed - closed) / NODES_PER_WORK;
      for (const index of node === NONE ? [] : targets.get(node)!) {
        straightener.tried = 0;
        const spots = straightener.wayFrom(this.trips[index]![side].spot, node);
        this.finish(index, side === "end" ? straightener.tighten(spots.reverse()) : spots);
        work += WAY + straightener.tried / TILES_PER_WORK;
      }
      targets.delete(node);
      yield Math.ceil(work);
    }
    for (const index of [...targets.values()].flat()) this.answer(index, NO_WAY);
  }

  private finish(index: number, spots: readonly Spot[]): void {
    const { status, start, end } = this.trips[index]!;
    this.answer(index, this.wayOf(status, [start.beyond, ...spots, end.beyond]));
  }

  private wayOf(status: Way["status"], places: readonly (Spot | undefined)[]): Way {
    const { grid, clearance } = this.graphNow().lattice;
    const spots = turnsOf(places.filter((place) => place !== undefined));
    const barriers = new Map<number | Solid, number>();
    let cost = 0;
    for (let index = 1; index < spots.length; index++) {
      cost += grid.costOf(spots[index - 1]!, spots[index]!);
      if (this.query.breach) clearance.barriersOn(spots[index - 1]!, spots[index]!, barriers);
    }
    return { status, spots, cost: cost + sumOf([...barriers.values()]) };
  }
}

const isSameEnd = (a: End, b: End): boolean =>
  a.node === b.node && a.spot.x === b.spot.x && a.spot.y === b.spot.y && a.beyond === b.beyond;

function isSameTrip(a: Trip | undefined, b: Trip | undefined): boolean {
  if (!a || !b) return a === b;
  return a.status === b.status && a.straight === b.straight && isSameEnd(a.start, b.start) && isSameEnd(a.end, b.end);
}
