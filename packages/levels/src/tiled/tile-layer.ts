import type { LevelBuilder } from "../level-builder.ts";
import type { Filling } from "../level-shapes.ts";
import { asBox, plus, transformed, type Outline } from "../outline.ts";
import type { Chunk } from "./chunks.ts";
import { floorTilesOf } from "./filled-layer.ts";
import type { Grid } from "./grid.ts";
import type { Layer } from "./layers.ts";
import { inCell } from "./tile-placement.ts";
import { ID_BITS, type Palette } from "./tileset.ts";

/** What a tile fills: its whole cell, or these shapes, from the cell's foot. */
interface Footprint {
  readonly shapes: "cell" | readonly Outline[];
  readonly filling: Filling;
}

const NOTHING: Footprint = { shapes: [], filling: {} };

function fillsCell(shape: Outline, grid: Grid): boolean {
  const box = grid.isBoxed && asBox(transformed(shape, (point) => plus(point, grid.foot(0, 0))));
  return !!box && box.min.x === 0 && box.min.y === 0 && box.max.x === grid.size.x && box.max.y === grid.size.y;
}

/** Gives a function that adds the walls and the terrain in a chunk of `layer`. */
export function tileReader(
  layer: Layer,
  grid: Grid,
  palette: Palette,
  builder: LevelBuilder,
  isInfinite: boolean,
): (chunk: Chunk) => void {
  const addCell = builder.shapes.cellAdder(layer.offset, grid.size);
  const footprints = new Map<number, Footprint>();

  function footprintOf(gid: number): Footprint {
    const tile = palette(gid);
    if (!tile) builder.warn(layer.name, "it has tiles that are in no tileset.");
    const { properties = {}, shapes: drawn = [] } = tile ?? {};
    const candidate = { kind: "tiles", names: [tile?.class ?? ""], properties, hasShapes: drawn.length > 0 } as const;
    const filling = builder.fillingOf(candidate, layer);
    if (!filling) return NOTHING;
    // grid-engine knows only whole cells.
    if (!tile || !filling.source || drawn.length === 0 || properties.ge_collide) return { shapes: "cell", filling };
    builder.wallSource(layer.name, { reason: "collision shapes on tiles", weight: filling.source.weight });
    const shapes = drawn.map((shape) => transformed(shape, inCell(tile, gid, grid)));
    return { shapes: shapes.length === 1 && fillsCell(shapes[0]!, grid) ? "cell" : shapes, filling };
  }

  function add({ shapes, filling }: Footprint, column: number, row: number): void {
    if (shapes !== "cell") {
      for (const shape of shapes) {
        const foot = plus(layer.offset, grid.foot(column, row));
        builder.shapes.add(
          transformed(shape, (point) => plus(point, foot)),
          filling,
        );
      }
    } else if (grid.isBoxed) addCell(column, row, filling);
    else
      builder.shapes.add(
        transformed(grid.cell(column, row), (point) => plus(point, layer.offset)),
        filling,
      );
  }

  return (chunk) => {
    const { x, y, width, gids } = chunk;
    const floor =
      layer.verdict && layer.verdict.weight !== "certain" && !isInfinite ? floorTilesOf(chunk, palette) : [];
    for (const gid of floor) footprints.set(gid, NOTHING);
    if (floor.length > 0) {
      const tiles = floor
        .slice(0, 8)
        .map((gid) => gid & ID_BITS)
        .join(", ");
      builder.warn(
        layer.name,
        `it has a tile in every cell, so some must be floor. These are taken for it: ${tiles}. To be sure, give the tiles a property "solid".`,
      );
    }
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
