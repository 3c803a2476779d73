// The combinators of `checks`, made to throw a `ScenarioError` and to describe themselves as JSON Schema.
import { anything, fields, isObject, listNames, listOf, show, type Check, type Path } from "@watchword/checks";
import { ScenarioError } from "./error.ts";

/** What a value in a scenario must be. One definition gives both the check and the schema, so they cannot disagree. */
export interface Shape {
  readonly check: Check;
  readonly jsonSchema: object;
}

/** Splits a name such as `guards[0].id`. It holds only keys that a shape declares, so none needs quoting. */
function pathOf(what: string): Path {
  const steps = what.match(/[\w$]+/g) ?? [];
  return steps.map((step) => (/^\d+$/.test(step) ? Number(step) : step));
}

function refuse(what: string, value: unknown, expected: string, hint?: string): never {
  throw new ScenarioError(pathOf(what), `is ${show(value)}, but must be ${expected}.${hint ? ` ${hint}` : ""}`);
}

export const anyValue: Shape = { check: anything, jsonSchema: {} };

/** A value that passes `test`. Here and below, `expected` completes "… but must be". */
export function scalar(expected: string, jsonSchema: object, test: (value: unknown) => boolean): Shape {
  return { jsonSchema, check: (what, value) => test(value) || refuse(what, value, expected) };
}

export function numberBetween(expected: string, minimum: number, maximum: number): Shape {
  const isInRange = (value: unknown): boolean => typeof value === "number" && value >= minimum && value <= maximum;
  return scalar(expected, { type: "number", minimum, maximum }, isInRange);
}

export function wholeBetween(minimum: number, maximum: number): Shape {
  return scalar(
    `a whole number from ${minimum} to ${maximum}`,
    { type: "integer", minimum, maximum },
    (value) => typeof value === "number" && Number.isInteger(value) && value >= minimum && value <= maximum,
  );
}

export function choice(expected: string, names: readonly string[]): Shape {
  return {
    jsonSchema: { type: "string", enum: names },
    check: (what, value) =>
      names.includes(value as string) || refuse(what, value, expected, listNames(value, "names", names)),
  };
}

/** A list. `maxItems` is for editors: `checkSize` enforces it, before any item is looked at. */
export function list(plural: string, item: Shape, maxItems?: number): Shape {
  const checkItems = listOf(item.check);
  return {
    jsonSchema: { type: "array", items: item.jsonSchema, maxItems },
    check: (what, value) =>
      Array.isArray(value) ? checkItems(what, value) : refuse(what, value, `a list of ${plural}`),
  };
}

/** An object with these keys and no others. A key that ends in `?` can be left out, or in code set to `undefined`. */
export function object(expected: string, shapes: Readonly<Record<string, Shape>>): Shape {
  const entries = Object.entries(shapes);
  const checkFields = fields(Object.fromEntries(entries.map(([key, { check }]) => [key, check])));
  const properties = Object.fromEntries(entries.map(([key, { jsonSchema }]) => [key.replace(/\?$/, ""), jsonSchema]));
  const keys = Object.keys(properties);
  const required = keys.filter((key) => key in shapes);
  return {
    jsonSchema: { type: "object", properties, ...(required.length > 0 && { required }), additionalProperties: false },
    check(what, value) {
      if (!isObject(value)) refuse(what, value, expected);
      const given = Object.entries(value).filter(([, item]) => item !== undefined);
      for (const [key] of given) {
        if (keys.includes(key)) continue;
        throw new ScenarioError([...pathOf(what), key], `is an unknown key. ${listNames(key, "keys", keys)}`);
      }
      checkFields(what, Object.fromEntries(given));
    },
  };
}

/** Adds the text that an editor shows for a key. */
export function described({ check, jsonSchema }: Shape, description: string): Shape {
  return { check, jsonSchema: { ...jsonSchema, description } };
}
