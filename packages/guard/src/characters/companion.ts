import { checkName, checkObject, checkVec } from "@watchword/checks";
import { defineBrain, hold, race, sleep, trigger, until, type Duration, type Npc } from "@watchword/core";
import { lostSight, sighted, type Seen } from "@watchword/perception";
import { approach, copy, distance, holdFormation, keepDistance } from "@watchword/space";
import type { FormationOptions, Pose, Vec } from "@watchword/space";
import { footing } from "../brains/patrol.ts";
import type { Optional } from "../brains/post.ts";
import type { CharacterHost, Steps } from "./character.ts";

/** Someone who lies waiting to be revived. */
export interface Fallen {
  readonly id: string;
  readonly position: Vec;
}

/** Tells a companion that someone needs reviving. */
export const allyDown = /* @__PURE__ */ trigger<Fallen>("allyDown");
/** Tells a companion that the one with this id needs reviving no more. */
export const allyUp = /* @__PURE__ */ trigger<string>("allyUp");

/** The distances and timings of a companion's behaviour. */
export interface CompanionTuning {
  /** Its place among those who follow the same leader, as for `holdFormation`. Default: in a wedge. */
  readonly formation: FormationOptions;
  /** It breaks off a fight this far from its leader, and begins none until it is back within half of that. Default 10. */
  readonly leash: number;
  /** It attacks within this distance, and backs away within a third of it. Default 8. */
  readonly attackRange: number;
  /** The time from one attack to the next. Default 500 ms. */
  readonly attackTime: Duration;
  /** How near it comes to revive someone. Default 1.3. */
  readonly reach: number;
  /** Default 2 seconds. */
  readonly reviveTime: Duration;
}

/** Whom a companion follows, and what it does to the game. */
export interface CompanionHooks {
  /** A pose that the game moves in place. */
  readonly leader: Pose;
  /** Called for each attack, on the nearest hostile in view. */
  readonly attack?: ((target: Seen) => void) | undefined;
  /** Called once it has spent `reviveTime` beside one who is down. */
  readonly revive?: ((id: string) => void) | undefined;
}

/** What a companion needs of the game. */
export type CompanionHost = CharacterHost & CompanionHooks & Optional<CompanionTuning>;

type Companion = Npc<string, Record<never, never>, { enemy: Vec; fallen: Fallen[] }, CompanionHost>;

export const TUNING: CompanionTuning = {
  formation: {},
  leash: 10,
  attackRange: 8,
  attackTime: 500,
  reach: 1.3,
  reviveTime: 2000,
};

/** How far it is from its leader, as a share of its leash. */
const strayOf = ({ pose, leader, leash = TUNING.leash }: CompanionHost): number =>
  distance(pose.position, leader.position) / leash;

function* attack({ host }: Companion): Steps {
  for (;;) {
    const { all } = yield* sighted.where(({ all }) => all[0]!.distance <= (host.attackRange ?? TUNING.attackRange));
    host.attack?.(all[0]!);
    yield* hold(sleep(host.attackTime ?? TUNING.attackTime));
  }
}

function* fight(npc: Companion): Steps {
  const { legs, attackRange = TUNING.attackRange } = npc.host;
  const enemy = (): Vec => npc.blackboard.enemy;
  yield* race(
    until(() => strayOf(npc.host) > 1, { every: "200 ms" }),
    keepDistance(legs, enemy, { min: attackRange / 3, max: 0.9 * attackRange }),
    legs.watch(enemy),
    () => attack(npc),
  );
}

function* revive(npc: Companion): Steps {
  const { blackboard, host } = npc;
  while (blackboard.fallen.length > 0) {
    const { id, position } = blackboard.fallen[0]!;
    yield* approach(host.legs, position, { within: host.reach ?? TUNING.reach });
    yield* sleep(host.reviveTime ?? TUNING.reviveTime);
    forget(npc, id);
    host.revive?.(id);
  }
}

function remember(npc: Companion, ally: Fallen): void {
  const what = `Brain "${npc.id}": allyDown's`;
  const id = checkName(`${what} id`, checkObject(`${what} payload`, ally).id);
  if (npc.blackboard.fallen.some((other) => other.id === id)) return;
  npc.blackboard.fallen.push({ id, position: footing(npc, copy(checkVec(`${what} position`, ally.position))) });
}

function forget({ blackboard }: Companion, id: string): void {
  blackboard.fallen = blackboard.fallen.filter((ally) => ally.id !== id);
}

/** One that it cannot get to goes last, and is tried again in a while. */
const putOff = ({ blackboard: { fallen } }: Companion): unknown => fallen.push(...fallen.splice(0, 1));
const tryAgain = {
  delay: "2 seconds",
  if: ({ blackboard }: Companion) => blackboard.fallen.length > 0,
  to: "revive",
} as const;

/** Follows a leader in formation, fights without straying far, and drops all else to revive those who are down. */
export const companion = /* @__PURE__ */ defineBrain({
  name: "companion",
  exact: true,
  triggers: { sighted, lostSight, allyDown, allyUp },
  blackboard: ({ pose }: CompanionHost) => ({ enemy: copy(pose.position), fallen: [] as Fallen[] }),
  initial: "follow",
  on: {
    sighted: { do: (npc, { all }) => (npc.blackboard.enemy = footing(npc, all[0]!.position)) },
    allyDown: [{ do: remember }, "revive"],
  },
  states: {
    follow: {
      run: ({ host }) => holdFormation(host.legs, host.leader, host.formation),
      on: { sighted: { if: ({ host }) => strayOf(host) < 0.5, to: "fight" }, allyUp: { do: forget } },
      after: tryAgain,
    },
    fight: { run: fight, on: { lostSight: "follow", allyUp: { do: forget } }, after: tryAgain, done: "follow" },
    revive: {
      run: revive,
      on: {
        allyUp: [
          { if: ({ blackboard }, id) => blackboard.fallen[0]?.id === id, do: forget, to: "revive" },
          { do: forget },
        ],
      },
      done: "follow",
      failed: { do: putOff, to: "follow" },
    },
  },
});
