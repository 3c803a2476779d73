import { expect, it } from "vitest";
import { createWait, defineBrain, race, sleep, trigger } from "@watchword/core";
import { fleet, LEASE, scout } from "./fleet.fixture.ts";

const poke = trigger("poke");
const jammable = createWait("jammable", ({ brain }) => ({
  save() {
    if (brain.blackboard.jammed) throw new Error("Jammed.");
  },
}));
const fragile = defineBrain({
  ...scout,
  triggers: { poke },
  blackboard: () => ({ bag: "empty", coins: 0 }),
  states: { search: { run: race(jammable, sleep("5 seconds")), done: "rest" }, rest: {} },
  reactions: { poke: () => sleep("1 hour") },
});
const options = { setUp: () => fragile };
const naming = (zone, id) => expect.stringMatching(`^Zone "${zone}" cannot save brain "${id}"`);

/** Kills a process, and opens its zone in another. */
async function crash(start, name, process, given = options) {
  await process.expire();
  return start(name, [], given);
}

it.each([
  ["NaN", ({ blackboard }) => (blackboard.bag = NaN)],
  ["a function", ({ blackboard }) => (blackboard.bag = () => {})],
  ["an instance of a class", ({ blackboard }) => (blackboard.bag = [new Date(0)])],
  [
    "a getter that throws",
    ({ blackboard }) => (blackboard.bag = Object.defineProperty({}, "x", { enumerable: true, get: () => null.x })),
  ],
  ["a save hook that throws", ({ blackboard }) => (blackboard.jammed = true)],
  ["a payload that is a function", (brain) => brain.signal(poke, () => {})],
])("names a brain with %s once, keeps its last good state, and goes on", async (_, spoil) => {
  const { start, errors } = fleet();
  const [west, east] = [await start("west", ["ada", "bo", "cy"], options), await start("east", [], options)];
  const ada = west.ai.get("ada");
  ada.blackboard.coins = 1;
  await west.run(11);
  spoil(ada);
  ada.blackboard.coins = 2;
  expect(() => west.zone.send(ada, "east")).toThrow();
  west.zone.send(west.ai.get("cy"), "east");
  await west.run(31);
  await east.run(2);
  expect([west.zone.status, east.ids(), errors]).toEqual(["open", ["cy"], [naming("west", "ada")]]);

  const again = await crash(start, "west", west);
  expect([again.ai.tick, again.ids(), again.ai.get("ada").blackboard.coins]).toEqual([42, ["ada", "bo"], 1]);
  await again.run(38);
  expect(again.ai.brains().map(({ mood }) => mood)).toEqual(["search", "rest"]);
  await again.run(1);
  expect(again.ai.get("ada").mood).toBe("rest");
});

it("keeps the state that it loaded, long past its deadline and through a close", async () => {
  const { start, errors } = fleet();
  const first = await start("west", ["ada"], options);
  first.ai.get("ada").blackboard.coins = 1;
  await first.zone.close();
  const second = await start("west", [], options);
  Object.assign(second.ai.get("ada").blackboard, { bag: NaN, coins: 2 });
  await second.run(80);
  await second.zone.close();

  const { mood, blackboard } = (await start("west", [], options)).ai.get("ada");
  expect([mood, blackboard.coins, errors]).toEqual(["search", 1, [naming("west", "ada")]]);
});

it("saves a brain that has healed, and names it again if it fails again", async () => {
  const { start, errors } = fleet();
  const west = await start("west", ["ada"], options);
  for (const bag of [NaN, "full", NaN]) {
    west.ai.get("ada").blackboard.bag = bag;
    await west.run(10);
  }
  expect(errors).toEqual([naming("west", "ada"), naming("west", "ada")]);
  expect((await crash(start, "west", west)).ai.get("ada").blackboard.bag).toBe("full");
});

it("forgets one that is despawned, and saves what it can of a newcomer that never had a good state", async () => {
  const { start } = fleet();
  const west = await start("west", ["ada", "bo"], options);
  for (const { blackboard } of west.ai.brains()) blackboard.bag = "old";
  await west.run(1);
  for (const { blackboard } of west.ai.brains()) blackboard.bag = NaN;
  await west.run(10);
  for (const brain of west.ai.brains()) brain.despawn();
  Object.assign(west.ai.spawn(fragile, { id: "ada" }).blackboard, { bag: NaN, coins: 7 });
  await west.run(10);

  const again = await crash(start, "west", west);
  expect([again.ids(), { ...again.ai.get("ada").blackboard }]).toEqual([["ada"], { bag: "empty", coins: 7 }]);
});

it("has a brain that is spoilt on arrival exactly once, as it was in its parcel", async () => {
  const { start, errors } = fleet();
  const west = await start("west", ["ada"], options);
  const migrate = { blackboard: () => ({ bag: NaN, coins: 9 }) };
  const east = await start("east", [], { ...options, migrate });
  west.ai.get("ada").blackboard.coins = 1;
  await west.run(30);
  west.zone.send(west.ai.get("ada"), "east");
  await west.run(1);
  await east.run(70);

  const again = await crash(start, "east", east);
  expect(again.ai.get("ada").blackboard.coins).toBe(1);
  await again.run(19);
  expect([again.ids(), again.ai.get("ada").mood, errors]).toEqual([["ada"], "search", [naming("east", "ada")]]);
  await again.run(1);
  expect(again.ai.get("ada").mood).toBe("rest");
});

it("doubles no brain that onError sends away as it closes the zone", async () => {
  const { start } = fleet();
  let closing;
  function onError() {
    west.zone.send(west.ai.get("bo"), "east");
    closing = west.zone.close();
  }
  const west = await start("west", ["ada", "bo"], { onError });
  west.ai.get("ada").blackboard.bag = NaN;
  await west.run(1);
  await closing;
  const [again, east] = [await start("west"), await start("east")];
  await east.run(2);
  expect([again.ids(), east.ids()]).toEqual([["ada"], ["bo"]]);
});

it("stalls while it cannot be saved at all, adopts each brain once, and goes on when it can", async () => {
  const { start, errors } = fleet();
  let weather = NaN;
  const setUp = (ai) => ai.use({ name: "weather", save: () => weather, load() {} });
  const [west, east] = [await start("west", ["ada"]), await start("east", [], { setUp, saveEvery: "1 hour" })];
  west.zone.send(west.ai.get("ada"), "east");
  await west.run(1);
  await east.run(50);
  expect([east.zone.status, east.ai.now(), east.ids()]).toEqual(["stalled", LEASE, ["ada"]]);
  expect(errors).toEqual([expect.stringMatching(/^Zone "east" cannot be saved\. System "weather"/)]);

  weather = "fair";
  await east.run(1);
  expect(east.zone.status).toBe("open");
  const again = await crash(start, "east", east, { setUp });
  await again.run(3);
  expect([again.ids(), errors.length]).toEqual([["ada"], 1]);
});
