// Writes a report of the public API, and the reference from the doc comments. With --check it writes nothing, and fails
// where those in the repository are out of date.
import console from "node:console";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { entries, root } from "./entries.js";
import { writeReference } from "./reference.js";
import { writeReport } from "./report.js";

const filesIn = (folder) => (existsSync(folder) ? readdirSync(folder) : []);
const read = (path) => (existsSync(path) ? readFileSync(path, "utf8").replaceAll("\r\n", "\n") : undefined);

for (const [folder, write] of [
  ["api/report", writeReport],
  ["docs/reference", writeReference],
]) {
  const [kept, fresh] = [join(root, folder), mkdtempSync(join(tmpdir(), "watchword-"))];
  try {
    await write(root, entries, fresh);
    if (process.argv.includes("--check")) {
      for (const file of new Set([...filesIn(kept), ...filesIn(fresh)])) {
        if (read(join(kept, file)) === read(join(fresh, file))) continue;
        console.error(`${folder}/${file} is out of date. If the change of the API is meant, run npm run api.`);
        process.exitCode = 1;
      }
    } else {
      rmSync(kept, { recursive: true, force: true });
      cpSync(fresh, kept, { recursive: true });
    }
  } finally {
    rmSync(fresh, { recursive: true });
  }
}
