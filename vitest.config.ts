import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import manifest from "./package.json" with { type: "json" };
import gallery from "./vite.config.ts";

const built = Object.entries(manifest.exports).map(([path, target]) => ({
  find: new RegExp(`^watchword${path.slice(1)}$`),
  replacement: fileURLToPath(new URL(typeof target === "string" ? target : target.default, import.meta.url)),
}));

const UNIT = {
  include: ["packages/*/src/**/*.test.ts", "examples/**/*.test.ts", "test/*.test.ts"],
  testTimeout: 60_000,
  isolate: false,
};
/** Has the long tests run at full length. See test/effort.ts. */
const LONG = { LONG: "1" };

export default defineConfig({
  plugins: gallery.plugins,
  resolve: gallery.resolve,
  test: {
    // By default one core is left idle, which on a machine with two would double the time.
    maxWorkers: "100%",
    projects: [
      { extends: true, test: { name: "unit", ...UNIT } },
      { extends: true, test: { name: "long", ...UNIT, env: LONG, testTimeout: 300_000 } },
      { extends: true, test: { name: "released", include: ["test/released/*.test.ts"], testTimeout: 300_000 } },
      {
        // The build shortens internal names, so the tests of stored files are run on it too.
        plugins: gallery.plugins,
        resolve: { alias: built },
        test: {
          name: "built",
          env: LONG,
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
