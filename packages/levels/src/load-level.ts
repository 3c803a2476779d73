import { checkName, checkOptions, isObject, refuse, show } from "@watchword/checks";
import { isUrl, withForwardSlashes } from "./address.ts";
import { readLdtk } from "./ldtk/project.ts";
import { LevelBuilder } from "./level-builder.ts";
import { within } from "./level-error.ts";
import { LevelFiles } from "./level-file.ts";
import type { Level } from "./level.ts";
import { LevelBudget } from "./limits.ts";
import { readMovingAi } from "./moving-ai.ts";
import { checkLevelOptions, type FileContent, type LevelOptions } from "./options.ts";
import { locate, readBytes } from "./read-bytes.ts";
import { readTiled } from "./tiled/map.ts";

/** A level file that the game has loaded itself. The files that it refers to come from `options.read`. */
export interface LevelData {
  readonly data: FileContent;
  /** Its path or URL: messages name it, and its references are relative to it. */
  readonly name?: string | undefined;
}

/** A path, a URL, or what the game has loaded: a `LevelData`, bytes, or parsed JSON. A string is never the text. */
export type LevelSource = string | URL | LevelData | Uint8Array | ArrayBuffer | object;

const UNNAMED = "(level data)";

function identify(source: LevelSource): { name: string; data?: FileContent } {
  if (Object.prototype.toString.call(source) === "[object URL]") return { name: (source as URL).href };
  if (typeof source === "string") {
    if (/^\s*[<{]|\n/.test(source)) throw new TypeError("a string is a path or URL. Give text as { data: text }.");
    return { name: checkName("the path", source) };
  }
  if (!isObject(source)) refuse("the source", source, "a path, a URL or a level's data");
  if (!("data" in source)) return { name: UNNAMED, data: source };
  const { name = UNNAMED, data } = checkOptions("the source", source, ["data", "name"]);
  return { name: checkName("name", name), data: data ?? refuse("data", data, "text, bytes or parsed JSON") };
}

function readNothing(): never {
  throw new Error("with data that the game has loaded, give options.read for the files that it refers to.");
}

/**
 * Loads a Tiled map, an LDtk project or a MovingAI map, in Node or in a browser. It reads no images, and rejects only
 * with a `LevelError`.
 *
 * It tells the format from the content. A path is read from disk in Node, and is relative to the page in a browser; a
 * URL is fetched, or read from disk if it is a `file:` URL. Files can be UTF-8, UTF-16 or Windows-1252, and paths can
 * have either kind of slash.
 *
 * @example
 * ```ts
 * import { loadLevel } from "watchword/levels";
 * import { createPaths, createWalls } from "watchword/space";
 *
 * declare const mapUrl: URL; // Such as that of maps/yard.tmx.
 *
 * const level = await loadLevel(mapUrl, { walls: { layers: ["Collision"] } });
 * for (const warning of level.warnings) console.warn(warning);
 * const walls = createWalls(level.walls, { bounds: level.bounds });
 * const paths = createPaths(walls, { radius: level.tileSize / 4 });
 * ```
 */
export async function loadLevel(source: LevelSource, options: LevelOptions = {}): Promise<Level> {
  const { name, data } = await within({ file: UNNAMED }, () => identify(source));
  return within({ file: name }, async () => {
    checkLevelOptions(options);
    const written = isUrl(name) ? name : withForwardSlashes(name);
    const address = data === undefined && !options.read ? locate(written) : written;
    const budget = new LevelBudget();
    const files = new LevelFiles(options.read ?? (data === undefined ? readBytes : readNothing), budget);
    const json = await files.parse(address, data ?? (await files.read(address, "it cannot be read")));
    const builder = new LevelBuilder(address, budget, options);
    if (typeof json === "string") {
      if (/^type\s/i.test(json)) return readMovingAi(json, builder, options);
    } else {
      const file = { address, json, referrers: [] };
      if ("levels" in json || "worlds" in json || "layerInstances" in json)
        return readLdtk(file, files, builder, options);
      if (json.type === "map" || "layers" in json) return readTiled(file, files, builder, options);
      if (json.type === "tileset" || json.type === "template" || json.type === "world") {
        throw new Error(`it is a Tiled ${json.type}, not a map. Open a map that goes with it.`);
      }
    }
    const start = typeof json === "string" ? `: it begins with ${show(json.slice(0, 20))}` : "";
    throw new Error(`it is not a Tiled map, an LDtk project or a MovingAI map${start}.`);
  });
}
