import { checkArray, checkWhole, oneOf, refuse } from "@watchword/checks";
import type { LevelBudget } from "../limits.ts";
import { objectsIn, textIn, type Json } from "../values.ts";
import { checkCompression, unpack } from "./unpack.ts";

/** A rectangle of cells, row by row. A finite layer is one chunk. */
export interface Chunk {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly gids: Uint32Array;
}

export const MAX_GID = 0xffffffff;
const MAX_COORDINATE = 0x7fffffff;

function checkCount(found: number, count: number): void {
  if (found !== count) throw new Error(`it has ${found} cells, but its size calls for ${count}.`);
}

function fromList(list: readonly unknown[], count: number): Uint32Array {
  checkCount(list.length, count);
  return Uint32Array.from(list, (gid) => checkWhole("a tile id", gid, 0, MAX_GID));
}

function fromCsv(text: string, count: number): Uint32Array {
  const gids = new Uint32Array(count);
  let found = 0;
  for (const [cell] of text.matchAll(/[^\s,]+/g)) {
    gids[found++] = checkWhole("a tile id", /^\d+$/.test(cell) ? Number(cell) : cell, 0, MAX_GID);
  }
  checkCount(found, count);
  return gids;
}

function decodeBase64(text: string): Uint8Array<ArrayBuffer> {
  try {
    const binary = atob(text);
    return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  } catch (cause) {
    throw new Error("its base64 data is cut short or corrupt.", { cause });
  }
}

async function fromBase64(text: string, compression: string, count: number): Promise<Uint32Array> {
  const bytes = compression ? await unpack(compression, decodeBase64(text), 4 * count) : decodeBase64(text);
  checkCount(bytes.length / 4, count);
  const view = new DataView(bytes.buffer);
  return new Uint32Array(count).map((_, index) => view.getUint32(4 * index, true));
}

/** Decodes a tile layer, one chunk at a time. */
export async function* chunksOf(layer: Json, isInfinite: boolean, budget: LevelBudget): AsyncGenerator<Chunk> {
  const encoding = textIn(layer, "encoding") || "csv";
  const compression = textIn(layer, "compression");
  oneOf("csv", "base64")("the encoding", encoding);
  checkCompression(compression);
  const decode = (data: unknown, count: number): Uint32Array | Promise<Uint32Array> => {
    if (typeof data !== "string") return fromList(checkArray("its data", data), count);
    if (encoding === "base64") return fromBase64(data, compression, count);
    return compression ? refuse("the encoding of packed data", encoding, '"base64"') : fromCsv(data, count);
  };

  // XML has no other way to write an infinite layer with no chunks.
  const isBlank =
    typeof layer.data === "string" ? layer.data.trim() === "" : Array.isArray(layer.data) && layer.data.length === 0;
  if (isInfinite && isBlank) return;
  for (const chunk of layer.chunks ? objectsIn("chunks", layer.chunks) : [{ ...layer, x: 0, y: 0 }]) {
    const { x, y, width, height, data }: Json = chunk;
    const area = {
      x: checkWhole("x", x, -MAX_COORDINATE, MAX_COORDINATE),
      y: checkWhole("y", y, -MAX_COORDINATE, MAX_COORDINATE),
      width: checkWhole("width", width),
      height: checkWhole("height", height),
    };
    budget.spend("cells", area.width * area.height);
    yield { ...area, gids: await decode(data, area.width * area.height) };
  }
}
