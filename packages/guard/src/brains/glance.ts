import { soundVec } from "@watchword/checks";
import { race, sequence, sleep, toMillis, type Duration, type Wait } from "@watchword/core";
import type { Vec } from "@watchword/space";
import type { PatrolHost } from "./patrol.ts";

/** An npc that can look about. `gaze` is the way that it is looking, which a save has to keep. */
export interface Looker {
  readonly host: PatrolHost;
  readonly blackboard: { gaze: Vec };
}

/** The way that it faces or, so that no NaN gets onto its blackboard, the way that it last looked. */
export const facingOf = ({ host, blackboard }: Looker): Vec => soundVec(host.pose, "facing") ?? blackboard.gaze;

/** A direction on the ground, turned left by the angle that has this cosine and sine. */
export function turned({ host }: Looker, { x, y, z = 0 }: Vec, cos: number, sin: number): Vec {
  if (host.legs.up === "y") return { x: x * cos - z * sin, y: 0, z: x * sin + z * cos };
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** Looks in a direction for a while. */
export function glance({ host, blackboard }: Looker, direction: () => Vec, duration: Duration): Wait<unknown> {
  const { position } = host.pose;
  const aim = ({ x, y, z = 0 }: Vec): Vec => ({ x: position.x + x, y: position.y + y, z: (position.z ?? 0) + z });
  return sequence(
    () => (blackboard.gaze = direction()),
    race(
      host.legs.watch(() => aim(blackboard.gaze)),
      sleep(duration),
    ),
  );
}

/** One full turn, a quarter at a time. */
export function lookAround(npc: Looker, duration: Duration): Wait<unknown> {
  const quarter = glance(npc, () => turned(npc, facingOf(npc), 0, 1), toMillis(duration) / 4);
  return sequence(quarter, quarter, quarter, quarter);
}
