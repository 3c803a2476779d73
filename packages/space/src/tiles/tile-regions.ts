import { gap, type Spot } from "../paths/obstacle.ts";
import { ROUGH, type Lattice } from "./lattice.ts";
import type { Block } from "./tile-grid.ts";

/** The side of a chunk, in cells. */
const CHUNK = 16;

/** Nodes in one chunk that are joined within it. */
interface Region {
  readonly nodes: number[];
  /** The nodes in other chunks that it has links to, and their regions. */
  readonly exits: number[];
  neighbours?: Region[];
  forgotten?: true;
  group?: Group;
}

/** Regions that are known to be joined, until the next change. */
interface Group {
  readonly epoch: number;
  readonly members: Region[];
  /** So many of the members have had their neighbours taken in. */
  explored: number;
}

/** Tells which nodes of a lattice are joined. A change costs the chunks that it touches, and then a walk over regions, not tiles. */
export class TileRegions {
  private readonly chunksAcross: number;
  private readonly chunks = new Map<number, Region[]>();
  /** For each node, 1 more than its region's place in its chunk's list, or 0 if that is not known. */
  private readonly cellLabels: Uint16Array;
  private readonly waypointLabels: number[] = [];
  private epoch = 0;

  constructor(private readonly lattice: Lattice) {
    this.chunksAcross = Math.ceil(lattice.grid.columns / CHUNK);
    this.cellLabels = new Uint16Array(lattice.cells);
  }

  /** Grows a group from each node, the smaller first, until they meet or one can grow no more. */
  connects(a: number, b: number): boolean {
    const [from, to] = [this.regionOf(a), this.regionOf(b)];
    for (;;) {
      const [one, other] = [this.groupOf(from), this.groupOf(to)];
      if (one === other) return true;
      if (isWhole(one) || isWhole(other)) return false;
      this.grow(one.members.length <= other.members.length ? one : other);
    }
  }

  /** Of the nodes that are joined to one, the nearest to a place. */
  nearestTo(spot: Spot, node: number): number {
    const { lattice } = this;
    const region = this.regionOf(node);
    while (!isWhole(this.groupOf(region))) this.grow(this.groupOf(region));
    const { members } = this.groupOf(region);
    const away = (each: number): number => gap(spot, lattice.spotOf(each));
    // No node is nearer than its region's first by more than a chunk's diagonal.
    const limit =
      members.reduce((least, { nodes }) => Math.min(least, away(nodes[0]!)), Infinity) +
      1.5 * CHUNK * lattice.grid.size;
    const order = (a: Spot, b: Spot): number => gap(spot, a) - gap(spot, b) || a.x - b.x || a.y - b.y;
    return members
      .flatMap(({ nodes }) => (away(nodes[0]!) <= limit ? nodes : []))
      .reduce((best, each) => ((order(lattice.spotOf(each), lattice.spotOf(best)) || each - best) < 0 ? each : best));
  }

  forget({ left, top, right, bottom }: Block): void {
    this.epoch++;
    for (let row = Math.floor(top / CHUNK); row * CHUNK <= bottom; row++) {
      for (let column = Math.floor(left / CHUNK); column * CHUNK <= right; column++) {
        const chunk = row * this.chunksAcross + column;
        for (const region of this.chunks.get(chunk) ?? []) {
          region.forgotten = true;
          for (const node of region.nodes) this.label(node, 0);
        }
        this.chunks.delete(chunk);
      }
    }
  }

  private groupOf(region: Region): Group {
    const { epoch } = this;
    return region.group?.epoch === epoch ? region.group : (region.group = { epoch, members: [region], explored: 0 });
  }

  /** Takes in the neighbours of one more member. */
  private grow(group: Group): void {
    const region = group.members[group.explored++]!;
    if (!region.neighbours || region.neighbours.some(({ forgotten }) => forgotten))
      region.neighbours = [...new Set(region.exits.map((node) => this.regionOf(node)))];
    for (const neighbour of region.neighbours) {
      const [one, other] = [region.group!, this.groupOf(neighbour)];
      if (one === other) continue;
      const [larger, smaller] = one.members.length >= other.members.length ? [one, other] : [other, one];
      for (const member of smaller.members) {
        member.group = larger;
        larger.members.push(member);
      }
    }
  }

  private regionOf(first: number): Region {
    const chunk = this.chunkOf(first);
    let regions = this.chunks.get(chunk);
    if (!regions) this.chunks.set(chunk, (regions = []));
    const known = this.labelOf(first);
    if (known) return regions[known - 1]!;

    const { lattice } = this;
    const region: Region = { nodes: [], exits: [] };
    const label = regions.push(region);
    const reach = (node: number): void => {
      if (this.chunkOf(node) !== chunk) region.exits.push(node);
      else if (!this.labelOf(node)) {
        this.label(node, label);
        region.nodes.push(node);
      }
    };
    reach(first);
    for (const node of region.nodes) {
      const moves = lattice.movesOf(node);
      if (moves & ROUGH) for (const link of lattice.linksOf(node)) reach(link.node);
      // A diagonal move joins nothing that two straight ones do not.
      else for (let move = 0; move < 4; move++) if (moves & (1 << move)) reach(node + lattice.strides[move]!);
    }
    return region;
  }

  private chunkOf(node: number): number {
    const { columns } = this.lattice.grid;
    const cell = this.lattice.cellOf(node);
    return ((cell / columns / CHUNK) | 0) * this.chunksAcross + (((cell % columns) / CHUNK) | 0);
  }

  private labelOf(node: number): number | undefined {
    const { cells } = this.lattice;
    return node < cells ? this.cellLabels[node] : this.waypointLabels[node - cells];
  }

  private label(node: number, label: number): void {
    const { cells } = this.lattice;
    if (node < cells) this.cellLabels[node] = label;
    else this.waypointLabels[node - cells] = label;
  }
}

const isWhole = ({ members, explored }: Group): boolean => explored === members.length;
