import { isObject, messageOf, type Path } from "@watchword/checks";
import { dirname, resolve } from "node:path";
import { loadLevel, type Level, type LevelOptions } from "@watchword/levels";
import type { Scenario } from "@watchword/scenario";
import { Complaint } from "./complaint.ts";
import { readJson } from "./json-file.ts";

const MAX_MEGABYTES = 32;
const LEVEL_FILE = /\.(tmx|tmj|tsx|tsj|tx|tj|xml|ldtk|ldtkl|map)$/i;
/** Keys that a level in JSON has, and a scenario does not. */
const LEVEL_KEYS = ["layers", "levels", "worlds", "layerInstances", "tiledversion"];

/** A scenario with its level loaded. */
export interface ScenarioFile {
  readonly scenario: Scenario;
  readonly level: Level | undefined;
  complain(path: Path, message: string): Complaint;
}

async function open(file: string, options: unknown, complain: (message: string) => Complaint): Promise<Level> {
  try {
    return await loadLevel(file, options as LevelOptions | undefined);
  } catch (error) {
    throw complain(messageOf(error));
  }
}

/** Reads a scenario, or a level as the scenario that has nothing but that level. */
export async function readScenario(file: string): Promise<ScenarioFile> {
  const json = LEVEL_FILE.test(file) ? undefined : readJson(file, MAX_MEGABYTES);
  const value = json?.value;
  if (!json || (isObject(value) && LEVEL_KEYS.some((key) => key in value))) {
    const level = await open(file, undefined, (message) => new Complaint(message));
    return { scenario: { level }, level, complain: (_, message) => new Complaint(`${file}: the ${message}`) };
  }
  if (isObject(value) && value.format === "watchword recording")
    throw new Complaint(`${file}: this is a recording, not a scenario. Play it with watchword replay.`);
  if (!isObject(value) || typeof value.level !== "string")
    return { scenario: value as Scenario, level: undefined, complain: json.complain };

  const { levelOptions, ...scenario } = value;
  // Always a path, beside the scenario: a file from disk causes no network request.
  const path = resolve(dirname(file), value.level.replaceAll("\\", "/"));
  const level = await open(path, levelOptions, (message) => json.complain(["level"], message));
  return { scenario: { ...scenario, level }, level, complain: json.complain };
}
