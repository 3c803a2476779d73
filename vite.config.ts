import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import watchword from "./packages/plugin/src/index.ts";
import { pluginOptions } from "./scripts/plugin-options.ts";
import tsconfig from "./tsconfig.json" with { type: "json" };

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

// Tests and examples import "watchword" as users do, and get the source.
const alias = Object.entries(tsconfig.compilerOptions.paths).map(([name, [path]]) => ({
  find: new RegExp(`^${name}$`),
  replacement: fromRoot(String(path)),
}));

/** The gallery: each folder of `examples` that has an index.html is a page. */
export default defineConfig({
  root: fromRoot("examples"),
  appType: "mpa",
  clearScreen: false,
  plugins: [watchword.vite(pluginOptions)],
  resolve: { alias },
  server: { host: "127.0.0.1" },
});
