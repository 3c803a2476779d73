import { resolve } from "node:path";
import {
  openScenario,
  recordWatched,
  runWatched,
  ScenarioError,
  type Scenario,
  type ScenarioRun,
  type Watcher,
} from "@watchword/scenario";
import { printable } from "../story.ts";
import { Chronicle } from "./chronicle.ts";
import { CliError } from "./cli-error.ts";
import { output } from "./output.ts";
import { checkPage, writePage } from "./page.ts";
import { readScenario, type LevelFlags } from "./scenario-file.ts";
import { checkReplaceable, writeText } from "./text-file.ts";

const RECORDING_START = '{"format":"watchword recording"';

function recordTo(file: string, scenario: Scenario, watch: Watcher | undefined): ScenarioRun {
  checkReplaceable(file, RECORDING_START, "a recording", "--record");
  const { recording, ...run } = recordWatched(scenario, watch);
  writeText(file, `${JSON.stringify(recording)}\n`);
  return run;
}

function* concat(...parts: Iterable<string>[]): Generator<string> {
  for (const part of parts) yield* part;
}

/** `watchword run`: the lines to print. */
export async function run(
  file: string,
  options: { readonly json?: boolean; readonly record?: string; readonly html?: string } & LevelFlags,
): Promise<Iterable<string>> {
  const { html, record, json } = options;
  if (html !== undefined && record !== undefined && resolve(html) === resolve(record))
    throw new CliError(`${html}: --html and --record name the same file. Give each its own.`);
  if (html !== undefined) checkPage(html);
  const { scenario, level, errorAt } = await readScenario(file, options);
  try {
    const chronicle = new Chronicle();
    const watch = html === undefined ? undefined : chronicle.watch;
    const result = record === undefined ? runWatched(scenario, watch) : recordTo(record, scenario, watch);
    for (const warning of level?.warnings ?? []) console.warn(printable(warning));
    const lines = output(result, scenario.tickRate ?? 60, json);
    const notes = result.notes?.map(printable) ?? [];
    // JSON has no room for them, yet guards that nobody drew must not go unexplained.
    if (json && result.placedGuards?.length) for (const note of notes) console.warn(note);
    const shown = { source: file, chronicle };
    const page =
      html === undefined ? [] : [await writePage(html, { ...shown, scenario: openScenario(scenario).scenario })];
    return json ? lines : concat(notes, lines, page);
  } catch (error) {
    throw error instanceof ScenarioError ? errorAt(error.path, error.message) : error;
  }
}
