import { afterEach, expect, it, vi } from "vitest";
import { fleet, LEASE, settled } from "./fleet.fixture.ts";

afterEach(() => vi.useRealTimers());
const fakeTimers = () => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
const TIMED_OUT = 'Zone "west" cannot reach its store. The call has timed out, with no answer from the store.';

/** Holds back a process's next call of that name. Returns the function that lets it land and answer. */
function holdBack(process, held) {
  let land;
  process.link = (call, name) => {
    if (land || name !== held) return call();
    return new Promise((resolve) => (land = () => resolve(call())));
  };
  return () => (land(), settled());
}

it("stalls while its writes fail, though renewals would work, and frees the zone on close", async () => {
  const { start, errors } = fleet();
  const west = await start("west", ["ada"]);
  await west.run(1);
  west.link = (call, name) => (name === "write" ? Promise.reject(new Error("Disk full.")) : call());
  await west.run(40);
  expect([west.zone.status, errors]).toEqual(["stalled", ['Zone "west" cannot reach its store. Disk full.']]);
  await expect(west.zone.close()).rejects.toThrow("Disk full.");
  expect((await start("west")).ai.tick).toBe(1);
});

it("gives up a write that hangs, makes it again, and takes no harm when the first one lands", async () => {
  const { start, errors } = fleet();
  const [west, east] = [await start("west", ["ada", "bo"]), await start("east")];
  const land = holdBack(west, "write");
  west.zone.send(west.ai.get("bo"), "east");
  await west.run(20);
  expect([west.zone.status, errors]).toEqual(["stalled", []]);
  await west.run(20);
  expect([west.zone.status, errors]).toEqual(["open", [TIMED_OUT]]);

  await land();
  await east.run(3);
  await west.expire();
  const again = await start("west");
  expect([again.ids(), east.ids(), errors]).toEqual([["ada"], ["bo"], [TIMED_OUT]]);
  expect(again.ai.tick).toBeGreaterThan(20);
});

it("does not adopt from an inbox that comes late", async () => {
  const { start } = fleet();
  const [west, east] = [await start("west"), await start("east", ["ada"])];
  east.zone.send(east.ai.get("ada"), "west");
  await east.run(1);
  let answer;
  west.link = async (call, name) => {
    const reply = await call();
    return answer || name !== "renew" ? reply : new Promise((resolve) => (answer = () => resolve(reply)));
  };
  await west.run(30);
  west.ai.get("ada").despawn();
  answer();
  await west.run(3);
  expect(west.ids()).toEqual([]);
});

it("does not blame the store for a pause of its own", async () => {
  const { start, errors } = fleet();
  const west = await start("west");
  const land = holdBack(west, "renew");
  await west.run(1);
  west.zone.update(10 * LEASE);
  await settled();
  await land();
  await west.run(1);
  expect([west.zone.status, errors]).toEqual(["open", []]);
});

it("ends a close whose store never answers, and leaves no timer", async () => {
  fakeTimers();
  const { start, errors } = fleet();
  const west = await start("west", ["ada"]);
  west.link = () => new Promise(() => {});
  await west.run(1);
  const closing = west.zone.close().catch(({ message }) => message);
  await vi.advanceTimersByTimeAsync(1.5 * LEASE);
  expect(await closing).toMatch("timed out");
  expect([west.zone.status, errors, vi.getTimerCount()]).toEqual(["closed", [TIMED_OUT], 0]);
});

it("saves on close past a renewal that hangs, which does not lock the zone when it lands", async () => {
  fakeTimers();
  const { start } = fleet();
  const west = await start("west", ["ada"]);
  const land = holdBack(west, "renew");
  await west.run(5);
  await Promise.all([west.zone.close(), vi.advanceTimersByTimeAsync(LEASE / 2)]);
  await land();
  expect((await start("west")).ai.tick).toBe(5);
});

it("gives up a claim that hangs, and hands it back if it succeeds after all", async () => {
  fakeTimers();
  const { start, store } = fleet();
  let land;
  const claim = (...args) => new Promise((resolve) => (land = () => resolve(store.claim(...args))));
  const opening = start("west", ["ada"], { store: { ...store, claim } }).catch(({ message }) => message);
  await vi.advanceTimersByTimeAsync(LEASE);
  expect(await opening).toMatch("timed out");
  land();
  await settled();
  expect((await start("west", ["bo"])).ids()).toEqual(["bo"]);
});
