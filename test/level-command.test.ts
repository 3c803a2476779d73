import { buildSync } from "esbuild";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { runScenario } from "watchword/guard";
import { distance } from "watchword/space";
import { loadLevel } from "watchword/levels";
import { command } from "../packages/devtools/src/cli/command.ts";
import { drawn, ldtk, ldtkLevel, mapOf } from "../packages/levels/src/levels.fixture.ts";
import { root } from "./compile.ts";
import { sharedData } from "./shared-data.ts";

const folder = mkdtempSync(join(tmpdir(), "watchword-levels-"));
afterAll(() => rmSync(folder, { recursive: true }));
mkdirSync(join(folder, "mes cartes"));

const keep = readFileSync(join(root, "examples/levels/keep.tmx"), "utf8");
const lines = async (...args) => [...(await command(args))];
function file(name, contents) {
  writeFileSync(join(folder, name), typeof contents === "string" ? contents : JSON.stringify(contents));
  return join(folder, name);
}

it("plays a level by itself: nobody enters a wall, and lengths are in tiles", async () => {
  const level = await loadLevel({ data: keep });
  const { events, frames } = runScenario({ level });
  expect(events.filter(({ type }) => type !== "transition")).toEqual([]);
  expect(frames.flatMap(({ guards }) => guards).filter(({ position }) => level.solidAt(position))).toEqual([]);
  const stride = (id) =>
    frames[2].guards.find((guard) => guard.id === id).position.x -
    frames[1].guards.find((guard) => guard.id === id).position.x;
  expect([stride("yard"), stride("hall")]).toEqual([expect.closeTo((3 * 16) / 60), expect.closeTo(56 / 60)]);
});

it("keeps the guards off the intruder with --solid", async () => {
  const tape = join(folder, "solid.json");
  const { frames } = JSON.parse(
    (await lines("run", file("keep.tmx", keep), "--solid", "--json", "--record", tape)).join(""),
  );
  const [{ radius, track }] = JSON.parse(readFileSync(tape, "utf8")).notes.scenario.targets;
  const stops = track
    .slice(1)
    .flatMap(({ tick, position }, index) =>
      distance(position, track[index].position) === 0 ? { tick, position } : [],
    );
  const gaps = stops.flatMap(({ tick, position }) =>
    frames[tick - 1].guards.map((guard) => distance(guard.position, position)),
  );
  expect(Math.min(...gaps)).toBeCloseTo(2 * radius, 0);
});

it("plays a scenario that names a level, with its own guards, targets and signals, and replays it", async () => {
  file("mes cartes/donjon é.tmx", keep.replace('name="Walls"', 'name="Stone"'));
  const scenario = file("raid.json", {
    level: "mes cartes\\donjon é.tmx",
    levelOptions: { walls: { layers: ["Stone"] } },
    ticks: 30,
    guards: [{ id: "extra", brain: "drone", position: { x: 40, y: 280 } }],
    targets: [{ id: "cat", track: [{ tick: 1, position: { x: 140, y: 280 } }] }],
    signals: [{ tick: 5, brain: "hall", trigger: "damaged", payload: 99 }],
  });
  const story = await lines("run", scenario, "--record", join(folder, "tape.json"));
  expect(story.join("\n")).toMatch(/^Walls: .*Stone[^]*extra +patrol → tracking[^]*hall +patrol → flee/);
  expect(await lines("replay", join(folder, "tape.json"))).toEqual([
    ...story.slice(1),
    "The replay matches the recording.",
  ]);
});

it.each([
  [
    "brain.tmx",
    keep.replace("sentry", "sentri"),
    /the level has a guard "hall" whose brain is "sentri".*Did you mean "sentry"/,
  ],
  ["speed.tmx", keep.replace('value="56"', 'value="-5"'), /a guard "hall" whose speed is -5/],
  ["cut.tmx", keep.slice(0, 900), /cut.tmx/],
  ["lost.json", { level: "nowhere.tmx" }, /lost.json:1:2: .*nowhere.tmx/],
  ["remote.json", { level: "http://127.0.0.1:1/a.tmx" }, /no such file/],
])("complains of %s", async (name, contents, message) => {
  await expect(lines("run", file(name, contents))).rejects.toThrow(message);
});

it("places guards in a level that has none, among the walls that a flag names", async () => {
  const path = file("empty.tmx", keep.replaceAll('type="guard"', "").replace('name="Walls"', 'name="Stone"'));
  const story = await lines("run", path, "--walls", "Stone");
  expect(story.join("\n")).toMatch(/^Walls: layer "Stone".*\nGuards: the level has none.* placed[^]*→ chase/);
  await expect(lines("run", file("own.json", { level: "empty.tmx" }), "--walls", "Stone")).rejects.toThrow(
    "levelOptions",
  );
});

it("takes several layers for walls, and names the level's own when one is unknown", async () => {
  const drawing = [drawn("Rock", ["1111", "....", "...."]), drawn("Old hedge", ["....", "....", "1111"])];
  const path = file("garden.json", mapOf(drawing));
  const [walls] = await lines("run", path, "--walls", "Rock, Old hedge");
  expect(walls).toMatch(/^Walls: layer "Rock".*; layer "Old hedge"/);
  await expect(lines("run", path, "--walls", "Rocks")).rejects.toThrow(/"Rocks".*"Rock", "Old hedge"/);
});

it("plays the level of an LDtk project that a flag names, and replays that one", async () => {
  const levels = [ldtkLevel("Cellar"), ldtkLevel("Attic", [], [0, 0, 0, 1, 1, 1])];
  const path = file("house.ldtk", ldtk({ levels }));
  const tape = join(folder, "attic.json");
  const [first, attic] = [await lines("run", path), await lines("run", path, "--level", "Attic", "--record", tape)];
  expect([first[1], attic[1]]).toEqual([expect.stringContaining(", 12) and ("), expect.stringContaining(", 4) and (")]);
  expect(await lines("replay", tape)).toEqual([...attic.slice(2), "The replay matches the recording."]);
  await expect(lines("run", path, "--level", "Atic")).rejects.toThrow(/"Atic".*"Cellar", "Attic"/);
  await expect(lines("run", file("keep.tmx", keep), "--level", "Attic")).rejects.toThrow("LDtk");
});

it("loads a level in a program that esbuild has bundled for Node", () => {
  const contents = `import { loadLevel } from "watchword/levels";
    console.log((await loadLevel(process.argv[2])).tileSize);`;
  const outfile = join(folder, "server.mjs");
  buildSync({ stdin: { contents, resolveDir: root }, bundle: true, platform: "node", format: "esm", outfile });
  expect(execFileSync(process.execPath, [outfile, file("keep.tmx", keep)], { encoding: "utf8" }).trim()).toBe("16");
});

it("tells code to load a level first", () => {
  expect(() => runScenario({ level: "keep.tmx" })).toThrow("await loadLevel");
});

it("has both guards of orthogonal-outside give chase", async ({ skip }) => {
  const story = await lines("run", sharedData(skip, "tiled/libtiled-java/orthogonal-outside/orthogonal-outside.tmx"));
  const chasers = story.flatMap((line) => /tick \d+ +(.*?) +investigate → chase/.exec(line)?.[1] ?? []);
  expect([new Set(chasers).size, story.filter((line) => /stuck|fault/.test(line))]).toEqual([2, []]);
});
