// What a scenario will make its systems hold, counted from its data alone.
import type { Box, Vec } from "@watchword/space";
import { lengthOf } from "./figures.ts";
import type { CheckedScenario, ScenarioGuard } from "./scenario.ts";

function boxRound(points: readonly Vec[]): Box {
  const box = { min: { x: Infinity, y: Infinity }, max: { x: -Infinity, y: -Infinity } };
  for (const { x, y } of points) {
    box.min = { x: Math.min(box.min.x, x), y: Math.min(box.min.y, y) };
    box.max = { x: Math.max(box.max.x, x), y: Math.max(box.max.y, y) };
  }
  return box;
}

/** How many pairs of a guard and a target there are in which the guard could come to know of the target. */
export function countEncounters({ guards, targets = [], ticks, tickRate = 60 }: CheckedScenario): number {
  const walk = (guard: ScenarioGuard): number =>
    (Math.max(lengthOf(guard, "speed"), lengthOf(guard, "runSpeed")) * ticks) / tickRate;
  const sight = (guard: ScenarioGuard): number =>
    Math.max(lengthOf(guard, "range"), lengthOf(guard, "loseRange"), lengthOf(guard, "attackRange"));
  // A stealth guard tells its team what it sees, and nobody passes that on.
  const hearsay = new Map<string | undefined, number>();
  for (const guard of guards.filter(({ brain, team }) => brain === "stealthGuard" && team !== undefined))
    hearsay.set(guard.team, Math.max(hearsay.get(guard.team) ?? 0, sight(guard) + lengthOf(guard, "earshot")));
  const tracks = targets
    .filter(({ track }) => (track[0]?.tick ?? Infinity) <= ticks)
    .map(({ track }) => boxRound(track.map(({ position }) => position)));

  let count = 0;
  for (const guard of guards) {
    const { x, y } = guard.position;
    const reach = walk(guard) + Math.max(sight(guard), hearsay.get(guard.team) ?? 0);
    for (const { min, max } of tracks)
      if (x >= min.x - reach && x <= max.x + reach && y >= min.y - reach && y <= max.y + reach) count++;
  }
  return count;
}

/** Pathfinding has an obstacle for each box and for each edge of a polygon. These are their widths and lengths. */
export function obstacleSizes({ walls = [] }: CheckedScenario): { readonly sizes: Vec[]; readonly extent: Vec } {
  const sizeOf = ({ min, max }: Box): Vec => ({ x: max.x - min.x, y: max.y - min.y });
  const edgeSize = (to: Vec, index: number, polygon: readonly Vec[]): Vec => {
    const from = polygon.at(index - 1)!;
    return { x: Math.abs(to.x - from.x) + Math.abs(to.y - from.y), y: 0 };
  };
  const outlines = walls.map((wall) => ("polygon" in wall && wall.polygon) || [(wall as Box).min, (wall as Box).max]);
  return {
    sizes: walls.flatMap((wall) => ("polygon" in wall && wall.polygon?.map(edgeSize)) || sizeOf(wall as Box)),
    extent: sizeOf(boxRound(outlines.flat())),
  };
}

/** How many cells the obstacles cover between them, once grown by `radius`, in a grid with about a cell for each. */
export function countCoveredCells({ sizes, extent }: ReturnType<typeof obstacleSizes>, radius: number): number {
  const [width, height] = [extent.x + 2 * radius, extent.y + 2 * radius];
  const cell = Math.max(Math.sqrt((width * height) / sizes.length), Math.max(width, height) / 1024) || 1;
  return sizes.reduce((sum, { x, y }) => sum + ((x + 2 * radius) / cell + 1) * ((y + 2 * radius) / cell + 1), 0);
}
