// What the README says of its example, tried on that very code.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it, vi } from "vitest";
import { checkSaves } from "watchword/testing";
import { codeBlocksIn } from "./code-blocks.ts";
import { compile, root } from "./compile.ts";
import { IS_LONG, slow } from "./effort.ts";

const FOLDER = "out/readme";
const [[, example]] = Object.entries(codeBlocksIn(root, FOLDER)).filter(([path]) => path.includes("README"));

/** Runs the example up to its game loop, after some replacements in its text. */
async function builderOf(name, ...replacements) {
  const code = replacements.reduce((text, [old, fresh]) => text.replace(old, fresh), example);
  const [head, setUp] = code.split(/^(?=const ai =|for \(let frame)/m);
  const path = join(root, FOLDER, `${name}.ts`);
  writeFileSync(path, `${head}export function build() {\n${setUp}return { ai, brain, pose };\n}`);
  return (await import(path)).build;
}

beforeAll(() => void mkdirSync(join(root, FOLDER), { recursive: true }));
afterAll(() => {
  vi.restoreAllMocks();
  rmSync(join(root, FOLDER), { recursive: true });
});

it("cancels the patrol in mid-walk at a sighting", async () => {
  const { ai, brain, pose } = (await builderOf("plain"))();
  const changes = [];
  brain.events$.subscribe(({ to, reason }) => changes.push([to, reason, pose.position.x > 2 && pose.position.x < 4]));
  ai.advance("3 seconds");
  expect(changes).toEqual([["investigate", "sighted", true]]);
});

it("carries on from a save on any tick, which it does not without `exact`", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  const tickRate = ["createRuntime()", `createRuntime({ tickRate: ${IS_LONG ? 30 : 5} })`];
  checkSaves(await builderOf("exact", tickRate), { duration: "5 seconds" });
  expect(warn.mock.calls).toEqual([]);

  const inexact = await builderOf("inexact", tickRate, ["exact: true,", ""]);
  expect(() => checkSaves(inexact, { duration: "5 seconds" })).toThrow("patrol");
});

it("has the same run at any frame rate", async () => {
  const build = await builderOf("plain");
  const runs = [60, 24, 144].map((rate) => {
    const { ai } = build();
    const events = [];
    ai.events$.subscribe((event) => events.push(event));
    for (let frame = 0; frame < 10 * rate; frame++) ai.update(1000 / rate);
    const { tick, brains, systems } = ai.save();
    return { events, tick, brains, systems };
  });
  expect(runs[0].events.length).toBeGreaterThan(1);
  expect(runs).toEqual([runs[0], runs[0], runs[0]]);
});

slow("does not compile with a wrong state name, trigger name or payload", () => {
  const mistakes = {
    initial: example.replace('initial: "patrol"', 'initial: "patorl"'),
    done: example.replace('done: "patrol"', 'done: "patorl"'),
    to: example.replace('to: "investigate"', 'to: "investgate"'),
    edge: example.replace("on: { sighted:", "on: { sihgted:"),
    signal: `${example}brain.signal("sihgted");`,
    field: example.replace("seen.position", "seen.place"),
    payload: `${example}brain.signal(sighted, { id: "player" });`,
  };
  const files = Object.entries({ sound: example, ...mistakes }).map(([name, code]) => [`${FOLDER}/${name}.ts`, code]);
  const refused = compile(Object.fromEntries(files)).map((complaint) => /(\w+)\.ts\(/.exec(complaint)[1]);
  expect([...new Set(refused)]).toEqual(Object.keys(mistakes));
});
