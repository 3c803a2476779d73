// The enemies' brains. A tactic only picks the way through a brain's states: the learner is no part of a fight.
import { defineBrain, hostOf, race, sequence, sleep } from "watchword";
import { hit } from "./combat.ts";
import { HEIGHT, WIDTH } from "./layout.ts";
import { aheadOfPlayer, approach, atPlayer, engage, isDead, ordered, soldier, type Host } from "./soldier.ts";

/** Closes in, which catches a player who hangs back; or holds a lane behind a shield, which stops one who charges. */
export const vanguard = defineBrain({
  ...soldier,
  name: "vanguard",
  initial: "deploy",
  states: {
    deploy: { done: [{ if: ordered("close"), to: "close" }, "advance"] },
    close: { run: (npc) => race(approach(npc), engage(npc)) },
    advance: { run: ({ host }) => host.legs.moveTo(host.layout.lane), done: "hold" },
    hold: {
      enter: ({ host }) => void (host.self.braced = true),
      run: (npc) => engage(npc),
      exit: ({ host }) => void (host.self.braced = false),
    },
    down: { final: true },
  },
});

/** Runs down one edge with its gun silent, and strikes from the player's side. */
export const flanker = defineBrain({
  ...soldier,
  name: "flanker",
  initial: "circle",
  states: {
    circle: {
      run({ host: { legs, layout, tactic } }) {
        const y = tactic === "left" ? 1 : HEIGHT - 1;
        return sequence(legs.moveTo({ x: WIDTH * 0.7, y }), legs.moveTo({ x: layout.home.x + 1, y }));
      },
      done: "strike",
    },
    strike: { run: (npc) => race(approach(npc), engage(npc)) },
    down: { final: true },
  },
});

/** How long a ranger waits for the player to come out of cover, in milliseconds. */
const PATIENCE = 2000;

/** Shoots slow bullets from afar: at the player, which hits one who jinks, or ahead, which hits one who runs. */
export const ranger = defineBrain({
  ...soldier,
  name: "ranger",
  initial: "climb",
  states: {
    climb: { run: ({ host }) => host.legs.moveTo(host.layout.perch), done: "snipe" },
    snipe: {
      run: (npc) => engage(npc, npc.host.tactic === "lead" ? aheadOfPlayer : atPlayer),
      on: { lostSight: { if: ({ blackboard, now }) => now() - blackboard.seenAt >= PATIENCE, to: "seek" } },
    },
    seek: { run: approach, on: { sighted: "snipe" } },
    down: { final: true },
  },
});

/** In milliseconds: how long a scout's upload takes, and each packet of it. */
const UPLOAD = 2500;
const PACKET = 100;

/** Carries what a wave has learnt to the relay. It has no gun, and stumbles when it is hit. */
export const scout = defineBrain({
  name: "scout",
  triggers: { hit },
  host: hostOf<Pick<Host, "legs" | "layout">>(),
  blackboard: () => ({ uploadLeft: UPLOAD }),
  initial: "run",
  on: { hit: { if: isDead, to: "down" } },
  states: {
    run: { run: ({ host }) => host.legs.moveTo(host.layout.relay), done: "upload" },
    upload: {
      *run({ blackboard }) {
        while (blackboard.uploadLeft > 0) {
          yield* sleep(PACKET);
          blackboard.uploadLeft -= PACKET;
        }
      },
      done: "sent",
    },
    sent: { final: true },
    down: { final: true },
  },
  reactions: { hit: () => sleep(100) },
});
