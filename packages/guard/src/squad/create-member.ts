import { checkAmount, checkFinite, checkVec, soundVec } from "@watchword/checks";
import type { Brain } from "@watchword/core";
import type { Lock } from "@watchword/core/decide";
import { copy, distance, type Vec } from "@watchword/space";
import type { Comrade } from "./member.ts";
import { betterOffer, rankOffer } from "./offers.ts";
import { findFreeSpot, type Footprint } from "./spacing.ts";
import type { Member, SquadSystem } from "./squad-system.ts";

/** The room that a guard takes up: none while its pose is spoilt. */
function footprintOf({ pose, legs }: Member): Footprint | undefined {
  const position = soundVec(pose, "position");
  return position && { position, radius: legs?.radius ?? 0 };
}

/** The room of the other guards who are near enough to matter to one who stands `away` from `centre`. */
function footprintsNear({ members }: SquadSystem, member: Member, centre: Vec, away: number): Footprint[] {
  const near: Footprint[] = [];
  for (const other of members.values()) {
    const room = (member.legs?.radius ?? 0) + (other.legs?.radius ?? 0);
    const footprint = room > 0 && other !== member && footprintOf(other);
    if (footprint && distance(footprint.position, centre) < away + 2 * room) near.push(footprint);
  }
  return near;
}

/** Creates the handle through which a guard works with its squad. */
export function createMember(squad: SquadSystem, attackLock: Lock, brain: Brain, member: Member): Comrade {
  const { id } = brain;
  const { grid, duties, searches } = squad;
  const { pose } = member;
  return {
    inTurn: (attack, meanwhile) => attackLock.use(attack, { meanwhile }),
    aside(target, away) {
      const centre = checkVec("aside: the target", target);
      checkAmount("aside: the distance", away);
      const own = footprintOf(member);
      return own && findFreeSpot(grid, own, footprintsNear(squad, member, centre, away), centre, away);
    },
    volunteer(given) {
      const place = copy(checkVec("volunteer: the place", given));
      squad.standDown(id);
      const offer = { id, hunting: false, place };
      duties.set(id, offer);
      rankOffer(squad, member, offer);
    },
    isChosen() {
      const offer = duties.get(id);
      const better = offer && betterOffer(squad, offer, duties.values());
      // An estimate that has kept this guard back must stand, or its own guard might stay back too.
      delete better?.estimated;
      return !better;
    },
    setOff() {
      const duty = duties.get(id);
      if (duty) duty.rank = -1;
      delete duty?.estimated;
    },
    report(place, time) {
      searches.join(id, copy(checkVec("report: the place", place)), checkFinite("report: the time", time));
      squad.spread(id);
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
      const position = soundVec(pose, "position");
      if (squad.budget.isSpent) duty.place = position && search.guess(position, brain.serial);
      else duty.place = position && search.choose(position, squad.placesTaken(id), member.range);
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
