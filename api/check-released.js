// Fails if the built package breaks a program that was written against the report in api/released.
import console from "node:console";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";
import { entries, root } from "./entries.js";
import { findBreaks } from "./find-breaks.js";
import { readReport } from "./released-module.js";

const report = readFileSync(join(root, "api/released/watchword.api.md"), "utf8");
const byEntry = entries.map(({ name, types }) => ({ name, types, entry: name.split("/")[1] ?? "index" }));
const breaks = findBreaks(report, Object.fromEntries(byEntry.map(({ entry, types }) => [entry, types])));

// Bundled declarations can promise a value that the code does not export.
const values = readReport(report).exports.filter(({ isValue }) => isValue);
for (const { name, entry } of byEntry) {
  const released = values.filter((value) => value.entry === entry);
  if (released.length === 0) continue;
  const module = await import(pathToFileURL(createRequire(join(root, "package.json")).resolve(name)));
  for (const value of released) if (!(value.name in module)) breaks.push(`${entry}: ${value.name} is not in the code.`);
}

if (breaks.length > 0) {
  console.error(
    `The released API is broken. See "Programs keep working" in docs/contributing.md.\n${breaks.join("\n")}`,
  );
  process.exitCode = 1;
}
