import { checkArray, checkWhole, show } from "@watchword/checks";
import { mentionsPassable, mentionsWalls } from "../conventions.ts";
import type { LevelBuilder } from "../level-builder.ts";
import { sameName, type WallChoice } from "../options.ts";
import { objectsIn, textIn, type Json } from "../values.ts";
import { wallMakingProperty } from "../wall-traits.ts";
import { entitiesOf, outlineOf, pairIn, propertiesOf, type Entity } from "./entity.ts";
import type { Layer } from "./layer.ts";

/** Gives the reason why an IntGrid value with some name is a wall, if it is one. */
function ruleFor({ name }: Layer, { layers, values }: WallChoice): (value: number, label: string) => string | false {
  if (layers && !layers.some((it) => sameName(it, name))) return () => false;
  if (values) return (value) => values.includes(value) && "as named in walls.values";
  if (layers) return () => "as named in walls.layers";
  return (_, label) =>
    mentionsWalls(label) ? "by its name" : mentionsWalls(name) && !mentionsPassable(label) && "by the layer's name";
}

function addIntGrid(layer: Layer, definition: Json, choice: WallChoice, builder: LevelBuilder): boolean {
  const width = checkWhole("__cWid", layer.json.__cWid);
  const count = width * checkWhole("__cHei", layer.json.__cHei);
  builder.budget.spend("cells", count);
  const values = checkArray("intGridCsv", layer.json.intGridCsv);
  if (values.length !== count) throw new Error(`it has ${values.length} cells, but its size calls for ${count}.`);

  // Early versions number the values by their order alone.
  const labels = new Map(
    objectsIn("intGridValues", definition.intGridValues).map((it, index) => [
      it.value ?? index + 1,
      textIn(it, "identifier"),
    ]),
  );
  const rule = ruleFor(layer, choice);
  const solid = new Set<unknown>();
  for (const written of new Set(values)) {
    const value = checkWhole("an IntGrid value", written);
    const label = labels.get(value) ?? "";
    const reason = value !== 0 && rule(value, label);
    if (!reason) continue;
    solid.add(value);
    builder.noteWallSource(layer.name, `IntGrid value ${value}${label && ` (${show(label)})`}, ${reason}`);
  }
  const cells = builder.cells(layer.offset, { x: layer.gridSize, y: layer.gridSize });
  values.forEach((value, index) => solid.has(value) && cells.add(index % width, Math.floor(index / width)));
  return solid.size > 0;
}

function addEntity(entity: Entity, builder: LevelBuilder): void {
  builder.addWall(outlineOf(entity), builder.wallTraits(entity.layer.name, entity.name, propertiesOf(entity.fields)));
}

/** Doors and glass are walls in any layer. */
function addDoorsAndGlass(layer: Layer, builder: LevelBuilder): void {
  for (const entity of entitiesOf(layer)) {
    const trait = wallMakingProperty(propertiesOf(entity.fields));
    if (!trait) continue;
    addEntity(entity, builder);
    builder.noteWallSource(layer.name, `entities with the field ${show(trait)}`);
  }
}

/** Adds the walls of a layer, and says whether it is a layer of walls. */
export function addWalls(layer: Layer, definition: Json, choice: WallChoice, builder: LevelBuilder): boolean {
  const { json, name, gridSize } = layer;
  if (json.__type === "IntGrid") return addIntGrid(layer, definition, choice, builder);

  // An auto-layer called "Wall_tops" only decorates an IntGrid, so it counts only when it is named outright.
  const isUsual = !choice.values && json.__type !== "AutoLayer" && mentionsWalls(name);
  if (!(choice.layers?.some((it) => sameName(it, name)) ?? isUsual)) {
    if (!choice.layers) addDoorsAndGlass(layer, builder);
    return false;
  }
  const tiles = [...objectsIn("gridTiles", json.gridTiles), ...objectsIn("autoLayerTiles", json.autoLayerTiles)];
  const cells = builder.cells(layer.offset, { x: gridSize, y: gridSize });
  for (const { x, y } of tiles.map((tile) => pairIn(tile, "px")))
    cells.add(Math.round(x / gridSize), Math.round(y / gridSize));
  const entities = entitiesOf(layer);
  for (const entity of entities) addEntity(entity, builder);
  if (tiles.length + entities.length === 0) return false;
  builder.noteWallSource(
    name,
    choice.layers ? "everything, as named in walls.layers" : `everything, by the name ${show(name)}`,
  );
  return true;
}
