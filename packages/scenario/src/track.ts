import type { Vec } from "@watchword/space";
import type { ScenarioKeyframe } from "./scenario.ts";

/** Where a track has its target on `tick`, or undefined before its first key. */
export function positionAt(track: readonly ScenarioKeyframe[], tick: number): Vec | undefined {
  let next = 0;
  for (let end = track.length; next < end;) {
    const middle = (next + end) >> 1;
    if (track[middle]!.tick <= tick) next = middle + 1;
    else end = middle;
  }
  const [from, to] = [track[next - 1], track[next]];
  if (!from || !to?.glide) return from?.position;

  const share = (tick - from.tick) / (to.tick - from.tick);
  const mix = (axis: keyof Vec): number => {
    const start = from.position[axis] ?? 0;
    return start + ((to.position[axis] ?? 0) - start) * share;
  };
  const flat = from.position.z === undefined && to.position.z === undefined;
  return flat ? { x: mix("x"), y: mix("y") } : { x: mix("x"), y: mix("y"), z: mix("z") };
}
