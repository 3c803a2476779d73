import { show } from "@watchword/checks";
import { degrees } from "@watchword/space";
import { isGuardName } from "../conventions.ts";
import type { LevelBuilder } from "../level-builder.ts";
import { plus, rectangle, transformed, type Outline } from "../outline.ts";
import { numberIn, textIn } from "../values.ts";
import type { Grid } from "./grid.ts";
import type { Layer } from "./layers.ts";
import { placementOf, shapeOf, sizeOf } from "./shape.ts";
import type { MapObject } from "./templates.ts";
import { inObject } from "./tile-placement.ts";

/** The outline of an object in the level, and for a tile object, its collision shapes. */
function outlinesOf({ json, tile, gid }: MapObject, layer: Layer, grid: Grid): [Outline, ...Outline[]] {
  const placement = placementOf(json, grid);
  const place = (shape: Outline): Outline => transformed(shape, (point) => plus(layer.offset, placement(point)));
  if (!tile) return [place(shapeOf(json))];
  const { x, y } = sizeOf(json);
  const draw = inObject(tile, gid, { x: x || tile.size.x, y: y || tile.size.y }, grid);
  return [place(transformed(rectangle(tile.size), draw)), ...tile.shapes.map((it) => place(transformed(it, draw)))];
}

/** Adds an object as a guard, a target or one of the game's own, which may be a wall too. */
export function addObject(object: MapObject, layer: Layer, grid: Grid, builder: LevelBuilder): void {
  const { json, tile } = object;
  const [name, kind] = [textIn(json, "name"), object.class || (tile?.class ?? "")];
  const names = [name, kind].filter((it) => it !== "");
  const properties = { ...tile?.properties, ...object.properties };
  const [outline, ...shapes] = outlinesOf(object, layer, grid);

  if (names.some(isGuardName)) {
    if (json.polyline ?? json.polygon) builder.actors.addGuard(names[0]!, outline.points, properties);
    else
      builder.warn(layer.name, `${show(names[0])} has no route, so it is no guard. Draw it as a polyline or polygon.`);
    return;
  }
  const rotation = degrees(numberIn(json, "rotation"));
  const isStart = builder.actors.addObject({ name, class: kind, layer: layer.name, rotation, properties }, outline);
  if (isStart || outline.points.length < 2) return;
  const filling = builder.fillingOf(
    { kind: "objects", names, properties, hasShapes: shapes.length > 0, isSprite: !!tile, name },
    layer,
  );
  if (!filling) return;
  for (const shape of filling.source && shapes.length > 0 ? shapes : [outline]) builder.shapes.add(shape, filling);
}
