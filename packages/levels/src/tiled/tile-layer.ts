import { show } from "@watchword/checks";
import { mentions } from "../conventions.ts";
import type { LevelBuilder } from "../level-builder.ts";
import type { Filling } from "../level-shapes.ts";
import { asBox, plus, transformed, type Outline } from "../outline.ts";
import type { Chunk } from "./chunks.ts";
import { floorTilesOf, linesTheRim } from "./rim.ts";
import type { Grid } from "./grid.ts";
import type { Layer } from "./layers.ts";
import { inCell } from "./tile-placement.ts";
import { ID_BITS, type Palette } from "./tileset.ts";

/** What a tile fills: its whole cell, or these shapes, from the cell's foot. */
interface Footprint {
  readonly shapes: "cell" | readonly Outline[];
  readonly filling: Filling;
}

const LISTED_TILES = 8;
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
  let judged = layer;

  function footprintOf(gid: number): Footprint {
    const tile = palette(gid);
    if (!tile) builder.warn(layer.name, "it has tiles that are in no tileset.");
    const { properties = {}, shapes: drawn = [] } = tile ?? {};
    const candidate = { kind: "tiles", names: [tile?.class ?? ""], properties, hasShapes: drawn.length > 0 } as const;
    const filling = builder.fillingOf(candidate, judged);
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

  /** Looks at a whole layer, before any of its tiles is judged. */
  function survey(chunk: Chunk): void {
    const { name, verdict } = layer;
    if (verdict === undefined && mentions(name, "walkability") && linesTheRim(chunk))
      judged = { ...layer, verdict: { reason: `everything, as ${show(name)} lines the map's rim`, weight: "guess" } };
    const floor = verdict ? floorTilesOf(chunk, palette) : [];
    if (floor.length === 0) return;
    for (const gid of floor) footprints.set(gid, NOTHING);
    const tiles = floor.slice(0, LISTED_TILES).map((gid) => gid & ID_BITS);
    builder.warn(
      name,
      `it has a tile in every cell, so some must be floor. These are taken for it: ${tiles.join(", ")}. To be sure, give the tiles a property "solid".`,
    );
  }

  return (chunk) => {
    const { x, y, width, gids } = chunk;
    if (!isInfinite && !builder.rules.isDecided) survey(chunk);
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
