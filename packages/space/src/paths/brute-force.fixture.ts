import type { Field } from "./field.ts";
import { enters, gap, type Spot } from "./obstacle.ts";

/** Dijkstra over every line between two corners: the cost from `goal` to each start. */
export function bruteForce(field: Field, starts: readonly Spot[], goal: Spot): number[] {
  const obstacles = [...field.grid.all];
  const isClear = (a: Spot, b: Spot): boolean => !obstacles.some((obstacle) => enters(obstacle, a.x, a.y, b.x, b.y));
  const corners = obstacles
    .flatMap(({ corners }) => corners)
    .filter((corner) => field.within(corner) === corner && isClear(corner, corner));
  const nodes = [...starts, goal, ...corners].map((spot) => ({ spot, cost: spot === goal ? 0 : Infinity }));
  for (const open = new Set(nodes); open.size > 0;) {
    const here = [...open].reduce((a, b) => (b.cost < a.cost ? b : a));
    open.delete(here);
    for (const there of open) {
      const cost = here.cost + gap(here.spot, there.spot);
      if (cost < there.cost && isClear(here.spot, there.spot)) there.cost = cost;
    }
  }
  return nodes.slice(0, starts.length).map(({ cost }) => cost);
}
