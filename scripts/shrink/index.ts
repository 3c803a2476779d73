// Does for the library what a game's own minifier cannot, since that never knows who else reads a property.
import { resolve } from "node:path";
import type { Plugin } from "esbuild";
import type MagicString from "magic-string";
import ts from "typescript";
import { inlineAliases } from "./aliases.ts";
import { writeAsArrows } from "./arrows.ts";
import { constantMentions } from "./changes.ts";
import { shrinkChunks, type Options } from "./chunks.ts";
import { inlineConstants } from "./constants.ts";
import { Edits } from "./edits.ts";
import { Flows } from "./flows.ts";
import { importBuiltIns, serveBuiltIns } from "./built-ins.ts";
import { findMembers } from "./members.ts";
import { MARK, markNames, type Names } from "./names.ts";
import { flattenPatterns } from "./patterns.ts";
import { isOurs, publicTypes } from "./public-types.ts";
import { findUses } from "./uses.ts";

/** Code to shrink: `entries` and all that they import. Other code must come to it through `entries` alone. */
export interface Project {
  readonly entries: readonly string[];
  readonly options: ts.CompilerOptions;
}

/** The packages that most games bundle. The others import them by the `paths` of tsconfig.json alone. */
export function commonPackages(): Project {
  const { config } = ts.readConfigFile("tsconfig.json", (path) => ts.sys.readFile(path)) as { config: object };
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, resolve());
  const paths = Object.values(options.paths!).flat();
  const entries = paths.filter((path) => /\/(checks|core|space|perception|navcat)\/src\/(?!parts)/.test(path));
  return { entries: entries.map((path) => resolve(path)), options };
}

function openProgram({ entries, options }: Project): ts.Program {
  // Reading less makes the build quicker. A name that the checker cannot follow for lack of these is kept.
  const lean = { ...options, types: [], lib: options.lib?.filter((lib) => !lib.includes("dom")) };
  const host = { ...ts.createCompilerHost(lean), jsDocParsingMode: ts.JSDocParsingMode.ParseNone };
  return ts.createProgram(entries, lean, host);
}

interface Rewritten {
  /** The new source of each file, by its path. */
  readonly sources: Map<string, MagicString>;
  readonly names: Names;
}

/** With `namesOnly` the new source still compiles, as no variable loses what is known of its type. */
export function rewrite(project: Project, { namesOnly = false } = {}): Rewritten {
  const program = openProgram(project);
  const checker = program.getTypeChecker();
  const files = program.getSourceFiles().filter(isOurs);
  const entries = project.entries.map((path) => program.getSourceFile(path)!);
  const flows = new Flows(checker, publicTypes(checker, entries));
  const members = findMembers(checker, findUses(checker, files, flows), flows);
  const edits = new Edits();
  const names = markNames(members, edits);
  if (!namesOnly) {
    inlineConstants(checker, files, edits);
    const constant = new Set(members.flatMap(constantMentions).map(({ name }) => name));
    for (const file of files) {
      inlineAliases(checker, file, constant, edits);
      flattenPatterns(file, edits);
    }
  }
  const sources = [...edits.apply(files)];
  for (const [file, code] of sources) writeAsArrows(file, code);
  return { sources: new Map(sources.map(([file, code]) => [resolve(file.fileName), code])), names };
}

/** An esbuild plugin that inlines constants and aliases, writes functions as arrows, and has the built files rewritten. */
export function shrink(project: Project, options: Options): Plugin {
  const { sources, names } = rewrite(project);
  sources.forEach(importBuiltIns);
  const marks = [...sources.values()].flatMap((code) => [...code.toString().matchAll(MARK)]);
  const mangleCache = Object.fromEntries(marks.map(([mark, member]) => [mark, `$$${member}`]));
  return {
    name: "shrink",
    setup(build) {
      Object.assign(build.initialOptions, { mangleProps: /\$\$\d+$/, mangleCache });
      serveBuiltIns(build);
      build.onLoad({ filter: /\.ts$/ }, ({ path }) => {
        const code = sources.get(path);
        const map = code?.generateMap({ source: path, includeContent: true, hires: "boundary" });
        return code && { contents: `${code.toString()}\n//# sourceMappingURL=${map!.toUrl()}`, loader: "ts" };
      });
      return shrinkChunks(options, names).setup(build);
    },
  };
}
