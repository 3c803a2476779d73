import { checkName, checkObject, checkWhole, isObject } from "@watchword/checks";
import type { Vec } from "@watchword/space";
import { within } from "../level-error.ts";
import type { LevelFile, LevelFiles } from "../level-file.ts";
import { plus, transformed, type Outline } from "../outline.ts";
import { numberIn, objectsIn, sizeIn, textIn, type Json } from "../values.ts";
import { FLAT, isometric } from "./grid.ts";
import { classOf, propertiesOf } from "./properties.ts";
import { placementOf, shapeOf } from "./shape.ts";

export interface Tile {
  readonly class: string;
  readonly properties: Json;
  /** Of its image. */
  readonly size: Vec;
  /** Its collision shapes, from the top left of its image. */
  readonly shapes: readonly Outline[];
  /** How far its image is drawn from its place, on the screen. */
  readonly offset: Vec;
  /** The point of its image that is a tile object's position: "bottomleft", "center" and so on. */
  readonly alignment: string;
  /** In a tile layer, it is drawn at the size of a cell. */
  readonly fitsGrid: boolean;
  readonly keepsAspect: boolean;
}

export type Tileset = (id: number) => Tile;

/** Gives the tile of a global id, whatever its flags, or nothing if no tileset has that id. */
export type Palette = (gid: number) => Tile | undefined;

/** The bits of a global id below its four flags. */
export const ID_BITS = 0x0fffffff;

function shapesOf(tile: Json, size: Vec, tileset: Json): Outline[] {
  const grid = checkObject("grid", tileset.grid ?? {});
  // On an isometric grid, shapes are measured from the top of a diamond that stands in the image's bottom left corner.
  const cell = grid.orientation === "isometric" && { x: sizeIn(grid, "width"), y: sizeIn(grid, "height") };
  const projection = cell ? isometric(cell) : FLAT;
  const origin = cell ? { x: cell.x / 2, y: size.y - cell.y } : { x: 0, y: 0 };
  return objectsIn("objects", checkObject("objectgroup", tile.objectgroup ?? {}).objects)
    .map((object) => {
      const place = placementOf(object, projection);
      return transformed(shapeOf(object), (point) => plus(origin, projection.toScreen(place(point))));
    })
    .filter(({ points }) => points.length > 1);
}

function readTile(tile: Json, tileset: Json): Tile {
  const size = {
    x: numberIn(tile, "width") || numberIn(tile, "imagewidth") || sizeIn(tileset, "tilewidth"),
    y: numberIn(tile, "height") || numberIn(tile, "imageheight") || sizeIn(tileset, "tileheight"),
  };
  const offset = checkObject("tileoffset", tileset.tileoffset ?? {});
  return {
    class: classOf(tile),
    properties: propertiesOf(tile),
    size,
    shapes: shapesOf(tile, size, tileset),
    offset: { x: numberIn(offset, "x"), y: numberIn(offset, "y") },
    alignment: textIn(tileset, "objectalignment"),
    fitsGrid: tileset.tilerendersize === "grid",
    keepsAspect: tileset.fillmode === "preserve-aspect-fit",
  };
}

/** Before Tiled 1.2, JSON has tiles in one table by id, and their properties in another. */
function tilesIn({ tiles, tileproperties }: Json): Json[] {
  if (Array.isArray(tiles)) return objectsIn("tiles", tiles);
  const table = checkObject("tiles", tiles ?? {});
  const properties = isObject(tileproperties) ? tileproperties : {};
  return Object.keys({ ...table, ...properties }).map((id) => ({
    properties: properties[id],
    ...checkObject(`tiles[${id}]`, table[id] ?? {}),
    id: Number(id),
  }));
}

function readTileset(json: Json): Tileset {
  const tiles = new Map(tilesIn(json).map((tile) => [checkWhole("a tile's id", tile.id), readTile(tile, json)]));
  // An empty collection of images has no tile size, and needs none until a tile is asked for.
  let plain: Tile | undefined;
  return (id) => tiles.get(id) ?? (plain ??= readTile({}, json));
}

/** The tilesets of one map and its templates, each read once. */
export class Tilesets {
  readonly #byAddress = new Map<string, Tileset>();

  constructor(private readonly files: LevelFiles) {}

  /** The numbering of tiles in one file: a map and each of its templates have their own. */
  async palette(file: LevelFile, entries: readonly Json[]): Promise<Palette> {
    const ranges: { first: number; tileset: Tileset }[] = [];
    for (const entry of entries) {
      ranges.push({ first: checkWhole("firstgid", entry.firstgid, 1), tileset: await this.#open(file, entry) });
    }
    ranges.sort((a, b) => b.first - a.first);
    return (gid) => {
      const range = ranges.find(({ first }) => first <= (gid & ID_BITS));
      return range?.tileset((gid & ID_BITS) - range.first);
    };
  }

  async #open(from: LevelFile, entry: Json): Promise<Tileset> {
    if (entry.source === undefined) return readTileset(entry);
    const file = await this.files.follow(from, checkName("a tileset's source", entry.source));
    const tileset =
      this.#byAddress.get(file.address) ??
      (await within({ file: file.address }, () => {
        const { type = "tileset", source, tilewidth } = file.json;
        if (type !== "tileset" || (source ?? tilewidth) === undefined) throw new Error("it is not a Tiled tileset.");
        return this.#open(file, file.json);
      }));
    this.#byAddress.set(file.address, tileset);
    return tileset;
  }
}
