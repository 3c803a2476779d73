import {
  checkAmount,
  checkFunction,
  checkName,
  checkWhole,
  fields,
  listNames,
  listOf,
  refuse,
  show,
  tableOf,
} from "@watchword/checks";
import { checkPositive } from "./values.ts";

/** A file's text, its bytes, or the object that its JSON parses to. */
export type FileContent = string | Uint8Array | ArrayBuffer | object;

/** Returns the content of a file, or throws. The address is resolved already, and has forward slashes. */
export type ReadFile = (address: string) => FileContent | undefined | Promise<FileContent | undefined>;

/** Names the walls outright, in place of the conventions. */
export interface WallChoice {
  /** Layers or groups, in any letter case. Everything in them is a wall. */
  readonly layers?: readonly string[] | undefined;
  /** For LDtk: the IntGrid values that are walls. */
  readonly values?: readonly number[] | undefined;
  /**
   * Custom properties of tiles, objects, layers or entities. By name, any value but false or 0 makes a wall. A table
   * gives the value that does: `{ walkable: false }`.
   */
  readonly properties?: readonly string[] | Readonly<Record<string, string | number | boolean>> | undefined;
  /** For Tiled: the classes or names of the objects and tiles that are walls. */
  readonly classes?: readonly string[] | undefined;
  /** For LDtk: the identifiers or tags of the entities that are walls. */
  readonly entities?: readonly string[] | undefined;
}

/** What some ground or wall is like to cross. */
export interface TerrainTraits {
  /** What a unit of length costs a path. Default 1. */
  readonly cost?: number | undefined;
  /** Scales the speed of whoever walks there. Default 1. */
  readonly speed?: number | undefined;
  /** Makes it a wall that can be broken through, at this extra cost. */
  readonly breach?: number | undefined;
}

/** The options of `loadLevel`. */
export interface LevelOptions {
  /** Says what the walls are. Default: they are found by their names and properties. */
  readonly walls?: WallChoice | undefined;
  /**
   * Terrain, by the name of a layer, a class, an entity or an IntGrid value; by an IntGrid value's number; or by a
   * MovingAI character. It has the last word over custom properties, and over whether that is a wall.
   */
  readonly terrain?: Readonly<Record<string, TerrainTraits>> | undefined;
  /** For LDtk: a level's identifier or iid, or `"World/Level"`. Default: the first. */
  readonly level?: string | undefined;
  /** Reads every file, in place of the disk and the network. */
  readonly read?: ReadFile | undefined;
}

function checkScalar(what: string, value: unknown): void {
  if (!["string", "number", "boolean"].includes(typeof value)) refuse(what, value, "a string, a number or a boolean");
}

export function checkLevelOptions(options: unknown): void {
  const walls = fields({
    "layers?": listOf(checkName),
    "values?": listOf((what, value) => checkWhole(what, value, 1)),
    "properties?": (what, value) => (Array.isArray(value) ? listOf(checkName) : tableOf(checkScalar))(what, value),
    "classes?": listOf(checkName),
    "entities?": listOf(checkName),
  });
  const terrain = tableOf(fields({ "cost?": checkPositive, "speed?": checkPositive, "breach?": checkAmount }));
  fields({ "walls?": walls, "terrain?": terrain, "level?": checkName, "read?": checkFunction })("options", options);
}

export function refuseLdtkOptions({ walls, level }: LevelOptions, format: string): void {
  if (level !== undefined) throw new TypeError(`options.level is for LDtk, but this is a ${format} map.`);
  if (walls?.values) throw new TypeError(`options.walls.values is for LDtk, but this is a ${format} map.`);
}

export function sameName(a: string, b: string): boolean {
  return a.normalize().toLowerCase() === b.normalize().toLowerCase();
}

export function checkLayersExist(chosen: readonly string[] | undefined, layers: readonly string[]): void {
  const missing = chosen?.find((name) => !layers.some((layer) => sameName(layer, name)));
  if (missing !== undefined) {
    throw new Error(`there is no layer ${show(missing)}. ${listNames(missing, "layers", layers)}`);
  }
}
