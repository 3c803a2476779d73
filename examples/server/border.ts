import type { Brain, Runtime } from "watchword";
import type { Zone } from "watchword/server";
import type { Pose } from "watchword/space";
import { BORDER, zoneAt, type ZoneName } from "./map.ts";

/** How far past the border one must be, so that nobody who stands on it goes to and fro. */
const MARGIN = 0.5;

/** The pose of a guard or a player. */
export const poseOf = (brain: Brain): Pose => (brain.host as { pose: Pose }).pose;

function quarryOf({ mood, blackboard }: Brain): string | undefined {
  return mood === "chase" || mood === "search" ? (blackboard as { quarry?: string }).quarry : undefined;
}

/** A brain that cannot be saved cannot be sent. It stays, and the zone names it at its next save. */
function trySend(zone: Zone, brain: Brain, to: ZoneName): boolean {
  try {
    zone.send(brain, to);
    return true;
  } catch {
    return false;
  }
}

/** Sends on whoever has left the zone. A guard on a hunt goes with its quarry, wherever it stands, so as to keep it in view. */
export function watchBorder(ai: Runtime, zone: Zone, name: ZoneName): void {
  for (const brain of ai.brains()) {
    const { position } = poseOf(brain);
    const to = zoneAt(position);
    if (to === name || Math.abs(position.x - BORDER) < MARGIN) continue;
    if (brain.status === "despawned" || quarryOf(brain) !== undefined) continue;
    if (!trySend(zone, brain, to)) continue;
    for (const hunter of ai.brains()) if (quarryOf(hunter) === brain.id) trySend(zone, hunter, to);
  }
}
