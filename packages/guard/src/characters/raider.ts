import { checkFinite } from "@watchword/checks";
import {
  defineBrain,
  fail,
  race,
  repeat,
  sequence,
  sleep,
  toMillis,
  type Duration,
  type Npc,
  type Wait,
} from "@watchword/core";
import { heard, noticed, sighted, type Change, type Heard, type Seen } from "@watchword/perception";
import { copy, degrees, flee, keepDistance, type Vec } from "@watchword/space";
import { alongWalls, coverFrom, distanceFrom, flanking, NoSpot, soonest, walkingCost } from "@watchword/tactics";
import type { Spot, SpotTest, Tactics } from "@watchword/tactics";
import { complain, damaged, footing, patrol, stuck, type PatrolHost, type PatrolMemory } from "../brains/patrol.ts";
import type { Optional } from "../brains/post.ts";
import type { CharacterHost, Steps } from "./character.ts";

/** The distances and timings of a raider's behaviour. */
export interface RaiderTuning {
  /** Default 100. */
  readonly health: number;
  /** It flees at this health or less. Default 25. */
  readonly fleeHealth: number;
  /** It fights from no nearer than this. Default 6. */
  readonly minRange: number;
  /** And from no further than this. Default 11. */
  readonly maxRange: number;
  /** The shots in one peek. Default 3. */
  readonly burst: number;
  /** The least time from one shot of a burst to the next. Default 250 ms. */
  readonly shotTime: Duration;
  /** The mean time between two bursts, which it spends in cover if it has any. Default 1.2 seconds. */
  readonly reloadTime: Duration;
  /** How often it peeks from one spot before it moves on. Default 3. */
  readonly peeks: number;
}

/** What a raider does to the game. */
export interface RaiderHooks {
  /** Called for each shot, at a hostile that is in view. */
  readonly shoot?: ((target: Seen) => void) | undefined;
}

/** What a raider needs of the game. Without `tactics`, it fights in the open. */
export type RaiderHost = CharacterHost &
  PatrolHost &
  RaiderHooks &
  Optional<RaiderTuning> & { readonly tactics?: Tactics | undefined };

type Raider = Npc<
  string,
  Record<never, never>,
  PatrolMemory & { health: number; threat: Vec; loadedAt: number },
  RaiderHost
>;

/** How a fight from one spot has ended: it has had all its peeks, been seen in its cover, or found nobody to shoot at. */
type Outcome = "held" | "exposed" | "lost";

export const TUNING: RaiderTuning = {
  health: 100,
  fleeHealth: 25,
  minRange: 6,
  maxRange: 11,
  burst: 3,
  shotTime: 250,
  reloadTime: 1200,
  peeks: 3,
};
/** The milliseconds for which it looks for someone to shoot at. */
const AIM = 600;

const threatOf = (npc: Raider) => (): Vec => npc.blackboard.threat;
const reloaded = ({ blackboard, now }: Raider): Wait => sleep(Math.max(0, blackboard.loadedAt - now()));

/** Returns whether there was anyone to shoot at. A burst that is cut short must be reloaded all the same. */
function* fireBurst(npc: Raider): Steps<boolean> {
  const { shoot, burst = TUNING.burst, shotTime = TUNING.shotTime, reloadTime = TUNING.reloadTime } = npc.host;
  yield* reloaded(npc);
  for (let shot = 0; shot < burst; shot++) {
    if (shot > 0) yield* sleep(shotTime);
    const target = yield* race(sighted, sleep(AIM));
    if (!target) return shot > 0;
    npc.blackboard.loadedAt = npc.now() + toMillis(reloadTime) * (0.75 + npc.random() / 2);
    shoot?.(target);
  }
  return true;
}

/** Runs to a spot, firing as it goes, and then hides and peeks by turns. */
function* fightFrom(npc: Raider, spot: Spot): Steps<Outcome> {
  const { legs, peeks = TUNING.peeks } = npc.host;
  const [hideout, lookout] = [spot.position, spot.peek!];
  yield* race(
    legs.moveTo(hideout),
    repeat(() => fireBurst(npc)),
  );
  for (let peek = 0; peek < peeks; peek++) {
    if (
      yield* race(
        sequence(sleep(AIM), () => reloaded(npc)),
        sighted,
      )
    )
      return "exposed";
    yield* legs.moveTo(lookout);
    // A hit makes it duck.
    if (
      !(yield* race(
        () => fireBurst(npc),
        sequence(damaged, () => true),
      ))
    )
      return "lost";
    yield* legs.moveTo(hideout);
  }
  return "held";
}

function* takeCover(npc: Raider, ...tests: SpotTest[]): Steps<Outcome> {
  const { tactics, legs, minRange: min = TUNING.minRange, maxRange: max = TUNING.maxRange } = npc.host;
  const threat = copy(npc.blackboard.threat);
  if (!tactics) return yield* fail(new NoSpot("Its host has no tactics."));
  const walls = alongWalls({ around: threat, radius: max });
  const cover = tactics.find(legs, walls, coverFrom(threat), distanceFrom(threat, { min, max }), soonest(), ...tests);
  return yield* race(
    cover.reserve((spot) => fightFrom(npc, spot)),
    legs.watch(threatOf(npc)),
  );
}

function* flank(npc: Raider): Steps<Outcome> {
  const { pose, maxRange = TUNING.maxRange } = npc.host;
  const aside = flanking(npc.blackboard.threat, pose, { min: degrees(40) });
  return yield* takeCover(npc, aside, walkingCost({ max: 1.5 * maxRange }));
}

/** Fires one burst in the open, and returns whether there was anyone to shoot at. */
function* skirmish(npc: Raider): Steps<boolean> {
  const { legs, minRange: min = TUNING.minRange, maxRange: max = TUNING.maxRange } = npc.host;
  return yield* race(() => fireBurst(npc), keepDistance(legs, threatOf(npc), { min, max }), legs.watch(threatOf(npc)));
}

const isHostile = ({ host }: Raider, { id, attitude }: Change & Partial<Heard>): boolean =>
  (attitude ?? host.senses.recall(id)?.attitude) === "hostile";
const isClose = ({ host }: Raider, { all }: { all: readonly Seen[] }): boolean =>
  all[0]!.distance < (host.minRange ?? TUNING.minRange) / 2;

const isInRange = ({ host }: Raider, seen: Seen): boolean => seen.distance < (host.maxRange ?? TUNING.maxRange);

function noteThreat(npc: Raider, { position }: { position: Vec }): void {
  npc.blackboard.threat = footing(npc, position);
}

const learn = { if: isHostile, do: noteThreat };
const alarm = { if: isHostile, to: "cover" } as const;
const backOff = { if: isClose, to: "skirmish" } as const;
const ifLost = { if: (_: Raider, outcome: unknown) => outcome === "lost", to: "search" } as const;

/** Takes cover, peeks and shoots, works round to a flank, keeps its distance, and flees when hurt. */
export const raider = /* @__PURE__ */ defineBrain({
  name: "raider",
  exact: true,
  triggers: { sighted, noticed, heard, damaged, stuck },
  blackboard: ({ pose, health = TUNING.health }: RaiderHost) => ({
    health,
    threat: copy(pose.position),
    loadedAt: 0,
    waypoint: 0,
    stuck: false,
  }),
  timestamps: ["loadedAt"],
  initial: "patrol",
  on: {
    sighted: { do: noteThreat },
    noticed: learn,
    heard: learn,
    damaged: [
      {
        do: ({ id, blackboard }, amount) =>
          (blackboard.health -= checkFinite(`Brain "${id}": the amount of damage`, amount)),
      },
      { if: ({ blackboard, host }) => blackboard.health <= (host.fleeHealth ?? TUNING.fleeHealth), to: "flee" },
    ],
  },
  states: {
    patrol: { run: patrol, on: { sighted: "cover", noticed: alarm, heard: alarm } },
    cover: {
      run: (npc) => takeCover(npc),
      on: { sighted: backOff },
      done: [ifLost, { if: (_, outcome) => outcome === "exposed", to: "cover" }, "flank"],
      failed: "skirmish",
    },
    flank: { run: flank, on: { sighted: backOff }, done: [ifLost, "cover"], failed: "cover" },
    skirmish: { run: skirmish, done: [{ if: (_, fired) => !!fired, to: "cover" }, "search"] },
    search: {
      run: (npc) => npc.host.legs.moveTo(npc.blackboard.threat, { nearest: true }),
      on: { sighted: "skirmish" },
      done: "patrol",
      failed: "patrol",
    },
    flee: {
      run: (npc) => flee(npc.host.legs, threatOf(npc), { distance: 2 * (npc.host.maxRange ?? TUNING.maxRange) }),
      done: "cower",
    },
    cower: { run: (npc) => npc.host.legs.watch(threatOf(npc)), on: { sighted: { if: isInRange, to: "flee" } } },
  },
  reactions: { stuck: complain },
});
