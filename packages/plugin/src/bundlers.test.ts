// test/install/plugin.test.ts runs every tool. These are the odd cases, under the two that the checkout has.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { createLogger, createServer } from "vite";
import { afterAll, expect, it } from "vitest";
import watchword from "./index.ts";

const root = mkdtempSync(join(tmpdir(), "watchword-bundlers-"));
afterAll(() => rmSync(root, { recursive: true }));

const IMPORT = 'import { sleep } from "watchword";\n';
const NAP = `${IMPORT}export function* nap() {\n  yield* sleep(1);\n  throw "awake";\n}\n`;
const CARELESS = `${IMPORT}export function* nap() {\n  sleep(500);\n}\n`;

async function bundle(name, code, options) {
  writeFileSync(join(root, name), code);
  const { outputFiles, warnings } = await build({
    absWorkingDir: root,
    entryPoints: [name],
    outdir: "out",
    write: false,
    logLevel: "silent",
    plugins: [watchword.esbuild()],
    ...options,
  });
  return { code: outputFiles.at(-1).text, map: outputFiles[0].text, warnings };
}

/** The file and line that a bundle's `throw` came from. */
function originOfThrow({ code, map }) {
  const before = code.split('throw "awake"')[0].split("\n");
  const origin = new SourceMap(JSON.parse(map)).findEntry(before.length - 1, before.at(-1).length);
  return `${decodeURIComponent(origin.originalSource)}:${origin.originalLine + 1}`;
}

it("gives esbuild a warning's place", async () => {
  const { warnings } = await bundle("careless.ts", CARELESS);
  expect(warnings).toMatchObject([{ pluginName: "watchword", location: { file: "careless.ts", line: 3, column: 2 } }]);
});

it("leaves a syntax error for the bundler to report", async () => {
  const failure = await bundle("broken.ts", `${NAP}const = 1;`).catch((error) => error);
  expect(failure.errors).toMatchObject([{ pluginName: "", location: { file: "broken.ts", line: 6 } }]);
});

it("keeps the loader that esbuild was given for an ending", async () => {
  const { code } = await bundle("view.js", `${NAP}export const view = <p />;`, { loader: { ".js": "jsx" } });
  expect(code).toMatch(/watchword\/frames[^]*createElement/);
});

it.each([
  ["CommonJS", "old.js", 'const { sleep } = require("watchword");\nexports.nap = function* () { yield* sleep(1); };'],
  ["a Tiled tileset", "props.tsx", '<?xml version="1.0"?><tileset name="function* yield*"/>', { ".tsx": "text" }],
  ["a script that is loaded as text", "sample.js", NAP, { ".js": "text" }],
])("does not touch %s", async (_, name, code, loader) => {
  expect(await bundle(name, code, { loader })).toEqual(await bundle(name, code, { loader, plugins: [] }));
});

it.each([false, true])("does not compile a file twice, where minify is %s", async (minify) => {
  const once = await bundle("once.js", NAP, { minify, format: "esm" });
  expect(once.code).toContain("watchword/frames");
  expect(await bundle("twice.js", once.code)).toEqual(await bundle("twice.js", once.code, { plugins: [] }));
});

it("maps to a file whose name is not fit for a URL", async () => {
  expect(originOfThrow(await bundle("nap #1.ts", NAP, { sourcemap: true }))).toBe("../nap #1.ts:4");
});

it.each(["inline", "linked"])("leads on through a file's own %s source map", async (sourcemap) => {
  writeFileSync(join(root, "typed.ts"), `type A = 1;\ntype B = 2;\n${NAP}`);
  await build({ absWorkingDir: root, entryPoints: ["typed.ts"], outdir: "built", sourcemap });
  const output = await bundle("unused.js", "", { entryPoints: ["built/typed.js"], sourcemap: true });
  expect(output.code).toContain("watchword/frames");
  expect(originOfThrow(output)).toBe("../typed.ts:6");
});

it("maps to the file itself when its own source map is missing", async () => {
  const output = await bundle("lost.js", `${NAP}//# sourceMappingURL=lost.js.map\n`, { sourcemap: true });
  expect(originOfThrow(output)).toBe("../lost.js:4");
});

it("compiles and warns in Vite's server, but not where a file's text is asked for", async () => {
  writeFileSync(join(root, "served.ts"), NAP + CARELESS.replace(IMPORT, "").replace("nap", "doze"));
  const warnings = [];
  const server = await createServer({
    root,
    configFile: false,
    plugins: [watchword.vite()],
    customLogger: { ...createLogger("silent"), warn: (text) => warnings.push(text) },
    resolve: { alias: [{ find: /^watchword.*/, replacement: join(root, "served.ts") }] },
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false, watch: null, preTransformRequests: false },
  });
  try {
    expect((await server.transformRequest("/served.ts?raw")).code).toContain(JSON.stringify(NAP).slice(0, -1));
    expect(warnings).toEqual([]);
    expect((await server.transformRequest("/served.ts?v=2")).code).not.toContain("yield* sleep(1);");
    expect(warnings).toEqual([expect.stringContaining("served.ts:7:3: ")]);
  } finally {
    await server.close();
  }
});
