import { gap, partWay, type Spot } from "../paths/obstacle.ts";
import { NONE, type Flood } from "./flood.ts";
import type { Lattice } from "./lattice.ts";

/** A short cut may cost this share more than the way that it replaces, which is only rounding. */
export const SAME_COST = 1.0000000000001;

/** Turns the ways that a flood has found, from node to node, into straight stretches at any angle that cost no more. */
export class Straightener {
  /** The length of the short cuts that it has tried, in tiles. */
  tried = 0;
  /** The turn that follows each turn so far. Ways from many starts soon share their turns. */
  private readonly turns = new Map<number, number>();

  /** `source` is the place by the flood's first node, where all ways lead. */
  constructor(
    private readonly lattice: Lattice,
    private readonly flood: Flood,
    private readonly source: Spot,
    private readonly sourceNode: number,
  ) {}

  /** The way to the source from a place by a closed node. */
  wayFrom(spot: Spot, node: number): Spot[] {
    const { lattice, flood, turns } = this;
    const spots = [spot];
    let turn = this.farthest(spot, flood.costs[node]! + lattice.grid.costOf(spot, lattice.spotOf(node)), node);
    while (turn !== NONE) {
      const here = lattice.spotOf(turn);
      spots.push(here);
      const next = turns.get(turn) ?? this.farthest(here, flood.costs[turn]!, flood.parents[turn]!);
      turns.set(turn, next);
      turn = next;
    }
    return [...spots, this.source];
  }

  /**
   * Puts off the first turn of a way for as long as that costs no more, so that it lies by what is in the way. Left out in
   * the open, it would call a walker back whenever that was nudged off its line.
   */
  tighten(way: Spot[]): Spot[] {
    const [start, turn, next] = way;
    if (!next) return way;
    const { grid, clearance } = this.lattice;
    let share = 0;
    for (let step = 0.5; step * gap(turn!, next) > grid.size / 2; step /= 2) {
      const later = partWay(turn!, next, share + step);
      if (!clearance.clear(start!, later)) continue;
      if (grid.costed && grid.costOf(start!, later) > grid.costOf(start!, turn!) + grid.costOf(turn!, later)) continue;
      share += step;
    }
    return way.with(1, partWay(turn!, next, share));
  }

  /** A node far along the way from `first` that can be cut to from a place, or `NONE` for the source. It doubles, then halves. */
  private farthest(from: Spot, cost: number, first: number): number {
    const { parents } = this.flood;
    let good = first;
    for (let stride = 1, growing = true; stride >= 1 && good !== NONE; stride = growing ? stride * 2 : stride >> 1) {
      let node = good;
      for (let step = 0; step < stride && node !== NONE; step++) node = parents[node]!;
      if (this.cuts(from, cost, node)) good = node;
      else growing = false;
    }
    return good;
  }

  /** Whether the straight line to a node is clear, and no dearer than the flood's way from a place at that cost. */
  private cuts(from: Spot, cost: number, node: number): boolean {
    const { lattice, source } = this;
    const { grid, clearance } = lattice;
    const to = node === NONE ? source : lattice.spotOf(node);
    const rest = node === NONE ? -grid.costOf(source, lattice.spotOf(this.sourceNode)) : this.flood.costs[node]!;
    this.tried += gap(from, to) / grid.size;
    return clearance.clear(from, to) && (!grid.costed || grid.costOf(from, to) + rest <= cost * SAME_COST);
  }
}

/** A way without the points that it goes straight through or stands still at. It keeps both its ends. */
export function turnsOf(spots: readonly Spot[]): Spot[] {
  const turns: Spot[] = [];
  for (const { x, y } of spots) {
    const [a, b] = [turns.at(-2), turns.at(-1)];
    if (a && b) {
      const [ux, uy, vx, vy] = [b.x - a.x, b.y - a.y, x - b.x, y - b.y];
      if (Math.abs(ux * vy - uy * vx) <= 1e-13 * (ux * vx + uy * vy)) turns.pop();
    }
    turns.push({ x, y });
  }
  return turns;
}
