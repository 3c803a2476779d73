import type { LevelBuilder } from "../level-builder.ts";
import { asBox, plus, transformed, type Outline } from "../outline.ts";
import type { WallTraits } from "../wall-traits.ts";
import type { Chunk } from "./chunks.ts";
import type { Grid } from "./grid.ts";
import { wallReasonOf, type Layer } from "./layers.ts";
import { inCell } from "./tile-placement.ts";
import { ID_BITS, type Palette } from "./tileset.ts";

/** What a tile blocks: its whole cell, or these shapes, from the cell's foot. With traits, it is a wall of its own. */
interface Footprint {
  readonly shapes: "cell" | readonly Outline[];
  readonly traits?: WallTraits | undefined;
}

function fillsCell(shape: Outline, grid: Grid): boolean {
  const box = grid.isBoxed && asBox(transformed(shape, (point) => plus(point, grid.foot(0, 0))));
  return !!box && box.min.x === 0 && box.min.y === 0 && box.max.x === grid.size.x && box.max.y === grid.size.y;
}

/** Gives a function that adds the walls in a chunk of `layer`. */
export function tileReader(layer: Layer, grid: Grid, palette: Palette, builder: LevelBuilder): (chunk: Chunk) => void {
  const cells = builder.cells(layer.offset, grid.size);
  const footprints = new Map<number, Footprint>();

  function footprintOf(gid: number): Footprint {
    const tile = palette(gid);
    if (!tile) builder.warn(layer.name, "it has tiles that are in no tileset.");
    const wallReason = wallReasonOf("tiles", layer, {
      properties: tile?.properties ?? {},
      names: [tile?.class ?? ""],
      tile,
    });
    if (!wallReason) return { shapes: [] };
    builder.noteWallSource(layer.name, wallReason);
    const found = builder.wallTraits(layer.name, layer.name, { ...layer.properties, ...tile?.properties });
    const traits = Object.keys(found).length > 0 ? found : undefined;
    if (!tile?.shapes.length) return { shapes: "cell", traits };
    builder.noteWallSource(layer.name, "collision shapes on tiles");
    const shapes = tile.shapes.map((shape) => transformed(shape, inCell(tile, gid, grid)));
    return { shapes: shapes.length === 1 && fillsCell(shapes[0]!, grid) ? "cell" : shapes, traits };
  }

  function add({ shapes, traits }: Footprint, column: number, row: number): void {
    if (shapes !== "cell") {
      for (const shape of shapes) {
        const foot = plus(layer.offset, grid.foot(column, row));
        builder.addWall(
          transformed(shape, (point) => plus(point, foot)),
          traits,
        );
      }
    } else if (grid.isBoxed && !traits) cells.add(column, row);
    else
      builder.addWall(
        transformed(grid.cell(column, row), (point) => plus(point, layer.offset)),
        traits,
      );
  }

  return ({ x, y, width, gids }) => {
    for (let index = 0; index < gids.length; index++) {
      const gid = gids[index]!;
      if ((gid & ID_BITS) === 0) continue;
      let footprint = footprints.get(gid);
      if (!footprint) {
        builder.budget.spend("pieces", 1);
        footprint = footprintOf(gid);
        footprints.set(gid, footprint);
      }
      add(footprint, x + (index % width), y + Math.floor(index / width));
    }
  };
}
