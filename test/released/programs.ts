// The released examples and docs' blocks are kept in an archive, where no formatter or renaming can reach them.
import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { unzipSync } from "fflate";

export const ARCHIVE = join(import.meta.dirname, "programs.zip");
export const PRINTED = join(import.meta.dirname, "printed.json");

const TSX = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;

/**
 * Unpacks the archive into a folder of a checkout's `out`, and returns its path. The archive's tsconfig.json has no
 * `paths`, so there "watchword" is the checkout's built package.
 */
export function unpack(checkout, name) {
  const folder = join(checkout, "out", name);
  rmSync(folder, { recursive: true, force: true });
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(ARCHIVE)))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  symlinkSync(join(checkout, "examples/node_modules"), join(folder, "examples/node_modules"), "junction");
  return folder;
}

/** Runs Node in a folder. Resolves to `{ stdout, stderr }`, and rejects unless the exit code is 0. */
export const node = (folder, ...args) =>
  promisify(execFile)(process.execPath, args, { cwd: folder, maxBuffer: 2 ** 26 });

/** The lines that an unpacked program prints. */
export async function linesOf(folder, program) {
  const { stdout, stderr } = await node(folder, "--import", TSX, program);
  const lines = [...(stdout.match(/.*\n/g) ?? []), ...(stderr.match(/.*\n/g) ?? []).map((line) => `stderr: ${line}`)];
  // This one alone runs on a real clock.
  const timeless = (line) => (program === "examples/game-loop.ts" ? line.replace(/^\d+ ms/, "… ms") : line);
  return lines.map((line) => timeless(line.slice(0, -1)));
}
