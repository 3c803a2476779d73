import { checkArray, checkWhole, show } from "@watchword/checks";
import { mentions, mentionsCollisions, mentionsWalls } from "../conventions.ts";
import type { LevelBuilder } from "../level-builder.ts";
import type { Filling } from "../level-shapes.ts";
import { sameName } from "../options.ts";
import { objectsIn, textIn, type Json } from "../values.ts";
import type { Evidence } from "../wall-evidence.ts";
import { certain, type WallRules } from "../wall-rules.ts";
import type { Layer } from "./layer.ts";

function chosen({ choice: { layers, values } }: WallRules, layer: string, value: number): Evidence | false {
  if (layers && !layers.some((it) => sameName(it, layer))) return false;
  if (values) return values.includes(value) && certain("as named in walls.values");
  return layers !== undefined && certain("as named in walls.layers");
}

function usual(layer: string, value: number, label: string): Evidence | false {
  const weight = mentionsCollisions(layer) ? "collision" : "marked";
  if (mentionsWalls(label)) return { reason: "by its name", weight };
  if (mentions(label, "passable")) return false;
  if (mentionsWalls(layer)) return { reason: "by the layer's name", weight };
  if (mentions(label, "likelySolid") || mentions(label, "ground")) return { reason: "by its name", weight: "guess" };
  const isFirst = value === 1 && label === "" && !mentions(layer, "passable") && !mentions(layer, "decoration");
  return isFirst && { reason: "as the first value", weight: "guess" };
}

/** Adds the walls and the terrain of an IntGrid layer, and says whether it has walls. */
export function addIntGrid(layer: Layer, definitions: Json, builder: LevelBuilder): boolean {
  const { json, name, gridSize } = layer;
  const { rules } = builder;
  const width = checkWhole("__cWid", json.__cWid);
  const count = width * checkWhole("__cHei", json.__cHei);
  builder.budget.spend("cells", count);
  const values = checkArray("intGridCsv", json.intGridCsv);
  if (values.length !== count) throw new Error(`it has ${values.length} cells, but its size calls for ${count}.`);

  const definition = objectsIn("defs.layers", definitions.layers).find(({ uid }) => uid === json.layerDefUid);
  // Early versions number the values by their order alone.
  const labels = new Map(
    objectsIn("intGridValues", definition?.intGridValues).map((it, index) => [
      it.value ?? index + 1,
      textIn(it, "identifier"),
    ]),
  );
  const namesItsWalls = [...labels.values()].some(mentionsWalls);
  const fillings = new Map<unknown, Filling | undefined>();
  for (const written of new Set(values)) {
    const value = checkWhole("an IntGrid value", written);
    if (value === 0) continue;
    const label = labels.get(value) ?? "";
    const title = `IntGrid value ${value}${label && ` (${show(label)})`}`;
    const found = rules.isDecided ? chosen(rules, name, value) : usual(name, value, label);
    const verdict = found && { ...found, reason: `${title}, ${found.reason}` };
    const tile = { kind: "tiles", names: [label, String(value)], properties: {} } as const;
    const filling = builder.fillingOf(tile, { name, verdict, properties: {} }, verdict);
    fillings.set(value, filling);
    if (rules.isDecided || filling?.source?.weight === "certain") continue;
    if (!definition) {
      builder.warn(
        name,
        'without the project its values have no names, so ladders cannot be told from walls. Open the .ldtk file with the option "level", or give walls.values.',
      );
    } else if (
      isFirmWall(filling) &&
      !mentionsWalls(label) &&
      (namesItsWalls || mentions(label, "halfSolid") || (label === "" && value > 1))
    ) {
      builder.warn(name, `${title} may be no wall, though it is taken for one. To choose, give walls.values.`);
    } else if (!filling && mentionsWalls(name) && mentions(label, "halfPassable")) {
      builder.warn(name, `${title} is taken to be passable. If it is a wall, give walls.values.`);
    }
  }
  const addCell = builder.shapes.cellAdder(layer.offset, { x: gridSize, y: gridSize });
  values.forEach((value, index) => {
    const filling = fillings.get(value);
    if (filling) addCell(index % width, Math.floor(index / width), filling);
  });
  return [...fillings.values()].some(isFirmWall);
}

/** A guess may yet be left out, so it does not set the level's tile size. */
export function isFirmWall(filling: Filling | undefined): boolean {
  return filling?.source !== undefined && filling.source.weight !== "guess";
}
