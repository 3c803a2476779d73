import { expect } from "vitest";
import { LevelError, loadLevel } from "./index.ts";

export const box = (minX, minY, maxX, maxY) => ({ min: { x: minX, y: minY }, max: { x: maxX, y: maxY } });
export const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

/** Tile 1 is plain, 2 is solid, and 3 has a 4 × 8 collision box in its top left corner. */
export const TILES = `<tile id="1"><properties><property name="Collides" type="bool" value="true"/></properties></tile>
  <tile id="2"><objectgroup><object x="0" y="0" width="4" height="8"/></objectgroup></tile>`;

export function tmx(body, attributes = {}) {
  const all = { orientation: "orthogonal", width: 2, height: 2, tilewidth: 16, tileheight: 16, ...attributes };
  const written = Object.entries(all).map(([key, value]) => `${key}="${value}"`);
  return `<?xml version="1.0"?>\n<map ${written.join(" ")}>
  <tileset firstgid="1" tilewidth="16" tileheight="16">${TILES}</tileset>\n${body}\n</map>`;
}

export const layer = (name, data, format = 'encoding="csv"') =>
  `<layer name="${name}" width="2" height="2"><data ${format}>${data}</data></layer>`;
export const objects = (name, body) => `<objectgroup name="${name}">${body}</objectgroup>`;
export const tmj = (layers, rest = {}) => ({ width: 2, height: 2, tilewidth: 16, tileheight: 16, layers, ...rest });

export const field = (__identifier, __type, __value) => ({ __identifier, __type, __value });
export const entity = (__identifier, iid, px, ...fieldInstances) => ({
  __identifier,
  iid,
  px,
  __pivot: [0.5, 1],
  width: 8,
  height: 8,
  fieldInstances,
});

/** Its top row is rock, a ladder and rock again. */
export const ldtkLevel = (identifier, entityInstances = [], intGridCsv = [1, 2, 1, 0, 0, 0]) => ({
  identifier,
  worldX: 500,
  worldY: 500,
  pxWid: 24,
  pxHei: 16,
  layerInstances: [
    { __identifier: "Actors", __type: "Entities", __gridSize: 8, entityInstances },
    { __identifier: "Collisions", __type: "IntGrid", __gridSize: 8, __cWid: 3, __cHei: 2, layerDefUid: 7, intGridCsv },
  ],
});
export const ldtk = (rest) => ({
  defs: {
    layers: [
      {
        uid: 7,
        intGridValues: [
          { value: 1, identifier: "rock" },
          { value: 2, identifier: "Ladder" },
        ],
      },
    ],
  },
  ...rest,
});

export const open = (data, files = {}, options = {}) =>
  loadLevel({ data, name: "maps/a" }, { read: (address) => files[address], ...options });

/** The message with which a level is refused. */
export async function refusal(loading) {
  const error = await loading.catch((thrown) => thrown);
  expect(error).toBeInstanceOf(LevelError);
  return error.message;
}

/** A tile layer from rows of digits, in which a dot or a space is no tile. */
export const drawn = (name, rows, rest = {}) => ({
  type: "tilelayer",
  name,
  width: rows[0].length,
  height: rows.length,
  data: [...rows.join("")].map((mark) => Number(mark) || 0),
  ...rest,
});
export const typed = (table) => Object.entries(table).map(([name, value]) => ({ name, value }));
export const things = (name, ...list) => ({ type: "objectgroup", name, objects: list });

/** A map of the size of its first layer. `tiles` has the properties of tiles 1, 2 and so on. */
export const mapOf = (layers, tiles = [], rest = {}) =>
  tmj(layers, {
    width: layers[0].width ?? 8,
    height: layers[0].height ?? 8,
    tilesets: [
      { firstgid: 1, tilewidth: 16, tileheight: 16, tiles: tiles.map((it, id) => ({ id, properties: typed(it) })) },
    ],
    ...rest,
  });

/** A level's rows, with a "#" for each cell whose centre is solid. */
export const picture = ({ bounds: { max }, tileSize, solidAt }) =>
  Array.from({ length: max.y / tileSize }, (_, row) =>
    Array.from({ length: max.x / tileSize }, (_, column) =>
      solidAt({ x: (column + 0.5) * tileSize, y: (row + 0.5) * tileSize }) ? "#" : ".",
    ).join(""),
  );
