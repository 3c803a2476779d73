// Every `ts` block in the docs is compiled as a module of its own, or, marked `ts continued`, as the rest of the one
// before. So is every `@example` in a doc comment. Each is also run, unless it declares something that a game would supply.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, expect, it, vi } from "vitest";
import { toMermaid } from "watchword/devtools";
import * as ready from "watchword/guard";
import { codeBlocksIn, isRunnable, pagesIn } from "./code-blocks.ts";
import { compile, root } from "./compile.ts";
import { examplesIn } from "./doc-examples.ts";
import { IS_LONG } from "./effort.ts";

/** The functions whose doc comments must have an `@example`. */
const MAIN_FUNCTIONS = `
  bakeNavMesh createNavMovement
  createRuntime Runtime.spawn Runtime.use Runtime.save Runtime.load defineBrain trigger inspect
  sleep race all sequence repeat timeout hold call fail createWait
  record replay release adopt saveWithFallback
  select when until fallback retry pick cooldown branch rush utility curves machine createLock
  flee wander keepDistance intercept surround holdFormation flock
  createTactics createSmartObjects
  createPerception loadLevel runScenario createLearner openZone
`
  .trim()
  .split(/\s+/);

/** The blocks that test/install/set-ups.test.ts runs instead. */
const FOR_JEST = { "docs/installing.md": ["```ts jest", "```js"], "docs/recipes.md": ["```ts jest"] };

const pages = pagesIn(root);
const blocks = codeBlocksIn(root, "test/.blocks");
const examples = examplesIn(root, "test/.blocks");
const programs = { ...blocks, ...Object.fromEntries(examples.map(({ path, code = "" }) => [path, code])) };
const isSlow = (code) => /\b(checkSaves|explore)\(/.test(code);
const read = (page) => readFileSync(join(root, page), "utf8");

/** Runs a program, unless it has run already, and gives the definitions that it makes at its top level. */
async function run(path) {
  const names = Array.from(programs[path].matchAll(/^const (\w+) = defineBrain/gm), ([, name]) => name);
  mkdirSync(join(root, "test/.blocks"), { recursive: true });
  writeFileSync(join(root, path), `${programs[path]}\nexport const DEFINED = { ${names.join()} };`);
  return (await import(join(root, path))).DEFINED;
}

afterAll(() => {
  vi.restoreAllMocks();
  rmSync(join(root, "test/.blocks"), { recursive: true, force: true });
});

it.each(pages)("%s has no code block that escapes the compiler", (page) => {
  const openings = (read(page).match(/^[ \t>]*(```|~~~).*/gm) ?? []).filter((_, index) => index % 2 === 0);
  const others = FOR_JEST[page] ?? [];
  expect(openings.filter((line) => !/^```(ts|ts continued|mermaid|sh|json|text)$/.test(line))).toEqual(others);
});

it("has an @example on each main function", () => {
  expect(MAIN_FUNCTIONS.filter((main) => !examples.some(({ name }) => name === main))).toEqual([]);
});

it("has no @example that escapes the compiler, or that does not import from Watchword", () => {
  expect(examples.filter(({ code = "" }) => !/ from "watchword[/"]/.test(code)).map(({ path }) => path)).toEqual([]);
});

it("compiles every code block and @example", () => {
  expect(Object.keys(blocks).length).toBeGreaterThan(5);
  expect(compile(programs)).toEqual([]);
});

it("has no recipe that is only compiled, or that shows no result", () => {
  const recipes = Object.entries(blocks).filter(([path]) => path.includes("recipes"));
  expect(recipes).toHaveLength(read("docs/recipes.md").match(/^## /gm).length - FOR_JEST["docs/recipes.md"].length);
  expect(recipes.filter(([, code]) => !isRunnable(code) || !code.includes("// Prints: "))).toEqual([]);
});

it.each(Object.entries(programs).filter(([, code]) => isRunnable(code) && (IS_LONG || !isSlow(code))))(
  "runs %s, and prints what it says",
  async (path, code) => {
    const printed = [];
    vi.spyOn(console, "log").mockImplementation((...parts) => printed.push(parts.map(String).join(" ")));
    vi.spyOn(console, "error").mockImplementation((...parts) => printed.push(`error: ${parts.join(" ")}`));
    await run(path);
    expect(printed.flatMap((text) => text.split("\n"))).toEqual(
      [...code.matchAll(/\/\/ Prints: (.*)/g)].map(([, line]) => line),
    );
  },
);

// A diagram is of the definition that the comment before it names: one of the page's own, or a ready brain.
it.each(pages.filter((page) => read(page).includes("```mermaid")))("%s has the diagrams of its code", async (page) => {
  const diagrams = /(?:<!-- diagram: (\w+) -->\n\n)?```mermaid\n[^`]*```/g;
  const path = Object.keys(blocks).find((path) => path.includes(page.replace(/\W/g, "-")));
  vi.spyOn(console, "log").mockImplementation(() => {});
  const definitions = { ...ready, ...(await run(path)) };
  const drawn = (_, name) => `<!-- diagram: ${name} -->\n\n\`\`\`mermaid\n${toMermaid(definitions[name])}\n\`\`\``;
  await expect(read(page).replace(diagrams, drawn)).toMatchFileSnapshot(join(root, page));
});

const proseOf = (page) => read(page).replace(/```[^]*?```/g, "");

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page) {
  const anchors = [];
  for (const [, heading] of proseOf(page).matchAll(/^#+ (.*)/gm)) {
    const slug = heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-");
    let anchor = slug;
    for (let repeat = 1; anchors.includes(anchor); repeat++) anchor = `${slug}-${repeat}`;
    anchors.push(anchor);
  }
  return anchors;
}

it.each(pages)("%s links to files and headings that exist", (page) => {
  const links = Array.from(proseOf(page).matchAll(/\]\((?!https?:)([^)]+)\)/g), ([, link]) => link);
  const broken = links.filter((link) => {
    const [file, anchor] = link.split("#");
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(join(root, target)) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

it("lists every page in the README", () => {
  expect(pages.filter((page) => page !== "README.md" && !read("README.md").includes(`](${page})`))).toEqual([]);
});
