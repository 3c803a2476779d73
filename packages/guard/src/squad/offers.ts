import { soundVec } from "@watchword/checks";
import { distance, type Vec } from "@watchword/space";
import { PATH } from "./budget.ts";
import type { Duty } from "./squad-save.ts";
import type { Member, SquadSystem } from "./squad-system.ts";

// Who goes to see about a place. An offer's rank begins as an estimate, the straight line, which no walk is shorter than.
// Walks are measured as the budget allows, and only while they could be the shortest.

/** Offers for places that are within so many cells of each other are about the same thing. */
const SAME_PLACE = 3;
/** How many units of walking count as much against a volunteer as one unit by which its way falls short. */
const SHORTFALL = 1000;

/** How hard it is for a guard to get to a place, by a path if `walking`. From a spoilt pose it is as hard as can be. */
function travelCost({ pose, legs }: Member, place: Vec, walking: boolean): number {
  const position = soundVec(pose, "position");
  const straight = position ? distance(position, place) : Infinity;
  if (!position || straight === Infinity || !walking) return Math.min(straight, Number.MAX_VALUE);
  const { status, points } = legs!.pathTo!(place);
  const walk = points.reduce((sum, point, index) => sum + distance(points[index - 1] ?? position, point), 0);
  const shortfall = status === "found" ? 0 : distance(points.at(-1) ?? position, place);
  return Math.min(walk + SHORTFALL * shortfall, Number.MAX_VALUE);
}

/** Ranks an offer: by the guard's walk if the budget allows, and else by an estimate. */
export function rankOffer({ budget }: SquadSystem, member: Member, offer: Duty): void {
  const hasPaths = !!member.legs?.pathTo;
  const walking = hasPaths && !budget.isSpent;
  if (walking) budget.spent += PATH;
  delete offer.estimated;
  offer.rank = travelCost(member, offer.place!, walking);
  if (hasPaths && !walking) offer.estimated = true;
}

/** The first of `rivals` that is a better offer for the same place. */
export function betterOffer(squad: SquadSystem, { place, rank = 0 }: Duty, rivals: Iterable<Duty>): Duty | undefined {
  for (const rival of place ? rivals : []) {
    const outranks = (rival.rank ?? Infinity) < rank && distance(rival.place!, place!) <= SAME_PLACE * squad.cellSize;
    if (outranks && squad.isActive(rival)) return rival;
  }
  return undefined;
}

/** Measures the walks of the estimated offers that could still be the best, nearest first. */
export function measureOffers(squad: SquadSystem): void {
  const offers = [...squad.duties.values()].filter(({ rank }) => rank !== undefined).sort((a, b) => a.rank! - b.rank!);
  const measured = offers.filter(({ estimated }) => !estimated);
  for (const offer of offers) {
    if (squad.budget.isSpent) return;
    if (!offer.estimated || betterOffer(squad, offer, measured)) continue;
    const member = squad.memberOf(offer.id);
    if (member) rankOffer(squad, member, offer);
    measured.push(offer);
  }
}
