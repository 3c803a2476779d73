import { spawnSync } from "node:child_process";
import { join } from "node:path";
import process from "node:process";

export const root = join(import.meta.dirname, "..");

/** Runs a TypeScript file against the library's source, in the folder from which npm was called, and exits. */
export function runFromSource(file, args) {
  const loaders = ["tsx", "./register.ts"].flatMap((loader) => ["--import", import.meta.resolve(loader)]);
  const { status } = spawnSync(process.execPath, [...loaders, join(root, file), ...args], {
    cwd: process.env.INIT_CWD ?? root,
    env: { ...process.env, TSX_TSCONFIG_PATH: join(root, "tsconfig.json") },
    stdio: "inherit",
  });
  process.exit(status ?? 1);
}
