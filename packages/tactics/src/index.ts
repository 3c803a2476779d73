export type { Place } from "./ground.ts";
export {
  createSmartObjects,
  type ObjectKind,
  type SmartObjects,
  type SmartObjectsOptions,
} from "./objects/create-smart-objects.ts";
export { NoneFree, ObjectGone } from "./objects/errors.ts";
export type { PlacedObject } from "./objects/from-level.ts";
export type { Claim, SmartObject, SmartObjectOptions } from "./objects/smart-object.ts";
export type { ObjectBehaviour, UseOptions } from "./objects/use.ts";
export { alongWalls } from "./queries/along-walls.ts";
export { fan, grid, ring, type AreaOptions, type FanOptions, type RingOptions } from "./queries/candidates.ts";
export {
  createTactics,
  type BestOptions,
  type Query,
  type ReserveOptions,
  type Tactics,
  type TacticsOptions,
} from "./queries/create-tactics.ts";
export { inspectTactics, type CandidateView, type TacticsView } from "./queries/inspect-tactics.ts";
export {
  apartFrom,
  distanceFrom,
  flanking,
  roomToStand,
  soonest,
  walkingCost,
  where,
  type Limits,
} from "./queries/measure-tests.ts";
export type { Candidates, SpotTest } from "./queries/rule.ts";
export { coverFrom, hiddenFrom, inSightOf, type CoverOptions, type SightTestOptions } from "./queries/sight-tests.ts";
export { NoSpot, type Spot } from "./queries/spot.ts";
export type { Asker } from "./queries/survey.ts";
