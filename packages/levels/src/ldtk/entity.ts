import { checkArray, checkFinite, checkObject, checkText } from "@watchword/checks";
import type { Vec } from "@watchword/space";
import { checkNesting } from "../limits.ts";
import { plus, rectangle, transformed, type Outline } from "../outline.ts";
import { numberIn, objectsIn, textIn, type Json } from "../values.ts";
import type { Layer } from "./layer.ts";

export interface Field {
  readonly name: string;
  /** "Point", "Array<EntityRef>" and so on. */
  readonly type: string;
  readonly value: unknown;
}

export interface Entity {
  readonly layer: Layer;
  readonly name: string;
  readonly iid: string;
  readonly tags: readonly string[];
  /** The top left of its rectangle. */
  readonly corner: Vec;
  readonly size: Vec;
  /** Of its rectangle. Its pivot is often at its feet, on the very edge of a wall. */
  readonly centre: Vec;
  readonly fields: readonly Field[];
}

export function pairIn(json: Json, key: string): Vec {
  const [x, y] = checkArray(key, json[key]);
  return { x: checkFinite(`${key}[0]`, x), y: checkFinite(`${key}[1]`, y) };
}

/** The values of a field, whether it is an array or not, without those that are unset. */
export function itemsOf({ name, value }: Field): Json[] {
  return [value].flat().flatMap((item) => (item === null || item === undefined ? [] : [checkObject(name, item)]));
}

/** The values of the fields that are set, by name. */
export function propertiesOf(fields: readonly Field[]): Json {
  const properties = Object.fromEntries(fields.filter(({ value }) => value !== null).map((it) => [it.name, it.value]));
  checkNesting("fields", properties);
  return properties;
}

export function outlineOf({ corner, size }: Entity): Outline {
  return transformed(rectangle(size), (point) => plus(point, corner));
}

export function entitiesOf(layer: Layer): Entity[] {
  return objectsIn("entityInstances", layer.json.entityInstances).map((json) => {
    const size = { x: numberIn(json, "width"), y: numberIn(json, "height") };
    const pivot = json.__pivot ? pairIn(json, "__pivot") : { x: 0, y: 0 };
    const corner = plus(plus(layer.offset, pairIn(json, "px")), { x: -pivot.x * size.x, y: -pivot.y * size.y });
    return {
      layer,
      name: textIn(json, "__identifier"),
      iid: textIn(json, "iid"),
      tags: checkArray("__tags", json.__tags ?? []).map((tag) => checkText("a tag", tag)),
      corner,
      size,
      centre: plus(corner, { x: size.x / 2, y: size.y / 2 }),
      fields: objectsIn("fieldInstances", json.fieldInstances).map((field) => ({
        name: textIn(field, "__identifier"),
        type: textIn(field, "__type"),
        value: field.__value,
      })),
    };
  });
}
