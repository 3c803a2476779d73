import { isObject, messageOf } from "@watchword/checks";
import { replay as replayIn, type Difference, type Recording, type RuntimeEvent } from "@watchword/core";
import { replayWatched, ScenarioError, type Scenario, type ScenarioRun, type Watcher } from "@watchword/scenario";
import { printable, tellDifference } from "../story.ts";
import type { Scene } from "../testing/saves/scene.ts";
import { Chronicle } from "./chronicle.ts";
import { CliError } from "./cli-error.ts";
import { readJson } from "./json-file.ts";
import { output } from "./output.ts";
import { checkPage, writePage } from "./page.ts";
import { importModule } from "./user-module.ts";

const MAX_MEGABYTES = 256;

type Replayed = ScenarioRun & { readonly difference: Difference | undefined };

async function replayInGame(recording: Recording, file: string, watch: Watcher | undefined): Promise<Replayed> {
  const { default: setUp } = await importModule(file);
  const scene: unknown =
    typeof setUp === "function" ? await (setUp as (notes: unknown) => unknown)(recording.notes) : undefined;
  if (!isObject(scene) || !isObject(scene.ai)) {
    throw new CliError(`${file}: its default export must be a function that gives { ai, spawn }.`);
  }
  const { ai, spawn } = scene as unknown as Scene;
  const events: RuntimeEvent[] = [];
  ai.events$.subscribe((event) => event.type === "load" || events.push(event));
  watch?.(ai);
  return { difference: replayIn(ai, recording, { spawn }).play(), events, frames: [] };
}

/** `watchword replay`: the lines to print. A difference is thrown, after the story. */
export async function replay(
  file: string,
  options: { readonly json?: boolean; readonly setup?: string; readonly html?: string },
): Promise<Iterable<string>> {
  const { html, setup } = options;
  if (html !== undefined) checkPage(html);
  const { value } = readJson(file, MAX_MEGABYTES);
  if (!isObject(value) || value.format !== "watchword recording") {
    throw new CliError(`${file}: this is not a recording. Make one with watchword run SCENARIO --record FILE.`);
  }
  if (setup === undefined && !(isObject(value.notes) && "scenario" in value.notes)) {
    throw new CliError(
      `${file}: this is a recording of a game, not of a scenario. Name the module that sets that game up, with --setup.`,
    );
  }
  const recording = value as unknown as Recording;
  const chronicle = new Chronicle();
  const watch = html === undefined ? undefined : chronicle.watch;
  let run: Replayed;
  try {
    run = setup === undefined ? replayWatched(recording, watch) : await replayInGame(recording, setup, watch);
  } catch (error) {
    if (error instanceof CliError) throw error;
    throw new CliError(`${file}: ${error instanceof ScenarioError ? "in its scenario, " : ""}${messageOf(error)}`);
  }

  // A replay that differs is the one most worth looking at, so the page is written all the same.
  const scenario = setup === undefined ? (recording.notes as { scenario?: Scenario }).scenario : undefined;
  const page = html && (await writePage(html, { source: file, chronicle, scenario, recording }, setup));

  return (function* () {
    yield* output(run, recording.chapters[0]!.save.tickRate, options.json);
    if (page && !options.json) yield page;
    const { difference } = run;
    const warnings = recording.warnings.map((warning) => ` ${printable(warning)}`).join("");
    if (difference)
      throw new CliError(
        `${file}: the replay differs on tick ${difference.tick}: ${tellDifference(difference)}${warnings}`,
      );
    if (!options.json) yield "The replay matches the recording.";
  })();
}
