import type { Vec } from "@watchword/space";
import { plus, rotation, type Transform } from "../outline.ts";
import type { Grid } from "./grid.ts";
import type { Tile } from "./tileset.ts";

const HORIZONTAL = 0x80000000;
const VERTICAL = 0x40000000;
/** On a hexagonal map this is a turn of 60° instead. */
const DIAGONAL = 0x20000000;
/** It means nothing on other maps. */
const HEXAGONAL_120 = 0x10000000;

/**
 * Takes a point of a tile's image to the screen, from the bottom left of a frame of `size` that the image is drawn in.
 * The diagonal flip comes first, and then the other two.
 */
function drawn(tile: Tile, gid: number, size: Vec, isHexagonal: boolean): Transform {
  const stretch = { x: size.x / tile.size.x, y: size.y / tile.size.y };
  const least = Math.min(stretch.x, stretch.y);
  const scale = tile.keepsAspect ? { x: least, y: least } : stretch;
  const swaps = !isHexagonal && (gid & DIAGONAL) !== 0;
  const frame = swaps ? { x: size.y, y: size.x } : size;
  const centre = { x: frame.x / 2 + tile.offset.x * scale.x, y: tile.offset.y * scale.y - frame.y / 2 };
  const hexagonalTurn = (gid & DIAGONAL ? 60 : 0) + (gid & HEXAGONAL_120 ? 120 : 0);
  const turn = rotation(isHexagonal ? hexagonalTurn : 0);
  return (point) => {
    const fromCentre = { x: (point.x - tile.size.x / 2) * scale.x, y: (point.y - tile.size.y / 2) * scale.y };
    const { x, y } = swaps ? { x: fromCentre.y, y: fromCentre.x } : fromCentre;
    return plus(centre, turn({ x: gid & HORIZONTAL ? -x : x, y: gid & VERTICAL ? -y : y }));
  };
}

/** Takes a point of a tile's image to the level, from the foot of the cell that the tile is in. */
export function inCell(tile: Tile, gid: number, grid: Grid): Transform {
  const draw = drawn(tile, gid, tile.fitsGrid ? grid.tile : tile.size, grid.orientation === "hexagonal");
  return (point) => grid.fromScreen(draw(point));
}

/** Takes a point of a tile's image to the level, from the position of a tile object of `size`, before it is turned. */
export function inObject(tile: Tile, gid: number, size: Vec, grid: Grid): Transform {
  const usual = grid.orientation === "isometric" ? "bottom" : "bottomleft";
  const alignment = tile.alignment === "" || tile.alignment === "unspecified" ? usual : tile.alignment;
  const share = (none: string, all: string): number =>
    alignment.includes(none) ? 0 : alignment.includes(all) ? 1 : 0.5;
  const foot = { x: -size.x * share("left", "right"), y: size.y * share("bottom", "top") };
  const draw = drawn(tile, gid, size, false);
  return (point) => grid.fromScreen(plus(foot, draw(point)));
}
