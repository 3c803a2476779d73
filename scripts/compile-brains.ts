import { readFile } from "node:fs/promises";
import { relative } from "node:path";
import type { Plugin } from "esbuild";
import { compile } from "../packages/plugin/src/compiler/compile.ts";
import { PREFIX } from "../packages/plugin/src/compiler/edits.ts";

const INSTALL = `${PREFIX}install();`;

/** An esbuild plugin that compiles the ready brains which are exact generators, so that a game needs no plugin for them. */
export const compileBrains: Plugin = {
  name: "compile brains",
  setup(build) {
    build.onLoad({ filter: /[\\/]guard[\\/]src[\\/]characters[\\/][^\\/]+\.ts$/ }, async ({ path }) => {
      const compiled = compile(await readFile(path, "utf8"), relative("", path).replaceAll("\\", "/"));
      if (!compiled) return undefined;
      const map = Object.assign(compiled.map, { sources: [path] }).toUrl();
      // Each generator installs what it needs, so a game that uses none of them can drop it all.
      const code = compiled.code.replace(INSTALL, " ".repeat(INSTALL.length));
      const errors = compiled.warnings.map(({ file, line, message }) => ({ text: `${file}:${line}: ${message}` }));
      return { contents: `${code}\n//# sourceMappingURL=${map}`, loader: "ts", errors };
    });
  },
};
