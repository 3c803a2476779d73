export { createMemoryStore } from "./memory-store.ts";
export { createRedisStore, type NodeRedisClient, type RedisClient } from "./redis-store.ts";
export type { Checkpoint, ZoneStore } from "./store.ts";
export { openZone } from "./open-zone.ts";
export type { Zone, ZoneOptions } from "./zone.ts";
