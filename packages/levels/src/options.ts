import { checkFunction, checkName, checkWhole, fields, listNames, listOf, show } from "@watchword/checks";

/** A file's text, its bytes, or the object that its JSON parses to. */
export type FileContent = string | Uint8Array | ArrayBuffer | object;

/** Returns the content of a file, or throws. The address is resolved already, and has forward slashes. */
export type ReadFile = (address: string) => FileContent | undefined | Promise<FileContent | undefined>;

/** Names the walls outright, in place of the conventions. */
export interface WallChoice {
  /** Layers or groups, in any letter case. Everything in them is a wall, and nothing else is. */
  readonly layers?: readonly string[] | undefined;
  /** For LDtk: the IntGrid values that are walls. */
  readonly values?: readonly number[] | undefined;
}

/** The options of `loadLevel`. */
export interface LevelOptions {
  /** Says which layers or values are walls. Default: they are found by their names and properties. */
  readonly walls?: WallChoice | undefined;
  /** For LDtk: a level's identifier or iid, or `"World/Level"`. Default: the first. */
  readonly level?: string | undefined;
  /** Reads every file, in place of the disk and the network. */
  readonly read?: ReadFile | undefined;
}

export function checkLevelOptions(options: unknown): void {
  const walls = fields({
    "layers?": listOf(checkName),
    "values?": listOf((what, value) => checkWhole(what, value, 1)),
  });
  fields({ "walls?": walls, "level?": checkName, "read?": checkFunction })("options", options);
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
