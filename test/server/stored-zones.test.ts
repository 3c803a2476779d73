// A Redis that a release has filled, with a zone's save and parcels in its inbox, serves this build.
import { createRequire } from "node:module";
import { expect, it, onTestFinished } from "vitest";
import { createRedisStore } from "watchword/server";
import { CASES } from "../stored/catalogue.ts";
import { expectItsFuture } from "../stored/corrections.ts";
import { listStored, readStored } from "../stored/files.ts";
import { entryIn, futureInStore } from "../stored/kinds.ts";
import { startRedis } from "./fleet.ts";

const { Redis } = createRequire(new URL("../../examples/", import.meta.url))("ioredis");

async function storeWith(keys) {
  const redis = new Redis((await startRedis()).url);
  onTestFinished(() => redis.disconnect());
  for (const [key, value] of Object.entries(keys))
    await (Array.isArray(value) ? redis.rpush(key, ...value) : redis.hset(key, value));
  return createRedisStore(redis);
}

it.each(listStored(".redis.json"))("opens the keys of $name from $release whole, with its future", async (file) => {
  const store = await storeWith(readStored(file, ".redis.json"));
  expect(await entryIn(store)).toEqual(readStored(file));
  expectItsFuture(file, await futureInStore(CASES[file.name], store));
});
