import { expect, it } from "vitest";
import { link } from "../../examples/server/page/link.ts";
import { serve, startRedis, startServer } from "./fleet.ts";
import { provoke, STILL, visit } from "./visitor.ts";

const raw =
  (...bytes) =>
  (room) =>
    room.connection.send(Uint8Array.from(bytes));
const ROOM_DATA = 13;

const MISDEEDS = {
  "a trigger": (room) => room.send("struck"),
  "input with a trigger in it": (room) => room.send("input", { ...STILL, signal: "alerted" }),
  "too long a stride": (room) => room.send("input", { ...STILL, x: 50 }),
  "no number": (room) => room.send("input", { ...STILL, y: NaN }),
  "no input": (room) => room.send("input", null),
  "a long name": (room) => room.send("x".repeat(500)),
  "a name that is no text": (room) => room.send("name", { length: 1 }),
  "bytes for input": (room) => room.sendBytes("input", Uint8Array.of(1, 2, 3)),
  "a message with no name": raw(ROOM_DATA),
  "a message that is cut short": raw(ROOM_DATA, 0xa1, 0x69, 0x83, 0xa1),
  "too big a message": (room) => room.send("input", "x".repeat(6000)),
  "a flood": (room) => Array.from({ length: 2000 }, () => room.send("input", STILL)),
};

it("drops each client that is malformed or floods, while the room goes on", async () => {
  const server = await startServer(await startRedis());
  const honest = await visit(server, "west");
  for (const [name, misbehave] of Object.entries(MISDEEDS)) {
    const rogue = await visit(server, "west");
    let code;
    void rogue.ended.then((given) => (code = given));
    misbehave(rogue.room);
    await expect.poll(() => code, { message: name }).toBe(name === "too big a message" ? 1009 : 4002);
    await honest.watch(2);
  }
  expect(honest.find(honest.id).pose).toEqual([2.5, 8, 1, 0]);
  await provoke(honest);
});

it("runs alone with no Redis, and tells clients only names, health, poses, moods and cues", async () => {
  const server = await startServer();
  const west = await visit(server, "west");
  await provoke(west);
  const keysOf = (objects) => [...new Set(objects.flatMap(Object.keys))].sort();
  expect(keysOf(west.frames)).toEqual(["cues", "figures"]);
  expect(keysOf(west.frames.flatMap(({ figures }) => figures))).toEqual([
    "health",
    "id",
    "kind",
    "mood",
    "name",
    "pose",
  ]);
  expect(keysOf(west.frames.flatMap(({ cues }) => cues))).toEqual(["cue", "id"]);
  expect(JSON.stringify(west.frames)).not.toContain(west.token);

  await expect(link(server.url, "west", west.id, () => {})).rejects.toThrow("The token must be");
  await expect(link(server.url, "east", undefined, () => {})).rejects.toThrow('begins in the zone "west"');
  const { message } = await serve("--port", String(server.port)).catch((error) => error);
  expect(message.trim().split("\n")).toEqual([
    `It has exited with 1: Port ${server.port} on 127.0.0.1 is already in use. Stop the program that has it, or choose another with --port.`,
    expect.stringMatching(/^Usage: /),
  ]);
});

it("says so if Redis is not there", async () => {
  const redis = await startRedis();
  await redis.stop("SIGKILL");
  await expect(startServer(redis)).rejects.toThrow(`Redis at ${redis.address} cannot be used: connect ECONNREFUSED`);
});
