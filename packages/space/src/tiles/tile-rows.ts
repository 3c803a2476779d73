import { checkArray, refuse } from "@watchword/checks";
import { checkTileValue, isTileValue, type TileValue } from "./tile-kind.ts";

/** The most tiles that a map can have: 4,096 by 4,096. */
const MAX_TILES = 16_777_216;

export function checkSize(call: string, columns: number, rows: number): void {
  if (columns * rows <= MAX_TILES) return;
  throw new RangeError(
    `${call}: ${columns} by ${rows} tiles are too many. The limit is ${MAX_TILES}. Use larger tiles.`,
  );
}

function tilesOf(what: string, row: unknown): ArrayLike<unknown> {
  if (typeof row === "string") return row.length > 2 * MAX_TILES ? row : Array.from(row);
  if (Array.isArray(row) || (ArrayBuffer.isView(row) && "length" in row)) return row as ArrayLike<unknown>;
  return refuse(what, row, "a string or a list");
}

/** Checks a game's rows, and copies their values into one list. */
export function readRows(given: unknown): { columns: number; rows: number; values: TileValue[] } {
  const rows = checkArray("createTileMap: rows", given);
  const columns = rows.length > 0 ? tilesOf("createTileMap: rows[0]", rows[0]).length : 0;
  if (columns === 0) throw new RangeError("createTileMap: rows has no tiles. Give at least one row of one tile.");
  checkSize("createTileMap", columns, rows.length);
  const values = new Array<TileValue>(columns * rows.length);
  for (let row = 0; row < rows.length; row++) {
    const what = `createTileMap: rows[${row}]`;
    const tiles = tilesOf(what, rows[row]);
    if (tiles.length !== columns)
      throw new RangeError(`${what} has ${tiles.length} tiles, but rows[0] has ${columns}. Make all rows one length.`);
    for (let column = 0; column < columns; column++) {
      const value = tiles[column];
      values[row * columns + column] = isTileValue(value) ? value : checkTileValue(`${what}[${column}]`, value);
    }
  }
  return { columns, rows: rows.length, values };
}
