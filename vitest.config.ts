import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import manifest from "./package.json" with { type: "json" };
import gallery from "./vite.config.ts";

const built = Object.entries(manifest.exports).map(([path, target]) => ({
  find: new RegExp(`^watchword${path.slice(1)}$`),
  replacement: fileURLToPath(new URL(typeof target === "string" ? target : target.default, import.meta.url)),
}));

export default defineConfig({
  plugins: gallery.plugins,
  resolve: gallery.resolve,
  test: {
    // By default one core is left idle, which on a machine with two would double the time.
    maxWorkers: "100%",
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["packages/*/src/**/*.test.ts", "examples/**/*.test.ts", "test/*.test.ts"],
          testTimeout: 60_000,
          isolate: false,
        },
      },
      { extends: true, test: { name: "released", include: ["test/released/*.test.ts"], testTimeout: 300_000 } },
      {
        // The build shortens internal names, so the tests of stored files are run on it too.
        plugins: gallery.plugins,
        resolve: { alias: built },
        test: {
          name: "built",
          include: ["test/{stored,exact}-*.test.ts", "test/parcels.test.ts"],
          testTimeout: 60_000,
          isolate: false,
        },
      },
      { extends: true, test: { name: "install", include: ["test/install/*.test.ts"], testTimeout: 600_000 } },
      { extends: true, test: { name: "engines", include: ["test/engines/*.test.ts"], testTimeout: 180_000 } },
      {
        extends: true,
        test: {
          name: "server",
          include: ["test/server/*.test.ts"],
          testTimeout: 300_000,
          hookTimeout: 180_000,
          expect: { poll: { timeout: 120_000 } },
          fileParallelism: false,
        },
      },
      {
        extends: true,
        test: {
          name: "browser",
          include: ["test/browser/*.test.ts"],
          testTimeout: 180_000,
          hookTimeout: 180_000,
          // The files' servers share one cache of bundled dependencies.
          fileParallelism: false,
        },
      },
    ],
  },
});
