// The parts of a walker that do not depend on its ground, for the package that walks on a navmesh. Users cannot import this.
export { makeWay, mayMeet } from "./crowd/avoidance.ts";
export {
  AT,
  BEYOND,
  Bodies,
  BUSY,
  GOAL,
  NEXT,
  RADIUS,
  SECONDS,
  STRIDE,
  WALKING,
  WAS,
  WIDTH,
  WISH,
} from "./crowd/bodies.ts";
export { declare } from "./crowd/intent.ts";
export { Neighbours } from "./crowd/neighbours.ts";
export { ONWARD, SMOOTHING, WIDEST } from "./crowd/stride.ts";
export type { Floors } from "./fixed-walls.ts";
export {
  checkWalker,
  loadWalker,
  recordWalker,
  replayWalker,
  saveWalker,
  type Saveable,
  type SavedWalker,
} from "./movement/movement-save.ts";
export { readWalkerOptions } from "./movement/movement.ts";
export { PoseKeeper } from "./movement/pose-keeper.ts";
export { Heading, Turning } from "./movement/turning.ts";
export type { WalkerConfig } from "./movement/walker.ts";
export { checkRadius } from "./paths/find-path.ts";
export { across, copyInto, pointBetween } from "./vec.ts";
