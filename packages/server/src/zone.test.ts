import { expect, it } from "vitest";
import { createRuntime, defineBrain, LoadError } from "@watchword/core";
import { fleet, LEASE, scout, settled } from "./fleet.fixture.ts";
import { createMemoryStore, createRedisStore, openZone } from "./index.ts";

const down = () => Promise.reject(new Error("No route."));

it("carries on from the last periodic save after a crash, and populates only once", async () => {
  const { start } = fleet();
  const first = await start("west", ["ada"]);
  await first.run(35);
  expect(await start("west")).toBeUndefined();
  await first.expire();

  const second = await start("west", ["bo"]);
  expect([second.ids(), second.ai.tick]).toEqual([["ada"], 31]);
  await second.run(18);
  expect(second.ai.get("ada").mood).toBe("search");
  await second.run(1);
  expect(second.ai.get("ada").mood).toBe("rest");
});

it("saves on close, with what it has just sent, even if the runtime is disposed at once", async () => {
  const { start } = fleet();
  const west = await start("west", ["ada", "bo"]);
  await west.run(5);
  west.zone.send(west.ai.get("bo"), "east");
  const closing = west.zone.close();
  west.ai.dispose();
  await closing;
  expect([west.zone.status, west.zone.update(100)]).toEqual(["closed", 0]);

  const [again, east] = [await start("west"), await start("east")];
  await east.run(2);
  expect([again.ai.tick, again.ids(), east.ids()]).toEqual([5, ["ada"], ["bo"]]);
});

it("does not save a runtime that was disposed too early over its brains", async () => {
  const { start, errors } = fleet();
  const west = await start("west", ["ada"]);
  await west.run(1);
  west.ai.dispose();
  await west.run(25);
  await expect(west.zone.close()).rejects.toThrow("Close the zone first.");
  expect(errors).toEqual([expect.stringMatching(/^Zone "west" cannot be saved\. .* disposed/)]);
  expect((await start("west")).ids()).toEqual(["ada"]);
});

it("hands brains over together and in order, with the time that they had left", async () => {
  const { start } = fleet();
  const [west, east] = [await start("west", ["ada", "bo"]), await start("east")];
  await west.run(30);
  await east.run(7);
  for (const id of ["bo", "ada"]) west.zone.send(west.ai.get(id), "east");
  await west.run(1);
  await east.run(20);
  expect([west.ids(), east.ids(), east.ai.get("ada").mood]).toEqual([[], ["bo", "ada"], "search"]);
  await east.run(1);
  expect(east.ai.get("ada").mood).toBe("rest");
});

it("stands still when its lease runs out, says why once, and goes on when the store is back", async () => {
  const { start, errors } = fleet();
  const west = await start("west", ["ada"]);
  west.link = down;
  await west.run(50);
  expect([west.zone.status, west.ai.now()]).toEqual(["stalled", LEASE - 100]);
  expect(errors).toEqual(['Zone "west" cannot reach its store. No route.']);
  west.link = (call) => call();
  await west.run(2);
  expect([west.zone.status, west.ai.now()]).toEqual(["open", LEASE]);
});

it("runs no tick after a long pause, in which another took its place", async () => {
  const { start } = fleet();
  const old = await start("west", ["ada"]);
  await old.run(1);
  await old.expire();
  await start("west");
  expect([old.zone.update(LEASE), old.zone.status]).toEqual([0, "stalled"]);
  await settled();
  expect(old.zone.status).toBe("lost");
  expect(() => old.zone.send(old.ai.get("ada"), "east")).toThrow('send: zone "west" is lost.');
  await old.zone.close();
  expect(await start("west")).toBeUndefined();
});

it("keeps a brain that it must refuse in the inbox, until it can take it", async () => {
  const { start, errors } = fleet();
  const [west, east] = [await start("west", ["ada", "bo"]), await start("east", ["ada"])];
  for (const brain of west.ai.brains()) west.zone.send(brain, "east");
  await west.run(1);
  await east.run(50);
  expect(errors).toEqual([expect.stringMatching(/^Zone "east" has refused a brain.* the id "ada" already/)]);
  east.ai.get("ada").despawn();
  await east.run(20);
  expect(east.ids()).toEqual(["bo", "ada"]);
});

it("takes a negative time, as a first animation frame gives, as none", async () => {
  const { zone, ai } = await fleet().start("west", ["ada"]);
  expect([zone.update(-0.4), zone.update(100), ai.tick]).toEqual([0, 1, 1]);
});

it("leaves a save that it refuses to the next process, which can migrate it", async () => {
  const { start } = fleet();
  await (await start("west", ["ada"])).zone.close();
  const spawn = () => ({ definition: defineBrain({ name: "scout", initial: "comb", states: { comb: {} } }) });
  await expect(start("west", [], { spawn })).rejects.toThrow(LoadError);
  expect((await start("west", [], { spawn, migrate: { mood: () => "comb" } })).ai.get("ada").mood).toBe("comb");
});

it.each([
  [{ name: "" }, "openZone: name is"],
  [{ store: {} }, "openZone: store.claim is missing, but must be a function."],
  [{ spawn: undefined }, "openZone: spawn is missing"],
  [{ lease: 5 }, "openZone: lease is 5, but must be finite, and at least 1 second."],
  [{ saveEvery: "often" }, "openZone: saveEvery"],
  [{ safeEvery: 1 }, "saveEvery"],
])("refuses the options %o", async (options, message) => {
  await expect(fleet().start("west", [], options)).rejects.toThrow(message);
});

it("refuses other misuse, and keeps the brain", async () => {
  const { start, errors } = fleet();
  const [west, east] = [await start("west", ["ada"]), await start("east")];
  const ada = west.ai.get("ada");
  expect(() => west.zone.send(ada, "west")).toThrow("must be another than this one");
  expect(() => east.zone.send(ada, "north")).toThrow("of another runtime");
  expect(() => west.zone.update(NaN)).toThrow("update: the frame's time is NaN");
  expect(west.ids()).toEqual(["ada"]);
  west.ai.use({ name: "meddler", start: () => west.zone.update(LEASE) });
  await west.run(1);
  expect([west.zone.status, ...errors]).toEqual([
    "open",
    expect.stringMatching(/^update cannot be called from inside/),
  ]);

  const ai = createRuntime();
  ai.spawn(scout);
  const options = { name: "west", store: createMemoryStore(), spawn: () => ({ definition: scout }) };
  await expect(openZone(ai, options)).rejects.toThrow("Spawn them in populate.");
  expect(() => createRedisStore("redis://127.0.0.1")).toThrow("createRedisStore: the client is");
});
