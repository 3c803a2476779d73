import { isVec, soundVec } from "@watchword/checks";
import { brainsBeside } from "@watchword/core/parts";
import { copy, cos, distance, sin, type Vec } from "@watchword/space";
import { footing } from "../brains/patrol.ts";
import type { Footprint } from "../squad/spacing.ts";
import type { StealthMemory } from "./blackboard.ts";
import type { StealthHost, StealthNpc } from "./npc.ts";

/** Places lie on so many rings round the last known position, this many radii apart. */
const RINGS = 8;
const APART = 2.2;

/** The places within `reach` of a point that other searching guards are bound for, in any squad or none. */
function claimsNear(npc: StealthNpc, centre: Vec, reach: number): Footprint[] {
  return brainsBeside(npc).flatMap(({ id, status, mood, blackboard, host }) => {
    if (id === npc.id || status !== "running" || mood !== "search") return [];
    const { goal } = blackboard as Partial<StealthMemory>;
    const radius = (host as Partial<StealthHost> | undefined)?.legs?.radius;
    return radius && isVec(goal) && distance(goal, centre) < reach + radius ? { position: goal, radius } : [];
  });
}

/**
 * Where a guard with a radius can look round the last known position: there, or as near as no other has claimed. Undefined for one
 * with no radius, and if there is no room.
 */
export function standingRoom(npc: StealthNpc): Vec | undefined {
  const { radius, walls, up } = npc.host.legs;
  if (!radius || !npc.blackboard.standsApart) return undefined;
  const centre = copy(footing(npc, npc.blackboard.spot));
  const position = soundVec(npc.host.pose, "position") ?? centre;
  const claims = claimsNear(npc, centre, (RINGS * APART + 1) * radius);
  const isFree = (place: Vec): boolean =>
    claims.every((claim) => distance(claim.position, place) >= radius + claim.radius);
  if (isFree(centre)) return centre;

  const axis = up === "y" ? "z" : "y";
  const out = (angle: number, length: number): Vec => ({
    ...centre,
    x: centre.x + length * cos(angle),
    [axis]: (centre[axis] ?? 0) + length * sin(angle),
  });
  for (let ring = 1; ring <= RINGS; ring++) {
    const length = ring * APART * radius;
    const [nearest] = Array.from({ length: 6 * ring }, (_, index) => (index * Math.PI) / (3 * ring))
      .filter((angle) => isFree(out(angle, length)) && !walls?.between(centre, out(angle, length + radius)).length)
      .map((angle) => out(angle, length))
      .sort((a, b) => distance(position, a) - distance(position, b));
    if (nearest) return nearest;
  }
  return undefined;
}
