// The brains that the tutorial and the examples show have the same future from a save on any tick, with no warning.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { afterAll, expect, it, vi } from "vitest";
import { checkSaves, testBrain, trackCoverage } from "watchword/testing";

const log = vi.spyOn(console, "log").mockImplementation(() => {});
const [{ ogre }, { shopkeeper }, { duellist }] = await Promise.all([
  import("./boss.ts"),
  import("./shopkeeper.ts"),
  import("./rollback.ts"),
]);
afterAll(() => log.mockRestore());

/** Imports a definition from the code blocks of a page. */
async function definitionIn(page, name) {
  const blocks = readFileSync(new URL(`../${page}`, import.meta.url), "utf8").matchAll(/```ts.*\n([^]*?)```/g);
  const folder = fileURLToPath(new URL(`../out/exact-${name}`, import.meta.url));
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/page.ts`, `${Array.from(blocks, ([, code]) => code).join("")}export { ${name} };`);
  try {
    return (await import(`${folder}/page.ts`))[name];
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const IS_LONG = process.env.LONG === "1";
const at = (x, y = 0) => ({ x, y });
const see = (scene) => scene.see(at(3, 2));
const hide = (scene) => scene.hide();
const send = (trigger, payload?) => (scene) => scene.signal(trigger, payload);

it.each([
  [
    "the tutorial's guard",
    () => definitionIn("docs/tutorial.md", "mortal"),
    { post: at(0), gate: at(2) },
    { 6: send("damaged", 60), 14: see, 17: hide, 48: send("damaged", 60) },
    50,
  ],
  [
    "the boss",
    () => ogre,
    { show() {} },
    { 5: send("damaged", 20), 57: send("damaged", 20), 72: send("damaged", 30), 89: send("damaged", 30) },
    90,
  ],
  [
    "the shopkeeper",
    () => shopkeeper,
    { priceOf: () => new Promise(() => {}) },
    { 2: send("greeted"), 6: send("chose", "dragon") },
    30,
  ],
  ["the duellist", () => duellist, {}, { 20: send("parried") }, 35],
])("%s is exact in every state", async (_, load, host, script, ticks) => {
  const { definition, missed } = trackCoverage(await load());
  const onWarning = vi.fn();
  function build() {
    const scene = testBrain(definition, { tickRate: 10, host, onWarning });
    return { ai: scene.ai, beforeTick: (tick) => script[tick]?.(scene) };
  }
  checkSaves(build, { duration: (IS_LONG ? ticks : 20) * 100 });
  expect(onWarning.mock.calls).toEqual([]);
  if (IS_LONG) expect(missed().states).toEqual([]);
});
