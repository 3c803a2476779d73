import { checkName } from "@watchword/checks";
import {
  defineBrain,
  forever,
  repeat,
  sequence,
  toMillis,
  type Brain,
  type BrainOf,
  type Duration,
} from "@watchword/core";
import { select, when } from "@watchword/core/decide";
import {
  forgotten,
  lost,
  lostSight,
  sighted,
  type Percept,
  type Senses,
  type SensorOptions,
} from "@watchword/perception";
import { copy, degrees } from "@watchword/space";
import { lookAround } from "./glance.ts";
import { approach, complain, lastSeen, patrol, pursue, stuck, type PatrolHost } from "./patrol.ts";
import { hostBuilder, type CommonFigures, type ReadyHost, type Optional, type Post, type World } from "./post.ts";

/** A lookout's figures. By default it walks 3 units a second, and sees 10 far and 60° to either side. */
export interface LookoutFigures extends CommonFigures {
  /** One turn on the spot, as it searches. Default 2 seconds. */
  readonly lookAround: Duration;
  /** What it gives to `say` on losing sight of a hostile. Default "Where did you go?". */
  readonly line: string;
  /** A second pair of eyes, as on a wall. */
  readonly camera: SensorOptions | undefined;
}

/** What a lookout needs of the game. */
export type LookoutHost = PatrolHost &
  Optional<Pick<LookoutFigures, "lookAround" | "line">> & { readonly senses: Senses };

export const DEFAULTS: LookoutFigures = {
  speed: 3,
  range: 10,
  halfAngle: /* @__PURE__ */ degrees(60),
  lookAround: 2000,
  line: "Where did you go?",
  camera: undefined,
};

const isHostile = (percept: Percept | undefined): boolean => percept?.attitude === "hostile";

/** The hostile that it has sensed last, as it was then. */
function freshest(senses: Senses): Percept | undefined {
  return senses
    .known()
    .filter(isHostile)
    .sort((a, b) => b.time - a.time)[0];
}

/**
 * A tree: chase a hostile in view, else search where one is remembered, else patrol. `blackboard.doing` says which. A
 * search lasts until its `memory` runs out.
 */
export const lookout = /* @__PURE__ */ defineBrain({
  name: "lookout",
  triggers: { sighted, lostSight, lost, forgotten, stuck },
  blackboard: ({ pose }: LookoutHost) => ({
    doing: "patrol",
    lastSeen: copy(pose.position),
    gaze: copy(pose.facing),
    waypoint: 0,
    stuck: false,
  }),
  initial: "duty",
  on: {
    sighted: {
      do({ blackboard }, seen) {
        blackboard.lastSeen = seen.position;
      },
    },
  },
  states: {
    duty: {
      run(npc) {
        const { blackboard, host } = npc;
        const chase = sequence(() => (blackboard.doing = "chase"), pursue(npc, lastSeen), forever);
        const search = sequence(
          () => (blackboard.doing = "search"),
          () => (blackboard.lastSeen = freshest(host.senses)?.position ?? blackboard.lastSeen),
          () => approach(npc, blackboard.lastSeen),
          repeat(lookAround(npc, host.lookAround ?? DEFAULTS.lookAround)),
        );
        // A patrol never ends. The last step is where older saves have a lookout that was blocked: from there it starts anew.
        const rounds = sequence(
          () => (blackboard.doing = "patrol"),
          patrol(npc),
          () => patrol(npc),
        );
        const seesHostile = (): boolean => host.senses.visible().some(isHostile);
        const remembersHostile = (): unknown => freshest(host.senses);
        return select(
          when(seesHostile, [sighted, lostSight], chase),
          when(remembersHostile, [forgotten], search),
          rounds,
        );
      },
    },
  },
  reactions: {
    lost({ host }, { id, sense }) {
      if (isHostile(host.senses.recall(id, sense))) host.say?.(host.line ?? DEFAULTS.line);
    },
    stuck: complain,
  },
});

function checkFigures(who: string, figures: LookoutFigures): void {
  toMillis(figures.lookAround, `${who} lookAround`);
  checkName(`${who} line`, figures.line);
}

/**
 * Creates the `host` function of a `lookout` or a variant of it, with legs, eyes and its camera. Give it to `ai.spawn`,
 * also from the `spawn` option of `ai.load`.
 */
export function lookoutHost(
  world: World,
  options: Post & Optional<LookoutFigures>,
): (brain: Brain) => ReadyHost<LookoutFigures> {
  const build = hostBuilder(world, options, DEFAULTS, checkFigures);
  return (brain) => {
    const host = build(brain);
    if (host.camera !== undefined) host.senses.addSensor(host.camera);
    return host;
  };
}

/**
 * Spawns a `lookout` with legs, eyes and its camera, and returns its brain.
 *
 * @example
 * ```ts
 * import { spawnLookout, type World } from "watchword/guard";
 *
 * declare const world: World;
 *
 * const pose = { position: { x: 0, y: 0 }, facing: { x: 1, y: 0 } };
 * spawnLookout(world, { id: "gate", pose, route: [{ x: 0, y: 0 }, { x: 8, y: 0 }] });
 * ```
 */
export function spawnLookout(
  world: World,
  options: Post & Optional<LookoutFigures>,
): BrainOf<typeof lookout, ReadyHost<LookoutFigures>> {
  const host = lookoutHost(world, options);
  return world.ai.spawn(lookout, { id: options.id, host });
}
