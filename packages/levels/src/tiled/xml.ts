import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { checkFinite, messageOf, oneOf, show } from "@watchword/checks";
import { LevelError } from "../level-error.ts";
import { checkDepth } from "../limits.ts";
import type { Json } from "../values.ts";

const NUMERIC =
  /^(x|y|id|gid|firstgid|width|height|rotation|tile(width|height|count)|(offset|skew)[xy]|hexsidelength|infinite)$/;
const LAYER_TYPES = /* @__PURE__ */ new Map([
  ["layer", "tilelayer"],
  ["objectgroup", "objectgroup"],
  ["imagelayer", "imagelayer"],
  ["group", "group"],
]);

function childrenOf(element: XmlElement | undefined, name?: string): XmlElement[] {
  const elements = element?.children.filter((child) => child instanceof XmlElement) ?? [];
  return name === undefined ? elements : elements.filter((child) => child.name === name);
}

/** What is no number stays text, to be refused by the reader that knows which layer it is in. */
function toNumber(text: string): number | string {
  return text.trim() === "" || Number.isNaN(Number(text)) ? text : Number(text);
}

function propertyValue(element: XmlElement): unknown {
  const { name, type, value = element.text } = element.attributes;
  if (type === "class") return propertiesOf(childrenOf(element, "properties")[0]);
  if (type === "list") return childrenOf(element, "item").map(propertyValue);
  if (type === "bool") return /^(true|1)$/i.test(value);
  const isNumber = type === "int" || type === "float" || type === "object";
  return isNumber ? checkFinite(`property ${show(name)}`, toNumber(value || "0")) : value;
}

function propertiesOf(element: XmlElement | undefined): Json {
  return Object.fromEntries(childrenOf(element, "property").map((it) => [it.attributes.name ?? "", propertyValue(it)]));
}

function pointsOf({ attributes: { points = "" } }: XmlElement): Json[] {
  return (points.match(/\S+/g) ?? []).map((pair) => {
    const [x = "", y = ""] = pair.split(",");
    return { x: toNumber(x), y: toNumber(y) };
  });
}

function attributesOf({ attributes }: XmlElement): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(attributes).map(([key, text]) => [key, NUMERIC.test(key) ? toNumber(text) : text]),
  );
}

/** The cells of a `<data>` or a `<chunk>`: text in that encoding, or with none, an element for each. */
function cellsOf(element: XmlElement, encoding: string | undefined): unknown {
  return encoding ? element.text : childrenOf(element, "tile").map((tile) => toNumber(tile.attributes.gid ?? "0"));
}

function dataOf(element: XmlElement): Json {
  const { encoding, compression } = element.attributes;
  const chunks = childrenOf(element, "chunk").map((it) => ({ ...attributesOf(it), data: cellsOf(it, encoding) }));
  return { encoding, compression, ...(chunks.length > 0 ? { chunks } : { data: cellsOf(element, encoding) }) };
}

function toJson(element: XmlElement): Json {
  const json = attributesOf(element);
  const append = (key: string, item: Json): void => {
    if (Array.isArray(json[key])) json[key].push(item);
    else json[key] = [item];
  };
  for (const child of childrenOf(element)) {
    const { name } = child;
    if (name === "properties") json.properties = propertiesOf(child);
    else if (name === "data") Object.assign(json, dataOf(child));
    else if (name === "polygon" || name === "polyline") json[name] = pointsOf(child);
    else if (name === "image") [json.imagewidth, json.imageheight] = [toJson(child).width, toJson(child).height];
    else if (/^(ellipse|capsule|point|text|grid|tileoffset)$/.test(name)) json[name] = attributesOf(child);
    else if (element.name === "template" || element.name === "tile") json[name] = toJson(child);
    else if (LAYER_TYPES.has(name)) append("layers", { ...toJson(child), type: LAYER_TYPES.get(name) });
    else if (/^(tileset|tile|object)$/.test(name)) append(`${name}s`, toJson(child));
  }
  return json;
}

function checkNesting(element: XmlElement, depth: number): void {
  checkDepth("elements", depth);
  for (const child of childrenOf(element)) checkNesting(child, depth + 1);
}

/** The layer that is still open at the end of `text`. */
function openLayer(text: string): string | undefined {
  const open: (string | undefined)[] = [];
  for (const [tag, closing] of text.matchAll(/<(\/?)(?:layer|objectgroup|imagelayer|group)\b[^<>]*>?/g)) {
    if (closing) open.pop();
    else if (!tag.endsWith("/>")) open.push(/\sname=(["'])(.*?)\1/.exec(tag)?.[2]);
  }
  return open.at(-1);
}

function parse(file: string, text: string): XmlElement {
  try {
    return parseXml(text).root!;
  } catch (cause) {
    // The parser recurses, so nesting far past the limit ends by overflowing its stack.
    if (!(cause instanceof XmlError)) checkDepth("elements", Infinity);
    const layer = openLayer(text.slice(0, (cause as XmlError).pos));
    const [problem] = messageOf(cause).split("\n");
    throw new LevelError({ file, layer }, `its XML is cut short or corrupt: ${problem}.`, { cause });
  }
}

/**
 * A map, tileset or template in XML, in the shape of Tiled's JSON, so that one reader serves both. Entities that a
 * document declares are never expanded: to use one is an error.
 */
export function parseTiledXml(file: string, text: string): Json {
  const root = parse(file, text);
  oneOf("map", "tileset", "template")("its root element", root.name);
  checkNesting(root, 1);
  return { ...toJson(root), type: root.name };
}
