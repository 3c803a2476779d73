// Runs the named benchmarks, or all of them, each in a process of its own so that none warms or litters another.
import { spawnSync } from "node:child_process";
import console from "node:console";
import { cpus } from "node:os";
import { join } from "node:path";
import process from "node:process";

const ALL = [
  "transitions",
  "sleepers",
  "sight",
  "trees",
  "crowd",
  "steering",
  "solid",
  "tactics",
  "raiders",
  "alarm",
  "saves",
  "rollback",
  "exact",
  "recording",
  "garbage",
  "soak",
  "bundle",
  "paths",
  "heaps",
  "search",
  "server",
];
const names = process.argv.length > 2 ? process.argv.slice(2) : ALL;
if (!names.every((name) => ALL.includes(name))) {
  console.error(`Name benchmarks, or none for all: npm run bench -- ${ALL.join(" ")}`);
  process.exit(1);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of names) {
  console.log(`\n${name}`);
  const { status } = spawnSync(process.execPath, ["--expose-gc", join(import.meta.dirname, `${name}.js`)], {
    stdio: "inherit",
  });
  if (status !== 0) process.exitCode = 1;
}
