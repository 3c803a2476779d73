import {
  defineBrain,
  race,
  sequence,
  sleep,
  toMillis,
  trigger,
  type Brain,
  type BrainOf,
  type Duration,
} from "@watchword/core";
import { lostSight, sighted } from "@watchword/perception";
import { copy, degrees } from "@watchword/space";
import { lookAround } from "./glance.ts";
import { approach, complain, damaged, lastSeen, patrol, pursue, returnTo, stuck, type PatrolHost } from "./patrol.ts";
import { hostBuilder, type CommonFigures, type ReadyHost, type Optional, type Post, type World } from "./post.ts";

/** Makes a guard stop for a moment, in whatever mood it is. */
export const lostInterest = /* @__PURE__ */ trigger("lostInterest");

/** The timings of a guard's behaviour. */
export interface GuardTuning {
  /** Its turn on the spot at the end of an investigation. Default 2 seconds. */
  readonly lookAround: Duration;
  /** Its reaction to `damaged`. Default 300 ms. */
  readonly flinch: Duration;
  /** Its reaction to `lostInterest`. Default 500 ms. */
  readonly shrug: Duration;
}

/** A guard's figures. By default it walks 3 units a second, and sees 10 far and 60° to either side. */
export interface GuardFigures extends CommonFigures, GuardTuning {}

/** What a guard needs of the game. */
export type GuardHost = PatrolHost & Optional<GuardTuning>;

export const DEFAULTS: GuardFigures = {
  speed: 3,
  range: 10,
  halfAngle: /* @__PURE__ */ degrees(60),
  lookAround: 2000,
  flinch: 300,
  shrug: 500,
};

/**
 * Patrols, investigates a first sighting, chases on a second, and returns to where it spawned once it loses sight.
 *
 * It investigates by walking as near as it can to the last seen position, with its eyes on that spot, and turning once
 * round. A sighting on the way home starts the chase again. It stands for a moment at `damaged` and at `lostInterest`,
 * which the game sends.
 *
 * All ready brains that patrol go on to the same waypoint after a chase. In 3D, only the drone changes height to reach
 * what it has sensed; driven legs find their own height.
 */
export const guard = /* @__PURE__ */ defineBrain({
  name: "guard",
  triggers: { sighted, lostSight, damaged, lostInterest, stuck },
  blackboard: ({ pose }: GuardHost) => ({
    home: copy(pose.position),
    lastSeen: copy(pose.position),
    gaze: copy(pose.facing),
    waypoint: 0,
    stuck: false,
  }),
  initial: "patrol",
  on: {
    sighted: {
      do({ blackboard }, seen) {
        blackboard.lastSeen = seen.position;
      },
    },
  },
  states: {
    patrol: { run: patrol, on: { sighted: "investigate" } },
    investigate: {
      run(npc) {
        const { blackboard, host } = npc;
        const stare = host.legs.watch(() => blackboard.lastSeen);
        const walk = approach(npc, blackboard.lastSeen);
        return sequence(race(walk, stare), lookAround(npc, host.lookAround ?? DEFAULTS.lookAround));
      },
      on: { sighted: "chase" },
      done: "return",
    },
    chase: {
      run: (npc) => pursue(npc, lastSeen),
      on: { lostSight: "return" },
    },
    return: {
      run: (npc) => returnTo(npc, npc.blackboard.home),
      on: { sighted: "chase" },
      done: "patrol",
    },
  },
  reactions: {
    damaged: ({ host }) => sleep(host.flinch ?? DEFAULTS.flinch),
    lostInterest: ({ host }) => sleep(host.shrug ?? DEFAULTS.shrug),
    stuck: complain,
  },
});

function checkFigures(who: string, figures: GuardFigures): void {
  for (const name of ["lookAround", "flinch", "shrug"] as const) toMillis(figures[name], `${who} ${name}`);
}

/**
 * Creates the `host` function of a `guard` or a variant of it, with legs and eyes. Give it to `ai.spawn`, also from the
 * `spawn` option of `ai.load`.
 */
export function guardHost(
  world: World,
  options: Post & Optional<GuardFigures>,
): (brain: Brain) => ReadyHost<GuardFigures> {
  return hostBuilder(world, options, DEFAULTS, checkFigures);
}

/**
 * Spawns a `guard` with legs and eyes, and returns its brain.
 *
 * @example
 * ```ts
 * import { spawnGuard, type World } from "watchword/guard";
 *
 * declare const world: World;
 *
 * const pose = { position: { x: 0, y: 0 }, facing: { x: 1, y: 0 } };
 * spawnGuard(world, { id: "gate", pose, route: [{ x: 0, y: 0 }, { x: 8, y: 0 }] });
 * ```
 */
export function spawnGuard(
  world: World,
  options: Post & Optional<GuardFigures>,
): BrainOf<typeof guard, ReadyHost<GuardFigures>> {
  const host = guardHost(world, options);
  return world.ai.spawn(guard, { id: options.id, host });
}
