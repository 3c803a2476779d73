import { oneOf, show } from "@watchword/checks";
import type { Vec } from "@watchword/space";
import { isWallName, mentionsWalls, solidProperty } from "../conventions.ts";
import { within } from "../level-error.ts";
import { checkDepth } from "../limits.ts";
import { sameName } from "../options.ts";
import { plus } from "../outline.ts";
import { numberIn, objectsIn, textIn, type Json } from "../values.ts";
import { wallMakingProperty } from "../wall-traits.ts";
import type { Grid } from "./grid.ts";
import { propertiesOf } from "./properties.ts";
import type { Tile } from "./tileset.ts";

/** Why something is a wall, in words; `false` if it is marked as none; and `undefined` if nothing says. */
export type WallReason = string | false | undefined;

/** A layer or a group, with what the groups around it hand down. */
export interface Layer {
  readonly json: Json;
  readonly name: string;
  readonly offset: Vec;
  readonly wallReason: WallReason;
  /** Its custom properties, over those of its groups. */
  readonly properties: Json;
  /** The caller has named the walls, so no tile or object has a say. */
  readonly isDecided: boolean;
}

function conventionFor(json: Json, name: string, inherited: WallReason): WallReason {
  const property = solidProperty(propertiesOf(json));
  if (property) return property.solid && `everything, by the property ${show(property.name)}`;
  if (mentionsWalls(name)) return `everything, by the name ${show(name)}`;
  const kind = textIn(json, "class");
  return mentionsWalls(kind) ? `everything, by the class ${show(kind)}` : inherited;
}

/** Every layer and group of a map, from the bottom up. Hidden ones count, since collision layers often are. */
export async function layersOf(file: string, map: Json, grid: Grid, chosen?: readonly string[]): Promise<Layer[]> {
  const layers: Layer[] = [];
  const visit = async (
    parent: Pick<Layer, "json" | "offset" | "wallReason" | "properties">,
    depth: number,
  ): Promise<void> => {
    checkDepth("groups", depth);
    for (const json of objectsIn("layers", parent.json.layers)) {
      const name = textIn(json, "name");
      await within({ file, layer: name }, async () => {
        oneOf("tilelayer", "objectgroup", "imagelayer", "group")("its type", json.type);
        const shift = grid.fromScreen({ x: numberIn(json, "offsetx"), y: numberIn(json, "offsety") });
        const named = chosen?.some((it) => sameName(it, name))
          ? "everything, as named in walls.layers"
          : parent.wallReason;
        const wallReason = chosen ? named : conventionFor(json, name, parent.wallReason);
        const properties = { ...parent.properties, ...propertiesOf(json) };
        const layer = {
          json,
          name,
          offset: plus(parent.offset, shift),
          wallReason,
          properties,
          isDecided: chosen !== undefined,
        };
        layers.push(layer);
        if (json.type === "group") await visit(layer, depth + 1);
      });
    }
  };
  await visit({ json: map, offset: { x: 0, y: 0 }, wallReason: undefined, properties: {} }, 1);
  return layers;
}

/** Whether a tile or an object is a wall. Its own property has the first word, then its layer, its names and its shapes. */
export function wallReasonOf(
  kind: "tiles" | "objects",
  layer: Layer,
  { properties, names, tile }: { properties: Json; names: readonly string[]; tile: Tile | undefined },
): WallReason {
  if (layer.isDecided) return layer.wallReason;
  const property = solidProperty(properties);
  if (property) return property.solid && `${kind} with the property ${show(property.name)}`;
  if (layer.wallReason !== undefined) return layer.wallReason;
  const name = names.find(isWallName);
  if (name !== undefined) return `${kind} with the name or class ${show(name)}`;
  const trait = wallMakingProperty({ ...layer.properties, ...properties });
  if (trait) return `${kind} with the property ${show(trait)}`;
  return tile?.shapes.length ? "collision shapes on tiles" : undefined;
}
