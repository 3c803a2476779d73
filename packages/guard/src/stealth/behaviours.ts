import { fail, race, repeat, sequence, sleep, type Wait } from "@watchword/core";
import { fallback, until } from "@watchword/core/decide";
import { lostSight, sighted } from "@watchword/perception";
import { copy, cos, sin, type Vec } from "@watchword/space";
import { facingOf, glance, lookAround, turned } from "../brains/glance.ts";
import { approach, returnTo, walkRoute } from "../brains/patrol.ts";
import { tuning, squadOf, type StealthNpc } from "./npc.ts";
import { standingRoom } from "./standing-room.ts";

// The bodies of a stealth guard's states. Each choice is made in an arm and kept on the blackboard, so saves are exact.

export type Action = Wait<unknown, unknown, unknown>;

export const stare = ({ host, blackboard }: StealthNpc): Wait<never> => host.legs.watch(() => blackboard.spot);

export function hesitate(npc: StealthNpc): Action {
  return race(stare(npc), sleep(tuning(npc, "hesitation") * (npc.blackboard.cue === "glimpse" ? 4 : 1)));
}

/** A glance to one side, and back. */
function pause(npc: StealthNpc): Wait<unknown> {
  const { blackboard, host, random } = npc;
  const walks = (host.route?.length ?? 0) > 1;
  const aside = (angle: number): Vec => turned(npc, blackboard.ahead, cos(angle), sin(angle));
  const half = tuning(npc, "pause") / 2;
  return sequence(
    () => (blackboard.ahead = copy(walks ? facingOf(npc) : blackboard.postFacing)),
    glance(npc, () => aside((random() < 0.5 ? -1 : 1) * (0.6 + random())), half),
    glance(npc, () => aside(0), walks ? half : 5 * half),
  );
}

/** Walks its route, or keeps its post, with a pause at each stop. */
export function patrolWithPauses(npc: StealthNpc): Action {
  if (!npc.host.route?.length) return sequence(() => {}, repeat(pause(npc)));
  // A patrol never ends. The second step is where older saves have a guard that was blocked: from there it starts anew.
  const rounds = (): Action => walkRoute(npc, pause(npc));
  return sequence(rounds, rounds);
}

export function goHome(npc: StealthNpc): Action {
  const { blackboard, host } = npc;
  return returnTo(npc, host.route?.[blackboard.waypoint] ?? blackboard.post, repeat(pause(npc)));
}

function lookFrom(npc: StealthNpc, place: () => Vec): Action {
  return sequence(() => approach(npc, place()), lookAround(npc, tuning(npc, "lookAround")));
}

export const investigate = (npc: StealthNpc): Action => lookFrom(npc, () => npc.blackboard.spot);

/** Looks on until the one who went is back or the matter is its own, but for as long as one turn takes at the least. */
export function keepWatch(npc: StealthNpc): Action {
  const over = until(() => squadOf(npc).isChosen(), [sighted, lostSight]);
  return race(stare(npc), sequence(sleep(tuning(npc, "lookAround")), over));
}

/** Goes to each place that the squad gives it, until it has seen that. With none, it looks round the last known one. */
export function sweep(npc: StealthNpc): Action {
  const { blackboard } = npc;
  const squad = squadOf(npc);
  const seen = until(() => !squad.isOnTrack(), [lostSight]);
  function claim(): unknown {
    const place = squad.nextPlace();
    blackboard.goal = place ?? standingRoom(npc);
    return place ?? fail("There is nowhere to search.");
  }
  const likeliest = sequence(
    claim,
    () => race(seen, approach(npc, blackboard.goal!)),
    () => squad.arrive(),
  );
  const lastKnown = lookFrom(npc, () => blackboard.goal ?? blackboard.spot);
  return repeat(fallback(likeliest, lastKnown));
}
