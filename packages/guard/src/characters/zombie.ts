import { defineBrain, hold, race, sleep, type Duration, type Npc, type Wait } from "@watchword/core";
import { heard, lostSight, sighted, type Heard, type Seen } from "@watchword/perception";
import { Blocked, copy, distance, flock, surround, type Barrier, type Vec } from "@watchword/space";
import { footing } from "../brains/patrol.ts";
import type { Optional } from "../brains/post.ts";
import type { CharacterHost, Steps } from "./character.ts";

/** The distances and timings of a zombie's behaviour. */
export interface ZombieTuning {
  /** It roams with all who give the same name. Default `"zombies"`. */
  readonly pack: string;
  /** It bites within this distance, which must be more than its radius and its prey's together. Default 1.3. */
  readonly reach: number;
  /** The time from one bite or blow to the next. Default 1 second. */
  readonly swingTime: Duration;
  /** How long it stands where a noise or its prey was. Default 2 seconds. */
  readonly lingerTime: Duration;
}

/** What a zombie does to the game. */
export interface ZombieHooks {
  /** Called for each bite. */
  readonly bite?: ((prey: Seen) => void) | undefined;
  /** Called for each blow at a wall or a tile that has a `breach`. The game takes that away once it has had enough. */
  readonly smash?: ((barrier: Barrier) => void) | undefined;
}

/** What a zombie needs of the game. */
export type ZombieHost = CharacterHost & ZombieHooks & Optional<ZombieTuning>;

type Zombie = Npc<string, Record<never, never>, { lure: Vec }, ZombieHost>;

export const TUNING: ZombieTuning = { pack: "zombies", reach: 1.3, swingTime: 1000, lingerTime: 2000 };

/** Takes a walk, and beats on whatever it meets until that is gone. */
function* breakThrough({ host }: Zombie, walk: Wait<unknown, unknown>): Steps<unknown> {
  for (;;) {
    try {
      return yield* walk;
    } catch (error) {
      if (!(error instanceof Blocked)) throw error;
      host.smash?.(error.by);
    }
    yield* hold(sleep(host.swingTime ?? TUNING.swingTime));
  }
}

function canBite({ pose, legs, reach = TUNING.reach }: ZombieHost, prey: Seen): boolean {
  return prey.distance <= reach && !legs.walls?.between(pose.position, prey.position).length;
}

function* bite({ host }: Zombie): Steps {
  for (;;) {
    const { all } = yield* sighted.where(({ all }) => canBite(host, all[0]!));
    host.bite?.(all[0]!);
    yield* hold(sleep(host.swingTime ?? TUNING.swingTime));
  }
}

function* hunt(npc: Zombie): Steps {
  const { legs, reach = TUNING.reach } = npc.host;
  const prey = (): Vec => npc.blackboard.lure;
  const closeIn = surround(legs, prey, { radius: 0.8 * reach, breach: true });
  yield* race(
    () => breakThrough(npc, closeIn),
    () => bite(npc),
    legs.watch(prey),
  );
}

function* investigate(npc: Zombie): Steps {
  const { legs, lingerTime = TUNING.lingerTime } = npc.host;
  yield* breakThrough(npc, legs.moveTo(npc.blackboard.lure, { breach: true, nearest: true }));
  yield* sleep(lingerTime);
}

const isStrange = (_: Zombie, noise: Heard): boolean => noise.attitude !== "friendly";
const isElsewhere = (npc: Zombie, noise: Heard): boolean =>
  isStrange(npc, noise) &&
  distance(footing(npc, noise.position), npc.blackboard.lure) > 3 * (npc.host.reach ?? TUNING.reach);

function lureTo(npc: Zombie, { position }: { position: Vec }): void {
  npc.blackboard.lure = footing(npc, position);
}

/** Wanders with its pack, makes for noises, breaks through barricades, and surrounds and bites the nearest hostile. */
export const zombie = /* @__PURE__ */ defineBrain({
  name: "zombie",
  exact: true,
  triggers: { sighted, lostSight, heard },
  blackboard: ({ pose }: ZombieHost) => ({ lure: copy(pose.position) }),
  initial: "roam",
  on: { sighted: { do: (npc, { all }) => lureTo(npc, all[0]!) } },
  states: {
    roam: {
      run: ({ host }) => flock(host.legs, { group: host.pack ?? TUNING.pack }),
      on: { sighted: "hunt", heard: { if: isStrange, do: lureTo, to: "investigate" } },
    },
    investigate: {
      run: investigate,
      on: { sighted: "hunt", heard: { if: isElsewhere, do: lureTo, to: "investigate" } },
      done: "roam",
      failed: "roam",
    },
    hunt: { run: hunt, on: { lostSight: "investigate" } },
  },
});
