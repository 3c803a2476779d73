import { solidsOf, type Walls } from "../walls.ts";
import { Field } from "./field.ts";
import { moveOut } from "./move-out.ts";
import type { Navigator, Query, Search, Way } from "./navigator.ts";
import { gap, type Spot } from "./obstacle.ts";
import { Searcher } from "./search.ts";

const priced = (way: Omit<Way, "cost">): Way => ({
  ...way,
  cost: way.spots.reduce((sum, spot, at) => sum + gap(way.spots[at - 1] ?? spot, spot), way.spots[0] ? 0 : Infinity),
});

/** Finds the way among plain walls, from corner to corner. */
export class CornerNavigator implements Navigator {
  readonly costed = false;
  readonly speedAt = undefined;
  readonly costOf = gap;
  private built: Searcher;
  private solids: unknown;

  constructor(
    readonly walls: Walls,
    readonly radius: number,
  ) {
    this.built = this.searcher;
  }

  private get searcher(): Searcher {
    if (this.solids !== solidsOf(this.walls)) this.built = new Searcher(new Field(this.walls, this.radius));
    this.solids = solidsOf(this.walls);
    return this.built;
  }

  clear(a: Spot, b: Spot): boolean {
    const { field } = this.searcher;
    return field.obstacles.length === 0 || field.clear(a, b);
  }

  firstBarrier(): undefined {
    return undefined;
  }

  moveOut(spot: Spot): Spot | undefined {
    return moveOut(this.searcher.field, spot, () => Infinity);
  }

  connects(a: Spot, b: Spot): boolean {
    const steps = this.searcher.search(a, b, false);
    let step = steps.next();
    while (!step.done) step = steps.next();
    return step.value.status === "found";
  }

  search(starts: readonly Spot[], { goal, nearest }: Query, answer: (start: number, way: Way) => void): Search {
    const { searcher } = this;
    function* steps(): Generator<number, void, void> {
      for (const [index, start] of starts.entries())
        answer(index, priced(yield* searcher.search(start, goal, nearest)));
    }
    return { steps: steps(), soFar: () => priced(searcher.soFar()), dependsOn: () => true };
  }
}
