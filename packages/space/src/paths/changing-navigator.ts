import type { Walls } from "../fixed-walls.ts";
import { BreachingNavigator } from "./breaching.ts";
import { ChangingField } from "./changing-field.ts";
import { ChangingGraph } from "./changing-graph.ts";
import type { Layer, Plan } from "./corner-navigator.ts";
import type { Query, Search } from "./navigator.ts";
import type { Spot } from "./obstacle.ts";
import { ChangingRegions } from "./regions.ts";
import type { CornerSearch } from "./search.ts";

const textOf = (plan: Plan): string => JSON.stringify(Object.values(plan));

/** Finds the way among plain walls that can change. A change costs by what lies near it. */
export class ChangingNavigator extends BreachingNavigator {
  declare protected readonly field: ChangingField;

  constructor(walls: Walls, radius: number) {
    super(walls, radius, new ChangingField(walls, radius));
  }

  protected override chart(breach: boolean): Layer {
    const graph = new ChangingGraph(this.field, breach);
    return { graph, regions: new ChangingRegions(this.field, graph.blocks) };
  }

  protected override dependence(
    layer: Layer,
    starts: readonly Spot[],
    query: Query,
    plans: readonly Plan[],
    searches: readonly CornerSearch[],
  ): Search["dependsOn"] {
    const graph = layer.graph as ChangingGraph;
    let checked = this.walls.version;
    const plansHold = (): boolean =>
      plans.every((plan, index) => textOf(plan) === textOf(this.plan(layer, starts[index]!, query)));
    return (area) => {
      if (checked !== this.walls.version && !plansHold()) return true;
      checked = this.walls.version;
      // A toll is paid on lines to the goal that lie in no view.
      return query.breach || searches.some(({ views }) => views.some((view) => graph.alters(area, view)));
    };
  }
}
