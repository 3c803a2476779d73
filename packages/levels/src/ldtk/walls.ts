import type { LevelBuilder } from "../level-builder.ts";
import type { Filling } from "../level-shapes.ts";
import type { Json } from "../values.ts";
import type { JudgedLayer } from "../wall-rules.ts";
import { outlineOf, propertiesOf, type Entity } from "./entity.ts";
import { addIntGrid, isFirmWall } from "./int-grid.ts";
import type { Layer } from "./layer.ts";
import { tagsOf, tilesOf } from "./tiles.ts";

function addTiles(layer: Layer, judged: JudgedLayer, definitions: Json, builder: LevelBuilder): boolean {
  const { gridSize } = layer;
  const tags = tagsOf(layer, definitions);
  const addCell = builder.shapes.cellAdder(layer.offset, { x: gridSize, y: gridSize });
  const fillings = new Map<unknown, Filling | undefined>();
  for (const { id, corner } of tilesOf(layer)) {
    if (!fillings.has(id))
      fillings.set(id, builder.fillingOf({ kind: "tiles", names: tags.get(id) ?? [], properties: {} }, judged));
    const filling = fillings.get(id);
    if (filling) addCell(Math.round(corner.x / gridSize), Math.round(corner.y / gridSize), filling);
  }
  return [...fillings.values()].some(isFirmWall);
}

/** Adds the walls and the terrain of a layer, and says whether it is a layer of walls. */
export function addWalls(layer: Layer, entities: readonly Entity[], definitions: Json, builder: LevelBuilder): boolean {
  const { json, name } = layer;
  if (json.__type === "IntGrid") return addIntGrid(layer, definitions, builder);

  // An auto-layer called "Wall_tops" only decorates an IntGrid, so it counts only when it is named outright.
  const counts = json.__type !== "AutoLayer" || builder.rules.isDecided;
  const verdict = counts && builder.rules.ofLayer(name, "", {}, json.__type === "Entities" ? "objects" : "art");
  const judged = { name, verdict, properties: {} };
  for (const entity of entities) {
    const names = [entity.name, ...entity.tags];
    const filling = builder.fillingOf(
      { kind: "entities", names, properties: propertiesOf(entity.fields), name: entity.name },
      judged,
    );
    if (filling) builder.shapes.add(outlineOf(entity), filling);
  }
  return addTiles(layer, judged, definitions, builder) || (!!verdict && entities.length > 0);
}
