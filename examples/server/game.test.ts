import { expect, it, onTestFinished, vi } from "vitest";
import { createMemoryStore } from "watchword/server";
import { MAX_PLAYERS, openGame } from "./game.ts";
import { isFree } from "./map.ts";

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

const playersIn = (game) => game.update(50).figures.filter(({ kind }) => kind === "player");

it("lets either of two clients with one token steer, and keeps the player until both have left", async () => {
  const { games, seats, run, me } = await play();
  const twin = games.west.join(seats.west.token);
  await run(0.2, { x: 1 });
  twin.input = { ...STILL, y: -1 };
  await run(0.2);
  games.west.leave(twin, true);
  await run(0.2, { x: -1 });
  expect(me().pose.slice(0, 2)).toEqual([expect.closeTo(2.5), expect.closeTo(7)]);
  games.west.leave(seats.west, true);
  expect(playersIn(games.west)).toEqual([]);
});

it.each([
  [12, 1.5],
  [MAX_PLAYERS, 0.7],
])("spawns %i players on open ground, at least %f apart", async (count, gap) => {
  const { games } = await play();
  for (let joined = 1; joined < count; joined++) games.west.join(undefined);
  const spots = playersIn(games.west).map(({ pose: [x, y] }) => ({ x, y }));
  const gaps = spots.flatMap((a, index) => spots.slice(0, index).map((b) => Math.hypot(a.x - b.x, a.y - b.y)));
  expect(spots.filter(isFree)).toHaveLength(count);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(gap);
});

it("tidies a name, takes it across the border, and has a nickname for one who gives none", async () => {
  const { games, seats, run, me } = await play();
  games.west.rename(seats.west, " \u202eZoë\n\0of the far, far north");
  await run(8, { x: 1 });
  expect(me()).toMatchObject({ zone: "east", name: "Zoë of the far," });
  games.east.rename(seats.east, "  ");
  await run(0.05);
  expect(me().name).toMatch(/^[A-Z][a-z]+ [A-Z][a-z]+$/);
});

it("ends with a player who is caught, stands still and is left alone, also after a restart", async () => {
  const { games, store, seats, stories, run, me } = await play();
  for (let second = 0; second < 30 && me()?.mood !== "caught"; second++) await run(1, { whistle: true });
  const { id, pose } = me();
  expect(me()).toMatchObject({ mood: "caught", health: 0 });
  const newcomer = games.west.join(undefined);
  const [x, y] = playersIn(games.west).find(({ id }) => id === newcomer.id).pose;
  expect(Math.hypot(x - pose[0], y - pose[1])).toBeGreaterThan(4);
  games.west.leave(newcomer, true);
  await run(1, { y: -1 });
  expect(me().pose).toEqual(pose);
  await games.west.close();
  games.west = await openGame("west", store);
  seats.west = games.west.join(seats.west.token);
  await run(45);
  expect([stories[id].at(-1), ...stories.Ada.slice(-4)].join(", ")).toBe(
    "west caught, west chase, west search, west return, west patrol",
  );
});
