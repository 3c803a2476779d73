// What Watchword adds to a game's bundle, and what each entry loads. `npm run check` runs this, and it fails past a limit.
import console from "node:console";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import process from "node:process";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const root = join(import.meta.dirname, "..");
const BRAINS = `export { createRuntime, defineBrain, forever, race, repeat, sequence, sleep, trigger } from "watchword";`;
const WORLD = `${BRAINS} export { createMovement } from "watchword/space";
  export { createPerception, lostSight, sighted } from "watchword/perception";`;

/** What a game imports, and the most gzipped kB that this may come to. */
const GAMES = {
  "two small functions": [`export { toMillis } from "watchword"; export { curves } from "watchword/decide";`, 3],
  brains: [BRAINS, 42],
  "brains, senses and movement": [WORLD, 75],
  "those and the stealth guard": [`${WORLD} export { createSquad, spawnStealthGuard } from "watchword/guard";`, 90],
  "the learner": [`export { createLearner } from "watchword/learning";`, 8],
};
/** The other entries that each stands on. It may load no code of any but these. */
const STANDS_ON = {
  index: [],
  decide: ["index"],
  effect: ["index"],
  server: ["index"],
  space: ["index"],
  navcat: ["index", "space"],
  levels: ["index", "space"],
  perception: ["index", "space"],
  tactics: ["index", "space"],
  guard: ["index", "decide", "space", "perception", "tactics", "frames"],
  learning: [],
  testing: ["index", "decide", "space", "perception"],
  devtools: ["index", "space", "perception", "guard", "decide", "tactics", "frames"],
  plugin: [],
};
/** Whose code a source file is, by the first of these that its path begins with. Some is shared, and nobody's. */
const OWNERS = [
  ["checks/", undefined],
  // A runtime must open any save, so it has decide's error. `inspect` shows cooldowns, and `until` is in both entries.
  ...["cooldowns", "declined"].map((file) => [`core/src/decide/${file}.ts`, "index"]),
  ["core/src/decide/", "decide"],
  ["core/src/effect-entry/", "effect"],
  ["core/src/exact/", "frames"],
  ["core/", "index"],
  ["server/", "server"],
  ["navcat/", "navcat"],
  ["levels/", "levels"],
  ["space/", "space"],
  ["perception/", "perception"],
  ["tactics/", "tactics"],
  ["guard/", "guard"],
  ["scenario/", "guard"],
  ["plugin/", "plugin"],
  ["learning/", "learning"],
  ["devtools/src/testing/", "testing"],
  ["devtools/src/inspector/", "devtools"],
  ["devtools/src/overlay/", "devtools"],
  ["devtools/src/cli/", "cli"],
  ["devtools/", undefined],
];

function complain(problem) {
  console.error(problem);
  process.exitCode = 1;
}

async function kilobytes(contents, external) {
  const options = {
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    write: false,
    external,
    logLevel: "error",
  };
  // Without our tsconfig.json, "watchword" is the build and not the source.
  const { outputFiles } = await build({ ...options, tsconfigRaw: {}, stdin: { contents, resolveDir: root } });
  return Math.round(gzipSync(outputFiles[0].contents, { level: 9 }).length / 100) / 10;
}

/** The code that a game gets by importing an entry and using none of it, even if its bundler ignores `sideEffects`. Plain sums are passed over. */
async function workAtImport(entry) {
  const keepFiles = (plugin) =>
    plugin.onResolve({ filter: /^\./ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path),
      sideEffects: true,
      external: readFileSync(join(resolveDir, path), "utf8").startsWith("// node_modules/"),
    }));
  const { outputFiles } = await build({
    stdin: { contents: `import "./${entry}.js";`, resolveDir: join(root, "dist") },
    plugins: [{ name: "keep files", setup: keepFiles }],
    packages: "external",
    bundle: true,
    format: "esm",
    write: false,
    tsconfigRaw: {},
  });
  return outputFiles[0].text.replace(/^(import [^;]*;|\/\/.*|var \w+ = [\w .*/+-]+;)$/gm, "").trim();
}

/** The source files in a built file and in all that it imports. The build names each in a comment. */
function sourcesOf(file, seen = new Set()) {
  if (seen.has(file)) return [];
  seen.add(file);
  const text = readFileSync(join(root, "dist", file), "utf8");
  const own = Array.from(text.matchAll(/^\/\/ packages\/(\S+)$/gm), ([, source]) => source);
  return own.concat(...Array.from(text.matchAll(/(?:from|import) "\.\/(\S+)";/g), ([, next]) => sourcesOf(next, seen)));
}

const { exports } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
for (const { types } of Object.values(exports))
  if (types && !(basename(types, ".d.ts") in STANDS_ON)) complain(`${types} is of an entry that STANDS_ON lacks.`);

const table = {};
for (const [name, [contents, limit]] of Object.entries(GAMES)) {
  const size = await kilobytes(contents, []);
  table[name] = { "kB gzipped": size, "without Effect and RxJS": await kilobytes(contents, ["effect", "rxjs"]), limit };
  if (size > limit) complain(`A bundle of ${name} is ${size} kB, past the limit of ${limit}.`);
}
console.table(table);

for (const [entry, bases] of Object.entries(STANDS_ON)) {
  // The plugin is in no game's bundle.
  const work = entry !== "plugin" && (await workAtImport(entry));
  if (work) complain(`Importing ${entry} does work, which no bundler can drop. It ends with:\n${work.slice(-300)}`);
  const sources = sourcesOf(`${entry}.js`);
  if (sources.length === 0) complain(`The build of ${entry} names no source files, so it cannot be checked.`);
  for (const source of new Set(sources)) {
    const [, owner] = OWNERS.find(([start]) => source.startsWith(start));
    if (owner && owner !== entry && !bases.includes(owner))
      complain(`Importing ${entry} loads ${source}, of ${owner}.`);
  }
}
