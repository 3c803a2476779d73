import { checkArray } from "@watchword/checks";
import type { Vec } from "@watchword/space";
import type { LevelBudget } from "../limits.ts";
import { Paint } from "../paint.ts";
import { objectsIn, textIn, type Json } from "../values.ts";
import { pairIn } from "./entity.ts";
import type { Layer } from "./layer.ts";

/** The tiles of a layer, whether they were placed by hand or by its rules. */
export function tilesOf({ json }: Layer): { readonly id: unknown; readonly corner: Vec }[] {
  const tiles = [...objectsIn("gridTiles", json.gridTiles), ...objectsIn("autoLayerTiles", json.autoLayerTiles)];
  return tiles.map((tile) => ({ id: tile.t, corner: pairIn(tile, "px") }));
}

/** The enum values with which the tiles of a layer's tileset are tagged, by tile. */
export function tagsOf({ json }: Layer, definitions: Json): Map<unknown, string[]> {
  const tileset = objectsIn("defs.tilesets", definitions.tilesets).find(({ uid }) => uid === json.__tilesetDefUid);
  const tags = new Map<unknown, string[]>();
  for (const tag of objectsIn("enumTags", tileset?.enumTags)) {
    for (const id of checkArray("tileIds", tag.tileIds ?? []))
      tags.set(id, [...(tags.get(id) ?? []), textIn(tag, "enumValueId")]);
  }
  return tags;
}

/** Where a level has tiles or IntGrid values, in cells of `size`. The layers have been checked. */
export function paintOf(layers: readonly Layer[], size: number, budget: LevelBudget): Paint {
  const paint = new Paint(({ x, y }) => ({ x: Math.floor(x / size), y: Math.floor(y / size) }), budget);
  for (const layer of layers) {
    const { json, gridSize } = layer;
    // A tile may cover several cells, but not so many that a tiny file could take long.
    const span = Math.min(Math.ceil(gridSize / size), 8);
    const add = (x: number, y: number): void => {
      for (let cell = 0; cell < span * span; cell++)
        paint.add(Math.floor(x / size) + (cell % span), Math.floor(y / size) + Math.floor(cell / span));
    };
    for (const { corner } of tilesOf(layer)) add(corner.x, corner.y);
    if (json.__type !== "IntGrid") continue;
    const width = json.__cWid as number;
    (json.intGridCsv as number[]).forEach(
      (value, index) => value && add((index % width) * gridSize, Math.floor(index / width) * gridSize),
    );
  }
  return paint;
}
