import { checkAmount, checkFinite, checkVec, soundVec } from "@watchword/checks";
import type { Lock } from "@watchword/core/decide";
import { copy, distance, type Vec } from "@watchword/space";
import type { Comrade } from "./member.ts";
import { findFreeSpot, type Footprint } from "./spacing.ts";
import type { Duty } from "./squad-save.ts";
import type { Member, SquadSystem } from "./squad-system.ts";

/** Offers for places that are within so many cells of each other are about the same thing. */
const SAME_PLACE = 3;
/** How many units of walking count as much against a volunteer as one unit by which its way falls short. */
const SHORTFALL = 1000;

/** The room that a guard takes up: none while its pose is spoilt. */
function footprintOf({ pose, legs }: Member): Footprint | undefined {
  const position = soundVec(pose, "position");
  return position && { position, radius: legs?.radius ?? 0 };
}

/** How hard it is for a guard to get to a place. It may be Infinity, as it is from a spoilt pose. */
function travelCost({ pose, legs }: Member, place: Vec): number {
  const position = soundVec(pose, "position");
  const straight = position ? distance(position, place) : Infinity;
  if (!position || straight === Infinity || !legs?.pathTo) return straight;
  const { status, points } = legs.pathTo(place);
  const walk = points.reduce((sum, point, index) => sum + distance(points[index - 1] ?? position, point), 0);
  return status === "found" ? walk : walk + SHORTFALL * distance(points.at(-1) ?? position, place);
}

/** Creates the handle through which the guard `id` works with its squad. */
export function createMember(squad: SquadSystem, attackLock: Lock, id: string, member: Member): Comrade {
  const { grid, duties, searches } = squad;
  const { pose } = member;
  return {
    inTurn: (attack, meanwhile) => attackLock.use(attack, { meanwhile }),
    aside(target, away) {
      const rest = [...squad.members.values()]
        .filter((other) => other !== member)
        .flatMap((other) => footprintOf(other) ?? []);
      const centre = checkVec("aside: the target", target);
      checkAmount("aside: the distance", away);
      const own = footprintOf(member);
      return own && findFreeSpot(grid, own, rest, centre, away);
    },
    volunteer(given) {
      const place = copy(checkVec("volunteer: the place", given));
      squad.standDown(id);
      duties.set(id, { id, hunting: false, place, rank: Math.min(travelCost(member, place), Number.MAX_VALUE) });
    },
    isChosen() {
      const { place, rank = 0 } = duties.get(id) ?? {};
      const outranks = (other: Duty): boolean =>
        (other.rank ?? Infinity) < rank && distance(other.place!, place!) <= SAME_PLACE * squad.cellSize;
      return !place || !squad.otherDuties(id).some(outranks);
    },
    setOff() {
      const duty = duties.get(id);
      if (duty) duty.rank = -1;
    },
    report(place, time) {
      searches.join(id, copy(checkVec("report: the place", place)), checkFinite("report: the time", time));
      squad.spread();
      duties.set(id, { id, hunting: true });
    },
    look() {
      // The map is shared, and a NaN would pass every test of what is in view.
      const facing = soundVec(pose, "facing");
      if (soundVec(pose, "position") && facing && (facing.x || facing.y || facing.z)) searches.mapOf(id)?.look(member);
    },
    nextPlace() {
      const duty = duties.get(id);
      const search = searches.mapOf(id);
      if (!duty || !search) return undefined;
      const taken = squad.otherDuties(id).flatMap((other) => (searches.mapOf(other.id) === search ? other.place! : []));
      const position = soundVec(pose, "position");
      duty.place = position && search.choose(position, taken, member.range);
      return duty.place && copy(duty.place);
    },
    isOnTrack() {
      const place = duties.get(id)?.place;
      return place !== undefined && searches.mapOf(id)?.isLikely(place) === true;
    },
    arrive() {
      const place = duties.get(id)?.place;
      const search = searches.mapOf(id);
      if (place && search?.isLikely(place)) search.dismiss(place);
    },
    standDown: () => squad.standDown(id),
  };
}
