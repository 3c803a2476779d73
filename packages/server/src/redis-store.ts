import { checkArray, checkFunction, checkName, checkObject, checkOptions, refuse } from "@watchword/checks";
import type { ZoneStore } from "./store.ts";

/** What the store needs of a connection to Redis. One from ioredis fits as it is. */
export interface RedisClient {
  /** Redis's `EVAL`. */
  eval(script: string, keyCount: number, ...keysAndArguments: string[]): Promise<unknown>;
}

/** What the store needs of a client from node-redis, the `redis` package. One fits as it is. */
export interface NodeRedisClient {
  /** Redis's `EVAL`. */
  EVAL(script: string, options: { keys: string[]; arguments: string[] }): Promise<unknown>;
}

// Redis runs a script with nothing in between. The first three keys of each are the zone's hash, lease and inbox.

/** The time is part of a term, so that a Redis that has lost its data does not give out an old one again. */
const CLAIM = `
if not redis.call("SET", KEYS[2], 1, "NX", "PX", ARGV[1]) then return false end
local term = table.concat(redis.call("TIME"), ".") .. "." .. redis.call("HINCRBY", KEYS[1], "claims", 1)
redis.call("HSET", KEYS[1], "term", term, "serial", 0)
return { term, redis.call("HGET", KEYS[1], "saved") }`;

/** The inbox is read first, so that a renewal that fails does not keep the lease. */
const RENEW = `
if redis.call("HGET", KEYS[1], "term") ~= ARGV[1] then return false end
if ARGV[2] == "0" then redis.call("DEL", KEYS[2]) end
local inbox = redis.call("LRANGE", KEYS[3], 0, -1)
if ARGV[2] ~= "0" then redis.call("SET", KEYS[2], 1, "PX", ARGV[2]) end
return inbox`;

/**
 * From the fourth on, each key is the inbox for the argument of the same index. The arguments after those were taken.
 *
 * Redis does not undo a script that fails, so all that can fail comes first, in commands that change nothing. The first HSET
 * meets a full memory, for which Redis refuses only a script's first write; LREM and LLEN meet a key that is no list; and each
 * meets a user who may not run it. The rest adds before it removes, so that even a failure there would lose no parcel.
 */
const WRITE = `
if redis.call("HGET", KEYS[1], "term") ~= ARGV[1] then return 0 end
local stored = redis.call("HGET", KEYS[1], "serial")
if tonumber(ARGV[2]) <= tonumber(stored) then return 1 end

redis.call("HSET", KEYS[1], "serial", stored)
if #ARGV > #KEYS then redis.call("LREM", KEYS[3], 1, "") end
for index = 4, #KEYS do redis.call("LLEN", KEYS[index]) end

for index = 4, #KEYS do redis.call("RPUSH", KEYS[index], ARGV[index]) end
redis.call("HSET", KEYS[1], "serial", ARGV[2], "saved", ARGV[3])
for index = #KEYS + 1, #ARGV do redis.call("LREM", KEYS[3], 1, ARGV[index]) end
return 1`;

/** The two libraries' `eval` take different arguments. Only node-redis has its commands in capitals too. */
const isNodeRedis = (redis: RedisClient | NodeRedisClient): redis is NodeRedisClient => "EVAL" in redis;

/** A list of strings, or undefined for nil. A client may be set to give buffers. Any other reply must not pass for a lost zone. */
function readList(reply: unknown): (string | undefined)[] | undefined {
  if (isNil(reply)) return undefined;
  return checkArray("Redis's reply", reply).map((item) => (isNil(item) ? undefined : String(item)));
}

const isNil = (reply: unknown): boolean => reply === null || reply === undefined || reply === false;

/** A script's 1 or 0, which a client may be set to give as a string. */
function readFlag(reply: unknown): boolean {
  const flag = String(reply);
  return flag === "1" || flag === "0" ? flag === "1" : refuse("Redis's reply", reply, "1 or 0");
}

/**
 * Creates a store that processes share through Redis 5 or later, from an ioredis or a node-redis client. Its keys begin with
 * `prefix`, by default `"watchword:"`. In a cluster, give a prefix with a hash tag, such as `{game}:`.
 *
 * A write that Redis refuses, for a full memory or an inbox's key that holds no list, stores nothing, and is made again.
 *
 * @example
 * ```ts
 * import { createRedisStore, type RedisClient } from "watchword/server";
 *
 * declare const redis: RedisClient; // Such as ioredis's new Redis(url).
 * export const store = createRedisStore(redis, { prefix: "{game}:" });
 * ```
 */
export function createRedisStore(
  redis: RedisClient | NodeRedisClient,
  options: { readonly prefix?: string | undefined } = {},
): ZoneStore {
  const client = checkObject("createRedisStore: the client", redis);
  checkFunction("createRedisStore: the client's eval", client.EVAL ?? client.eval);
  checkOptions("createRedisStore: options", options, ["prefix"]);
  const prefix = checkName("createRedisStore: prefix", options.prefix ?? "watchword:");
  const inboxOf = (zone: string): string => `${prefix}inbox:${zone}`;
  const whole = (ms: number): string => String(Math.ceil(ms));

  function run(script: string, zone: string, values: string[], moreKeys: string[] = []): Promise<unknown> {
    const keys = [`${prefix}zone:${zone}`, `${prefix}lease:${zone}`, inboxOf(zone), ...moreKeys];
    return isNodeRedis(redis)
      ? redis.EVAL(script, { keys, arguments: values })
      : redis.eval(script, keys.length, ...keys, ...values);
  }

  return {
    async claim(zone, lease) {
      const reply = readList(await run(CLAIM, zone, [whole(lease)]));
      return reply && { term: reply[0]!, saved: reply[1] };
    },
    async renew(zone, term, lease) {
      return readList(await run(RENEW, zone, [term, whole(lease)])) as string[] | undefined;
    },
    async write(zone, term, { serial, saved, taken, sent }) {
      const values = [term, String(serial), saved, ...sent.map(({ parcel }) => parcel), ...taken];
      const inboxes = sent.map(({ to }) => inboxOf(to));
      return readFlag(await run(WRITE, zone, values, inboxes));
    },
  };
}
