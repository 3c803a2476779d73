import type { Change, Seen } from "@watchword/perception";
import { squadOf, tuning, type StealthNpc } from "./npc.ts";

// The `if`s of a stealth guard's rules.

const isBody = ({ host }: StealthNpc, id: string): boolean => host.isBody?.(id) === true;
export const isHostile = (npc: StealthNpc, { id }: Pick<Seen, "id">): boolean =>
  npc.host.senses.recall(id)?.attitude === "hostile" && !isBody(npc, id);

export const isNoise = (npc: StealthNpc, change: Change): boolean =>
  change.sense === "hearing" && isHostile(npc, change);
export const isCall = (npc: StealthNpc, change: Change): boolean => change.sense === "shared" && isHostile(npc, change);
export const isQuarryNoise = (npc: StealthNpc, noise: Change): boolean =>
  noise.id === npc.blackboard.quarry && isNoise(npc, noise);
export const isNewBody = (npc: StealthNpc, { id }: Change): boolean =>
  isBody(npc, id) && !npc.blackboard.bodies.has(id);
export const isWary = (npc: StealthNpc): boolean => npc.now() < npc.blackboard.waryUntil;
export const isChosen = (npc: StealthNpc): boolean => squadOf(npc).isChosen();
export const isFresh = (npc: StealthNpc): boolean => npc.now() - npc.blackboard.spotTime < tuning(npc, "lookAround");
export const isTrailFresh = (npc: StealthNpc): boolean =>
  npc.blackboard.quarry !== undefined && npc.now() - npc.blackboard.spotTime < tuning(npc, "grace");
