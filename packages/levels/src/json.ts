import { isObject, messageOf } from "@watchword/checks";
import type { ParseError } from "jsonc-parser";
import { LevelError } from "./level-error.ts";
import type { Json } from "./values.ts";

/** The layer that holds the first fault. A forgiving parser reads on past it, since the name often comes later. */
async function faultyLayer(text: string): Promise<string | undefined> {
  // It is loaded only now, since it throws as it loads in what esbuild has bundled for Node.
  const { getLocation, parse } = await import("jsonc-parser");
  const errors: ParseError[] = [];
  let value: unknown = parse(text, errors);
  const { path } = getLocation(text, errors[0]?.offset ?? 0);
  let layer: string | undefined;
  for (const [index, step] of path.entries()) {
    value = (value as Json | null | undefined)?.[step];
    if (!isObject(value) || (path[index - 1] !== "layers" && path[index - 1] !== "layerInstances")) continue;
    const name = value.name ?? value.__identifier;
    layer = typeof name === "string" ? name : `#${Number(step) + 1}`;
  }
  return layer;
}

export async function parseJson(file: string, text: string): Promise<Json> {
  try {
    return JSON.parse(text) as Json;
  } catch (cause) {
    // That parser recurses, and nesting far past the limit overflows its stack. The file alone is named then.
    const layer = await faultyLayer(text).catch(() => undefined);
    throw new LevelError({ file, layer }, `its JSON is cut short or corrupt: ${messageOf(cause)}.`, { cause });
  }
}
