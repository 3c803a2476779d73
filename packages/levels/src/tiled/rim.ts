// What the lie of its tiles says about a layer.
import { solidProperty } from "../conventions.ts";
import type { Chunk } from "./chunks.ts";
import type { Palette } from "./tileset.ts";

/** With fewer cells to a side, a layer has no inside to tell from its rim. */
const LEAST_SIDE = 4;
/** The least share of a map that its floor is taken to cover. */
const LEAST_FLOOR = 0.2;

/** Each tile's share of the inside of a layer, less its share of the rim. 0 stands for no tile. */
function inwardnessOf({ width, height, gids }: Chunk): Map<number, number> {
  const rim = 2 * (width + height - 2);
  const inwardness = new Map<number, number>();
  if (Math.min(width, height) < LEAST_SIDE) return inwardness;
  gids.forEach((gid, index) => {
    const isOnRim = index < width || index >= gids.length - width || (index + 1) % width < 2;
    inwardness.set(gid, (inwardness.get(gid) ?? 0) + (isOnRim ? -1 / rim : 1 / (gids.length - rim)));
  });
  return inwardness;
}

/** Whether a layer's tiles keep to the rim and leave the inside blank, as walls do and a floor does not. */
export function linesTheRim(chunk: Chunk): boolean {
  return (inwardnessOf(chunk).get(0) ?? 0) > 0;
}

/**
 * Some games fill their layer of walls, with a tile for "free" too. Returns the tiles that are floor in such a layer:
 * those that are not marked where others are, or else the one that most keeps away from the rim.
 */
export function floorTilesOf(chunk: Chunk, palette: Palette): number[] {
  const { gids } = chunk;
  if (gids.includes(0)) return [];
  const inwardness = inwardnessOf(chunk);
  const tiles = [...inwardness.keys()];
  const solidity = (gid: number): boolean | undefined => {
    const tile = palette(gid);
    return solidProperty(tile?.properties ?? {})?.solid ?? (tile?.shapes.length ? true : undefined);
  };
  if (tiles.length < 2 || tiles.some((gid) => solidity(gid) === false)) return [];
  if (tiles.some(solidity)) return tiles.filter((gid) => !solidity(gid));
  const inmost = tiles.reduce((a, b) => (inwardness.get(b)! > inwardness.get(a)! ? b : a));
  // If even that is rare, the map is an open field with a few obstacles in it.
  const count = gids.reduce((sum, gid) => sum + Number(gid === inmost), 0);
  return [count < gids.length * LEAST_FLOOR ? gids[0]! : inmost];
}
