import { checkArray, checkName, checkObject, listNames, show } from "@watchword/checks";
import type { LevelBuilder } from "../level-builder.ts";
import { within } from "../level-error.ts";
import type { LevelFile, LevelFiles } from "../level-file.ts";
import type { Level } from "../level.ts";
import { checkLayersExist, sameName, type LevelOptions } from "../options.ts";
import { objectsIn, sizeIn, textIn, type Json } from "../values.ts";
import { addActors } from "./actors.ts";
import { entitiesOf, type Entity } from "./entity.ts";
import { readLayer, type Layer } from "./layer.ts";
import { paintOf } from "./tiles.ts";
import { addWalls } from "./walls.ts";

/** LDtk's own default, for a level with no layers. */
const USUAL_GRID_SIZE = 16;
const LISTED_LEVELS = 8;

/** A project has its levels at its root or in its worlds. A separate level file is its own only level. */
function chooseLevel(project: Json, wanted: string | undefined): { json: Json; name: string; others: string[] } {
  const levels = [project, ...objectsIn("worlds", project.worlds)].flatMap((world) =>
    "layerInstances" in world
      ? [{ json: world, prefix: "" }]
      : objectsIn("levels", world.levels).map((json) => ({
          json,
          prefix: world === project ? "" : `${textIn(world, "identifier")}/`,
        })),
  );
  const names = levels.map(({ json, prefix }) => prefix + textIn(json, "identifier"));
  const chosen = levels.findIndex(
    ({ json }, index) =>
      wanted === undefined ||
      [names[index]!, textIn(json, "identifier"), textIn(json, "iid")].some((name) => sameName(name, wanted)),
  );
  if (chosen >= 0) return { json: levels[chosen]!.json, name: names[chosen]!, others: names.toSpliced(chosen, 1) };
  if (wanted === undefined) throw new Error("the project has no levels.");
  throw new Error(`there is no level ${show(wanted)}. ${listNames(wanted, "levels", names)}`);
}

/** What to try if a level has no walls, in a project that has more. */
function adviceOn(others: readonly string[]): string {
  const listed =
    others.slice(0, LISTED_LEVELS).map(show).join(", ") + (others.length > LISTED_LEVELS ? " and more" : "");
  return `Name its walls in the option "walls", or open another level with the option "level": ${listed}.`;
}

async function openLevel(file: LevelFile, files: LevelFiles): Promise<LevelFile> {
  const { layerInstances, externalRelPath } = file.json;
  if (layerInstances || !externalRelPath) return file;
  return openLevel(await files.follow(file, checkName("externalRelPath", externalRelPath)), files);
}

/** Reads one level of a project, from that level's own top left corner. */
export async function readLdtk(
  project: LevelFile,
  files: LevelFiles,
  builder: LevelBuilder,
  options: LevelOptions,
): Promise<Level> {
  const definitions = checkObject("defs", project.json.defs ?? {});
  const { json: chosen, name, others } = chooseLevel(project.json, options.level);
  const { address, json: level } = await openLevel({ ...project, json: chosen }, files);
  builder.levelName = name;
  return within({ file: address }, async () => {
    const instances = objectsIn("layerInstances", checkArray("layerInstances", level.layerInstances));
    const names = instances.map((json) => textIn(json, "__identifier"));
    checkLayersExist(options.walls?.layers, names);
    const layers: Layer[] = [];
    const wallLayers: Layer[] = [];
    const entities: Entity[][] = [];
    for (const [index, json] of instances.entries()) {
      await within({ file: address, layer: names[index] }, () => {
        const layer = readLayer(json);
        layers.push(layer);
        entities.push(entitiesOf(layer));
        if (addWalls(layer, entities.at(-1)!, definitions, builder)) wallLayers.push(layer);
      });
    }
    await addActors(address, entities.flat(), builder);
    const bounds = { min: { x: 0, y: 0 }, max: { x: sizeIn(level, "pxWid"), y: sizeIn(level, "pxHei") } };
    const tileSize = (wallLayers[0] ?? layers[0])?.gridSize ?? USUAL_GRID_SIZE;
    const paint = paintOf(layers, tileSize, builder.budget);
    const advice = others.length > 0 ? adviceOn(others) : undefined;
    return builder.finish(bounds, tileSize, names, { paint, advice });
  });
}
