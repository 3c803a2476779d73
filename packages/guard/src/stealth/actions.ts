import type { Change, Seen } from "@watchword/perception";
import { footing } from "../brains/patrol.ts";
import { isHostile } from "./conditions.ts";
import { raise, squadOf, tuning, type StealthNpc } from "./npc.ts";

// The `do`s of a stealth guard's rules.

/** Something that it has sensed. */
type Contact = Pick<Seen, "id" | "position">;

/** Notes the place that it is concerned with, and when it learnt of that. */
function noteSpot({ blackboard, now }: StealthNpc, { position }: Contact): void {
  blackboard.spot = position;
  blackboard.spotTime = now();
}

/** Notes a place, and offers to investigate it. */
export function volunteer(npc: StealthNpc, contact: Contact): void {
  noteSpot(npc, contact);
  squadOf(npc).volunteer(footing(npc, contact.position));
}

/** Tells the squad where the hunt is. */
export function report(npc: StealthNpc): void {
  squadOf(npc).report(footing(npc, npc.blackboard.spot), npc.blackboard.spotTime);
}

/** Makes a target its quarry, as of when that was sensed, and calls out what it has sensed for itself. */
export function hunt(npc: StealthNpc, contact: Contact): void {
  const { blackboard, host, now } = npc;
  const percept = host.senses.recall(contact.id);
  blackboard.quarry = contact.id;
  blackboard.spot = contact.position;
  blackboard.spotTime = percept?.time ?? now();
  report(npc);
  if (percept?.sense !== "shared") callOut(npc, contact.id);
}

/** With nobody in view: takes in what it has been told of its quarry, and clears what it sees from the search. */
export function keepTrack(npc: StealthNpc): void {
  const { quarry, spotTime } = npc.blackboard;
  const contact = quarry === undefined ? undefined : npc.host.senses.recall(quarry);
  if (contact && contact.time > spotTime && isHostile(npc, contact)) hunt(npc, contact);
  squadOf(npc).look();
}

/** Tells allies in earshot what it knows of a target. */
function callOut(npc: StealthNpc, about: string): void {
  npc.host.senses.share({ about, range: tuning(npc, "earshot") });
}

export function noteBody(npc: StealthNpc, { id, sense }: Change): void {
  npc.blackboard.bodies.add(id);
  npc.host.senses.setAttitude(id, "neutral");
  if (sense !== "shared") callOut(npc, id);
  raise(npc, sense === "shared" ? "called" : "body");
}

/** Drops the trail of its quarry, to search from another place. */
export function searchFrom(npc: StealthNpc, contact: Contact): void {
  noteSpot(npc, contact);
  npc.blackboard.quarry = undefined;
}

export function findBody(npc: StealthNpc, body: Change): void {
  noteBody(npc, body);
  searchFrom(npc, body);
}

export function giveUp(npc: StealthNpc): void {
  const { blackboard, host, now } = npc;
  // Suspicion has to start from nothing, or it could not rise to a threshold again.
  for (const percept of host.senses.known()) if (isHostile(npc, percept)) host.senses.forget(percept.id);
  blackboard.quarry = undefined;
  blackboard.waryUntil = now() + tuning(npc, "wariness");
}
