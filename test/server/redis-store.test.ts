import { createRequire } from "node:module";
import { beforeEach, describe, expect, it, onTestFinished } from "vitest";
import { createRuntime } from "watchword";
import { createRedisStore, openZone } from "watchword/server";
import { scout } from "../../packages/server/src/fleet.fixture.ts";
import { testStore } from "../../packages/server/src/store-contract.fixture.ts";
import { startRedis } from "./fleet.ts";

const require = createRequire(new URL("../../examples/", import.meta.url));
const { Redis } = require("ioredis");
const { createClient, RESP_TYPES } = require("redis");

const LONG = 600_000;
let server, admin;
beforeEach(async () => {
  server = await startRedis();
  admin = ioredis();
});

function ioredis(options) {
  const client = new Redis(server.url, options);
  onTestFinished(() => client.disconnect());
  return client;
}

async function nodeRedis(options) {
  const client = await createClient({ url: server.url, ...options }).connect();
  onTestFinished(() => client.destroy());
  return client;
}

describe.each([
  ["ioredis", () => ioredis()],
  ["ioredis with stringNumbers", () => ioredis({ stringNumbers: true })],
  ["node-redis on RESP2", () => nodeRedis({ RESP: 2 })],
  ["node-redis on RESP3", () => nodeRedis({ RESP: 3 })],
  ["node-redis with buffers", async () => (await nodeRedis()).withTypeMapping({ [RESP_TYPES.BLOB_STRING]: Buffer })],
])("%s", (_, connect) => {
  let client;
  beforeEach(async () => void (client = await connect()));

  testStore(() => createRedisStore(client));

  it("reports a Redis that hangs, goes on when it wakes, and can be closed while it hangs", async () => {
    const errors = [];
    const ai = createRuntime({ onError: ({ message }) => errors.push(message) });
    const options = { name: "a", store: createRedisStore(client), lease: 1000, spawn: () => ({ definition: scout }) };
    const zone = await openZone(ai, options);
    const frame = () => (zone.update(250), [zone.status, errors]);
    server.signal("SIGSTOP");
    await expect.poll(frame).toEqual(["stalled", [expect.stringMatching(/cannot reach its store.*timed out/)]]);
    server.signal("SIGCONT");
    await expect.poll(() => frame()[0]).toBe("open");
    server.signal("SIGSTOP");
    await expect(zone.close()).rejects.toThrow("timed out");
  });
});

it("lets a lease run out", async () => {
  const store = createRedisStore(admin);
  await store.claim("a", 20.5);
  await expect.poll(() => store.claim("a", 20)).toBeDefined();
});

it("ends every term if Redis loses its data", async () => {
  const store = createRedisStore(admin);
  const { term } = await store.claim("a", LONG);
  await admin.flushall();
  await store.claim("a", LONG);
  expect(await store.renew("a", term, LONG)).toBeUndefined();
});

it("keeps games with different prefixes apart", async () => {
  for (const prefix of ["one:", "two:"])
    expect(await createRedisStore(admin, { prefix }).claim("a", LONG)).toBeDefined();
});

it("opens the keys of the first release", async () => {
  await admin.hset("watchword:zone:a", { claims: 3, term: "1700000000.5.3", serial: 12, saved: "old" });
  await admin.rpush("watchword:inbox:a", "ada");
  const store = createRedisStore(admin);
  const { term, saved } = await store.claim("a", LONG);
  expect([saved, await store.renew("a", term, LONG)]).toEqual(["old", ["ada"]]);
});

const forbid = (command) => [
  `may not run ${command}`,
  () => admin.acl("SETUSER", "default", `-${command}`),
  () => admin.acl("SETUSER", "default", `+${command}`),
];

it.each([
  [
    "finds an inbox that is no list",
    () => admin.set("watchword:inbox:c", "junk"),
    () => admin.del("watchword:inbox:c"),
  ],
  [
    "finds its own inbox to be no list",
    () => admin.multi().rename("watchword:inbox:a", "aside").set("watchword:inbox:a", "junk").exec(),
    () => admin.rename("aside", "watchword:inbox:a"),
  ],
  ["is out of memory", () => admin.config("SET", "maxmemory", 1), () => admin.config("SET", "maxmemory", 0)],
  ...["rpush", "hset", "lrem"].map(forbid),
])("stores nothing of a write that %s, and all of it once when it is made again", async (_, spoil, mend) => {
  const store = createRedisStore(admin);
  const { term } = await store.claim("a", LONG);
  await store.write("a", term, { serial: 1, saved: "before", taken: [], sent: [] });
  await admin.rpush("watchword:inbox:a", "ada");
  const sent = [
    { to: "b", parcel: "bo" },
    { to: "c", parcel: "cy" },
  ];
  const write = () => store.write("a", term, { serial: 2, saved: "after", taken: ["ada"], sent });
  const contents = () =>
    Promise.all([
      admin.hget("watchword:zone:a", "saved"),
      ...["a", "b", "c"].map((zone) => admin.lrange(`watchword:inbox:${zone}`, 0, -1)),
    ]);

  await spoil();
  await expect(write()).rejects.toThrow();
  await mend();
  expect(await contents()).toEqual(["before", ["ada"], [], []]);
  expect([await write(), await write(), await contents()]).toEqual([true, true, ["after", [], ["bo"], ["cy"]]]);
});
