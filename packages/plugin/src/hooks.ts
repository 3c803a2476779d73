// Node's module hooks, which run in a thread of their own. `register.ts` starts them.
import { readFile } from "node:fs/promises";
import type { InitializeHook, LoadHook } from "node:module";
import { fileURLToPath } from "node:url";
import { compileFile, describe } from "./compile-file.ts";
import { withInlineMap } from "./inline-map.ts";
import type { PluginOptions } from "./options.ts";
import { sourceFileOf } from "./source-files.ts";

let exclude: RegExp | undefined;

export const initialize: InitializeHook<PluginOptions | undefined> = (options) => {
  exclude = options?.exclude;
};

export const load: LoadHook = async (url, context, nextLoad) => {
  const isModule = url.startsWith("file:") && !context.format?.startsWith("commonjs");
  const path = isModule ? sourceFileOf(fileURLToPath(url), exclude) : undefined;
  // Another hook may serve a file that is not on disk. If none does, Node says what is wrong.
  const source = path && (await readFile(path, "utf8").catch(() => undefined));
  if (!path || !source) return nextLoad(url, context);

  const output = compileFile(source, path, process.cwd(), (warning) =>
    process.emitWarning(describe(warning), "WatchwordWarning"),
  );
  // Node's own loader, the last in the chain, returns a `source` that it is handed. So tsx gets the compiled TypeScript
  // whether it comes before this hook or after it.
  const compiled = output && { source: withInlineMap(output, source, path) };
  return nextLoad(url, { ...context, ...compiled });
};
