// What the recipes say beyond what they print. Each test is more code, which runs after a recipe's own.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, expect, it, vi } from "vitest";
import { root } from "./compile.ts";

const folder = join(root, "out/recipes");
const sections = readFileSync(join(root, "docs/recipes.md"), "utf8").split(/^## /m);

/** Runs a recipe and then `more`, and returns all that `more` prints, warnings and errors too. */
async function printedAfter(heading, more) {
  const [, code] = /```ts\n([^]*?)```/.exec(sections.find((section) => section.startsWith(`${heading}\n`)));
  const path = join(folder, `${heading.replaceAll(" ", "-")}.ts`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(path, `${code}${more}`);
  const printed = [];
  for (const stream of ["log", "warn", "error"])
    vi.spyOn(console, stream).mockImplementation((...parts) => printed.push(parts.join(" ")));
  await import(path);
  return printed.slice(code.split("// Prints: ").length - 1);
}

afterEach(() => vi.restoreAllMocks());
afterAll(() => rmSync(folder, { recursive: true, force: true }));

it("starts a clip again after a load, and stops it if the state is cut short", async () => {
  const more = `sprite.stop = () => console.log("stop");
    ai.load(ai.save());
    ai.dispose();`;
  expect(await printedAfter("An animation", more)).toEqual(["stop", "slam", "stop"]);
});

it("loads in mid-cutscene with no line said twice, and ends it if an actor dies", async () => {
  const more = `const again = ai.spawn(opening);
    ai.advance("3 seconds");
    ai.load(JSON.stringify(ai.save()));
    console.log(again.mood);
    fool.despawn();
    ai.step();
    console.log(again.mood);`;
  const lines = ["King: Who goes there?", "King: Guards!", "Fool: Guards!"];
  expect(await printedAfter("A cutscene", more)).toEqual([...lines, "playing", "over"]);
});

it("keeps a pool right through a load that spawns and despawns, and through one that is refused", async () => {
  const more = `ai.spawn(creep, { host });
    const saved = ai.save();
    for (const brain of ai.brains()) brain.despawn();
    for (let count = 0; count < 3; count++) ai.spawn(creep, { host });
    const failing = ({ id }) => (id === "creep-2" ? { definition: creep, host } : undefined);
    try { ai.load(saved, { spawn: failing }); } catch { console.log(free.length, entities.size); }
    ai.load(saved, { spawn: () => ({ definition: creep, host }) });
    console.log(free.length, new Set([...free, ...entities.values()]).size);
    console.log(Position[2 * ai.get("creep-2").host.entity]);`;
  expect(await printedAfter("An ECS with pooling", more)).toEqual(["97 3", "98 100", "9"]);
});

it("gives an old save a designer's new numbers", async () => {
  const more = `const saved = ai.save();
    tuning.damage = 40;
    ai.load(saved);
    ai.advance("1 second");`;
  expect(await printedAfter("Tuning by a designer", more)).toEqual(["Hits for 40"]);
});
