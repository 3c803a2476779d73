import { checkAmount, checkFinite, checkWhole } from "@watchword/checks";
import { defineBrain, forever, toMillis, type Brain, type BrainOf, type Duration } from "@watchword/core";
import { lostSight, sighted, type Sighting } from "@watchword/perception";
import { copy, degrees, type Vec } from "@watchword/space";
import { complain, damaged, patrol, pursue, stuck, type PatrolHost } from "./patrol.ts";
import { hostBuilder, type CommonFigures, type ReadyHost, type Optional, type Post, type World } from "./post.ts";

/** The thresholds and timings of a sentry's behaviour. */
export interface SentryTuning {
  /** Default 100. */
  readonly health: number;
  /** It flees at this health or less. Default 25. */
  readonly fleeHealth: number;
  /** How many sightings in a row start a chase. Default 3. */
  readonly sightings: number;
  /** It attacks within this distance. Default 1.5. */
  readonly attackRange: number;
  /** How long it searches after losing sight. Default 500 ms. */
  readonly searchTime: Duration;
}

/** A sentry's figures. By default it runs 10 units a second, and sees 10 far and 60° to either side. */
export interface SentryFigures extends CommonFigures, SentryTuning {}

/** What a sentry needs of the game. */
export type SentryHost = PatrolHost & Optional<SentryTuning>;

export const DEFAULTS: SentryFigures = {
  speed: 10,
  range: 10,
  halfAngle: /* @__PURE__ */ degrees(60),
  health: 100,
  fleeHealth: 25,
  sightings: 3,
  attackRange: 1.5,
  searchTime: 500,
};

const convinced = ({ host }: { host: SentryHost }, seen: Sighting): boolean =>
  seen.count >= (host.sightings ?? DEFAULTS.sightings);
const inReach = ({ host }: { host: SentryHost }, seen: Sighting): boolean =>
  seen.distance <= (host.attackRange ?? DEFAULTS.attackRange);

/** The point as far beyond `position` as `threat` is behind it. */
function awayFrom(threat: Vec | undefined, position: Vec): Vec {
  if (!threat) return position;
  const point = copy(position);
  point.x += position.x - threat.x;
  point.y += position.y - threat.y;
  if (position.z !== undefined) point.z = position.z + (position.z - (threat.z ?? position.z));
  return point;
}

/**
 * Patrols, chases what it has seen three times running, attacks up close, searches briefly, and flees when hurt.
 *
 * A sighting never takes it straight to attack, in which it neither moves nor turns. Its search heads for the last
 * known position. `damaged` takes its amount off `blackboard.health`; at `fleeHealth` or less it flees for good,
 * straight away from the last known position, or stands if it knows none.
 */
export const sentry = /* @__PURE__ */ defineBrain({
  name: "sentry",
  triggers: { sighted, lostSight, damaged, stuck },
  blackboard: ({ health = DEFAULTS.health }: SentryHost) => ({
    health,
    lastKnown: undefined as Vec | undefined,
    waypoint: 0,
    stuck: false,
  }),
  initial: "patrol",
  on: {
    sighted: {
      do({ blackboard }, seen) {
        blackboard.lastKnown = seen.position;
      },
    },
    damaged: [
      {
        do({ id, blackboard }, amount) {
          blackboard.health -= checkFinite(`Brain "${id}": the amount of damage`, amount);
        },
      },
      { if: ({ blackboard, host }) => blackboard.health <= (host.fleeHealth ?? DEFAULTS.fleeHealth), to: "flee" },
    ],
  },
  states: {
    patrol: { run: patrol, on: { sighted: { if: convinced, to: "chase" } } },
    chase: {
      run: (npc) => pursue(npc, () => npc.blackboard.lastKnown!),
      on: { sighted: { if: inReach, to: "attack" }, lostSight: "search" },
    },
    attack: {
      run: forever,
      on: { sighted: { if: (npc, seen) => !inReach(npc, seen), to: "chase" }, lostSight: "search" },
    },
    search: {
      run: (npc) => pursue(npc, () => npc.blackboard.lastKnown!),
      on: { sighted: { if: convinced, to: "chase" } },
      after: { delay: ({ host }) => host.searchTime ?? DEFAULTS.searchTime, to: "patrol" },
    },
    flee: {
      run: (npc) => pursue(npc, () => awayFrom(npc.blackboard.lastKnown, npc.host.pose.position)),
    },
  },
  reactions: { stuck: complain },
});

function checkFigures(who: string, figures: SentryFigures): void {
  for (const name of ["health", "fleeHealth", "attackRange"] as const) checkAmount(`${who} ${name}`, figures[name]);
  checkWhole(`${who} sightings`, figures.sightings, 1);
  toMillis(figures.searchTime, `${who} searchTime`);
}

/**
 * Creates the `host` function of a `sentry` or a variant of it, with legs and eyes. Give it to `ai.spawn`, also from
 * the `spawn` option of `ai.load`.
 */
export function sentryHost(
  world: World,
  options: Post & Optional<SentryFigures>,
): (brain: Brain) => ReadyHost<SentryFigures> {
  return hostBuilder(world, options, DEFAULTS, checkFigures);
}

/**
 * Spawns a `sentry` with legs and eyes, and returns its brain.
 *
 * @example
 * ```ts
 * import { spawnSentry, type World } from "watchword/guard";
 *
 * declare const world: World;
 *
 * const pose = { position: { x: 0, y: 0 }, facing: { x: 1, y: 0 } };
 * spawnSentry(world, { id: "gate", pose, route: [{ x: 0, y: 0 }, { x: 8, y: 0 }] });
 * ```
 */
export function spawnSentry(
  world: World,
  options: Post & Optional<SentryFigures>,
): BrainOf<typeof sentry, ReadyHost<SentryFigures>> {
  const host = sentryHost(world, options);
  return world.ai.spawn(sentry, { id: options.id, host });
}
