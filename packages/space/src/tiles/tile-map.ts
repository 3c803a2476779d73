import { checkFinite, checkObject, checkOptions, checkVec, checkWhole, oneOf, show } from "@watchword/checks";
import type { Area } from "../box-grid.ts";
import { onGround } from "../paths/ground.ts";
import type { SelfNavigating } from "../paths/navigator-for.ts";
import type { Navigator } from "../paths/navigator.ts";
import { across, copy, type Up, type Vec } from "../vec.ts";
import { readWall, type Box, type Solid, type Wall } from "../wall.ts";
import { IndexedWalls, type WallChange, type Walls } from "../walls.ts";
import type { TiledWalls } from "./plain-obstacles.ts";
import { TileGrid } from "./tile-grid.ts";
import { checkPositive, checkTileValue, isEasier, readKind, type Tile, type TileValue } from "./tile-kind.ts";
import { TileNavigator } from "./tile-navigator.ts";
import { readRows } from "./tile-rows.ts";
import { boxOf, TileWalls } from "./tile-walls.ts";

/** Walls that are made of a grid of tiles. Its `list` has the solid tiles as boxes, and then any plain walls. */
export interface TileMap<Value extends TileValue = TileValue> extends Walls {
  /** The grid's edges, which paths and walkers stay inside. */
  readonly bounds: Box;
  readonly columns: number;
  readonly rows: number;
  readonly tileSize: number;
  /** No path costs less than this for each unit of its length. */
  readonly leastCost: number;
  /** Returns a tile's value. Throws if the tile is outside the map. */
  get(column: number, row: number): Value;
  /** Changes a tile, for sight, sound and pathfinding. Throws if the tile is outside the map. */
  set(column: number, row: number, value: Value): void;
  /** Returns what a path pays for each unit of its length on a tile. Throws if the tile is outside the map. */
  costAt(column: number, row: number): number;
  /** Returns the tile that a point is on, or undefined if it is outside the map. */
  tileAt(point: Vec): { column: number; row: number } | undefined;
  /** Returns the centre of a tile, at the height of the origin. Throws if the tile is outside the map. */
  centreOf(column: number, row: number): Vec;
}

/** The options of `createTileMap`. */
export interface TileMapOptions {
  /** What each value means. One that is not listed is plain floor. */
  readonly tiles?: Readonly<Record<string, Tile>> | undefined;
  /** The side of a tile, in the game's units. Default 1. */
  readonly tileSize?: number | undefined;
  /** The least corner of the first tile of the first row. Default: 0 on each axis. */
  readonly origin?: Vec | undefined;
  /** The axis that points up. Rows follow one another along y, or with `"y"` along z. Default `"z"`. */
  readonly up?: Up | undefined;
  /** Plain walls and doors that stand among the tiles from the start. */
  readonly walls?: readonly Wall[] | undefined;
}

/** The most entries that `tiles` can have. */
const MAX_KINDS = 65_535;
/** The key of an edit that sets a tile. Its value is a list of the tile's, since that may be null. */
const TILE_EDIT = /^tile (0|[1-9]\d*) (0|[1-9]\d*)$/;

class TiledMap extends IndexedWalls implements TileMap, TiledWalls, SelfNavigating {
  declare readonly bounds: Box;
  readonly columns: number;
  readonly rows: number;
  readonly tileSize: number;
  mixed: boolean;
  readonly #tiles: TileWalls;
  #listed: { readonly version: number; readonly list: readonly Wall[] } | undefined;

  constructor(
    readonly grid: TileGrid,
    /** Each tile's value at the start. What has been set since is in `edits`. */
    private readonly firstValues: readonly TileValue[],
    private readonly kindByValue: ReadonlyMap<string, number>,
    private readonly elevation: number | undefined,
    walls: readonly Wall[],
    up: Up,
  ) {
    super(
      walls,
      up,
      boxOf({ left: grid.x(0), top: grid.y(0), right: grid.x(grid.columns), bottom: grid.y(grid.rows) }, up),
    );
    this.columns = grid.columns;
    this.rows = grid.rows;
    this.tileSize = grid.size;
    this.mixed = walls.length > 0;
    this.#tiles = new TileWalls(grid, up);
    firstValues.forEach((value, tile) => this.#put(tile, value));
  }

  get leastCost(): number {
    return this.grid.leastCost;
  }

  override get list(): readonly Wall[] {
    const { version, columns, rows } = this;
    if (this.#listed?.version !== version) {
      const tiles = this.#tiles.within({ left: 0, top: 0, right: columns - 1, bottom: rows - 1 });
      this.#listed = { version, list: tiles.concat(super.list) };
    }
    return this.#listed.list;
  }

  get(column: number, row: number): TileValue {
    const tile = this.#tileOf("get", column, row);
    const edited = this.edits.get(`tile ${column} ${row}`) as [TileValue] | undefined;
    return edited ? edited[0] : this.firstValues[tile]!;
  }

  set(column: number, row: number, value: TileValue): void {
    const first = this.firstValues[this.#tileOf("set", column, row)];
    if (checkTileValue("set: value", value) !== this.get(column, row))
      this.edit(`tile ${column} ${row}`, value === first ? undefined : [value]);
  }

  costAt(column: number, row: number): number {
    return this.grid.kindOf(this.#tileOf("costAt", column, row)).cost;
  }

  tileAt(point: Vec): { column: number; row: number } | undefined {
    const column = Math.floor(this.grid.u(checkVec("tileAt: point", point).x));
    const row = Math.floor(this.grid.v(across(point, this.up)));
    return column >= 0 && column < this.columns && row >= 0 && row < this.rows ? { column, row } : undefined;
  }

  centreOf(column: number, row: number): Vec {
    this.#tileOf("centreOf", column, row);
    const [x, y] = [this.grid.x(column + 0.5), this.grid.y(row + 0.5)];
    return copy(this.up === "y" ? { x, y: this.elevation ?? 0, z: y } : { x, y, z: this.elevation });
  }

  override blocked(from: Vec, to: Vec): boolean {
    return this.#tiles.blocked(from, to) || (this.mixed && super.blocked(from, to));
  }

  override carry(from: Vec, to: Vec): number {
    return this.#tiles.carry(from, to) * super.carry(from, to);
  }

  override between(from: Vec, to: Vec): Wall[] {
    return this.#tiles.between(from, to).concat(super.between(from, to));
  }

  override solidsIn(area: Area): Solid[] {
    const tiles = this.#tiles.within(this.grid.blockNear(area, 0));
    return tiles.map((wall) => readWall("a tile", wall, this.up)).concat(this.plainIn(area));
  }

  plainIn(area: Area): Solid[] {
    return super.solidsIn(area);
  }

  override createNavigator(radius: number): Navigator {
    return new TileNavigator(this, radius);
  }

  override checkEdit(key: string, value: unknown): void {
    const [, column, row] = TILE_EDIT.exec(key) ?? [];
    if (column === undefined) return super.checkEdit(key, value);
    this.#tileOf(key, Number(column), Number(row));
    checkTileValue(`${key}[0]`, Array.isArray(value) ? value[0] : undefined);
  }

  override edit(key: string, value: unknown): void {
    super.edit(key, value);
    const [, column, row] = TILE_EDIT.exec(key) ?? [];
    if (column === undefined) return;
    const tile = Number(row) * this.columns + Number(column);
    const before = this.grid.kindOf(tile);
    this.#put(tile, this.get(Number(column), Number(row)));
    const now = this.grid.kindOf(tile);
    if (now !== before)
      this.changed({ kind: "tile", ...this.grid.areaOf(tile), ...(isEasier(now, before) && { opens: true }) });
  }

  override changed(change: WallChange, solid?: Solid): void {
    this.mixed ||= change.kind === "wall";
    super.changed(change, solid);
  }

  #put(tile: number, value: TileValue): void {
    this.grid.put(tile, this.kindByValue.get(String(value)) ?? 0);
  }

  #tileOf(call: string, column: number, row: number): number {
    checkWhole(`${call}: column`, column, 0, this.columns - 1);
    return checkWhole(`${call}: row`, row, 0, this.rows - 1) * this.columns + column;
  }
}

/**
 * Creates walls from a game's own grid, which it copies. Each row is a string, with a tile for each character, or a
 * list. Give the result wherever walls are taken. It can have up to 4,096 × 4,096 tiles. Its grid bounds it, and
 * walkers of any size can share it. An unbroken run of solid tiles muffles a noise as one wall.
 *
 * @example
 * ```ts
 * import { createPaths, createTileMap } from "watchword/space";
 *
 * const map = createTileMap([".~.", ".#."], { tiles: { "#": { solid: true }, "~": { cost: 3, speed: 0.5 } } });
 * const paths = createPaths(map, { radius: 0.4 });
 * console.log(paths.find(map.centreOf(0, 1), map.centreOf(2, 1)).cost); // Prints: 6
 * map.set(1, 1, ".");
 * console.log(paths.find(map.centreOf(0, 1), map.centreOf(2, 1)).cost); // Prints: 2
 * ```
 */
export function createTileMap(rows: readonly (string | readonly string[])[], options?: TileMapOptions): TileMap<string>;
/** Creates walls from a game's own grid of numbers. A row can be a typed array. */
export function createTileMap(rows: readonly ArrayLike<number>[], options?: TileMapOptions): TileMap<number>;
/** Creates walls from a game's own grid of any values that a save can hold. */
export function createTileMap(rows: readonly ArrayLike<TileValue>[], options?: TileMapOptions): TileMap;
export function createTileMap(given: readonly ArrayLike<TileValue>[], options: TileMapOptions = {}): TileMap {
  checkOptions("createTileMap: options", options, ["tiles", "tileSize", "origin", "up", "walls"]);
  const { tiles = {}, tileSize = 1, origin = { x: 0, y: 0 }, up = "z", walls = [] } = options;
  oneOf("z", "y")("createTileMap: up", up);
  checkPositive("createTileMap: tileSize", tileSize);
  checkVec("createTileMap: origin", origin);
  if (up === "y" && options.origin) checkFinite("createTileMap: origin.z, with y up,", origin.z);
  const entries = Object.entries(checkObject("createTileMap: tiles", tiles));
  checkWhole("createTileMap: the number of entries in tiles", entries.length, 0, MAX_KINDS);
  const kinds = entries.map(([value, entry]) => readKind(`createTileMap: tiles[${show(value)}]`, entry));
  const { columns, rows, values } = readRows(given);
  const grid = new TileGrid(columns, rows, tileSize, onGround(origin, up), [readKind("floor", {}), ...kinds]);
  return new TiledMap(
    grid,
    values,
    new Map(entries.map(([value], index) => [value, index + 1])),
    origin[up],
    walls,
    up,
  );
}
