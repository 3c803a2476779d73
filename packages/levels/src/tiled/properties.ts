import { checkObject, isObject } from "@watchword/checks";
import { checkNesting } from "../limits.ts";
import { objectsIn, textIn, type Json } from "../values.ts";

/** The members of a class are bare values, but the items of a list have their types beside them, at any depth. */
function plain(value: unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => plain(isObject(item) && "value" in item ? item.value : item));
  return isObject(value) ? Object.fromEntries(Object.entries(value).map(([key, it]) => [key, plain(it)])) : value;
}

/** Custom properties by name. JSON has them as a list since Tiled 1.2, and as a table before. */
export function propertiesOf({ properties }: Json): Json {
  checkNesting("properties", properties);
  if (!Array.isArray(properties)) return checkObject("properties", properties ?? {});
  return Object.fromEntries(objectsIn("properties", properties).map((it) => [textIn(it, "name"), plain(it.value)]));
}

/** Tiled 1.9 writes `class` where the versions before and after it write `type`. */
export function classOf(json: Json): string {
  return textIn(json, "class") || textIn(json, "type");
}
