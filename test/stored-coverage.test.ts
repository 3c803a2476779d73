// The stored files guard only what is in them. When one of these fails for something new, add a scene that has it.
import { expect, it } from "vitest";
import * as guards from "watchword/guard";
import { listStored, readStored } from "./stored/files.ts";

const files = listStored(".future.json");
const ofKind = (kind) => files.filter(({ name }) => name.endsWith(kind)).map((file) => readStored(file));
const saves = ofKind(".save");
const brains = saves.flatMap((save) => save.brains);

/** Every object in some JSON, at any depth. */
const objectsIn = (json) => (json && typeof json === "object" ? [json, ...Object.values(json).flatMap(objectsIn)] : []);
const objects = objectsIn(saves);
const places = objects.filter(({ wait }) => typeof wait === "string");
const placesOf = (kind) => places.filter(({ wait }) => wait.startsWith(kind));
const dataOf = (kind) => placesOf(kind).flatMap(({ data }) => data ?? []);
const partsOf = (system) => saves.flatMap(({ systems }) => systems[system] ?? []);
const keysOf = (list) => list.flatMap((object) => Object.keys(object));

/** Expects each word of `expected` among `found`. */
function expectEach(expected, found) {
  expect(expected.split(/,\s+/).filter((word) => !found.includes(word))).toEqual([]);
}

const readyBrains = Object.values(guards).filter((value) => value.states);

it("knows the nine ready brains", () => {
  expectEach(
    "guard, sentry, drone, lookout, stealthGuard, zombie, raider, companion, villager",
    readyBrains.map(({ name }) => name),
  );
});

it.each(readyBrains)("has a save of $name in each mood", ({ name, states }) => {
  const moods = brains.filter((brain) => brain.name === name).map(({ mood }) => mood);
  expect(new Set(moods)).toEqual(new Set(Object.keys(states)));
});

it("has a save in each branch of the lookout's tree, and each state of the stealth guard's fight", () => {
  expectEach(
    "patrol, chase, search",
    brains.map(({ blackboard }) => blackboard.doing),
  );
  expectEach(
    "pursue, attack",
    dataOf("machine fight").map(({ state }) => state),
  );
});

it("has every kind of wait and tree node", () => {
  const kinds = places.map(({ wait }) => wait.replace(/ of \w+$/, "").replace(/^(machine|trigger) .*/, "$1"));
  expectEach("sleep, forever, trigger, race, all, finished, sequence, repeat, timeout, hold, parked, call", kinds);
  expectEach("generator, effect, bridge, custom winch, with sides, ended", kinds);
  expectEach("select, until, fallback, retry, times, invert, pick, rush, cooldown, utility, machine", kinds);
  expectEach("custom movement.moveTo, custom movement.follow, custom movement.watch", kinds);
  expectEach("direct, each", kinds);
  const triggers = placesOf("trigger ").map(({ wait }) => wait.slice("trigger ".length));
  expectEach("noticed, lost, forgotten, suspicious, alerted, calm, sighted, lostSight", triggers);
  for (const kind of ["generator", "effect"])
    expectEach(
      "first wait, past it",
      placesOf(kind).map(({ arms }) => (arms ? "first wait" : "past it")),
    );
});

it("has every field of a brain, a resume point and a nested machine", () => {
  expectEach("deleted, after, body, reaction, held, deferred, cooldowns, bookmarks", keysOf(brains));
  expectEach("timeScale, frozen, backlog, directed", keysOf(brains));
  expectEach(
    "running, faulted",
    brains.map(({ status }) => status),
  );
  expectEach(
    "ended, declined, asked",
    brains.map(({ body }) => body),
  );
  expectEach("at, arms, due, early, data, result, kept, landing", keysOf(places));
  expectEach("after, idle, held, deferred", keysOf(dataOf("machine ")));
  expect(placesOf("machine ").some(({ arms }) => arms.some((arm) => arm?.result))).toBe(true);
  expectEach(
    "true, false",
    dataOf("with sides").map(({ vital }) => String(vital)),
  );
});

it("has every tag of a value that JSON lacks", () => {
  expectEach(
    "undefined, Infinity, -Infinity, -0, Map, Set, object, dictionary, Error",
    objects.map(({ $ }) => $),
  );
});

it("has exact generators' frames, with each kind of entry, in a save, a parcel and a recording", () => {
  const listsIn = (json) => objectsIn(json).filter(Array.isArray);
  const tags = listsIn(brains.map(({ frames }) => frames)).map(([tag]) => tag);
  expectEach("frame, array, object, Map, Set, Error, path, given, remake, undefined", tags);
  for (const kind of [".save", ".parcels", ".recording"])
    expect(objectsIn(ofKind(kind)).some(({ wait }) => wait === "frames")).toBe(true);
});

it("has locks' holders and queues, doors, and unfinished searches for paths and for intruders", () => {
  for (const lock of ["turns", "squad guards"])
    expectEach(
      "true, false",
      dataOf(`custom lock ${lock}`).map(({ holds }) => String(holds)),
    );
  expectEach("true, false", partsOf("doors").flatMap(Object.values).map(String));
  const requests = dataOf("custom movement.").flatMap(({ request }) => request ?? []);
  expectEach(
    "begun, queued",
    requests.map(({ work }) => (work > 0 ? "begun" : "queued")),
  );
  const searches = partsOf("squad guards").flatMap(({ searches }) => searches ?? []);
  expect(searches.some(({ front }) => front.length > 0)).toBe(true);
});

it("has changed walls and tiles, and the walks and waits that go with them, in a save and a recording", () => {
  const kindOf = (key) => key.split(" ")[0];
  const edits = "added, removed, count, door, tile";
  expectEach(edits, keysOf(partsOf("changed walls")).map(kindOf));
  expect(partsOf("walkers in walls")).toContain("buried");
  expectEach(
    "custom movement.approach",
    places.map(({ wait }) => wait),
  );
  expectEach("true, false", dataOf("custom movement.untilReachable").map(String));
  expectEach("id, column, row", keysOf(dataOf("custom movement.").flatMap(({ barrier }) => barrier ?? [])));
  const inputs = objectsIn(ofKind(".recording")).filter(({ type }) => type === "settings");
  const settings = inputs.flatMap(({ settings }) => settings).filter(([system]) => system.endsWith(" walls"));
  expectEach(
    `${edits}, undone`,
    settings.map(([, key]) => kindOf(key)),
  );
});

it("has solid walkers' motion, a shove and a stalled walk, in a save and a recording", () => {
  const [ticksOfShove, secondsStalled] = [({ motion }) => motion?.[9], ({ stall }) => stall?.[1]];
  for (const kind of [".save", ".recording"])
    for (const read of [ticksOfShove, secondsStalled]) expect(objectsIn(ofKind(kind)).some(read)).toBe(true);
});

it("has walkers on a navmesh: on a path, on a link and waiting for a search", () => {
  const walkers = partsOf("navcat").flatMap(Object.values);
  expectEach("trip, crossing, at, waited", keysOf(walkers.map(({ journey }) => journey)));
});

it("has position queries and claims at each stage, and smart objects in a recording", () => {
  expectEach("search, spots, spacing", keysOf(dataOf("custom tactics.query")));
  expectEach("object, noted, rest, side, goesRound, displaced", keysOf(dataOf("custom objects.claim")));
  expectEach("kind, facing, within, data", keysOf(partsOf("smart objects").flatMap(({ objects }) => objects)));
  const inputs = objectsIn(ofKind(".recording")).filter(({ type }) => type === "settings");
  expect(inputs.flatMap(({ settings }) => settings).map(([system]) => system)).toContain("smart objects");
});

it("has a walk for which a shorter way has opened, and such a change in a recording", () => {
  expect(dataOf("custom movement.moveTo").map(({ stale }) => stale)).toContain("shorter");
  expect(objectsIn(ofKind(".recording")).some(({ opens }) => opens)).toBe(true);
});

it("has all that perception keeps", () => {
  const parts = partsOf("perception");
  const minds = parts.flatMap((part) => Object.values(part.brains));
  expectEach("eyes, primary, traces, attitudes, suspicion, survey", keysOf(minds));
  expectEach(
    "noise, report, tell, call",
    parts.flatMap(({ pending }) => pending.map(({ type }) => type)),
  );
  expectEach(
    "maker, since, removed, brain, pose, tuned",
    keysOf(parts.flatMap(({ sensors }) => Object.values(sensors))),
  );
  expect(parts.some(({ queue }) => queue.length > 1)).toBe(true);
  expect(minds.some(({ survey }) => survey?.glimpses.length > 0)).toBe(true);
});

it("has each system's luggage in a parcel, and each kind of input in a recording", () => {
  expectEach(
    "movement, perception, squad, winch",
    keysOf(
      ofKind(".parcels")
        .flat()
        .map(({ systems }) => systems),
    ),
  );
  const inputs = objectsIn(ofKind(".recording")).flatMap(({ inputs }) => inputs ?? []);
  expectEach(
    "signal, spawn, despawn, settings, result, answer",
    inputs.map(({ type }) => type),
  );
});

it("has digests in place of a trace, in a recording", () => {
  const chapters = objectsIn(ofKind(".recording")).filter(({ trace }) => trace === false);
  expect(chapters.flatMap(({ steps }) => steps).filter(({ digest }) => digest).length).toBeGreaterThan(200);
});
