import type { BuildOptions, Loader } from "esbuild";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import type { UnpluginBuildContext, UnpluginContext, UnpluginOptions } from "unplugin";
import { compileFile, describe, type Output } from "./compile-file.ts";
import type { BuildWarning } from "./compiler/compile.ts";
import { withInlineMap } from "./inline-map.ts";
import type { PluginOptions } from "./options.ts";
import { isInstalled, SCRIPT, sourceFileOf } from "./source-files.ts";

/** What differs between bundlers. */
interface Bundler {
  /** The project's folder, from which warnings name files. */
  root(): string;
  /** False for a file that is taken as text or as an asset, whatever its ending. */
  isScript?(path: string): boolean;
  /** True for a development server, where the text of each wait is kept for the inspector. */
  quotes?(): boolean;
  /** Puts compiled code in the form that the bundler needs. */
  finish?(output: Output, source: string, path: string): Output | string;
}

function createPlugin({ exclude }: PluginOptions, bundler: Bundler): UnpluginOptions {
  const { root, isScript = () => true, quotes, finish } = bundler;
  const transform = {
    // Every bundler must compile the same text, so this runs before types are stripped. Rollup reads `order`, and
    // Vite and webpack read `enforce`.
    order: "pre",
    handler(this: UnpluginBuildContext & UnpluginContext, source: string, id: string): Output | string | undefined {
      const path = sourceFileOf(id, exclude)!;
      // Some bundlers print only a warning's message, so that has the place too.
      const warn = (warning: BuildWarning): void => {
        const { file, line, column } = warning;
        this.warn({ message: describe(warning), loc: { file, line, column } });
        // Without this, unplugin holds back the warnings of an unchanged file until esbuild has stopped printing.
        this.addWatchFile(path);
      };
      const output = compileFile(source, path, root(), warn, quotes?.());
      return output && finish ? finish(output, source, path) : output;
    },
  };
  const transformInclude = (id: string): boolean => {
    const path = sourceFileOf(id, exclude);
    return path !== undefined && isScript(path);
  };
  return { name: "watchword", enforce: "pre", transformInclude, transform };
}

export function forRollup(options: PluginOptions): UnpluginOptions {
  return createPlugin(options, { root: () => process.cwd() });
}

export function forVite(options: PluginOptions): UnpluginOptions {
  let root = process.cwd();
  let serving = false;
  return {
    ...createPlugin(options, { root: () => root, quotes: () => serving }),
    vite: {
      // Vite looks for dependencies in uncompiled code, so it would meet this one late, and reload the page. It must be
      // bundled only if the rest of Watchword is, or the page would have two copies of the runtime.
      config({ optimizeDeps }) {
        const bundled = isInstalled(fileURLToPath(import.meta.url)) && !optimizeDeps?.exclude?.includes("watchword");
        return bundled && !optimizeDeps?.noDiscovery ? { optimizeDeps: { include: ["watchword/frames"] } } : undefined;
      },
      configResolved(config) {
        root = config.root;
        serving = config.command === "serve";
      },
    },
  };
}

export function forEsbuild(options: PluginOptions): UnpluginOptions {
  let build: BuildOptions;
  const loaderOf = (path: string): Loader => build.loader?.[extname(path)] ?? "default";
  return {
    ...createPlugin(options, {
      root: () => build.absWorkingDir ?? process.cwd(),
      isScript: (path) => /^(default|[jt]sx?)$/.test(loaderOf(path)),
      finish: withInlineMap,
    }),
    esbuild: {
      onLoadFilter: SCRIPT,
      config: (given) => void (build = given),
      loader: (_, path) => loaderOf(path),
    },
  };
}

/** ts-loader checks the types of the text that it is handed, and the code that the compiler adds has none. */
function withoutTypeCheck({ code, map }: Output): Output {
  // A `#!` must stay first, so the comment takes its place.
  const unchecked = `// @ts-nocheck\n${code.replace(/^#!/, "//")}`;
  return { code: unchecked, map: Object.assign(map, { mappings: `;${map.mappings}` }) };
}

export function forWebpack(options: PluginOptions): UnpluginOptions {
  let root = process.cwd();
  return {
    ...createPlugin(options, { root: () => root, finish: withoutTypeCheck }),
    webpack: (compiler: { context: string }) => void (root = compiler.context),
  };
}
