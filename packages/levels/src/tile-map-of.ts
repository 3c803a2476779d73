import { checkObject, refuse } from "@watchword/checks";
import { createTileMap, createWalls, type Box, type TerrainArea, type TileMap, type Wall } from "@watchword/space";
import type { Level } from "./level.ts";
import type { TerrainTraits } from "./options.ts";
import { boundsOf } from "./outline.ts";

const FLOOR = ".";
const SOLID = "#";
/** It keeps a level of far-flung chunks from filling the memory before the tile map can refuse it. */
const MOST_TILES = 16_777_216;

const extentOf = (shape: Wall | TerrainArea): Box => ("polygon" in shape ? boundsOf(shape.polygon) : shape);

/** The strips of a larger box that lie to the right of some bounds, and below them. */
function overhang({ min, max }: Box, end: Box["max"]): Box[] {
  const strips = [
    { min: { x: max.x, y: min.y }, max: end },
    { min: { x: min.x, y: max.y }, max: end },
  ];
  return strips.filter((strip) => strip.min.x < end.x && strip.min.y < end.y);
}

/**
 * Lays a level on a tile map, which is bounded, has the level's terrain, and can be changed tile by tile. Floor is `"."`
 * and a wall `"#"`. Other tiles are named for what they are, as in `"cost 3, speed 0.5"` or `"breach 8"`. Doors, glass
 * and walls that are not whole tiles keep their exact shapes, as plain walls on the map.
 *
 * Its tiles are squares of `tileSize`, from the corner of `bounds`. An area of terrain covers the tiles whose centres
 * lie in it.
 *
 * @example
 * ```ts
 * import { loadLevel, tileMapOf } from "watchword/levels";
 *
 * const data = "type octile\nheight 1\nwidth 3\nmap\n.S@";
 * const map = tileMapOf(await loadLevel({ data }, { terrain: { S: { cost: 3 } } }));
 * console.log(map.get(1, 0), map.get(2, 0)); // Prints: cost 3 #
 * ```
 */
export function tileMapOf(level: Level): TileMap<string> {
  if (typeof checkObject("tileMapOf: the level", level).solidAt !== "function")
    refuse("tileMapOf: the level", level, "what loadLevel gives", "Await it first.");
  const { bounds, tileSize, terrain = [] } = level;
  const origin = bounds.min;
  const inTiles = (at: number, axis: "x" | "y"): number => (at - origin[axis]) / tileSize;
  const size = { x: Math.ceil(inTiles(bounds.max.x, "x")), y: Math.ceil(inTiles(bounds.max.y, "y")) };
  if (size.x * size.y > MOST_TILES)
    throw new RangeError(
      `tileMapOf: the level is ${size.x} by ${size.y} tiles, but the limit is ${MOST_TILES} in all.`,
    );
  const rows = Array.from({ length: size.y }, () => Array<string>(size.x).fill(FLOOR));
  const tiles: Record<string, TerrainTraits & { solid?: boolean }> = { [SOLID]: { solid: true } };

  /** Sets the tiles whose centres lie in a shape. */
  function lay(shape: Wall | TerrainArea, traits: TerrainTraits, solid: boolean): void {
    const given = Object.entries(traits).filter(([, value]) => value !== undefined);
    const value = given.map((entry) => entry.join(" ")).join(", ") || SOLID;
    tiles[value] = { ...Object.fromEntries(given), solid };
    const { min, max } = extentOf(shape);
    const edge = (at: number, axis: "x" | "y"): number =>
      Math.max(0, Math.min(size[axis], Math.round(inTiles(at, axis))));
    const outline = "polygon" in shape ? createWalls([{ polygon: shape.polygon }]) : undefined;
    for (let row = edge(min.y, "y"); row < edge(max.y, "y"); row++) {
      for (let column = edge(min.x, "x"), end = edge(max.x, "x"); column < end; column++) {
        const centre = { x: origin.x + (column + 0.5) * tileSize, y: origin.y + (row + 0.5) * tileSize };
        if (rows[row]![column] !== SOLID && (outline?.blocked(centre, centre) ?? true)) rows[row]![column] = value;
      }
    }
  }

  function isWholeTiles(wall: Wall): boolean {
    if ("polygon" in wall || wall.door !== undefined || wall.glass || wall.muffle !== undefined) return false;
    return (["x", "y"] as const).every(
      (axis) =>
        wall.min[axis] < wall.max[axis] &&
        [wall.min, wall.max].every((it) => Number.isInteger(inTiles(it[axis], axis))),
    );
  }

  for (const area of terrain) lay(area, { cost: area.cost, speed: area.speed }, false);
  const walls: Wall[] = overhang(bounds, { x: origin.x + size.x * tileSize, y: origin.y + size.y * tileSize });
  for (const wall of level.walls) {
    if (isWholeTiles(wall)) lay(wall, { breach: wall.breach as number | undefined }, true);
    else walls.push(wall);
  }
  return createTileMap(rows, { tileSize, origin, tiles, walls });
}
