import { checkName, checkObject, checkWhole } from "@watchword/checks";
import { within } from "../level-error.ts";
import type { LevelFile, LevelFiles } from "../level-file.ts";
import type { Json } from "../values.ts";
import { MAX_GID } from "./chunks.ts";
import { classOf, propertiesOf } from "./properties.ts";
import { SHAPE_KEYS } from "./shape.ts";
import type { Palette, Tile, Tilesets } from "./tileset.ts";

/** An object with what it inherits from its template. What its tile gives comes last, and is not yet merged. */
export interface MapObject {
  readonly json: Json;
  readonly class: string;
  readonly properties: Json;
  readonly gid: number;
  readonly tile: Tile | undefined;
}

function inherit(own: MapObject, template: MapObject): MapObject {
  const hasShape = SHAPE_KEYS.some((key) => own.json[key]);
  const inherited = Object.entries(template.json).filter(([key]) => !(hasShape && SHAPE_KEYS.includes(key)));
  const { gid, tile } = own.tile ? own : template;
  return {
    json: { ...Object.fromEntries(inherited), ...own.json },
    class: own.class || template.class,
    properties: { ...template.properties, ...own.properties },
    gid,
    tile,
  };
}

/** The templates of one map, each read once. */
export class Templates {
  readonly #byAddress = new Map<string, MapObject>();

  constructor(
    private readonly files: LevelFiles,
    private readonly tilesets: Tilesets,
  ) {}

  /** `palette` is the numbering of tiles in `file`, where the object is written. */
  async resolve(json: Json, file: LevelFile, palette: Palette): Promise<MapObject> {
    const gid = checkWhole("an object's gid", json.gid ?? 0, 0, MAX_GID);
    const own = { json, class: classOf(json), properties: propertiesOf(json), gid, tile: palette(gid) };
    if (gid !== 0 && !own.tile) throw new Error(`an object has the tile ${gid}, which is in no tileset.`);
    if (json.template === undefined) return own;
    return inherit(own, await this.#open(await this.files.follow(file, checkName("template", json.template))));
  }

  async #open(file: LevelFile): Promise<MapObject> {
    const template =
      this.#byAddress.get(file.address) ??
      (await within({ file: file.address }, async () => {
        const { object, tileset } = file.json;
        const palette = await this.tilesets.palette(file, tileset ? [checkObject("tileset", tileset)] : []);
        return this.resolve(checkObject("the template's object", object), file, palette);
      }));
    this.#byAddress.set(file.address, template);
    return template;
  }
}
