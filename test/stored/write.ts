// Stores each case of catalogue.ts that a release's folder lacks, and its future. It never replaces a file.
// On the release's own commit, with redis-server on PATH:
//   node --import tsx --import ./scripts/register.ts test/stored/write.ts VERSION [CASE…]
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import process from "node:process";
import { createRedisStore } from "watchword/server";
import { CASES, IN_REDIS } from "./catalogue.ts";
import { pathOf, readStored } from "./files.ts";
import { fillStore } from "./kinds.ts";

const { Redis } = createRequire(new URL("../../examples/", import.meta.url))("ioredis");

async function store(file, suffix, make) {
  const path = pathOf(file, suffix);
  if (existsSync(path)) return console.log(`Kept  ${path}`);
  const text = `${JSON.stringify(await make())}\n`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { flag: "wx" });
  console.log(`Wrote ${path}`);
}

/** Every key that a zone's case leaves in a Redis of its own: a hash as an object, and a list as an array. */
async function keysInRedis(zoneCase) {
  const folder = mkdtempSync(join(tmpdir(), "watchword-stored-"));
  const socket = join(folder, "redis.sock");
  const server = spawn("redis-server", ["--port", "0", "--unixsocket", socket, "--save", ""], { cwd: folder });
  await once(server, "spawn");
  // The client tries again until the server listens, and its commands fail if that never happens.
  const redis = new Redis(socket).on("error", () => {});
  try {
    await fillStore(zoneCase, createRedisStore(redis));
    const keys = {};
    for (const key of (await redis.keys("*")).sort())
      keys[key] = (await redis.type(key)) === "list" ? await redis.lrange(key, 0, -1) : await redis.hgetall(key);
    return keys;
  } finally {
    redis.disconnect();
    server.kill();
    rmSync(folder, { recursive: true });
  }
}

const [release = "", ...names] = process.argv.slice(2);
if (!/^\d+\.\d+\.\d+$/.test(release)) throw new Error("Give the release's version, as in: write.ts 0.2.0");

const unknown = names.find((name) => !(name in CASES));
if (unknown) throw new Error(`catalogue.ts has no case "${unknown}".`);

for (const name of names.length > 0 ? names : Object.keys(CASES)) {
  const storedCase = CASES[name];
  const file = { release, name };
  await store(file, ".json", () => storedCase.kind.write(storedCase));
  await store(file, ".future.json", () => storedCase.kind.future(storedCase, readStored(file)));
  if (IN_REDIS.includes(name)) await store(file, ".redis.json", () => keysInRedis(storedCase));
}
