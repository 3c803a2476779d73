// Follows docs/installing.md, and the recipe for Jest, in a new project. Every command and setting comes from their blocks.
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { root } from "../compile.ts";
import { sh } from "./shell.ts";

const page = ["installing", "recipes"].map((name) => readFileSync(join(root, `docs/${name}.md`), "utf8")).join("");
const section = (heading) => page.split(/^#+ /m).find((text) => text.startsWith(`${heading}\n`));
const blocks = (heading, language) =>
  Array.from(section(heading).matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\`$`, "gm")), ([, code]) => code);
const settings = (heading) => blocks(heading, "json").map((code) => JSON.parse(code));

const game = mkdtempSync(join(tmpdir(), "watchword-set-ups-"));
const write = (name, content) =>
  writeFileSync(join(game, name), typeof content === "string" ? content : JSON.stringify(content));
const install = (packages) => sh(game, `npm install --no-audit --no-fund ${packages}`);
const tarball = () => `./${readdirSync(game).find((name) => name.endsWith(".tgz"))}`;

/** Runs the game's tests with just these files of settings. */
function expectJestToPass(files) {
  for (const name of ["babel.config.json", "tsconfig.jest.json"]) rmSync(join(game, name), { force: true });
  for (const [name, content] of Object.entries(files)) write(name, content);
  expect(JSON.parse(sh(game, "npx jest --json --cacheDirectory .cache"))).toMatchObject({
    success: true,
    numPassedTests: 10,
  });
}

beforeAll(() => {
  sh(root, `npm pack --pack-destination "${game}"`);
  write("package.json", { private: true });
  const commands = ["babel-jest", "ts-jest", "jsdom"].flatMap((heading) => blocks(heading, "sh"));
  const tools = commands.map((command) => command.replace("npm install --save-dev", "").trim());
  install(`${tarball()} fast-check ${tools.join(" ")}`);
  cpSync(join(import.meta.dirname, "game"), game, { recursive: true });
  cpSync(join(root, "examples/levels"), join(game, "levels"), { recursive: true });
  write("jest.setup.ts", blocks("Jest", "ts jest")[0]);
  write("recipe.spec.ts", blocks("A test in Jest", "ts jest")[0]);
  write("jsdom.cjs", blocks("jsdom", "js")[0]);
}, 600_000);
afterAll(() => rmSync(game, { recursive: true, force: true }), 120_000);

describe.each([
  ["node", {}],
  ["jsdom", settings("jsdom")[0]],
])("Jest under %s", (_, environment) => {
  it.each([
    ["babel-jest", "babel.config.json"],
    ["ts-jest", "tsconfig.jest.json"],
  ])("runs a game's tests with %s", (transformer, file) => {
    const [jest, own] = settings(transformer);
    expectJestToPass({ "jest.config.json": { ...jest, ...environment }, [file]: own });
  });
});

describe("the least version of TypeScript", () => {
  const [, least] = /TypeScript (\d+\.\d+) or later/.exec(section("TypeScript"));
  beforeAll(() => install(`typescript@${least}`), 600_000);

  it("checks the examples and every entry", () => {
    const examples = ["boss", "game-loop", "shopkeeper"];
    for (const name of examples) cpSync(join(root, `examples/${name}.ts`), join(game, `${name}.mts`));
    const files = `game.spec.ts jest.setup.ts ${examples.map((name) => `${name}.mts`).join(" ")}`;
    const options = "--noEmit --strict --skipLibCheck --target es2022 --module esnext --moduleResolution bundler";
    expect(sh(game, "npx tsc --version")).toContain(`Version ${least}.`);
    expect(sh(game, `npx tsc ${options} --types jest,node ${files}`)).toBe("");
  });

  it("runs a game's tests with ts-jest", () => {
    const [jest, { compilerOptions }, more] = settings("ts-jest");
    expectJestToPass({
      "jest.config.json": jest,
      "tsconfig.jest.json": { compilerOptions: { ...compilerOptions, ...more } },
    });
  });
});

it("is refused beside Effect 3, and runs its Effects as promises once that has an alias", () => {
  mkdirSync(join(game, "app"));
  write("app/package.json", { dependencies: { effect: "3" } });
  expect(() => sh(join(game, "app"), `npm install ../${tarball()}`)).toThrow("ERESOLVE");
  sh(game, blocks("An app on Effect 3", "sh")[0]);
  const [, wait] = /`(yield\* call.*?)`/.exec(section("An app on Effect 3"));
  write(
    "mixed.mjs",
    `import * as Effect3 from "effect3/Effect";
    import { call, createRuntime, defineBrain } from "watchword";
    const effect = Effect3.succeed("answered");
    const ai = createRuntime({ onError: ({ message }) => console.log(message) });
    for (const run of [function* () { yield* effect; }, function* () { console.log(${wait}); }])
      ai.spawn(defineBrain({ name: "mixed", initial: "ask", states: { ask: { run } } }));
    setTimeout(() => ai.step());`,
  );
  expect(sh(game, "node mixed.mjs")).toMatch(/is not a wait.*\nanswered\n$/);
});
