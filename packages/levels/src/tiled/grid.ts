import { oneOf } from "@watchword/checks";
import type { Box, Vec } from "@watchword/space";
import { boundsOf, plus, rectangle, transformed, type Outline, type Transform } from "../outline.ts";
import { numberIn, sizeIn, type Json } from "../values.ts";

/** Turns an offset in the coordinates of objects, which are the level's, into one on the screen, and back. */
export interface Projection {
  readonly toScreen: Transform;
  readonly fromScreen: Transform;
}

/** Where a map's cells lie, in the coordinates of its objects. */
export interface Grid extends Projection {
  readonly orientation: string;
  /** Of a cell on the screen. */
  readonly tile: Vec;
  /** Of a cell in the level. */
  readonly size: Vec;
  /** Whether cells are boxes, which can merge. */
  readonly isBoxed: boolean;
  cell(column: number, row: number): Outline;
  /** The bottom left corner of the image of a tile in that cell. */
  foot(column: number, row: number): Vec;
  /** The column and row at a point. Near a slanting edge, it may be the neighbour's. */
  cellAt(point: Vec): Vec;
}

export const FLAT: Projection = { toScreen: (point) => point, fromScreen: (point) => point };

/** `across` and `down` are where a unit along x and a unit along y go on the screen. */
function linear(across: Vec, down: Vec): Projection {
  const area = across.x * down.y - across.y * down.x;
  if (area === 0) throw new RangeError("its skew flattens the grid to a line.");
  return {
    toScreen: ({ x, y }) => ({ x: x * across.x + y * down.x, y: x * across.y + y * down.y }),
    fromScreen: ({ x, y }) => ({ x: (x * down.y - y * down.x) / area, y: (y * across.x - x * across.y) / area }),
  };
}

/** Both axes of an isometric map count a tile's height to a cell. */
export function isometric(tile: Vec): Projection {
  const x = tile.x / tile.y / 2;
  return linear({ x, y: 0.5 }, { x: -x, y: 0.5 });
}

type Layout = Omit<Grid, "orientation" | "tile">;

function boxed(size: Vec, projection: Projection, foot: Vec): Layout {
  const corner = (column: number, row: number): Vec => ({ x: column * size.x, y: row * size.y });
  return {
    ...projection,
    size,
    isBoxed: true,
    cell: (column, row) => transformed(rectangle(size), (point) => plus(point, corner(column, row))),
    foot: (column, row) => plus(corner(column, row), foot),
    cellAt: ({ x, y }) => ({ x: Math.floor(x / size.x), y: Math.floor(y / size.y) }),
  };
}

/** Hexagons, or with a `side` of 0, diamonds. It is worked out for staggered rows, and mirrored for columns. */
function staggered(map: Json, tile: Vec, side: number): Layout {
  const inColumns = map.staggeraxis === "x";
  const mirror: Transform = ({ x, y }) => (inColumns ? { x: y, y: x } : { x, y });
  // The editor halves in whole numbers, and makes the cell up from the halves. So it can be a pixel short of the tile.
  const slope = Math.trunc((mirror(tile).y - side) / 2);
  const [width, height] = [2 * Math.trunc(mirror(tile).x / 2), 2 * slope + side];
  const shifted = map.staggerindex === "even" ? 0 : 1;
  const corner = (column: number, row: number): Vec => {
    const { x, y } = mirror({ x: column, y: row });
    return mirror({ x: (x + ((y & 1) === shifted ? 0.5 : 0)) * width, y: y * (slope + side) });
  };
  const flank = side === 0 ? [slope] : [slope, slope + side];
  const points = [
    { x: width / 2, y: 0 },
    ...flank.map((y) => ({ x: width, y })),
    { x: width / 2, y: height },
    ...flank.map((y) => ({ x: 0, y })).reverse(),
  ].map(mirror);
  return {
    ...FLAT,
    size: tile,
    isBoxed: false,
    cell: (column, row) => transformed({ points, closed: true }, (point) => plus(point, corner(column, row))),
    foot: (column, row) => plus(corner(column, row), { x: 0, y: mirror({ x: width, y: height }).y }),
    cellAt(point) {
      const { x, y } = mirror(point);
      const line = Math.floor((y - slope / 2) / (slope + side));
      return mirror({ x: Math.floor(x / width - ((line & 1) === shifted ? 0.5 : 0)), y: line });
    },
  };
}

function layoutOf(map: Json, orientation: string, tile: Vec): Layout {
  if (orientation === "staggered") return staggered(map, tile, 0);
  if (orientation === "hexagonal") return staggered(map, tile, numberIn(map, "hexsidelength"));
  if (orientation === "isometric") {
    return boxed({ x: tile.y, y: tile.y }, isometric(tile), { x: tile.y / 2, y: 1.5 * tile.y });
  }
  if (orientation === "orthogonal") return boxed(tile, FLAT, { x: 0, y: tile.y });
  const skew = linear({ x: 1, y: numberIn(map, "skewy") / tile.x }, { x: numberIn(map, "skewx") / tile.y, y: 1 });
  return boxed(tile, skew, { x: 0, y: tile.y });
}

export function gridOf(map: Json): Grid {
  const orientation = (map.orientation ?? "orthogonal") as string;
  oneOf("orthogonal", "isometric", "oblique", "staggered", "hexagonal")("orientation", orientation);
  const tile = { x: sizeIn(map, "tilewidth"), y: sizeIn(map, "tileheight") };
  return { orientation, tile, ...layoutOf(map, orientation, tile) };
}

/** The box around a rectangle of cells. On a staggered grid, the second row or column can stick out further. */
export function extentOf(grid: Grid, area: { x: number; y: number; width: number; height: number }): Box {
  const ends = (first: number, count: number): number[] =>
    count > 1 ? [first, first + 1, first + count - 1] : [first];
  return boundsOf(
    ends(area.x, area.width).flatMap((x) => ends(area.y, area.height).flatMap((y) => grid.cell(x, y).points)),
  );
}
