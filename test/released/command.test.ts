// Every released command and flag, on the built command line.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { root } from "../compile.ts";
import { node, unpack } from "./programs.ts";

const folder = unpack(root, "released-command");
const { bin, exports } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const watchword = async (line) => (await node(folder, join(root, bin.watchword), ...line.split(" "))).stdout;
const read = (file) => readFileSync(join(folder, file), "utf8");

const SCENARIO = "examples/scenarios/sentry-16-ticks.json";
const STORY = `0.00 s  tick 0   guard  starts in patrol (spawn)
0.30 s  tick 3   guard  patrol → chase (sighted)
0.70 s  tick 7   guard  chase → attack (sighted)
0.80 s  tick 8   guard  attack → search (lostSight)
1.30 s  tick 13  guard  search → patrol (after)
`;

writeFileSync(
  join(folder, "game.js"),
  `import { createRuntime, defineBrain } from "watchword";
  export const lamp = defineBrain({ name: "lamp", initial: "lit", states: { lit: { after: { delay: 100, to: "out" } }, out: {} } });
  export const moth = defineBrain({ name: "moth", initial: "flying", states: { flying: {} } });
  export default () => ({ ai: createRuntime(), spawn: () => ({ definition: lamp }) });`,
);

it("run and replay tell the story, with --record and --html", async () => {
  expect(await watchword(`run ${SCENARIO}`)).toBe(STORY);
  await watchword(`run ${SCENARIO} --record story.json --html run.html`);
  expect(await watchword("replay story.json")).toBe(`${STORY}The replay matches the recording.\n`);
  await watchword("replay story.json --html=replay.html");
  for (const page of ["run.html", "replay.html"]) expect(read(page)).toMatch(/^<!doctype html>/);
});

it("run and replay print events and frames with --json", async () => {
  for (const line of [`run ${SCENARIO} --json --record frames.json`, "replay frames.json --json"]) {
    const { events, frames } = JSON.parse(await watchword(line));
    expect([events.length, frames.length]).toEqual([5, 16]);
    expect([events[1], frames[2]]).toMatchObject([
      { type: "transition", tick: 3, brain: "guard", from: "patrol", to: "chase", reason: "sighted" },
      { tick: 3, guards: [{ id: "guard", mood: "chase", position: { x: 1, y: 0 }, facing: { x: 1, y: 0 } }] },
    ]);
  }
});

it("run takes a level", async () => {
  expect(await watchword("run examples/levels/keep.tmx")).toMatch(/yard +investigate → chase/);
});

it("replay takes a game's recording with --setup, and exits with 1 at a difference", async () => {
  const recordGame = `import { record } from "watchword";
    import setUp, { lamp } from "./game.js";
    const { ai } = setUp();
    ai.spawn(lamp);
    const recorder = record(ai);
    ai.advance(200);
    console.log(JSON.stringify(recorder.stop()));`;
  writeFileSync(join(folder, "game.json"), (await node(folder, "--input-type=module", "--eval", recordGame)).stdout);
  expect(await watchword("replay game.json --setup game.js")).toMatch(/lit → out[^]*The replay matches/);

  writeFileSync(join(folder, "patched.js"), read("game.js").replace("delay: 100", "delay: 50"));
  await expect(watchword("replay game.json --setup patched.js")).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining("differs on tick"),
  });
});

it.each([
  ...["guard", "sentry", "drone", "lookout", "stealthGuard"].map((brain) => [`diagram ${brain}`, /^stateDiagram-v2/]),
  ["diagram game.js --export lamp --format mermaid", /^stateDiagram-v2[^]*"lit"/],
  ["diagram game.js --export moth --format dot", /^digraph "moth"/],
  ...["help", "--help", "-h"].map((line) => [line, /watchword run SCENARIO/]),
])("%s", async (line, expected) => {
  expect(await watchword(line)).toMatch(expected);
});

it("exports the files that are no code", () => {
  const parse = (path) => JSON.parse(readFileSync(join(root, exports[path]), "utf8"));
  expect(parse("./package.json").name).toBe("watchword");
  expect(parse("./scenario.schema.json").properties).toHaveProperty("guards");
});
