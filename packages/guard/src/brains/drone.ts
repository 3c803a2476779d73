import { defineBrain, toMillis, type Brain, type BrainOf, type Duration } from "@watchword/core";
import { lostSight, sighted } from "@watchword/perception";
import { copy, degrees } from "@watchword/space";
import { complain, lastSeen, patrol, pursue, stuck, walkTo, type PatrolHost } from "./patrol.ts";
import { hostBuilder, type CommonFigures, type ReadyHost, type Optional, type Post, type World } from "./post.ts";

/** The timing of a drone's behaviour. */
export interface DroneTuning {
  /** How long after the last sighting it gives up. Default 2 seconds. */
  readonly searchTime: Duration;
}

/** A drone's figures. By default it flies 3 units a second, and sees 8 far in a sector of 90°. */
export interface DroneFigures extends CommonFigures, DroneTuning {}

/** What a drone needs of the game. */
export type DroneHost = PatrolHost & Optional<DroneTuning>;

export const DEFAULTS: DroneFigures = { speed: 3, range: 8, halfAngle: /* @__PURE__ */ degrees(45), searchTime: 2000 };

/** Patrols, tracks whatever it sees, and searches the last seen point for a while. */
export const drone = /* @__PURE__ */ defineBrain({
  name: "drone",
  triggers: { sighted, lostSight, stuck },
  blackboard: ({ pose }: DroneHost) => ({
    lastSeen: copy(pose.position),
    lastSeenAt: 0,
    waypoint: 0,
    stuck: false,
  }),
  timestamps: ["lastSeenAt"],
  initial: "patrol",
  on: {
    sighted: [
      {
        do({ blackboard, now }, seen) {
          blackboard.lastSeen = seen.position;
          blackboard.lastSeenAt = now();
        },
      },
      "tracking",
    ],
  },
  states: {
    patrol: { run: patrol },
    tracking: {
      run: (npc) => pursue(npc, lastSeen),
      on: { lostSight: "searching" },
    },
    searching: {
      run: (npc) => walkTo(npc, npc.blackboard.lastSeen, { nearest: true }),
      after: {
        delay: ({ blackboard, host, now }) =>
          Math.max(0, blackboard.lastSeenAt + toMillis(host.searchTime ?? DEFAULTS.searchTime) - now()),
        to: "patrol",
      },
    },
  },
  reactions: { stuck: complain },
});

function checkFigures(who: string, { searchTime }: DroneFigures): void {
  toMillis(searchTime, `${who} searchTime`);
}

/**
 * Creates the `host` function of a `drone` or a variant of it, with legs and eyes. Give it to `ai.spawn`, also from the
 * `spawn` option of `ai.load`.
 */
export function droneHost(
  world: World,
  options: Post & Optional<DroneFigures>,
): (brain: Brain) => ReadyHost<DroneFigures> {
  const build = hostBuilder(world, options, DEFAULTS, checkFigures);
  // It flies, and so needs no footing.
  return (brain) => ({ ...build(brain), footing: undefined });
}

/**
 * Spawns a `drone` with legs and eyes, and returns its brain.
 *
 * @example
 * ```ts
 * import { spawnDrone, type World } from "watchword/guard";
 *
 * declare const world: World;
 *
 * const pose = { position: { x: 0, y: 0 }, facing: { x: 1, y: 0 } };
 * spawnDrone(world, { id: "gate", pose, route: [{ x: 0, y: 0 }, { x: 8, y: 0 }] });
 * ```
 */
export function spawnDrone(
  world: World,
  options: Post & Optional<DroneFigures>,
): BrainOf<typeof drone, ReadyHost<DroneFigures>> {
  const host = droneHost(world, options);
  return world.ai.spawn(drone, { id: options.id, host });
}
