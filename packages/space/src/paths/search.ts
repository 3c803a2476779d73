import type { CornerGraph } from "./corner-graph.ts";
import { Heap } from "./heap.ts";
import { gap, type Corner, type Spot, type View } from "./obstacle.ts";

/** The work of a ray. That of looking at one link is 1. */
export const RAY = 4;

/** A search that has looked from so many corners is a wide one, and whole views serve it better, since they are kept. */
const WIDE = 512;

/** A corner that is off a line by less than this share of its margin is off it only by rounding. */
const STRAIGHT = 1e-4;

/** What it costs to go from a to b, beside the distance. */
export type Toll = (a: Spot, b: Spot) => number;

/** The last stretch of a way: from a corner, or else from the source, to one of the targets. */
interface Arrival {
  /** The index of that target. */
  readonly to: number;
  readonly parent: Corner | undefined;
}

/** One A* over the corner graph, from a source to some targets. Its work does not depend on what the graph has cached. */
export class CornerSearch {
  /** All that its steps so far have looked at. */
  readonly views: View[] = [];
  private readonly open = new Heap<Corner | Arrival>();
  /** The closed corner that is nearest to the targets. */
  private best: Corner | undefined;
  /** The corners of the box round the targets. */
  private readonly low: Spot;
  private readonly high: Spot;

  /** `mark` is above 0, and is no other search's among the same corners. `greed` weighs the estimate: 1 gives the shortest way. */
  constructor(
    private readonly graph: CornerGraph,
    private readonly mark: number,
    private readonly source: Spot,
    private readonly targets: readonly Spot[],
    private readonly toll: Toll | undefined,
    private readonly greed: number,
  ) {
    const extreme = (pick: typeof Math.min): Spot =>
      targets.reduce((a, b) => ({ x: pick(a.x, b.x), y: pick(a.y, b.y) }));
    this.low = extreme(Math.min);
    this.high = extreme(Math.max);
  }

  /** Calls `found` with the way to each target that there is one to. */
  *steps(found: (target: number, spots: Spot[]) => void): Generator<number, void, void> {
    const { graph, open, mark, source, targets, toll } = this;
    const waiting = new Set(targets.keys());
    const alone = targets.length === 1;
    const finish = (target: number, parent: Corner | undefined): void =>
      void (waiting.delete(target) && found(target, [...this.trace(parent), targets[target]!]));
    // One target is tried by a ray from each corner. Several say beforehand which corners they can be reached from.
    const inView = new Map<Corner | undefined, number[]>([[undefined, [...waiting]]]);
    for (const [index, target] of alone ? [] : targets.entries()) {
      const view = graph.viewFrom(target);
      this.views.push(view);
      for (const corner of view.links) if (!inView.get(corner)?.push(index)) inView.set(corner, [index]);
      yield RAY + view.links.length;
    }
    let least = Infinity;
    for (let corner: Corner | undefined; ;) {
      const here = corner ?? source;
      for (const target of inView.get(alone ? undefined : corner) ?? []) {
        const end = targets[target]!;
        if ((alone || !corner) && !graph.field.clear(here, end, graph.blocks)) continue;
        const extra = toll?.(here, end) ?? 0;
        // The estimate for one target is the straight line, so if that is free, nothing that is still open can do better.
        if (alone && extra === 0) return finish(target, corner);
        open.push({ to: target, parent: corner }, (corner?.cost ?? 0) + gap(here, end) + extra);
      }
      if (this.estimate(here) < least) [least, this.best] = [this.estimate(here), corner];
      yield this.relax(corner, alone);
      for (corner = undefined; !corner;) {
        const next = waiting.size > 0 ? open.pop() : undefined;
        if (!next) return;
        if ("to" in next) finish(next.to, next.parent);
        else if (next.mark === mark) corner = next;
      }
      corner.mark = -mark;
    }
  }

  /** The way to the place nearest to the targets that it has got to. */
  soFar(): Spot[] {
    return this.trace(this.best);
  }

  private estimate({ x, y }: Spot): number {
    const dx = Math.max(this.low.x - x, 0, x - this.high.x);
    const dy = Math.max(this.low.y - y, 0, y - this.high.y);
    return Math.sqrt(dx * dx + dy * dy);
  }

  private relax(from: Corner | undefined, alone: boolean): number {
    const { graph, mark, source, toll, greed } = this;
    const greedy = greed > 1;
    const inward = -graph.field.radius;
    // Whole views are kept for any search. Where they are dear, or seldom used again, it looks only where a path can go on taut.
    const narrow =
      from && (from.inRow || !alone || (greedy && this.views.length < WIDE) || graph.isHeaped(from, inward, inward));
    const taut = narrow ? (from.parent ?? source) : undefined;
    const view = from ? graph.viewOf(from, taut) : graph.viewFrom(source);
    const { links, inRow, eye } = view;
    this.views.push(view);
    for (const corner of links) {
      // A greedy search may have closed a corner too early, and missed a way that is taut only from here.
      const closed = corner.mark === -mark;
      if (closed && !greedy) continue;
      const known = closed ? corner.cost - graph.field.margin : corner.mark === mark ? corner.cost : Infinity;
      let cost = (from ? from.cost : 0) + gap(eye, corner);
      if (toll && cost < known) cost += toll(eye, corner);
      if (cost >= known) continue;
      corner.mark = mark;
      corner.cost = cost;
      corner.parent = from;
      corner.inRow = !!inRow?.has(corner);
      this.open.push(corner, cost + this.estimate(corner) * greed);
    }
    return RAY + links.length;
  }

  /** A corner that a path goes straight past along a row is no turn, and is left out. */
  private trace(last: Corner | undefined): Spot[] {
    const spots: Spot[] = [];
    for (let corner = last; corner; corner = corner.parent) {
      const { x, y, obstacle } = corner;
      const [before, after] = [corner.parent ?? this.source, spots.at(-1)];
      const straight =
        corner.inRow &&
        after &&
        Math.abs((before.y - y) * (after.x - x) - (before.x - x) * (after.y - y)) <
          STRAIGHT * obstacle.margin * gap(before, after);
      if (!straight) spots.push({ x, y });
    }
    return [this.source, ...spots.reverse()];
  }
}
