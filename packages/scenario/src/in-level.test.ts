import { loadLevel } from "@watchword/levels";
import { expect, it } from "vitest";
import { recordScenario, replayScenario, runScenario } from "./index.ts";

/** "#" is a wall, "." painted floor, a space nothing at all, and "P" the player on painted floor. */
function levelOf(rows, floorName = "Floor", objects = []) {
  const marks = [...rows.join("")];
  const [width, height] = [rows[0].length, rows.length];
  const layer = (name, kinds) => ({
    type: "tilelayer",
    name,
    width,
    height,
    data: marks.map((it) => +kinds.includes(it)),
  });
  const at = marks.indexOf("P");
  const player = at < 0 ? [] : [{ name: "player", x: (at % width) * 16 + 8, y: Math.floor(at / width) * 16 + 8 }];
  const layers = [
    layer(floorName, ".P"),
    layer("Walls", "#"),
    { type: "objectgroup", objects: [...player, ...objects] },
  ];
  const tilesets = [{ firstgid: 1, tilewidth: 16, tileheight: 16 }];
  return loadLevel({ width, height, tilewidth: 16, tileheight: 16, layers, tilesets });
}
const positionsIn = ({ frames }) => frames.flatMap(({ guards }) => guards.map(({ position }) => position));
const within =
  (left, top, right, bottom) =>
  ({ x, y }) =>
    x > left * 16 && x < right * 16 && y > top * 16 && y < bottom * 16;

const ROOMS = [
  "                ",
  "                ",
  " #######   #### ",
  " #.....#   #..# ",
  " #.....#   #### ",
  " #.....#        ",
  " #.....#        ",
  " #######        ",
  "                ",
  "                ",
];

it.each([
  ["a painted room, and not the void or a pocket", ROOMS, "Floor", within(2, 3, 7, 7)],
  ["a room that is not painted", ROOMS.map((row) => row.replaceAll(".", " ")), "Floor", within(2, 3, 7, 7)],
  [
    "a room in a void that is painted too",
    ["........", ...ROOMS.slice(2, 8).map((row) => `.${row.slice(1, 8)}`)].map((row) => `${row}.`),
    "Floor",
    within(2, 2, 7, 6),
  ],
  ["a room whose door opens on the void", ROOMS.with(5, " #......        "), "Floor", within(2, 3, 8, 7)],
  [
    "the player's room, though another is larger",
    ["###########", "#.P.#.....#", "#...#.....#", "###########"],
    "Floor",
    within(1, 1, 4, 3),
  ],
  [
    "a field, and not its sealed hut",
    ["         ", " ####    ", " #  #    ", " ####    ", "         "],
    "Floor",
    (at) => !within(1, 1, 5, 4)(at),
  ],
  ["a corridor one tile wide", ["#####", "#...#", "###.#", "#...#", "#####"], "Floor", within(1, 1, 4, 4)],
  [
    "the ground of a side-on level",
    ["  ....    ", "          ", "          ", "          ", "##########"],
    "Clouds",
    within(0, 3, 10, 4),
  ],
  [
    "the ledges of a side-on cave",
    ["########", "#......#", "#......#", "#......#", "########"],
    "Sky",
    within(1, 3, 7, 4),
  ],
])("places guards that patrol in %s", async (_, rows, floorName, isInside) => {
  const run = runScenario({ level: await levelOf(rows, floorName), ticks: 600, targets: [] });
  expect(positionsIn(run).filter((position) => !isInside(position))).toEqual([]);
  expect(run.events.filter(({ type }) => type !== "transition")).toEqual([]);
  expect(run.placedGuards.length).toBeGreaterThan(0);
  for (const [index, { route }] of run.placedGuards.entries()) {
    expect(route[0]).not.toEqual(route[1]);
    const gaps = run.frames.map(({ guards }) =>
      Math.hypot(guards[index].position.x - route[1].x, guards[index].position.y - route[1].y),
    );
    expect(Math.min(...gaps)).toBeLessThan(1);
  }
});

it("says what it placed and what the walls are, sends an intruder, and plays the same again", async () => {
  const level = await levelOf(ROOMS);
  const { recording, ...run } = recordScenario({ level });
  expect(run.notes).toEqual([
    'Walls: layer "Walls": everything, by the name "Walls"',
    expect.stringMatching(/^Guards: the level has none, so 1 was placed: guard-1 between \(\d+, \d+\) and/),
  ]);
  expect(run.events.map(({ to }) => to)).toContain("chase");
  expect(runScenario({ level })).toEqual(run);
  expect(replayScenario(recording).difference).toBeUndefined();
});

it("places none beside the scenario's own, and has nothing to say without a level", async () => {
  const guards = [{ id: "mine", brain: "drone", position: { x: 40, y: 56 } }];
  expect(runScenario({ level: await levelOf(ROOMS), guards, ticks: 1 }).placedGuards).toEqual([]);
  expect(Object.keys(runScenario({ guards, ticks: 1 }))).toEqual(["events", "frames"]);
});

it("posts nobody in a doorway", async () => {
  const gate = { x: 48, y: 0, width: 16, height: 16, properties: [{ name: "door", value: true }] };
  const [{ route }] = runScenario({ level: await levelOf(["P......."], "Floor", [gate]), ticks: 1 }).placedGuards;
  expect(route.filter(({ x }) => x <= 64)).toEqual([]);
});

it("refuses a level with no floor, and says what the walls are", async () => {
  const level = await levelOf(["##", "##"]);
  expect(() => runScenario({ level })).toThrow(/no floor .* Walls: layer "Walls"/);
});

it.each(["guard", "sentry", "lookout", "stealthGuard"])("keeps a %s inside the level", async (brain) => {
  const polyline = [
    { x: 0, y: 0 },
    { x: 200, y: 0 },
  ];
  const guard = { name: "guard", x: 24, y: 8, polyline, properties: [{ name: "brain", value: brain }] };
  const level = await levelOf(["..#..", "..#..", "..#..", "....."], "Floor", [guard]);
  const positions = positionsIn(runScenario({ level, ticks: 900, targets: [] }));
  expect(positions.filter((position) => !within(0, 0, 5, 4)(position))).toEqual([]);
  expect(positions.some(within(4, 0, 5, 1))).toBe(true);
});
