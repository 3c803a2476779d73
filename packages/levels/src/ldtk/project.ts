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
import { addWalls } from "./walls.ts";

/** LDtk's own default, for a level with no layers. */
const USUAL_GRID_SIZE = 16;

/** A project has its levels at its root or in its worlds. A separate level file is its own only level. */
function chooseLevel(project: Json, wanted: string | undefined): Json {
  const levels = [project, ...objectsIn("worlds", project.worlds)].flatMap((world) =>
    "layerInstances" in world
      ? [{ json: world, prefix: "" }]
      : objectsIn("levels", world.levels).map((json) => ({
          json,
          prefix: world === project ? "" : `${textIn(world, "identifier")}/`,
        })),
  );
  const names = levels.map(({ json, prefix }) => prefix + textIn(json, "identifier"));
  const level = levels.find(
    ({ json }, index) =>
      wanted === undefined ||
      [names[index]!, textIn(json, "identifier"), textIn(json, "iid")].some((name) => sameName(name, wanted)),
  );
  if (level) return level.json;
  if (wanted === undefined) throw new Error("the project has no levels.");
  throw new Error(`there is no level ${show(wanted)}. ${listNames(wanted, "levels", names)}`);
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
  const definitions = objectsIn("defs.layers", checkObject("defs", project.json.defs ?? {}).layers);
  const { address, json: level } = await openLevel(
    { ...project, json: chooseLevel(project.json, options.level) },
    files,
  );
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
        const definition = definitions.find(({ uid }) => uid === json.layerDefUid) ?? {};
        layers.push(layer);
        if (addWalls(layer, definition, options.walls ?? {}, builder)) wallLayers.push(layer);
        entities.push(entitiesOf(layer));
      });
    }
    await addActors(address, entities.flat(), builder);
    const bounds = { min: { x: 0, y: 0 }, max: { x: sizeIn(level, "pxWid"), y: sizeIn(level, "pxHei") } };
    return builder.finish(bounds, (wallLayers[0] ?? layers[0])?.gridSize ?? USUAL_GRID_SIZE, names);
  });
}
