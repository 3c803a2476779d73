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

/** The plugin for each bundler, as in `plugins: [watchword.vite()]`. */
const watchword = { vite, esbuild, rollup, webpack };
export default watchword;
