import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { licencesOf } from "./licences.ts";

/** The name of the viewer's script in `dist`, where the build puts it beside the command. */
export const PREBUILT = "viewer.bundle.js";

/** In a checkout, the viewer is bundled from these. Compiled, they would import `watchword/frames`, which imports them. */
const LIBRARY_SOURCES = /\/packages\/[^/]+\/src\//;

const beside = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/**
 * One script that starts the viewer, with all that it imports, and a game's set-up module if one is named. The plugin compiles
 * the game's code, but for the files that match `exclude`.
 */
export async function bundle(viewer: string, setUp?: string, exclude?: RegExp): Promise<string> {
  const { build } = await import("esbuild");
  const from = (file: string): string => `from ${JSON.stringify(resolve(file))};`;
  const contents = `import { showReplay } ${from(viewer)}
    ${setUp === undefined ? "showReplay();" : `import setUp ${from(setUp)} showReplay(setUp);`}`;
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: "." },
    plugins: setUp === undefined ? [] : [(await import("@watchword/plugin")).esbuild({ exclude })],
    bundle: true,
    format: "esm",
    target: "es2022",
    minify: true,
    // Trees are labelled with the names of functions, and a game's errors are saved by those of classes.
    keepNames: true,
    write: false,
    metafile: true,
    logLevel: "silent",
  });
  const inputs = Object.entries(Object.values(metafile.outputs)[0]!.inputs);
  const used = inputs.filter(([, { bytesInOutput }]) => bytesInOutput > 0).map(([file]) => file);
  return outputFiles[0]!.text + licencesOf(used);
}

/** The script of a replay page. Installed, it needs esbuild only to take in a game's own code. */
export async function viewerScript(setUp: string | undefined): Promise<string> {
  if (!existsSync(beside(PREBUILT))) return bundle(beside("../viewer/viewer.ts"), setUp, LIBRARY_SOURCES);
  return setUp === undefined ? readFileSync(beside(PREBUILT), "utf8") : bundle(beside("viewer.js"), setUp);
}
