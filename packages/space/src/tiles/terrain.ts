import { checkArray, checkObject, checkOptions, oneOf } from "@watchword/checks";
import { touchesPolygon } from "../segment-polygon.ts";
import type { Up } from "../vec.ts";
import { readBox, readWall, type Box, type Polygon, type Wall } from "../wall.ts";
import { checkPositive, readKind, type Tile } from "./tile-kind.ts";
import { createTileMap, type TileMap } from "./tile-map.ts";
import { checkSize } from "./tile-rows.ts";

/** A box or polygon of ground with a cost or a speed of its own. */
export type TerrainArea = (Box | Polygon) & Pick<Tile, "cost" | "speed">;

/** The options of `createTerrain`. */
export interface TerrainOptions {
  /** The ground to cover. It is rounded up to whole tiles. */
  readonly bounds: Box;
  /** A tile belongs to the last of these that holds its centre. */
  readonly areas: readonly TerrainArea[];
  /** How finely the areas are laid. Default 1. */
  readonly tileSize?: number | undefined;
  /** The axis that points up. Default `"z"`. */
  readonly up?: Up | undefined;
}

/**
 * Lays areas such as mud and roads among plain walls, which keep their exact shapes. In the tile map that it returns, the
 * first area's tiles have the value 1, the second's 2, and plain floor 0.
 *
 * @example
 * ```ts
 * import { createPaths, createTerrain } from "watchword/space";
 *
 * const map = createTerrain([{ min: { x: 2, y: 2 }, max: { x: 3, y: 4 } }], {
 *   bounds: { min: { x: 0, y: 0 }, max: { x: 10, y: 4 } },
 *   areas: [{ min: { x: 4, y: 0 }, max: { x: 6, y: 4 }, cost: 3, speed: 0.5 }],
 * });
 * console.log(createPaths(map).find({ x: 0.5, y: 0.5 }, { x: 8.5, y: 0.5 }).cost); // Prints: 12
 * ```
 */
export function createTerrain(walls: readonly Wall[], options: TerrainOptions): TileMap<number> {
  checkOptions("createTerrain: options", options, ["bounds", "areas", "tileSize", "up"]);
  const { bounds, areas, tileSize = 1, up = "z" } = options;
  oneOf("z", "y")("createTerrain: up", up);
  checkPositive("createTerrain: tileSize", tileSize);
  const [left, top, right, bottom] = readBox(
    "createTerrain: bounds",
    checkObject("createTerrain: bounds", bounds),
    up,
  ).bounds;
  const count = (length: number): number => Math.max(1, Math.ceil(length / tileSize - 1e-9));
  const columns = count(right - left);
  checkSize("createTerrain", columns, count(bottom - top));
  const rows = Array.from({ length: count(bottom - top) }, () => new Uint16Array(columns));
  const tiles: Record<number, Tile> = {};
  checkArray("createTerrain: areas", areas).forEach((area, index) => {
    const what = `createTerrain: areas[${index}]`;
    const { cost, speed } = checkOptions(what, area, ["min", "max", "polygon", "cost", "speed"]);
    tiles[index + 1] = readTile(what, { cost, speed });
    const { bounds: box, outline } = readWall(what, area, up);
    const first = (from: number): number => Math.max(0, Math.ceil(from / tileSize - 0.5));
    for (let row = first(box[1] - top), y; row < rows.length && (y = top + (row + 0.5) * tileSize) <= box[3]; row++)
      for (
        let column = first(box[0] - left), x;
        column < columns && (x = left + (column + 0.5) * tileSize) <= box[2];
        column++
      )
        if (!outline || touchesPolygon(x, y, x, y, outline)) rows[row]![column] = index + 1;
  });
  const origin = up === "y" ? { x: left, y: 0, z: top } : { x: left, y: top };
  return createTileMap(rows, { tiles, tileSize, origin, up, walls });
}

function readTile(what: string, tile: object): Tile {
  readKind(what, tile);
  return tile;
}
