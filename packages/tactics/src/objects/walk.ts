// The walk to a claimed slot, which may move meanwhile.
import { soundVec } from "@watchword/checks";
import { race, until, type Arm } from "@watchword/core";
import { approach, distance, type Legs, type Vec } from "@watchword/space";
import { lengthOf, moved } from "../ground.ts";
import type { ClaimTicket } from "./claim-ticket.ts";

function slotOf(ticket: ClaimTicket): () => Vec {
  const { position } = ticket.notedClaim();
  return () => ticket.claim()?.position ?? position;
}

/** Whether the legs are within a reach of the slot, with no wall between. */
function isThere(ticket: ClaimTicket, legs: Legs, reach: number): () => boolean {
  const [slot, survey] = [slotOf(ticket), ticket.survey()];
  return () => {
    const at = soundVec(legs.pose, "position");
    return !!at && distance(at, slot()) <= reach && survey.canTouch(at, slot());
  };
}

const walkUntilThere = (ticket: ClaimTicket, legs: Legs, reach: number): Arm =>
  race(approach(legs, slotOf(ticket)), until(isThere(ticket, legs, reach), { every: 0 }));

export function walkTo(ticket: ClaimTicket, legs: Legs): Arm {
  const { slots, within } = ticket.notedClaim().object;
  const [slot, { side }, { radius, up }] = [slotOf(ticket), ticket, ticket.survey()];
  if (side)
    return approach(legs, () => moved(slot(), side, 1, up), { within: Math.max(0, (within ?? 0) - lengthOf(side)) });
  if (within !== undefined || typeof slots !== "number" || slots === 1) return approach(legs, slot, { within });
  // Those who share one position stand round it.
  return walkUntilThere(ticket, legs, radius * (1 + 1.5 * Math.sqrt(slots)));
}

/** The rest of a walk that has come near enough in a straight line, if that was on the far side of a wall. */
export function goRound(ticket: ClaimTicket, legs: Legs): Arm | undefined {
  const { within } = ticket.notedClaim().object;
  ticket.goesRound ||= !!within && !!soundVec(legs.pose, "position") && !isThere(ticket, legs, Infinity)();
  return ticket.goesRound ? walkUntilThere(ticket, legs, within!) : undefined;
}
