export { atan2, cos, degrees, sin } from "./angles.ts";
export { clipCone } from "./clip-cone.ts";
export type { Vec3 } from "./engines/live-pose.ts";
export { phaserPose, type PhaserObject, type PhaserPoseOptions } from "./engines/phaser-pose.ts";
export type { Quaternion } from "./engines/quaternion.ts";
export type { ThreeObject } from "./engines/three-object.ts";
export { threePose, type ThreePose, type ThreePoseOptions } from "./engines/three-pose.ts";
export { approach, type ApproachOptions } from "./movement/approach.ts";
export type { Driver, Errand } from "./movement/driven.ts";
export { inspectMovement, type MovementView } from "./movement/inspect-movement.ts";
export { interpolated } from "./movement/interpolated.ts";
export { Blocked, Superseded, Unreachable, type Legs, type MoveOptions } from "./movement/legs.ts";
export {
  createMovement,
  type Movement,
  type MovementOptions,
  type WalkerOptions,
  type Walking,
} from "./movement/movement.ts";
export { shove } from "./movement/shove.ts";
export { untilReachable } from "./movement/until-reachable.ts";
export type { Barrier } from "./paths/navigator.ts";
export type { FindOptions, Path } from "./paths/find-path.ts";
export { createPaths, type Paths, type PathsOptions } from "./paths/paths.ts";
export { flee, type FleeOptions } from "./steering/flee.ts";
export { flock, type FlockOptions } from "./steering/flock.ts";
export { holdFormation, type FormationOptions, type FormationPlace } from "./steering/hold-formation.ts";
export { intercept } from "./steering/intercept.ts";
export { keepDistance, type KeepDistanceOptions } from "./steering/keep-distance.ts";
export type { WanderOptions } from "./steering/roam.ts";
export { surround, type SurroundOptions } from "./steering/surround.ts";
export { wander } from "./steering/wander.ts";
export { createTerrain, type TerrainArea, type TerrainOptions } from "./tiles/terrain.ts";
export type { Tile, TileValue } from "./tiles/tile-kind.ts";
export { createTileMap, type TileMap, type TileMapOptions } from "./tiles/tile-map.ts";
export { copy, distance, type Pose, type Up, type Vec } from "./vec.ts";
export { wallsIn } from "./walls-in.ts";
export { wallsNear } from "./walls-near.ts";
export type { Box, Polygon, Wall, WallId } from "./wall.ts";
export { createWalls, type WallChange, type Walls, type WallsOptions } from "./walls.ts";
