import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { bundlePage } from "../../bundle-page.ts";
import type { Report } from "./report.ts";

/** The page can play the fights of this many cases of each subject. The lessons of all would make it ten megabytes. */
const WATCHABLE_CASES = 3;

function forPage(report: Report): Report {
  const studies = Object.entries(report).map(([name, study]) => {
    const cases = study.cases.map((found, index) => (index < WATCHABLE_CASES ? found : { ...found, lessons: {} }));
    return [name, { ...study, cases }];
  });
  return Object.fromEntries(studies) as Report;
}

/** Writes one HTML file that holds the figures, the plots' code and the game itself, and so opens with no server. */
export async function writePage(file: string, report: Report): Promise<void> {
  const figures = JSON.stringify(forPage(report)).replaceAll("<", "\\u003c");
  const markup = `<script type="application/json" id="report">${figures}</script>`;
  await writeFile(file, await bundlePage(join(import.meta.dirname, "page"), markup));
}
