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
export type { CharacterHost } from "./characters/character.ts";
export {
  allyDown,
  allyUp,
  companion,
  type CompanionHooks,
  type CompanionHost,
  type CompanionTuning,
  type Fallen,
} from "./characters/companion.ts";
export {
  companionHost,
  raiderHost,
  spawnCompanion,
  spawnRaider,
  spawnVillager,
  spawnZombie,
  villagerHost,
  zombieHost,
  type CharacterOptions,
  type CompanionFigures,
  type RaiderFigures,
  type VillagerFigures,
  type ZombieFigures,
} from "./characters/hosts.ts";
export { raider, type RaiderHooks, type RaiderHost, type RaiderTuning } from "./characters/raider.ts";
export { villager, type VillagerHooks, type VillagerHost, type VillagerTuning } from "./characters/villager.ts";
export { zombie, type ZombieHooks, type ZombieHost, type ZombieTuning } from "./characters/zombie.ts";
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
