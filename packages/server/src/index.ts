export { createMemoryStore } from "./memory-store.ts";
export { createRedisStore, type NodeRedisClient, type RedisClient } from "./redis-store.ts";
export type { Checkpoint, ZoneStore } from "./store.ts";
export { openZone, type Zone, type ZoneOptions } from "./zone.ts";
