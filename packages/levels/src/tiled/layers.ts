import { oneOf } from "@watchword/checks";
import type { Vec } from "@watchword/space";
import { within } from "../level-error.ts";
import { checkDepth } from "../limits.ts";
import { plus } from "../outline.ts";
import { numberIn, objectsIn, textIn, type Json } from "../values.ts";
import type { JudgedLayer, Verdict, WallRules } from "../wall-rules.ts";
import type { Grid } from "./grid.ts";
import { propertiesOf } from "./properties.ts";

/** A layer or a group, with what the groups around it hand down. */
export interface Layer extends JudgedLayer {
  readonly json: Json;
  readonly offset: Vec;
}

function verdictOn(json: Json, inherited: Verdict, rules: WallRules): Verdict {
  const holds =
    json.type === "objectgroup" ? "objects" : json.visible === false || json.visible === "0" ? "data" : "art";
  const own = rules.ofLayer(textIn(json, "name"), textIn(json, "class"), propertiesOf(json), holds);
  return own && own.weight === "guess" ? (inherited ?? own) : (own ?? inherited);
}

/** Every layer and group of a map, from the bottom up. Hidden ones count, since collision layers often are. */
export async function layersOf(file: string, map: Json, grid: Grid, rules: WallRules): Promise<Layer[]> {
  const layers: Layer[] = [];
  const visit = async (
    parent: Pick<Layer, "json" | "offset" | "verdict" | "properties">,
    depth: number,
  ): Promise<void> => {
    checkDepth("groups", depth);
    for (const json of objectsIn("layers", parent.json.layers)) {
      const name = textIn(json, "name");
      await within({ file, layer: name }, async () => {
        oneOf("tilelayer", "objectgroup", "imagelayer", "group")("its type", json.type);
        const shift = grid.fromScreen({ x: numberIn(json, "offsetx"), y: numberIn(json, "offsety") });
        const verdict = verdictOn(json, parent.verdict, rules);
        const properties = { ...parent.properties, ...propertiesOf(json) };
        const layer = { json, name, offset: plus(parent.offset, shift), verdict, properties };
        layers.push(layer);
        if (json.type === "group") await visit(layer, depth + 1);
      });
    }
  };
  await visit({ json: map, offset: { x: 0, y: 0 }, verdict: undefined, properties: {} }, 1);
  return layers;
}
