import FlatQueue from "flatqueue";
import { CornerGraph } from "./corner-graph.ts";
import type { Field } from "./field.ts";
import { moveOut, slackAt } from "./move-out.ts";
import type { Way as PricedWay } from "./navigator.ts";
import { hasRoom, lastFree, nearestFree } from "./nearest.ts";
import { gap, type Spot } from "./obstacle.ts";
import { Regions } from "./regions.ts";

type Way = Omit<PricedWay, "cost">;

/** In units of work, of which looking at one link is 1: a ray, and a look for the nearest free place. */
const RAY = 4;
const NEAREST = 200;
const START = -1;
const NO_WAY: Way = { status: "unreachable", spots: [] };

/**
 * A* over the corner graph. A search yields the work that each step has cost, which does not depend on what the graph has
 * cached: so a search that is begun again and given the same work stands at the same step. It runs one search at a time.
 */
export class Searcher {
  private readonly graph: CornerGraph;
  private readonly regions: Regions;
  private readonly costs: Float64Array;
  private readonly parents: Int32Array;
  /** The search in which a node was last reached, negated once it is closed. */
  private readonly marks: Int32Array;
  private readonly open = new FlatQueue<number>();
  private searches = 0;
  /** Where the current search starts, and the closed node that is nearest to its goal. */
  private start: Spot = { x: 0, y: 0 };
  private best = START;

  constructor(readonly field: Field) {
    this.graph = new CornerGraph(field);
    this.regions = new Regions(field);
    const { length } = this.graph.xs;
    this.costs = new Float64Array(length);
    this.parents = new Int32Array(length);
    this.marks = new Int32Array(length);
  }

  /** With `nearest`, a goal that there is no way to gives the way to the nearest place that there is one to. */
  *search(from: Spot, to: Spot, nearest: boolean): Generator<number, Way, void> {
    const { field, regions } = this;
    const start = moveOut(field, from, () => Infinity);
    if (!start) return nearest ? { status: "partial", spots: [from] } : NO_WAY;
    this.start = start;
    this.best = START;
    let goal = moveOut(field, to, () => slackAt(field, to));
    yield RAY + (start === from ? 0 : NEAREST) + (goal === to ? 0 : NEAREST);

    const reachable = goal !== undefined && regions.between(start, goal) === 0;
    if (!reachable) {
      if (!nearest) return NO_WAY;
      goal = this.nearestReachable(start, to);
      yield NEAREST;
    }
    const spots = yield* this.connect(start, goal!);
    if (!spots) return nearest ? this.soFar() : NO_WAY;
    if (start !== from && hasRoom(field, from)) spots.unshift(from);
    if (reachable && goal !== to && hasRoom(field, to)) spots.push(to);
    return { status: reachable ? "found" : "partial", spots };
  }

  /** The way to the place nearest to the goal that the current search has got to. */
  soFar(): Way {
    return { status: "partial", spots: this.trace(this.best) };
  }

  private nearestReachable(start: Spot, goal: Spot): Spot {
    const { field, regions } = this;
    const fallback = lastFree(field, start, goal);
    // The candidates lie close together, so compare them with the first of them rather than with the far start.
    let first: { readonly place: Spot; readonly word: number } | undefined;
    const reachable = (place: Spot): boolean => {
      first ??= { place, word: regions.between(start, place) };
      return regions.between(first.place, place) === first.word;
    };
    return nearestFree(field, goal, gap(fallback, goal), reachable) ?? fallback;
  }

  private *connect(start: Spot, goal: Spot): Generator<number, Spot[] | undefined, void> {
    const { field, graph, open, marks } = this;
    if (field.clear(start, goal)) return [start, goal];
    const mark = ++this.searches;
    let least = gap(start, goal);
    open.clear();
    yield this.relax(START, start, graph.linksFrom(start.x, start.y), goal);

    for (let node; (node = open.pop()) !== undefined;) {
      if (marks[node] !== mark) continue;
      marks[node] = -mark;
      const here = this.spot(node);
      // Its estimate is the straight line, so if that is clear, nothing that is still open can do better.
      if (field.clear(here, goal)) return [...this.trace(node), goal];
      if (gap(here, goal) < least) {
        least = gap(here, goal);
        this.best = node;
      }
      yield this.relax(node, here, graph.linksOf(node), goal);
    }
    return undefined;
  }

  private relax(from: number, here: Spot, links: Int32Array, goal: Spot): number {
    const { costs, parents, marks, searches: mark } = this;
    const { xs, ys } = this.graph;
    const base = from === START ? 0 : costs[from]!;
    for (let index = 0; index < links.length; index++) {
      const link = links[index]!;
      const node = link < 0 ? ~link : link;
      if (marks[node] === -mark) continue;
      const x = xs[node]!;
      const y = ys[node]!;
      const cost = base + Math.sqrt((x - here.x) * (x - here.x) + (y - here.y) * (y - here.y));
      if ((marks[node] === mark && cost >= costs[node]!) || (link < 0 && !this.field.clear(here, { x, y }))) continue;
      marks[node] = mark;
      costs[node] = cost;
      parents[node] = from;
      this.open.push(node, cost + Math.sqrt((goal.x - x) * (goal.x - x) + (goal.y - y) * (goal.y - y)));
    }
    return RAY + links.length;
  }

  private spot(node: number): Spot {
    return { x: this.graph.xs[node]!, y: this.graph.ys[node]! };
  }

  private trace(last: number): Spot[] {
    const spots: Spot[] = [];
    for (let node = last; node !== START; node = this.parents[node]!) spots.push(this.spot(node));
    return [this.start, ...spots.reverse()];
  }
}
