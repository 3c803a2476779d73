import { fail, hold, race, repeat, sequence, sleep } from "@watchword/core";
import { invert, machine, until, type Machine } from "@watchword/core/decide";
import { sighted } from "@watchword/perception";
import { copy, distance, type Vec } from "@watchword/space";
import { footing, pursue } from "../brains/patrol.ts";
import { stare, type Action } from "./behaviours.ts";
import type { StealthMemory } from "./blackboard.ts";
import { tuning, raise, squadOf, type StealthHost, type StealthNpc, type triggers } from "./npc.ts";

/** In attack ranges: it asks for a turn within the first, and goes back to the chase beyond the second. */
const ENGAGE = 2.5;
const DISENGAGE = 3.5;
/** In attack ranges: how near it comes for a blow, and how far off it may then stand to leave others room. */
const CLOSE = 0.7;
const ROOMY = 0.85;
/** In milliseconds: if it has found no room by then, it strikes from where it is. */
const MAX_SHUFFLE = 1000;
/** It is held up if it has gone less than this share of its full pace for so many milliseconds. */
const HELD_UP = { share: 0.8, millis: 200 };

const gapOf = (npc: StealthNpc): number => distance(npc.host.pose.position, footing(npc, npc.blackboard.spot));
const asideAt = (npc: StealthNpc, gap: number): Vec | undefined =>
  squadOf(npc).aside(footing(npc, npc.blackboard.spot), gap);

/** Whether its quarry is within so many attack ranges, with no wall between. */
function isWithin(npc: StealthNpc, ranges: number): boolean {
  const { blackboard, host } = npc;
  const reach = tuning(npc, "attackRange");
  if (gapOf(npc) > ranges * reach || distance(blackboard.spot, footing(npc, blackboard.spot)) > 2 * reach) return false;
  return !host.legs.walls?.between(host.pose.position, blackboard.spot).length;
}

/** Ends once it is in range and something keeps it from running on, as the body of a solid quarry does. */
function heldUp(npc: StealthNpc): Action {
  const { blackboard, host } = npc;
  const isSlow = (): boolean =>
    distance(blackboard.ranFrom!, host.pose.position) <
    (HELD_UP.share * (host.legs.speed ?? 0) * HELD_UP.millis) / 1000;
  return invert(
    repeat(
      () => (blackboard.ranFrom = copy(host.pose.position)),
      sleep(HELD_UP.millis),
      () => isSlow() && isWithin(npc, 1) && fail("It is held up."),
    ),
  );
}

function strike(npc: StealthNpc): Action {
  const { id, blackboard, host } = npc;
  const aside = (ranges: number): Vec | undefined => asideAt(npc, ranges * tuning(npc, "attackRange"));
  const closeIn = race(
    until(() => isWithin(npc, CLOSE), [sighted]),
    pursue(npc, () => aside(0.9 * CLOSE) ?? blackboard.spot),
    ...(blackboard.ranFrom ? [heldUp(npc)] : []),
  );
  const makeRoom = race(
    until(() => !aside(ROOMY), [sighted]),
    pursue(npc, () => aside(ROOMY) ?? host.pose.position),
    sleep(MAX_SHUFFLE),
  );
  function land(): void {
    const target = host.senses.visible().find(({ id }) => id === blackboard.quarry);
    if (target && isWithin(npc, 1)) host.onStrike?.(target.id, id);
  }
  return sequence(closeIn, makeRoom, () => raise(npc, "attack"), hold(sequence(sleep(tuning(npc, "windUp")), land)));
}

/** Strikes in each of its turns, and keeps out of the others' way while it waits for one. */
function attack(npc: StealthNpc): Action {
  const standBy = pursue(npc, () => asideAt(npc, gapOf(npc)) ?? npc.host.pose.position);
  return race(stare(npc), repeat(squadOf(npc).inTurn(strike(npc), standBy), sleep(tuning(npc, "recovery"))));
}

/** Runs after its quarry, and once near, attacks whenever it is its turn. */
export const fight: Machine<typeof triggers, StealthMemory, StealthHost> = /* @__PURE__ */ machine({
  name: "fight",
  initial: "pursue",
  states: {
    pursue: {
      run: (npc) => pursue(npc, () => npc.blackboard.spot),
      on: { sighted: { if: (npc) => isWithin(npc, ENGAGE), to: "attack" } },
    },
    attack: {
      enter({ blackboard, host }) {
        if (host.legs.radius) blackboard.ranFrom = copy(host.pose.position);
      },
      run: attack,
      on: { sighted: { if: (npc) => !isWithin(npc, DISENGAGE), to: "pursue" }, lostSight: "pursue" },
    },
  },
});
