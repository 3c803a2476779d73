import { createRuntime, type BrainOf, type Runtime } from "watchword";
import { createPerception } from "watchword/perception";
import { createMovement, createWalls } from "watchword/space";
import { Combat, type Controls, type Fighter } from "./combat.ts";
import { flanker, ranger, scout, vanguard } from "./enemies.ts";
import { HEIGHT, WIDTH, type Layout } from "./layout.ts";
import { BODIES, FIGHT_SECONDS, GUNS, RADIUS, ROLE_NAMES, TICK_RATE, type Orders } from "./roster.ts";
import { GLANCE, type Host } from "./soldier.ts";

/** With the player's controls on each tick, this is all that decides a fight. */
export interface Setup {
  readonly layout: Layout;
  readonly orders: Orders;
  readonly seed: number;
}

export type Ending = "won" | "lost" | "time up" | "sent";

/** One encounter, the same in a browser and with no screen. */
export interface Fight extends Setup {
  readonly ai: Runtime;
  readonly combat: Combat;
  /** How it ended for the player, once it has. */
  ending(): Ending | undefined;
  /** The seconds until time is up or, if that is sooner, until the scout gets through unless it is hit. */
  secondsLeft(): number;
  step(controls: Controls): void;
}

const SOLDIERS = { vanguard, flanker, ranger };
const STARTS = { vanguard: { x: 28.5, y: 7 }, flanker: { x: 30.8, y: 9 }, ranger: { x: 28.5, y: 11 } };
const SIGHT = { range: WIDTH + HEIGHT, halfAngle: Math.PI };

function secondsToSend({ host: { legs, layout }, blackboard }: BrainOf<typeof scout>): number {
  return legs.pathTo!(layout.relay).cost! / BODIES.scout.speed + blackboard.uploadLeft / 1000;
}

export function createFight(setup: Setup): Fight {
  const { layout, orders, seed } = setup;
  const ai = createRuntime({
    tickRate: TICK_RATE,
    seed,
    // A faulted enemy would only look like a bad tactic, and spoil a study unseen.
    onError: (error) => {
      throw error;
    },
  });
  const walls = createWalls(layout.cover);
  const movement = createMovement(ai, { walls, radius: RADIUS });
  const perception = createPerception(ai, { walls, interval: GLANCE });
  const combat = new Combat(ai, layout);
  perception.addTarget({ id: "player", pose: combat.player.pose });

  for (const role of ROLE_NAMES) {
    const tactic = orders[role];
    if (!tactic) continue;
    const self = combat.enlist(role, STARTS[role]);
    const { pose } = self;
    ai.spawn(SOLDIERS[role] as typeof vanguard, {
      id: role,
      host(brain): Host {
        perception.add(brain, { pose, sight: SIGHT });
        const legs = movement.add(brain, { pose, speed: BODIES[role].speed });
        const fire: Host["fire"] = (heading) => combat.fire(role, pose.position, heading);
        return { tactic, layout, self, legs, gun: GUNS[role], fire };
      },
    });
  }
  let runner: BrainOf<typeof scout> | undefined;
  if (orders.scout) {
    const { pose } = combat.enlist("scout", layout.outpost);
    runner = ai.spawn(scout, {
      id: "scout",
      host: (brain) => ({ layout, legs: movement.add(brain, { pose, speed: BODIES.scout.speed }) }),
    });
  }

  return {
    ...setup,
    ai,
    combat,
    ending() {
      if (combat.player.health <= 0) return "lost";
      if (runner?.mood === "sent") return "sent";
      if (combat.enemies.every(({ health }) => health <= 0)) return "won";
      return ai.tick >= FIGHT_SECONDS * TICK_RATE ? "time up" : undefined;
    },
    secondsLeft: () => Math.min(FIGHT_SECONDS - ai.tick / TICK_RATE, runner ? secondsToSend(runner) : Infinity),
    step(controls) {
      combat.controls = controls;
      ai.step();
    },
  };
}

/** The damage at which an enemy has earned all that damage can earn. */
const FULL_DAMAGE = 60;
const DAMAGE_WEIGHT = 0.8;

/** From −1 to 1: mostly for damage dealt, and the rest for the share of the fight's time that it lived. */
export function rewardOf({ dealt, health, hitAt }: Fighter): number {
  const survival = health > 0 ? 1 : hitAt! / (FIGHT_SECONDS * TICK_RATE);
  return 2 * (DAMAGE_WEIGHT * Math.min(1, dealt / FULL_DAMAGE) + (1 - DAMAGE_WEIGHT) * survival) - 1;
}
