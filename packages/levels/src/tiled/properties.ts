import { checkObject } from "@watchword/checks";
import { checkNesting } from "../limits.ts";
import { objectsIn, textIn, type Json } from "../values.ts";

function valueOf({ type, value }: Json): unknown {
  return type === "list" ? objectsIn("a list property", value).map(valueOf) : value;
}

/** Custom properties by name. JSON has them as a list since Tiled 1.2, and as a table before. */
export function propertiesOf({ properties }: Json): Json {
  checkNesting("properties", properties);
  if (!Array.isArray(properties)) return checkObject("properties", properties ?? {});
  return Object.fromEntries(objectsIn("properties", properties).map((it) => [textIn(it, "name"), valueOf(it)]));
}

/** Tiled 1.9 writes `class` where the versions before and after it write `type`. */
export function classOf(json: Json): string {
  return textIn(json, "class") || textIn(json, "type");
}
