import { soundVec } from "@watchword/checks";
import { distance, type Legs, type Path, type Pose, type Vec } from "@watchword/space";
import { PATH_POINT, type Budget } from "./budget.ts";
import type { Duty } from "./squad-save.ts";

// Who goes to see about a place. An offer's rank begins as an estimate, the straight line, which no walk is shorter than.
// Walks are measured as the budget allows, and only while they could be the shortest.

interface Volunteer {
  readonly pose: Pose;
  readonly legs: Partial<Pick<Legs, "pathTo">> | undefined;
}

/** The side of a squad that judges offers. */
interface Panel {
  readonly budget: Budget;
  readonly cellSize: number;
  readonly duties: ReadonlyMap<string, Duty>;
  isActive(duty: Duty): boolean;
  memberOf(id: string): Volunteer | undefined;
}

/** Offers for places that are within so many cells of each other are about the same thing. */
const SAME_PLACE = 3;
/** How many units of walking count as much against a volunteer as one unit by which its way falls short. */
const SHORTFALL = 1000;

/** How hard it is to get from one place to another by a path. */
function travelCost({ status, points }: Path, from: Vec, to: Vec): number {
  const walk = points.reduce((sum, point, index) => sum + distance(points[index - 1] ?? from, point), 0);
  return status === "found" ? walk : walk + SHORTFALL * distance(points.at(-1) ?? from, to);
}

/** Ranks an offer: by the guard's walk if the budget allows, and else by an estimate. From a spoilt pose it comes last. */
export function rankOffer({ budget }: Panel, { pose, legs }: Volunteer, offer: Duty): void {
  const place = offer.place!;
  const position = soundVec(pose, "position");
  let cost = position ? distance(position, place) : Infinity;
  delete offer.estimated;
  if (cost < Infinity && legs?.pathTo) {
    const path = budget.isSpent ? undefined : legs.pathTo(place);
    if (path) {
      budget.spent += PATH_POINT * Math.max(2, path.points.length);
      cost = travelCost(path, position!, place);
    } else offer.estimated = true;
  }
  offer.rank = Math.min(cost, Number.MAX_VALUE);
}

/** The first of `rivals` that is a better offer for the same place. */
export function betterOffer(squad: Panel, { place, rank = 0 }: Duty, rivals: Iterable<Duty>): Duty | undefined {
  for (const rival of place ? rivals : []) {
    const outranks = (rival.rank ?? Infinity) < rank && distance(rival.place!, place!) <= SAME_PLACE * squad.cellSize;
    if (outranks && squad.isActive(rival)) return rival;
  }
  return undefined;
}

/** Measures the walks of the estimated offers that could still be the best, nearest first. */
export function measureOffers(squad: Panel): void {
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
