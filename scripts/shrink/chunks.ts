// The second half of the shrinking, which works on the built files.
import { basename } from "node:path";
import remapping from "@jridgewell/remapping";
import { build as esbuild, type OutputFile, type Plugin } from "esbuild";
import MagicString from "magic-string";
import ts from "typescript";
import { orderDeclarations, putFirst } from "./declarations.ts";
import { shareVariables } from "./variables.ts";

interface Options {
  /** A module that exports from the built files what most games use. Its bundle decides the order. */
  readonly game: string;
  /** Picks the built files to rewrite, by their text. */
  readonly sources: RegExp;
}

const parse = (text: string): ts.SourceFile => ts.createSourceFile("built.js", text, ts.ScriptTarget.ESNext, true);

/** Bundles and minifies a game from these files, by their names. */
async function bundleGame(
  contents: string,
  files: ReadonlyMap<string, string>,
): Promise<{ text: string; map: string }> {
  const fromMemory: Plugin = {
    name: "from memory",
    setup(game) {
      game.onResolve({ filter: /^\./ }, ({ path }) => ({
        path: basename(path),
        namespace: "built",
        sideEffects: false,
      }));
      game.onResolve({ filter: /./ }, () => ({ external: true }));
      game.onLoad({ filter: /./, namespace: "built" }, ({ path }) => ({ contents: files.get(path) }));
    },
  };
  const { outputFiles } = await esbuild({
    stdin: { contents },
    plugins: [fromMemory],
    bundle: true,
    minify: true,
    format: "esm",
    sourcemap: "external",
    outfile: "game.js",
    write: false,
    logLevel: "error",
  });
  return { map: outputFiles[0]!.text, text: outputFiles[1]!.text };
}

async function rewrite(outputs: readonly OutputFile[], { game, sources }: Options): Promise<void> {
  if (outputs.length === 0) return; // The build has failed, and says why.
  const texts = new Map(outputs.map(({ path, text }) => [basename(path), text]));
  const chunks = [...texts]
    .filter(([name, text]) => name.endsWith(".js") && sources.test(text))
    .map(([name, text]) => ({ name, file: parse(text), code: new MagicString(text) }));
  for (const { name, file, code } of chunks) {
    shareVariables(file, code);
    texts.set(name, code.toString());
  }
  const bundle = await bundleGame(game, texts);
  const order = orderDeclarations(parse(bundle.text), bundle.map);
  const write = (name: string, text: string): void =>
    void (outputs.find(({ path }) => basename(path) === name)!.contents = Buffer.from(text));
  for (const { name, file, code } of chunks) {
    const lines = order.flatMap(({ originalSource, originalLine }) =>
      originalSource.endsWith(name) ? originalLine : [],
    );
    if (lines.length > 0) putFirst(file, lines, code);
    const maps = [code.generateMap({ hires: "boundary" }).toString(), texts.get(`${name}.map`)!];
    write(name, code.toString());
    write(`${name}.map`, remapping(maps, () => null).toString());
  }
}

/** An esbuild plugin that shares variables and puts like declarations together, so that a game's bundle compresses better. */
export function shrinkChunks(options: Options): Plugin {
  return {
    name: "shrink chunks",
    setup: (build) => build.onEnd(({ outputFiles }) => rewrite(outputFiles ?? [], options)),
  };
}
