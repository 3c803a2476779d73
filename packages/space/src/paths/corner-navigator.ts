import type { Walls } from "../fixed-walls.ts";
import { CornerGraph } from "./corner-graph.ts";
import { Field } from "./field.ts";
import { greedFor } from "./greed.ts";
import { moveOut, slackAt } from "./move-out.ts";
import type { Navigator, Query, Search, Way } from "./navigator.ts";
import { hasRoom, lastFree, nearestFree } from "./nearest.ts";
import { gap, type Spot } from "./obstacle.ts";
import { Regions } from "./regions.ts";
import { CornerSearch, RAY, type Toll } from "./search.ts";

/** The work of a look for the nearest free place. */
const NEAREST = 200;

/** What a search goes by: all the walls, or only those that cannot be breached. */
export interface Layer {
  readonly graph: CornerGraph;
  readonly regions: Regions;
  readonly toll?: Toll;
}

/** All that is settled about one start's way before any search, as plain data. */
export interface Plan {
  /** The free places between which to search. There is none to make without an `end`. */
  readonly start: Spot | undefined;
  readonly end?: Spot | undefined;
  /** The steps that it has cost. */
  readonly work: readonly number[];
  /** `end` is the goal, or where that was moved out to. */
  readonly reachable?: boolean;
  readonly straight?: boolean;
  readonly greed?: number;
  /** The places asked for, where they were moved out of no more than an obstacle's square corner. */
  readonly before?: Spot[];
  readonly after?: Spot[];
}

/** Finds the way among plain walls, from corner to corner. */
export class CornerNavigator implements Navigator {
  readonly costed = false;
  readonly speedAt = undefined;
  protected readonly plain: Layer;
  private searches = 0;

  constructor(
    readonly walls: Walls,
    readonly radius: number,
    protected readonly field = new Field(walls, radius),
  ) {
    this.plain = this.chart(false);
  }

  clear(a: Spot, b: Spot): boolean {
    return this.field.clear(a, b);
  }

  moveOut(spot: Spot): Spot | undefined {
    return moveOut(this.field, spot, () => Infinity);
  }

  connects(a: Spot, b: Spot): boolean {
    return this.plan(this.plain, a, { goal: b, nearest: false, breach: false }).reachable === true;
  }

  search(starts: readonly Spot[], query: Query, answer: (start: number, way: Way) => void): Search {
    const layer = this.layerFor(query);
    const plans: Plan[] = [];
    const searches: CornerSearch[] = [];
    return {
      steps: this.steps(layer, starts, query, answer, plans, searches),
      soFar: () => priced(layer, "partial", searches[0]?.soFar() ?? [plans[0]?.start ?? starts[0]!]),
      dependsOn: this.dependence?.(layer, starts, query, plans, searches) ?? (() => false),
    };
  }

  /** Among walls that change: makes the `dependsOn` of a search, which adds to `plans` and `searches` as it goes. */
  protected dependence?(
    layer: Layer,
    starts: readonly Spot[],
    query: Query,
    plans: readonly Plan[],
    searches: readonly CornerSearch[],
  ): Search["dependsOn"];

  protected layerFor(query: Query): Layer;
  protected layerFor(): Layer {
    return this.plain;
  }

  /** The goal, or the free place that it is moved out to. */
  protected freeGoal(goal: Spot, layer?: Layer): Spot | undefined;
  protected freeGoal(goal: Spot): Spot | undefined {
    return moveOut(this.field, goal, () => slackAt(this.field, goal));
  }

  protected chart(breach: boolean): Layer {
    const graph = new CornerGraph(this.field, breach);
    return { graph, regions: new Regions(this.field, graph.blocks) };
  }

  private *steps(
    layer: Layer,
    starts: readonly Spot[],
    query: Query,
    answer: (start: number, way: Way) => void,
    plans: Plan[],
    searches: CornerSearch[],
  ): Generator<number, void, void> {
    const unanswered = new Set(starts.keys());
    function give(index: number, spots: Spot[] | undefined, whole = true): void {
      const { reachable, before = [], after = [] } = plans[index]!;
      unanswered.delete(index);
      if (!whole)
        answer(
          index,
          query.nearest ? priced(layer, "partial", spots!) : { status: "unreachable", spots: [], cost: Infinity },
        );
      else answer(index, priced(layer, reachable ? "found" : "partial", [...before, ...spots!, ...after]));
    }
    // Starts that are cut off from the goal may be bound for different places.
    const parties = new Map<string, number[]>();
    for (const [index, from] of starts.entries()) {
      const { start, end, work, straight } = (plans[index] = this.plan(layer, from, query));
      yield* work;
      const key = JSON.stringify(end);
      if (!end) give(index, [from], false);
      else if (straight) give(index, [start!, end]);
      else if (!parties.get(key)?.push(index)) parties.set(key, [index]);
    }
    for (const party of parties.values()) {
      const [ends, end] = [party.map((index) => plans[index]!.start!), plans[party[0]!]!.end!];
      const shared = party.length > 1;
      const search = new CornerSearch(
        layer.graph,
        ++this.searches,
        shared ? end : ends[0]!,
        shared ? ends : [end],
        layer.toll,
        shared ? 1 : plans[party[0]!]!.greed!,
      );
      searches.push(search);
      yield* search.steps((member, spots) => give(party[member]!, shared ? spots.reverse() : spots));
      party.forEach(
        (index, member) => unanswered.has(index) && give(index, shared ? [ends[member]!] : search.soFar(), false),
      );
    }
  }

  protected plan(layer: Layer, from: Spot, { goal: to, nearest }: Query): Plan {
    const { regions } = layer;
    const { field } = this;
    const start = this.moveOut(from);
    if (!start) return { start, work: [] };
    const goal = this.freeGoal(to, layer);
    const work = [RAY + (start === from ? 0 : NEAREST) + (goal === to ? 0 : NEAREST)];
    const reachable = goal !== undefined && regions.between(start, goal) === 0;
    if (!reachable && !nearest) return { start, work };
    if (!reachable) work.push(NEAREST);
    const end = reachable ? goal : this.nearestReachable(regions, start, field.within(to));
    const before = start !== from && hasRoom(field, from) ? [from] : [];
    const after = reachable && goal !== to && hasRoom(field, to) ? [to] : [];
    const greed = greedFor(field, start, end);
    return { start, end, work, reachable, straight: field.clear(start, end), greed, before, after };
  }

  private nearestReachable(regions: Regions, start: Spot, goal: Spot): Spot {
    const { field } = this;
    const fallback = lastFree(field, start, goal);
    // The candidates lie close together, so compare them with the first of them rather than with the far start.
    let first: { readonly place: Spot; readonly word: number } | undefined;
    const reachable = (place: Spot): boolean => {
      first ??= { place, word: regions.between(start, place) };
      return regions.between(first.place, place) === first.word;
    };
    return nearestFree(field, goal, gap(fallback, goal), reachable) ?? fallback;
  }
}

function priced({ toll }: Layer, status: Way["status"], spots: Spot[]): Way {
  const cost = spots
    .slice(1)
    .reduce((sum, spot, at) => sum + gap(spots[at]!, spot) + (toll?.(spots[at]!, spot) ?? 0), 0);
  return { status, spots, cost };
}
