import type { Up, Vec } from "@watchword/space";
import { PointGrid, type Direction, type Within } from "./point-grid.ts";

/** Cells stay within these sizes, whatever is asked. */
const SMALLEST = 0.001;
const LARGEST = 1e12;

/**
 * Points that move on every tick. No one size of cell suits both near and far eyes, so there is a grid for each power of
 * two, which is built only in a tick in which somebody asks for about that reach.
 */
export class PointIndex<T extends { readonly at: Vec }> {
  private readonly grids = new Map<number, { readonly grid: PointGrid<T>; version: number }>();
  private points: readonly T[] = [];
  private version = 0;
  private padding = 0;
  /** The last size that was asked for, from which the next is usually found at once. */
  private size = 1;
  /** The grid of that size, if it is up to date. */
  private ready: PointGrid<T> | undefined = undefined;

  constructor(private readonly up: Up) {}

  /** `padding` is added to every reach. */
  reset(points: readonly T[], padding = 0): void {
    this.padding = padding;
    this.points = points;
    this.version++;
    this.ready = undefined;
  }

  /** Writes to the start of `found` every point within reach of `centre`, and some beyond. Returns how many. */
  near(centre: Vec, within: Within, found: T[], facing?: Direction): number {
    if (this.points.length === 0) return 0;
    const reach = within.reach + this.padding;
    if (!this.ready || this.size < reach || this.size >= reach * 2) this.ready = this.gridFor(within);
    return this.ready.near(centre, within, found, facing);
  }

  private gridFor(within: Within): PointGrid<T> {
    const reach = within.reach + this.padding;
    while (this.size < reach && this.size < LARGEST) this.size *= 2;
    while (this.size >= reach * 2 && this.size > SMALLEST) this.size /= 2;
    const level = this.grids.get(this.size) ?? { grid: new PointGrid<T>(this.up, this.size), version: 0 };
    this.grids.set(this.size, level);
    if (level.version !== this.version) level.grid.rebuild(this.points, this.padding);
    level.version = this.version;
    return level.grid;
  }
}
