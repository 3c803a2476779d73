import { SourceMap, type SourceMapPayload } from "node:module";
import { runInNewContext } from "node:vm";
import { build, transformSync } from "esbuild";
import { expect, test } from "vitest";
import { shrinkChunks } from "../scripts/shrink/chunks.ts";

/** Builds a module that declares `run`, and returns the built code and its source map. */
async function shrunk(source: string): Promise<{ code: string; map: string }> {
  const { outputFiles } = await build({
    stdin: { contents: `${source}\nexport { run };`, sourcefile: "source.js" },
    plugins: [shrinkChunks({ game: `export { run } from "watchword";`, sources: /run/ })],
    bundle: true,
    format: "esm",
    sourcemap: "external",
    outfile: "index.js",
    write: false,
  });
  return { map: outputFiles[0]!.text, code: outputFiles[1]!.text };
}

function resultOf(code: string): string {
  const script = transformSync(code, { format: "iife", globalName: "entry" }).code;
  return runInNewContext(`${script}; JSON.stringify(entry.run(3))`) as string;
}

/** Each is the body of `run(n)`, where `b` would do harm in the place of an earlier variable. */
const TRAPS = {
  "a variable that a closure reads later": `const get = () => n; const b = 5 + get(); Math.abs(b); return [get(), b];`,
  "a closure made in each lap": `const all = []; Math.abs(n);
    for (const a of [1, 2]) { const b = all.length; all.push(a, () => b); Math.abs(a); } return all[1]();`,
  "a variable that the next lap reads": `const all = [];
    while (all.length < 4) { all.push(n); const b = all.length * 10; all.push(b + b); } return all;`,
  "a loop's counter": `const all = [];
    for (let a = 0; a < n; a++) { const b = all.length + 10; all.push(b, b); } return [all, n];`,
  "a variable that a catch reads": `try { const b = Math.abs(-7); throw [b, b]; } catch (error) { return [n, error]; }`,
  "a declaration that a jump passes by": `switch (n) { case 1: const a = Math.abs(1); return [a, a];
    default: { const b = Math.abs(2); return [b, b, n]; } }`,
  "a variable whose block has ended": `{ const a = Math.abs(n); Math.max(a, a); } const b = Math.abs(8); return [b, b, n];`,
};

test.each(Object.entries(TRAPS))("sharing variables leaves alone %s", async (_, body) => {
  const source = `const run = (n) => { ${body} };`;
  expect(resultOf((await shrunk(source)).code)).toBe(resultOf(`export ${source}`));
});

test("a variable takes the place of one that is no longer needed, in patterns and shorthand too", async () => {
  const { code } = await shrunk(`const run = (n) => {
    const { a, ...rest } = { a: n, c: 1 }; Math.abs(n); const all = [{ a }, rest]; Math.abs(n); const b = Math.abs(n); const c = b + b;
    return [all, { b, c }, c, n]; };`);

  expect(code).toContain("{ a: a$all, ...rest$b }");
  expect(resultOf(code)).toBe(`[[{"a":3},{"c":1}],{"b":3,"c":6},6,3]`);
});

const words = (word: string): string => JSON.stringify(`${word} `.repeat(20));
const FILLER = `const filler = () => "${"-".repeat(5000)}";`;

test("like declarations move together, and the source map follows them", async () => {
  const source = `const first = () => ${words("alike")};\n${FILLER}\nconst last = () => ${words("alike")} + 1;
    const run = () => [first, filler, last].length;`;
  const { code, map } = await shrunk(source);
  const lineOf = (name: string): number => code.split("\n").findIndex((line) => line.startsWith(`var ${name} `));

  expect(lineOf("first") < lineOf("filler")).toBe(lineOf("last") < lineOf("filler"));
  const origins = new SourceMap(JSON.parse(map) as SourceMapPayload);
  const found = ["first", "filler", "last"].map((name) => origins.findEntry(lineOf(name), 4));
  expect(found).toMatchObject([{ originalLine: 0 }, { originalLine: 1 }, { originalLine: 2 }]);
});

test.each([
  ["its base", `class Needed { static own = early; }`, `class Heir extends Needed { text = ${words("alike")}; }`],
  [
    "what its call reads",
    `const Needed = [early];\nconst read = () => Needed[0];`,
    `const Heir = [read(), ${words("alike")}];`,
  ],
])("a declaration stays after %s", async (_, needed, heir) => {
  const source = `const first = () => ${words("alike")};\nconst early = [first(), "${"-".repeat(5000)}"];
    ${needed}\n${heir}
    const run = () => typeof Heir;`;
  expect(resultOf((await shrunk(source)).code)).toBe(resultOf(`${source}\nexport { run };`));
});
