import type { TileMap, Walls } from "@watchword/space";
import { COLOURS } from "./palette.ts";
import type { Pen } from "./pen.ts";

/** Tiles that are narrower than so many CSS pixels are drawn several to a patch. */
const FINEST = 4;

export const isTileMap = (walls: Walls): walls is TileMap => "tileSize" in walls;

/** Tints the floor that is on the canvas: brown where it is dear, the more so the dearer, and green where it is cheap. */
export function drawTerrain(pen: Pen, map: TileMap): void {
  const { columns, rows, tileSize, bounds } = map;
  const stride = Math.ceil(FINEST / (tileSize * pen.scale));
  const x = (column: number): number => bounds.min.x + Math.min(column, columns) * tileSize;
  const y = (row: number): number => pen.across(bounds.min) + Math.min(row, rows) * tileSize;
  const { left, top, right, bottom } = pen.visible();
  const first = (offset: number): number => Math.max(0, Math.floor(offset / tileSize / stride) * stride);
  for (let row = first(top - y(0)); row < rows && y(row) < bottom; row += stride) {
    for (let column = first(left - x(0)); column < columns && x(column) < right;) {
      const [start, cost] = [column, map.costAt(column, row)];
      do column += stride;
      while (column < columns && x(column) < right && map.costAt(column, row) === cost);
      if (cost === 1) continue;
      const ink = { fill: cost > 1 ? "#b07d48" : COLOURS.good, wash: 0.5 - 0.4 * Math.min(cost, 1 / cost) };
      pen.polygon(pen.rectangle(x(start), y(row), x(column), y(row + stride)), ink);
    }
  }
}
