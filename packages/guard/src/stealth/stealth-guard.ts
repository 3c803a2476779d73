import { defineBrain, type Defined } from "@watchword/core";
import { complain } from "../brains/patrol.ts";
import * as actions from "./actions.ts";
import * as behaviours from "./behaviours.ts";
import { initialBlackboard, type Cue, type StealthMemory } from "./blackboard.ts";
import * as conditions from "./conditions.ts";
import { fight } from "./fight.ts";
import { raise, squadOf, triggers, tuning, type StealthHost, type StealthNpc } from "./npc.ts";

/** An `enter` or a `do` that acts, and then raises a cue. */
function cue<Payload>(name: Cue, act?: (npc: StealthNpc, payload: Payload) => void) {
  return (npc: StealthNpc, payload?: Payload): void => {
    act?.(npc, payload as Payload);
    raise(npc, name);
  };
}

/** It is built in a function, so that a bundler can drop all of it from a game that does not use it. */
function defineStealthGuard(): Defined<
  "patrol" | "suspicious" | "investigate" | "watch" | "chase" | "search" | "return",
  typeof triggers,
  StealthMemory,
  StealthHost
> {
  const spotted = { if: conditions.isHostile, do: cue("spotted", actions.hunt), to: "chase" } as const;
  const called = { if: conditions.isCall, do: cue("called", actions.hunt), to: "chase" } as const;
  const body = { if: conditions.isNewBody, do: actions.findBody, to: "search" } as const;
  const sent = { if: conditions.isChosen, do: cue("investigate"), to: "investigate" } as const;
  /** More noise turns its head, and starts nothing anew. */
  const moreNoise = [called, body, { if: conditions.isNoise, do: actions.volunteer }] as const;

  /** The edges of every state in which it is not hunting. */
  const unaware = {
    alerted: spotted,
    suspicious: [
      { ...spotted, if: conditions.isWary },
      { do: cue("glimpse", actions.volunteer), to: "suspicious" },
    ],
    noticed: [called, body, { if: conditions.isNoise, do: cue("noise", actions.volunteer), to: "suspicious" }],
  } as const;

  return defineBrain({
    name: "stealthGuard",
    triggers,
    blackboard: ({ pose }: StealthHost) => initialBlackboard(pose),
    timestamps: ["spotTime", "waryUntil"],
    initial: "patrol",
    states: {
      patrol: { enter: cue("patrol"), run: behaviours.patrolWithPauses, on: unaware },
      suspicious: {
        run: behaviours.hesitate,
        on: {
          ...unaware,
          noticed: moreNoise,
          sighted: { do: actions.volunteer },
          calm: { if: ({ blackboard }) => blackboard.cue === "glimpse", do: cue("dismiss"), to: "return" },
        },
        done: [sent, "watch"],
      },
      investigate: {
        enter: (npc) => squadOf(npc).setOff(),
        run: behaviours.investigate,
        on: {
          ...unaware,
          noticed: [called, body, { if: conditions.isNoise, do: actions.volunteer, to: "investigate" }],
        },
        done: { do: cue("dismiss"), to: "return" },
      },
      watch: {
        enter: cue("watch"),
        run: behaviours.keepWatch,
        on: { ...unaware, noticed: moreNoise },
        done: [{ ...sent, if: conditions.isFresh }, "return"],
      },
      chase: {
        enter: ({ host }) => host.hurry?.(true),
        run: fight,
        on: {
          sighted: { if: conditions.isHostile, do: actions.hunt },
          lostSight: [
            { do: actions.keepTrack },
            { if: (npc) => !conditions.isTrailFresh(npc), do: cue("lost"), to: "search" },
          ],
          noticed: [
            { if: conditions.isQuarryNoise, do: actions.hunt },
            { if: conditions.isNewBody, do: actions.noteBody },
          ],
        },
      },
      search: {
        enter(npc) {
          npc.host.hurry?.(true);
          if (npc.host.legs.radius) npc.blackboard.standsApart = true;
          actions.report(npc);
        },
        run: behaviours.sweep,
        on: {
          sighted: spotted,
          alerted: spotted,
          lostSight: [{ do: actions.keepTrack }, { if: conditions.isTrailFresh, to: "chase" }],
          noticed: [
            called,
            body,
            { ...spotted, if: conditions.isQuarryNoise },
            { if: conditions.isNoise, do: actions.searchFrom, to: "search" },
          ],
        },
        after: { delay: (npc) => tuning(npc, "searchTime"), do: cue("giveUp", actions.giveUp), to: "return" },
      },
      return: {
        enter(npc) {
          npc.host.hurry?.(false);
          squadOf(npc).standDown();
        },
        run: behaviours.goHome,
        on: unaware,
        done: "patrol",
      },
    },
    reactions: { stuck: complain },
  });
}

/**
 * The guard of a stealth game: it doubts before it is sure, works with its squad, and searches where one could hide.
 *
 * Its `team` is `"guards"` unless it is given another, and in a scenario all such guards are one squad. It also senses
 * all round within `attackRange`. Out of sight, it follows its target's noises and its allies' calls. A noise or a body
 * restarts a search from there. A wind-up cannot be cancelled.
 */
export const stealthGuard = /* @__PURE__ */ defineStealthGuard();
