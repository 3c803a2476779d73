import { createPaths, distance, type Vec, type Walls } from "@watchword/space";
import type { ScenarioKeyframe, ScenarioGuard } from "./scenario.ts";

/** It visits no more guards than this, so that the story stays short. */
const MAX_VISITS = 4;
/** In tiles per second: it sneaks in, and then outruns any guard at its default speed but a sentry. */
const SNEAK = 3;
const RUN = 8;
const MAX_LINGER_SECONDS = 15;

/** The place where an intruder crosses a guard's route, and how long that guard takes to come round to it. */
function crossing({ position, route = [], options }: ScenarioGuard): { readonly point: Vec; readonly seconds: number } {
  const lap = route.reduce((sum, point, index) => sum + distance(route.at(index - 1)!, point), 0);
  return {
    point: route[route.length >> 1] ?? position,
    seconds: Math.min(MAX_LINGER_SECONDS, 1 + (lap / (options?.speed ?? 1) || 0)),
  };
}

/** A track that goes from `start` to the nearest guards' routes in turn, waits on each for a lap, and runs back. */
export function intruderTrack(
  start: Vec,
  guards: readonly ScenarioGuard[],
  walls: Walls,
  tileSize: number,
  tickRate: number,
): ScenarioKeyframe[] {
  const paths = createPaths(walls, { radius: tileSize / 4 });
  const track: ScenarioKeyframe[] = [{ tick: 1, position: start }];
  const here = (): Vec => track.at(-1)!.position;
  const spend = (seconds: number, position: Vec): void => {
    track.push({ tick: track.at(-1)!.tick + Math.max(1, Math.round(seconds * tickRate)), position, glide: true });
  };
  const walk = (to: Vec, speed: number): void => {
    for (const point of paths.find(here(), to, { nearest: true }).points)
      spend(distance(here(), point) / (speed * tileSize), point);
  };

  const ahead = guards.map(crossing);
  for (let visit = 0; visit < MAX_VISITS && ahead.length > 0; visit++) {
    const { point, seconds } = ahead.sort((a, b) => distance(here(), a.point) - distance(here(), b.point)).shift()!;
    walk(point, visit === 0 ? SNEAK : RUN);
    spend(seconds, here());
  }
  walk(start, RUN);
  return track;
}
