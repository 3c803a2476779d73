// Paths through walls that can be breached. Only walls that can be taken away bring this into a game.
import type { FixedWalls } from "../fixed-walls.ts";
import { copy, pointBetween, type Up, type Vec } from "../vec.ts";
import { byOrder, nameWalls, type Solid } from "../wall.ts";
import { CornerNavigator, type Layer } from "./corner-navigator.ts";
import { onGround } from "./ground.ts";
import { plainWalls } from "./navigator-for.ts";
import type { Barrier, Query } from "./navigator.ts";
import { wallsAt } from "./nearest.ts";
import { entry, type Spot } from "./obstacle.ts";

/** A walk stops this share of its last stretch short of a barrier, so that rounding leaves it outside. */
const SHORT = 1e-9;

/** Something that can be breached on a line, and the share of the way at which a walker meets it. */
export interface Meeting {
  readonly by: Barrier;
  readonly share: number;
}

/** Ends a path where it first meets something to breach, and returns that. */
export function cutAtBarrier(
  ground: { firstBarrier(a: Spot, b: Spot): Meeting | undefined },
  points: Vec[],
  up: Up,
): Barrier | undefined {
  for (let index = 1; index < points.length; index++) {
    const [from, to] = [points[index - 1]!, points[index]!];
    const met = ground.firstBarrier(onGround(from, up), onGround(to, up));
    if (!met) continue;
    points.splice(index, Infinity, copy(pointBetween(from, to, Math.max(0, met.share - SHORT))));
    return met.by;
  }
  return undefined;
}

class Breaching extends CornerNavigator {
  private breaching: Layer | undefined;

  firstBarrier(a: Spot, b: Spot): Meeting | undefined {
    const [first] = [...this.breached(a, b)].sort(([p, early], [q, late]) => early - late || byOrder(p, q));
    return first && { by: { id: first[0].id! }, share: first[1] };
  }

  cutAtBarrier(points: Vec[]): Barrier | undefined {
    return cutAtBarrier(this, points, this.walls.up);
  }

  protected override layerFor(query: Query): Layer {
    if (!query.breach) return super.layerFor(query);
    if (!this.breaching) nameWalls((this.walls as FixedWalls).level);
    return (this.breaching ??= { ...this.chart(true), toll: (a, b) => this.toll(a, b) });
  }

  /** A goal in a wall that the search may breach stays where it is. */
  protected override freeGoal(goal: Spot, { graph, toll }: Layer): Spot | undefined {
    const { field } = this;
    const isBreached = toll && wallsAt(field, goal).some((wall) => wall.breach < Infinity);
    return isBreached && field.clear(goal, goal, graph.blocks) ? goal : super.freeGoal(goal);
  }

  /** It is paid on the way into a wall. */
  private toll(a: Spot, b: Spot): number {
    const walls = [...this.breached(a, b).keys()];
    if (walls.length === 0) return 0;
    const inside = [...this.breached(a, a).keys(), ...wallsAt(this.field, a)];
    return walls.sort(byOrder).reduce((sum, wall) => sum + (inside.includes(wall) ? 0 : wall.breach), 0);
  }

  /** The walls that can be breached on a line, each with the share of the way at which a walker meets it. */
  private breached(a: Spot, b: Spot): Map<Solid, number> {
    const met = new Map<Solid, number>();
    this.field.someOn(a, b, (obstacle) => {
      const { solid } = obstacle;
      if (solid.breach < Infinity) met.set(solid, Math.min(met.get(solid) ?? 1, entry(obstacle, a, b)));
      return false;
    });
    return met;
  }
}

const forPlainWallsToo = (): typeof Breaching => (plainWalls.Navigator = Breaching);

/** Finds the way among plain walls, and through those that can be breached. */
export const BreachingNavigator = /* @__PURE__ */ forPlainWallsToo();
