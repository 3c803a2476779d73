import { checkAmount, checkBoolean, checkFinite, checkOptions, refuse } from "@watchword/checks";

/** What a tile can hold. A save can hold it too. */
export type TileValue = string | number | boolean | null;

/** What the tiles of one value are like. */
export interface Tile {
  /** It blocks walking and sight, and muffles sound. */
  readonly solid?: boolean | undefined;
  /** What a path pays for each unit of its length here. More than 0. Default 1. */
  readonly cost?: number | undefined;
  /** The factor on the speed of whoever walks here. More than 0. Default 1. */
  readonly speed?: number | undefined;
  /** For a solid tile: the extra cost at which a search that is given `breach: true` can plan through it. */
  readonly breach?: number | undefined;
  /** For a solid tile: it does not block sight. */
  readonly glass?: boolean | undefined;
  /** For a solid tile: the share of a noise's reach that a wall of such tiles takes away, from 0 to 1. Default 0.5. */
  readonly muffle?: number | undefined;
}

/** The bits of a kind's `flags`. A solid tile is either firm or breachable. */
export const FIRM = 1;
export const BREACHABLE = 2;
export const SOLID = 3;
export const OPAQUE = 4;

/** An entry of `tiles` that has been checked. */
export interface TileKind {
  readonly flags: number;
  readonly cost: number;
  readonly speed: number;
  readonly breach: number;
  readonly muffle: number;
}

/** What a path pays to go through, beside its length. */
const tollOf = ({ flags, breach }: TileKind): number => (flags & FIRM ? Infinity : flags & BREACHABLE ? 1 + breach : 0);

/** Whether some path would pay less for one kind than for another. */
export const isEasier = (kind: TileKind, than: TileKind): boolean =>
  tollOf(kind) < tollOf(than) || (tollOf(kind) < Infinity && kind.cost < than.cost);

export function checkPositive(what: string, value: unknown): number {
  return checkFinite(what, value) > 0 ? (value as number) : refuse(what, value, "more than 0");
}

export function isTileValue(value: unknown): value is TileValue {
  return typeof value === "string" || typeof value === "boolean" || value === null || Number.isFinite(value);
}

export function checkTileValue(what: string, value: unknown): TileValue {
  return isTileValue(value) ? value : refuse(what, value, "a string, a finite number, true, false or null");
}

export function readKind(what: string, entry: unknown): TileKind {
  const tile = checkOptions(what, entry, ["solid", "cost", "speed", "breach", "glass", "muffle"]);
  const { solid = false, cost = 1, speed = 1, breach = 0, glass = false, muffle = 0.5 } = tile;
  if (!(typeof muffle === "number" && muffle >= 0 && muffle <= 1)) refuse(`${what}.muffle`, muffle, "from 0 to 1");
  const opaque = checkBoolean(`${what}.glass`, glass) ? 0 : OPAQUE;
  if (!checkBoolean(`${what}.solid`, solid)) {
    const stray = glass ? "glass" : ["breach", "muffle"].find((key) => tile[key] !== undefined);
    if (stray) throw new TypeError(`${what} has ${stray}, but is not solid. Add solid: true.`);
  }
  return {
    flags: solid ? (tile.breach === undefined ? FIRM : BREACHABLE) | opaque : 0,
    cost: checkPositive(`${what}.cost`, cost),
    speed: checkPositive(`${what}.speed`, speed),
    breach: checkAmount(`${what}.breach`, checkFinite(`${what}.breach`, breach)),
    muffle,
  };
}
