import { checkWhole } from "@watchword/checks";
import type { Vec } from "@watchword/space";
import type { LevelBuilder } from "../level-builder.ts";
import { within } from "../level-error.ts";
import type { LevelFile, LevelFiles } from "../level-file.ts";
import type { Level } from "../level.ts";
import { checkLayersExist, refuseLdtkOptions, type LevelOptions } from "../options.ts";
import { boundsOf, plus } from "../outline.ts";
import { Paint } from "../paint.ts";
import { objectsIn } from "../values.ts";
import { chunksOf } from "./chunks.ts";
import { extentOf, gridOf } from "./grid.ts";
import { layersOf } from "./layers.ts";
import { addObject } from "./object.ts";
import { Templates } from "./templates.ts";
import { tileReader } from "./tile-layer.ts";
import { Tilesets } from "./tileset.ts";

/** Reads a map in the shape of Tiled's JSON. Every tile layer is decoded, so that none can be corrupt unnoticed. */
export async function readTiled(
  file: LevelFile,
  files: LevelFiles,
  builder: LevelBuilder,
  options: LevelOptions,
): Promise<Level> {
  refuseLdtkOptions(options, "Tiled");
  const { json: map, address } = file;
  const grid = gridOf(map);
  const area = { x: 0, y: 0, width: checkWhole("width", map.width), height: checkWhole("height", map.height) };
  const layers = await layersOf(address, map, grid, builder.rules);
  const names = layers.map(({ name }) => name);
  checkLayersExist(options.walls?.layers, names);

  const tilesets = new Tilesets(files);
  const templates = new Templates(files, tilesets);
  const palette = await tilesets.palette(file, objectsIn("tilesets", map.tilesets));
  const isInfinite = Boolean(map.infinite);
  const paint = new Paint((point) => grid.cellAt(point), builder.budget);
  const chunkCorners: Vec[] = [];
  for (const layer of layers) {
    await within({ file: address, layer: layer.name }, async () => {
      for (const json of objectsIn("objects", layer.json.objects)) {
        addObject(await templates.resolve(json, file, palette), layer, grid, builder);
      }
      if (layer.json.type !== "tilelayer") return;
      const addTiles = tileReader(layer, grid, palette, builder, isInfinite);
      for await (const chunk of chunksOf(layer.json, isInfinite, builder.budget)) {
        addTiles(chunk);
        paint.addRows(chunk, chunk.gids);
        const { min, max } = extentOf(grid, chunk);
        chunkCorners.push(plus(min, layer.offset), plus(max, layer.offset));
      }
    });
  }
  const bounds = isInfinite && chunkCorners.length > 0 ? boundsOf(chunkCorners) : extentOf(grid, area);
  return builder.finish(bounds, Math.min(grid.size.x, grid.size.y), names, { paint });
}
