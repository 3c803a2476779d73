export { drone, droneHost, spawnDrone, type DroneFigures, type DroneHost, type DroneTuning } from "./brains/drone.ts";
export {
  guard,
  guardHost,
  lostInterest,
  spawnGuard,
  type GuardFigures,
  type GuardHost,
  type GuardTuning,
} from "./brains/guard.ts";
export { lookout, lookoutHost, spawnLookout, type LookoutFigures, type LookoutHost } from "./brains/lookout.ts";
export { damaged, stuck, type PatrolHost, type PatrolMemory } from "./brains/patrol.ts";
export type { CommonFigures, Optional, Post, ReadyHost, World } from "./brains/post.ts";
export {
  sentry,
  sentryHost,
  spawnSentry,
  type SentryFigures,
  type SentryHost,
  type SentryTuning,
} from "./brains/sentry.ts";
export { createSquad, squadsIn, type SquadOptions } from "./squad/create-squad.ts";
export type { Comrade } from "./squad/member.ts";
export type { MemberOptions, Squad } from "./squad/squad.ts";
export type { Cue, StealthMemory } from "./stealth/blackboard.ts";
export type { StealthHooks, StealthHost, StealthTuning } from "./stealth/npc.ts";
export { stealthGuard } from "./stealth/stealth-guard.ts";
export {
  spawnStealthGuard,
  stealthGuardHost,
  type StealthFigures,
  type StealthOptions,
} from "./stealth/stealth-host.ts";
