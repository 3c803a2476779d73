// Freezes a release: its API report, its programs, and what they print. It takes the path of the release's checkout,
// built, and by default this one.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { execFileSync } from "node:child_process";
import { join, resolve } from "node:path";
import { strToU8, zipSync } from "fflate";
import { codeBlocksIn, isRunnable } from "../code-blocks.ts";
import { root } from "../compile.ts";
import { ARCHIVE, linesOf, PRINTED, unpack } from "./programs.ts";

const checkout = resolve(process.argv[2] ?? root);
const read = (path) => readFileSync(join(checkout, path));

const tracked = execFileSync("git", ["ls-files", "examples"], { cwd: checkout, encoding: "utf8" }).split("\n");
const examples = tracked.filter((path) => /(?<!\.test|\.fixture)\.ts$|^examples\/(levels|scenarios)\//.test(path));
const blocks = Object.entries(codeBlocksIn(checkout, "docs"));
const { compilerOptions } = JSON.parse(read("tsconfig.json").toString());
const tsconfig = { compilerOptions: { ...compilerOptions, paths: undefined }, include: ["examples", "docs"] };

const files = Object.fromEntries([
  ...examples.map((path) => [path, read(path)]),
  ...blocks.map(([path, code]) => [path, strToU8(code)]),
  ["tsconfig.json", strToU8(JSON.stringify(tsconfig))],
]);
// With a fixed date, the same release gives the same bytes.
writeFileSync(ARCHIVE, zipSync(files, { level: 9, mtime: new Date(2000, 0) }));

const folder = unpack(checkout, "released");
const printed = {};
for (const program of [
  ...examples.filter((path) => /^examples\/[^/]+\.ts$/.test(path)),
  ...blocks.filter(([, code]) => isRunnable(code)).map(([path]) => path),
]) {
  printed[program] = await linesOf(folder, program);
}
writeFileSync(PRINTED, `${JSON.stringify(printed, null, 2)}\n`);
copyFileSync(join(checkout, "api/report/watchword.api.md"), join(root, "api/released/watchword.api.md"));
