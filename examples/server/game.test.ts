import { expect, it, onTestFinished, vi } from "vitest";
import { createMemoryStore } from "watchword/server";
import { MAX_PLAYERS, openGame } from "./game.ts";

const STILL = { x: 0, y: 0, whistle: false };

/** Both zones with one player, on a clock of the test's own. */
async function play() {
  const store = createMemoryStore();
  const games = { west: await openGame("west", store), east: await openGame("east", store) };
  const seat = games.west.join(undefined);
  const seats = { west: seat, east: games.east.join(seat.token) };
  const stories = {};
  let figures = [];

  async function run(seconds, input = {}) {
    for (const seat of Object.values(seats)) seat.input = { ...STILL, ...input };
    for (let tick = 0; tick < seconds * 20; tick++) {
      figures = Object.entries(games).flatMap(([zone, game]) => game.update(50).figures.map((it) => ({ ...it, zone })));
      for (const { id, zone, mood } of figures)
        if ((stories[id] ??= []).at(-1) !== `${zone} ${mood}`) stories[id].push(`${zone} ${mood}`);
      await new Promise((resolve) => setImmediate(resolve));
    }
  }
  return { games, store, seats, stories, run, me: () => figures.find(({ id }) => id === seat.id) };
}

it("has a guard follow a player into the east, and walk home when that one is gone", async () => {
  const { games, seats, stories, run } = await play();
  await run(5, { whistle: true });
  await run(8, { x: 1 });
  games.east.leave(seats.east, true);
  await run(50);
  expect(stories.Ada.slice(stories.Ada.indexOf("west chase")).join(", ")).toBe(
    "west chase, east chase, east search, east return, west return, west patrol",
  );
});

it("walks no faster on a diagonal, and not through walls", async () => {
  const { run, me } = await play();
  await run(0.2, { x: -1, y: 1 });
  expect(Math.hypot(me().pose[0] - 2.5, me().pose[1] - 8)).toBeCloseTo(1);
  await run(3, { x: -1, y: 1 });
  expect(me().pose.slice(0, 2)).toEqual([expect.closeTo(0.9, 1), expect.closeTo(9.6, 1)]);
});

it("keeps a player for half a minute after its client has dropped", async () => {
  const { games, seats, run, me } = await play();
  games.west.leave(seats.west, false);
  await run(29);
  expect(me()).toBeDefined();
  await run(2);
  expect(me()).toBeUndefined();
});

it("counts those who wait when it is full", async () => {
  const { games } = await play();
  for (let count = 1; count < MAX_PLAYERS; count++) games.west.leave(games.west.join(undefined), false);
  expect(() => games.west.join(undefined)).toThrow("This zone is full.");
});

it("hands a player over though its hunter cannot be saved, and opens again with that hunter", async () => {
  const report = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => report.mockRestore());
  const { games, store, stories, run, me } = await play();
  await run(5, { whistle: true });
  games.west.ai.get("Ada").blackboard.grudge = NaN;
  await run(8, { x: 1 });
  expect([me().zone, stories.Ada.filter((step) => step.startsWith("east"))]).toEqual(["east", []]);
  await games.west.close();
  expect((await openGame("west", store)).update(50).figures.map(({ id }) => id)).toContain("Ada");
  expect(report.mock.calls.map(([, { message }]) => message)).toEqual([expect.stringContaining('save brain "Ada"')]);
});
