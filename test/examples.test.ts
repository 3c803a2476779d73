import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { command } from "../packages/devtools/src/cli/command.ts";
import { root } from "./compile.ts";
import { slow } from "./effort.ts";

const output = (script, ...args) =>
  execFileSync(process.execPath, [`scripts/${script}.js`, ...args], { cwd: root, encoding: "utf8" })
    .trim()
    .split("\n");

/** What an example prints, without the cost of a process. The query has it run even if another test has imported it. */
async function printedBy(name) {
  const lines = [];
  const log = vi.spyOn(console, "log").mockImplementation((...parts) => lines.push(parts.join(" ")));
  await import(join(root, `examples/${name}.ts?printed`)).finally(() => log.mockRestore());
  return lines;
}

it("npm start plays a level, with a chase, and writes a replay page", () => {
  const lines = output("start");
  const page = join(root, "out/keep.html");
  expect(lines.join("\n")).toMatch(/yard +investigate → chase[^]*yard +return → patrol/);
  expect([lines.at(-1), existsSync(page)]).toEqual([`Replay page: ${page}`, true]);
});

it("in the courtyard, every guard spots the thief, goes after it and gives up", async () => {
  const lines = [...(await command(["run", join(root, "examples/scenarios/courtyard.json")]))];
  const moods = (id) => lines.filter((line) => line.includes(` ${id} `)).map((line) => /(\w+) \(\w+\)$/.exec(line)[1]);
  expect(moods("gate")).toEqual(["patrol", "investigate", "chase", "return", "patrol"]);
  expect(moods("tower")).toEqual(expect.arrayContaining(["chase", "attack", "search"]));
  expect(moods("tower").at(-1)).toBe("patrol");
  expect(moods("roof")).toEqual(["patrol", "tracking", "searching", "patrol"]);
});

slow("game-loop", () => {
  expect(output("example", "game-loop").map((line) => line.split(": ")[1])).toEqual([
    "spawn → watch",
    "watch → investigate",
    "investigate → watch",
  ]);
});

it("external-events", async () => {
  expect(await printedBy("external-events")).toEqual([
    "0.7 s: We're closed!",
    "1.0 s: Clang.",
    "1.5 s: Ow! (12)",
    "3.5 s: Where was I?",
    "4.0 s: Clang.",
  ]);
});

it("shopkeeper", async () => {
  expect(await printedBy("shopkeeper")).toEqual([
    "0.0 s: What will it be?",
    "1.0 s: One lantern: 12 gold.",
    "4.0 s: What will it be?",
    "7.0 s: (The request for the dragon is aborted.)",
    "7.0 s: Come back another day.",
  ]);
});

it("merchant", async () => {
  expect(await printedBy("merchant")).toEqual([
    "0.0 s: One lantern? Let me look.",
    "1.5 s: That's 12 gold.",
    "1.5 s: One dragon? Let me look.",
    "3.0 s: Nobody sells a dragon.",
    "The market closes.",
  ]);
});

it("rollback", async () => {
  expect(await printedBy("rollback")).toEqual([
    "Before the input arrives, the first field to differ is: mood",
    "After the rollback: none",
  ]);
});

it("boss", async () => {
  expect((await printedBy("boss")).join().replaceAll(" s: ", " ")).toBe(
    "0.0 winds up,0.5 (hit for 20),0.5 staggers,4.5 winds up,5.7 (hit for 20),5.9 slams,5.9 roars,5.9 fires,6.1 fires," +
      "6.3 fires,7.2 (hit for 30),7.2 howls,7.2 winds up,7.9 slams,8.4 winds up,8.9 (hit for 30),8.9 falls",
  );
});
