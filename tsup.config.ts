import { execFileSync } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { defineConfig, type Options } from "tsup";
import { bundle, PREBUILT } from "./packages/devtools/src/cli/bundle.ts";
import { compileBrains } from "./scripts/compile-brains.ts";
import { commonPackages, shrink } from "./scripts/shrink/index.ts";

/** What users import. */
const LIBRARY = {
  index: "packages/core/src/index.ts",
  decide: "packages/core/src/decide/index.ts",
  effect: "packages/core/src/effect-entry/index.ts",
  server: "packages/server/src/index.ts",
  space: "packages/space/src/index.ts",
  navcat: "packages/navcat/src/index.ts",
  levels: "packages/levels/src/index.ts",
  perception: "packages/perception/src/index.ts",
  tactics: "packages/tactics/src/index.ts",
  guard: "packages/scenario/src/guard-entry.ts",
  learning: "packages/learning/src/index.ts",
  testing: "packages/devtools/src/testing/index.ts",
  devtools: "packages/devtools/src/index.ts",
  plugin: "packages/plugin/src/index.ts",
  register: "packages/plugin/src/register.ts",
};

/** What no user's own code imports, and so needs no types. */
const PROGRAMS = {
  frames: "packages/core/src/exact/index.ts",
  viewer: "packages/devtools/src/viewer/viewer.ts",
  cli: "packages/devtools/src/cli/main.ts",
  hooks: "packages/plugin/src/hooks.ts",
};

/** What most games import, and the comment by which a built file shows that it has code for games. */
const GAME = `
  export { createRuntime, defineBrain, forever, race, repeat, sequence, sleep, trigger } from "watchword";
  export { createMovement } from "watchword/space";
  export { createPerception, lostSight, sighted } from "watchword/perception";`;
const GAME_SOURCES = /^\/\/ packages\/(checks|core|space|perception|guard)\//m;

/**
 * Has `tsc` write every file's declarations, and returns the options with which tsup only bundles them.
 * Given the sources, tsup would compile them anew for each entry.
 */
function emitDeclarations(): Options["dts"] {
  const folder = "out/declarations";
  const tsc = ["node_modules/typescript/bin/tsc", "--project", "tsconfig.build.json", "--outDir", folder];
  execFileSync(process.execPath, tsc, { stdio: ["ignore", 2, 2] }); // Standard output belongs to `npm pack --json`.
  const declarationsOf = (source: string) => `${folder}/${source.replace(/\.ts$/, ".d.ts")}`;
  return {
    entry: Object.fromEntries(Object.entries(LIBRARY).map(([name, source]) => [name, declarationsOf(source)])),
    // A game's own declarations can name a type only through an entry that its compiler has read. These three export
    // the types that the others hand out, such as the `Sighting` among a ready brain's triggers.
    banner: ["index", "space", "perception"].map((name) => `import "./${name}.js";`).join("\n"),
    // The folder mirrors the checkout, so from there the `paths` of tsconfig.json lead to declarations.
    compilerOptions: { baseUrl: folder, ignoreDeprecations: "6.0" },
  };
}

/** Has a game's bundler put Effect and RxJS before all of our code, which compresses better in one piece. */
const librariesFirst: NonNullable<Options["plugins"]>[number] = {
  name: "libraries first",
  renderChunk: (code, { path }) =>
    basename(path) === "index.js" ? { code: `import "rxjs"; import "effect/Effect"; ${code}` } : undefined,
};

// One build with shared chunks, so that every entry uses the same copy of core.
export default defineConfig(({ outDir = "dist", dts }) => ({
  entry: { ...LIBRARY, ...PROGRAMS },
  format: "esm",
  target: "es2022",
  splitting: true,
  clean: true,
  sourcemap: true,
  esbuildPlugins: [compileBrains, shrink(commonPackages(), { game: GAME, sources: GAME_SOURCES })],
  plugins: [librariesFirst],
  dts: dts !== false && emitDeclarations(),
  // A replay page holds all its code, and the command line must not need a bundler to write one.
  onSuccess: async () => writeFile(`${outDir}/${PREBUILT}`, await bundle(`${outDir}/viewer.js`)),
}));
