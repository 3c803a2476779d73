// The second half of the shrinking, which works on the built files.
import { basename } from "node:path";
import remapping from "@jridgewell/remapping";
import { build as esbuild, type OutputFile, type Plugin } from "esbuild";
import MagicString from "magic-string";
import ts from "typescript";
import { orderDeclarations, putFirst } from "./declarations.ts";
import { fitNames } from "./fitting.ts";
import { MARK, type Names } from "./names.ts";
import { shareVariables } from "./variables.ts";

export interface Options {
  /** A module that exports what most games use. Its bundle decides the order and the names. */
  readonly game: string;
  /** Picks the built files to rewrite, by their text. */
  readonly sources: RegExp;
}

const parse = (text: string): ts.SourceFile => ts.createSourceFile("built.js", text, ts.ScriptTarget.ESNext, true);

const builtFileOf = (path: string): string => (path === "watchword" ? "index.js" : `${basename(path, ".js")}.js`);

/** Bundles and minifies a game from these files, by their names. */
async function bundleGame(
  contents: string,
  files: ReadonlyMap<string, string>,
): Promise<{ text: string; map: string }> {
  const fromMemory: Plugin = {
    name: "from memory",
    setup(game) {
      game.onResolve({ filter: /^(\.|watchword)/ }, ({ path }) => ({
        path: builtFileOf(path),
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

/** Has a text give the members their short names. A variable that has a mark in its name keeps it. */
function writeNames(code: MagicString, short: readonly string[]): MagicString {
  for (const { 0: mark, 1: member, index } of code.original.matchAll(MARK))
    if (mark.startsWith("$$")) code.update(index, index + mark.length, short[Number(member)]!);
  return code;
}

async function rewrite(outputs: readonly OutputFile[], { game, sources }: Options, names: Names): Promise<void> {
  if (outputs.length === 0) return; // The build has failed, and says why.
  const texts = new Map(outputs.map(({ path, text }) => [basename(path), text]));
  const chunks = [...texts]
    .filter(([name, text]) => name.endsWith(".js") && (sources.test(text) || text.search(MARK) >= 0))
    .map(([name, text]) => ({ name, file: parse(text), code: new MagicString(text) }));
  for (const { name, file, code } of chunks) {
    if (sources.test(file.text)) shareVariables(file, code);
    texts.set(name, code.toString());
  }

  // The best names depend on the order, and the best order on the names.
  const bundle = await bundleGame(game, texts);
  const draft = fitNames(names, bundle.text);
  const order = orderDeclarations(parse(bundle.text), bundle.map, (text) =>
    writeNames(new MagicString(text), draft).toString(),
  );
  const short = fitNames({ ...names, short: draft }, order.map(({ text }) => text).join());

  const write = (name: string, text: string): void =>
    void (outputs.find(({ path }) => basename(path) === name)!.contents = Buffer.from(text));
  for (const { name, file, code } of chunks) {
    const lines = order.flatMap(({ origin }) => (origin.originalSource.endsWith(name) ? origin.originalLine : []));
    if (lines.length > 0) putFirst(file, lines, code);
    const named = writeNames(new MagicString(code.toString()), short);
    const maps = [named, code].map((step) => step.generateMap({ hires: "boundary" }).toString());
    write(name, named.toString());
    write(`${name}.map`, remapping([...maps, texts.get(`${name}.map`)!], () => null).toString());
  }
}

/**
 * An esbuild plugin that makes a game's bundle compress better. It shares variables, puts like declarations together, and
 * gives the marked members short `names`.
 */
export function shrinkChunks(options: Options, names: Names = { members: [], short: [] }): Plugin {
  return {
    name: "shrink chunks",
    setup: (build) => build.onEnd(({ outputFiles }) => rewrite(outputFiles ?? [], options, names)),
  };
}
