// `npm run lab`: studies the arena, prints the main figures, and writes them all with a page of plots.
import { mkdir, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import process from "node:process";
import { parseArgs } from "node:util";
import { answer, describeQualifying, headlines } from "./report.ts";
import { runStudies } from "./studies.ts";
import { SUBJECT_NAMES } from "./subjects.ts";
import { writePage } from "./write-page.ts";

const USAGE = "Usage: npm run lab -- [--seeds 24] [--encounters 32] [--out out/lab]";
const BAR_WIDTH = 40;

function whole(option: string, text: string, least: number): number {
  if (/^\d{1,4}$/.test(text) && Number(text) >= least) return Number(text);
  throw new RangeError(`--${option} is ${JSON.stringify(text)}, but must be a whole number from ${least} to 9999.`);
}

/** A terminal gets one line, redrawn. A log gets a line for each tenth. */
function progressBar(): (share: number) => void {
  const { isTTY } = process.stderr;
  let shown: number | undefined;
  return (share) => {
    const percent = Math.round(100 * share);
    const step = isTTY ? percent : Math.floor(percent / 10);
    if (step === shown) return;
    shown = step;
    const line = `${"█".repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, "░")} ${percent}%`;
    process.stderr.write(isTTY ? `\r${line}` : `${line}\n`);
  };
}

function asColumns(rows: readonly string[][]): string {
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)));
  const line = (row: string[]): string => row.map((cell, column) => cell.padEnd(widths[column]!)).join("  ");
  return rows.map((row) => line(row).trimEnd()).join("\n");
}

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: {
      seeds: { type: "string", default: "24" },
      encounters: { type: "string", default: "32" },
      out: { type: "string", default: join(import.meta.dirname, "../../../out/lab") },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return console.log(USAGE);
  const size = { seeds: whole("seeds", values.seeds, 2), encounters: whole("encounters", values.encounters, 3) };
  await mkdir(values.out, { recursive: true });

  const progress = progressBar();
  progress(0);
  const report = await runStudies(size, progress);
  const [page, figures] = [resolve(values.out, "lab.html"), resolve(values.out, "lab.json")];
  await writeFile(figures, JSON.stringify(report));
  await writePage(page, report);

  console.log(`\n${SUBJECT_NAMES.map((name) => `${name}: ${describeQualifying(report[name])}`).join("\n")}\n`);
  console.log(`${answer(report)}\n`);
  console.log(asColumns(headlines(report)));
  console.log(
    "\nRecovery is in encounters, and gains in HP an encounter. All intervals hold together at 95%.\nThe page explains each term.",
  );
  console.log(`Plots and fights: ${page}\nEvery figure:     ${figures}`);
}

await main().catch((error: Error) => {
  console.error(`${error.message}\n${USAGE}`);
  process.exitCode = 1;
});
