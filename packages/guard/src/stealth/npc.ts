import { toMillis, type Duration, type Npc } from "@watchword/core";
import { alerted, calm, lostSight, noticed, sighted, suspicious, type Senses } from "@watchword/perception";
import { stuck, type PatrolHost } from "../brains/patrol.ts";
import type { Optional } from "../brains/post.ts";
import { NO_SQUAD, type Comrade } from "../squad/member.ts";
import type { Cue, StealthMemory } from "./blackboard.ts";

/** The timings and ranges of a stealth guard's behaviour. */
export interface StealthTuning {
  /** Its stop at each waypoint, with a glance to one side. Default 1.5 seconds. */
  readonly pause: Duration;
  /** How long it listens to a noise before anyone goes. It stares at a glimpse for four times that. Default 1 second. */
  readonly hesitation: Duration;
  /** One turn on the spot. Default 2 seconds. */
  readonly lookAround: Duration;
  /** How long it chases on without sensing its target. Default 2 seconds. */
  readonly grace: Duration;
  /** Default 20 seconds. */
  readonly searchTime: Duration;
  /** For how long after a search a mere suspicion starts a chase. Default 30 seconds. */
  readonly wariness: Duration;
  /** From the cue `attack` to the blow. Default 400 ms. */
  readonly windUp: Duration;
  /** From the blow until it asks for another turn. Default 600 ms. */
  readonly recovery: Duration;
  /** How far its blow reaches along the ground. Up and down, it reaches twice that. Default 1. */
  readonly attackRange: number;
  /** How far its call carries. Default 15. */
  readonly earshot: number;
}

/** The game's callbacks for a stealth guard. */
export interface StealthHooks {
  /** Gets each cue. The last one is also on the blackboard, for after a load. */
  readonly onCue?: ((cue: Cue, guard: string) => void) | undefined;
  /** Its blow has landed. After `windUp`, the target was still in view and in range, with no wall or glass between. */
  readonly onStrike?: ((target: string, guard: string) => void) | undefined;
  /** Whether a target is a body. Each guard reacts to one once, on seeing it or being told. */
  readonly isBody?: ((target: string) => boolean) | undefined;
}

/** What a stealth guard needs of the game. Its senses must have suspicion. */
export interface StealthHost extends PatrolHost, Optional<StealthTuning>, StealthHooks {
  readonly senses: Senses;
  /** From `squad.add`. Without it, the guard searches no further than the last known position. */
  readonly comrade?: Comrade | undefined;
  /** Tells its legs to run, or to walk. */
  readonly hurry?: ((running: boolean) => void) | undefined;
}

export const triggers = { sighted, lostSight, noticed, suspicious, alerted, calm, stuck };

export type StealthNpc = Npc<string, typeof triggers, StealthMemory, StealthHost>;

export const DEFAULT_TUNING: StealthTuning = {
  pause: 1500,
  hesitation: 1000,
  lookAround: 2000,
  grace: 2000,
  searchTime: 20_000,
  wariness: 30_000,
  windUp: 400,
  recovery: 600,
  attackRange: 1,
  earshot: 15,
};

/** Returns one of its settings as a number: a length, or milliseconds. */
export function tuning({ host }: StealthNpc, name: keyof StealthTuning): number {
  return toMillis(host[name] ?? DEFAULT_TUNING[name]);
}

export const squadOf = ({ host }: StealthNpc): Comrade => host.comrade ?? NO_SQUAD;

/** Notes a cue on the blackboard, and tells the game of it. */
export function raise({ id, blackboard, host }: StealthNpc, cue: Cue): void {
  blackboard.cue = cue;
  host.onCue?.(cue, id);
}
