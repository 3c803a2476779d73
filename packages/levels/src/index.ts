export { LevelError, type ErrorLocation } from "./level-error.ts";
export type { Level, LevelGuard, LevelObject, LevelTarget } from "./level.ts";
export { LEVEL_LIMITS } from "./limits.ts";
export { loadLevel, type LevelData, type LevelSource } from "./load-level.ts";
export type { FileContent, ReadFile, LevelOptions, TerrainTraits, WallChoice } from "./options.ts";
export { tileMapOf } from "./tile-map-of.ts";
