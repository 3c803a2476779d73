import { createEsbuildPlugin, createRollupPlugin, createVitePlugin, createWebpackPlugin } from "unplugin";
import { forEsbuild, forRollup, forVite, forWebpack } from "./bundlers.ts";
import type { PluginOptions } from "./options.ts";

export type { PluginOptions };

// The results are typed by their shapes, since a project has the types of only its own bundler.

/** Compiles generators so that they can be saved exactly, and warns of a forgotten `yield*`. Add it to the `plugins` of Vite or Vitest. */
export function vite(options: PluginOptions = {}): { name: string } {
  return createVitePlugin<PluginOptions, false>(forVite)(options) as { name: string };
}

/** Compiles generators so that they can be saved exactly, and warns of a forgotten `yield*`. Add it to esbuild's `plugins`. */
export function esbuild(options: PluginOptions = {}): { name: string; setup(build: object): void | Promise<void> } {
  return createEsbuildPlugin<PluginOptions, false>(forEsbuild)(options);
}

/** Compiles generators so that they can be saved exactly, and warns of a forgotten `yield*`. Add it to Rollup's `plugins`. */
export function rollup(options: PluginOptions = {}): { name: string } {
  return createRollupPlugin<PluginOptions, false>(forRollup)(options) as { name: string };
}

/** Compiles generators so that they can be saved exactly, and warns of a forgotten `yield*`. Add it to webpack's `plugins`. */
export function webpack(options: PluginOptions = {}): { apply(compiler: object): void } {
  return createWebpackPlugin<PluginOptions, false>(forWebpack)(options) as { apply(compiler: object): void };
}

/**
 * The plugin for each bundler, as in `plugins: [watchword.vite()]`. By itself it changes nothing that a game does. It
 * compiles the generators that have a `yield*`, in the ES modules among `.ts`, `.tsx`, `.mts`, `.js`, `.jsx` and `.mjs`
 * files outside `node_modules`.
 *
 * - Source maps lead to your own lines, and `watchword/register` turns on Node's use of them. That can come before or
 *   after tsx, and the `watchword` command needs neither.
 * - Every tool writes the same saves, minified or not.
 * - Build a library of brains with the plugin, and leave `watchword` and `watchword/frames` as imports. Compiled files
 *   are not compiled again.
 * - ts-loader does not check the types of a file once it is compiled. Run `tsc` for that.
 */
const watchword = { vite, esbuild, rollup, webpack };
export default watchword;
