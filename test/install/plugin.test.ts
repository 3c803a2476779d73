// Builds and plays the game in ./boss with each tool of docs/installing.md, in one new project.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { root } from "../compile.ts";
import { env, sh } from "./shell.ts";

const SHARED = ["vite", "vitest", "esbuild", "tsx", "typescript", "@types/node"];
const OTHERS = "rollup@4 rollup-plugin-esbuild@6 webpack@5 webpack-cli@6 ts-loader@9";
const play = (file) => `node --enable-source-maps ${file}`;
const TOOLS = {
  Vite: `npx vite build && ${play("vite/main.js")}`,
  Vitest: "npx vitest run",
  esbuild: `npx tsx esbuild.config.ts && ${play("esbuild/main.js")}`,
  Rollup: `npx rollup --config && ${play("rollup/main.js")}`,
  webpack: `npx webpack && ${play("webpack/main.cjs")}`,
  "Node, after tsc": "npx tsc --noCheck && node --import watchword/register tsc/main.js",
  "Node, with tsx first": "node --import tsx --import watchword/register main.ts",
  "Node, with tsx last": "node --import watchword/register --import tsx main.ts",
  "the tsx command": "npx tsx --import watchword/register main.ts",
};

const game = mkdtempSync(join(tmpdir(), "watchword-plugin-"));
const lineOf = (file, text) => readFileSync(join(game, file), "utf8").split(text)[0].split("\n").length;

/** All that a command prints, on either stream. */
function printedBy(command) {
  const options = { cwd: game, env: { ...env, NO_COLOR: "1", NODE_ENV: undefined }, shell: true, encoding: "utf8" };
  const { status, stdout, stderr } = spawnSync(command, options);
  expect(status, stdout + stderr).toBe(0);
  return stdout + stderr;
}

beforeAll(() => {
  sh(root, `npm pack --pack-destination "${game}"`);
  const [tarball] = readdirSync(game);
  writeFileSync(join(game, "package.json"), '{ "private": true, "type": "module" }');
  const shared = SHARED.map((name) => `${name}@${manifest.devDependencies[name]}`).join(" ");
  sh(game, `npm install --no-audit --no-fund ./${tarball} ${shared} ${OTHERS}`);
  cpSync(join(import.meta.dirname, "boss"), game, { recursive: true });
}, 600_000);
afterAll(() => rmSync(game, { recursive: true, force: true }), 120_000);

const saves = new Map();

describe.each(Object.entries(TOOLS))("under %s", (tool, command) => {
  let printed, result;
  beforeAll(() => {
    printed = printedBy(command);
    result = JSON.parse(/^RESULT (.*)/m.exec(printed)[1]);
    saves.set(tool, result.save);
  }, 300_000);

  it("a boss that is loaded in mid-volley does what it would have done", () => {
    expect(result.straight).toHaveLength(15);
    expect(result.reloaded).toEqual(result.straight);
    expect(result.save).toContain('"wait":"frames"');
  });

  it("an error points to the line that threw it", () => {
    const [message, top] = result.stack.split("\n");
    expect(message).toContain(": out of arrows after 9 shots");
    expect(top).toContain(`boss.ts:${lineOf("boss.ts", "throw")}:`);
  });

  it("a forgotten yield* is reported with its file and line", () => {
    const file = tool === "Node, after tsc" ? "tsc/careless.js" : "careless.ts";
    expect(printed).toMatch(new RegExp(`${file}:${lineOf(file, "sleep(500)")}:\\d+: .*yield\\*`));
  });
});

it("every tool's build writes the same save", () => {
  expect(Object.fromEntries(saves)).toEqual(
    Object.fromEntries(Object.keys(TOOLS).map((tool) => [tool, saves.get("Vite")])),
  );
});

it("has Vite's server bundle what compiled code imports at the start, so that no page is reloaded for it", () => {
  expect(printedBy("node serve.mjs")).toContain("BUNDLED watchword,watchword/frames\n");
});

it("has types that fit each bundler's own", () => {
  const options = "--ignoreConfig --noEmit --strict --skipLibCheck --checkJs --module nodenext --types node";
  const configs = readdirSync(game).filter((file) => file.includes(".config."));
  expect(configs).toHaveLength(5);
  expect(printedBy(`npx tsc ${options} ${configs.join(" ")}`)).toBe("");
});

it("has types that need no bundler's", () => {
  const types = readFileSync(join(game, "node_modules/watchword/dist/plugin.d.ts"), "utf8");
  expect(types).toContain("declare function webpack");
  expect(types.match(/^(import|export) .*["'][^."'][^"']*["'];$/gm)).toBeNull();
});

it("compiles the game's module for the command, and for the page that it writes", () => {
  printedBy("npx tsc --noCheck && node --import watchword/register tape.mjs > tape.json");
  const printed = printedBy("npx watchword replay tape.json --setup set-up.mjs --html page.html");
  expect(printed).toContain("The replay matches the recording.");
  // Compiled code names its locals, for saves. The minifier leaves no other trace of this one.
  expect(readFileSync(join(game, "page.html"), "utf8")).toMatch(/\bfired\b/);
});
