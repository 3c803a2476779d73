// Two processes, a real Redis and real clients. The tests wait for what they see, and never for a time.
import { expect, it } from "vitest";
import { startRedis, startServer } from "./fleet.ts";
import { provoke, STILL, visit } from "./visitor.ts";

const GUARDS = ["Ada", "Bo", "Cy", "Di"];
const EASTWARD = { ...STILL, x: 1 };

/** The west on process `a`, the east on `b`, and one player's links to both. */
async function twoProcesses() {
  const redis = await startRedis();
  const a = await startServer(redis);
  const west = await visit(a, "west");
  const b = await startServer(redis);
  const east = await visit(a, "east", west.token);
  expect([west.address, east.address]).toEqual([a.address, b.address]);
  return { redis, a, b, west, east };
}

/** Frames of two zones are not of one moment, so a guard on its way can be in neither. */
const expectEachGuardOnce = (...zones) =>
  expect.poll(() => zones.flatMap((zone) => zone.guards()).sort()).toEqual(GUARDS);

it("joins a room on one process through the other", async () => {
  const { a, b, west } = await twoProcesses();
  const second = await visit(b, "west");
  expect([second.address, second.room.roomId]).toEqual([a.address, west.room.roomId]);
  await second.watch(2);
  second.steer(EASTWARD);
  await expect.poll(() => west.find(second.id)?.pose[0]).toBeGreaterThan(5);
  expect(west.find(west.id).pose).toEqual([2.5, 8, 1, 0]);
});

it("hands a guard over in mid-chase, with its quarry, to a zone on another process", async () => {
  const { west, east } = await twoProcesses();
  await provoke(west);
  for (const zone of [west, east]) zone.steer(EASTWARD);
  await expect.poll(() => east.find("Ada")?.pose[0]).toBeGreaterThan(25);

  const left = west.frames.findLast((frame) => west.find("Ada", frame));
  const came = east.frames.find((frame) => east.find("Ada", frame));
  const [before, after] = [west.find("Ada", left), east.find("Ada", came)];
  expect([before.mood, after.mood, east.find(west.id, came).kind]).toEqual(["chase", "chase", "player"]);
  expect(Math.abs(after.pose[0] - before.pose[0])).toBeLessThan(3);
  await expectEachGuardOnce(west, east);
  expect(west.guards()).not.toContain("Ada");
});

it("carries on a chase on another process after a kill", async () => {
  const { a, b, west, east } = await twoProcesses();
  await provoke(west);
  await west.watch(80); // Some saves fall in these.
  await a.stop("SIGKILL");

  const again = await visit(b, "west", west.token);
  const [first] = again.frames;
  expect([again.address, again.find("Ada", first).mood]).toEqual([b.address, "chase"]);
  expect(again.find(west.id, first).pose).toEqual(west.find(west.id).pose);
  await expect.poll(() => again.frames.flatMap(({ cues }) => cues)).toContainEqual({ id: "Ada", cue: "attack" });
  await expectEachGuardOnce(again, east);
});

it("saves on shutdown, and loses no tick", async () => {
  const { a, b, west } = await twoProcesses();
  // A stroll that is too slow to get anywhere, and is further on at each tick.
  west.steer({ ...STILL, x: 0.011 });
  await west.watch(30);
  expect([await a.stop("SIGTERM"), await west.ended]).toEqual([0, 4001]);

  const again = await visit(b, "west", west.token);
  expect(again.find(west.id).pose[0]).toBeGreaterThanOrEqual(west.find(west.id).pose[0]);
  expect(west.find(west.id).pose[0]).toBeGreaterThan(2.5);
});

it.each(["sender", "receiver"])("keeps a guard whose %s is killed in the middle of the hand-over", async (victim) => {
  const { a, b, west, east } = await twoProcesses();
  await provoke(west);
  b.signal("SIGSTOP");
  west.steer(EASTWARD);
  await expect.poll(() => west.find("Ada")).toBeUndefined();
  await west.watch(40);
  expect(east.guards()).not.toContain("Ada");

  await (victim === "sender" ? a : b).stop("SIGKILL");
  if (victim === "sender") b.signal("SIGCONT");
  const zones =
    victim === "sender" ? [await visit(b, "west", west.token), east] : [west, await visit(a, "east", west.token)];
  const arrival = () => zones[1].frames.map((frame) => east.find("Ada", frame)).find(Boolean);
  await expect.poll(arrival).toMatchObject({ mood: "chase" });
  await expectEachGuardOnce(...zones);
  expect(zones.map((zone) => zone.find(west.id)?.kind)).toEqual([undefined, "player"]);
});

it("ends the room of a process that wakes to find its zone taken", async () => {
  const { a, b, west, east } = await twoProcesses();
  b.signal("SIGSTOP");
  const again = await visit(a, "east", west.token);
  const shown = east.frames.length;
  b.signal("SIGCONT");
  expect([again.address, await east.ended]).toEqual([a.address, 4001]);
  // The signal may have caught it between a tick and that tick's frame.
  expect(east.frames.length - shown).toBeLessThanOrEqual(1);
  await expectEachGuardOnce(west, again);
});

it("outlives its Redis, and begins anew with one that has lost its data", async () => {
  const redis = await startRedis();
  const server = await startServer(redis);
  const west = await visit(server, "west");
  await redis.stop("SIGKILL");
  await expect.poll(server.output).toContain('Zone "west" cannot reach its store.');
  await redis.restart();
  expect(await west.ended).toBe(4001);
  expect((await visit(server, "west")).guards()).toEqual(["Ada", "Bo"]);
});
