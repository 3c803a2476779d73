import { isObject, messageOf, type Path } from "@watchword/checks";
import { dirname, resolve } from "node:path";
import { loadLevel, type Level, type LevelOptions } from "@watchword/levels";
import type { Scenario } from "@watchword/scenario";
import { CliError } from "./cli-error.ts";
import { readJson } from "./json-file.ts";

const MAX_MEGABYTES = 32;
const LEVEL_FILE = /\.(tmx|tmj|tsx|tsj|tx|tj|xml|ldtk|ldtkl|map)$/i;
/** Keys that a level in JSON has, and a scenario does not. */
const LEVEL_KEYS = ["layers", "levels", "worlds", "layerInstances", "tiledversion"];

/** A scenario with its level loaded. */
export interface ScenarioFile {
  readonly scenario: Scenario;
  readonly level: Level | undefined;
  errorAt(path: Path, message: string): CliError;
}

async function openLevel(file: string, options: unknown, toError: (message: string) => CliError): Promise<Level> {
  try {
    return await loadLevel(file, options as LevelOptions | undefined);
  } catch (error) {
    throw toError(messageOf(error));
  }
}

/** The flags for a level that is played by itself. They stand for a scenario's `solid` and `levelOptions`. */
export interface LevelFlags {
  readonly solid?: boolean;
  readonly level?: string;
  /** Layers, with commas between them. */
  readonly walls?: string;
}

/** Reads a scenario, or a level as the scenario that has nothing but that level. */
export async function readScenario(file: string, flags: LevelFlags): Promise<ScenarioFile> {
  const json = LEVEL_FILE.test(file) ? undefined : readJson(file, MAX_MEGABYTES);
  const value = json?.value;
  if (!json || (isObject(value) && LEVEL_KEYS.some((key) => key in value))) {
    const options = { level: flags.level, walls: { layers: flags.walls?.split(",").map((name) => name.trim()) } };
    const level = await openLevel(file, options, (message) => new CliError(message));
    const scenario = { level, ...(flags.solid && { solid: true }) };
    return { scenario, level, errorAt: (_, message) => new CliError(`${file}: the ${message}`) };
  }
  if (flags.level !== undefined || flags.walls !== undefined)
    throw new CliError(`${file}: --level and --walls are for a level's own file. In a scenario, give levelOptions.`);
  if (flags.solid) throw new CliError(`${file}: --solid is for a level's own file. In a scenario, give "solid": true.`);
  if (isObject(value) && value.format === "watchword recording")
    throw new CliError(`${file}: this is a recording, not a scenario. Play it with watchword replay.`);
  if (!isObject(value) || typeof value.level !== "string")
    return { scenario: value as Scenario, level: undefined, errorAt: json.errorAt };

  const { levelOptions, ...scenario } = value;
  // Always a path, beside the scenario: a file from disk causes no network request.
  const path = resolve(dirname(file), value.level.replaceAll("\\", "/"));
  const level = await openLevel(path, levelOptions, (message) => json.errorAt(["level"], message));
  return { scenario: { ...scenario, level }, level, errorAt: json.errorAt };
}
