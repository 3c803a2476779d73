import { checkFinite, checkName, checkVec, fields, isObject, listOf, oneOf, type Check } from "@watchword/checks";
import type { AnyDefinition, TriggerTable } from "@watchword/core";
import { allyDown, allyUp, damaged, lostInterest, stuck } from "@watchword/guard";
import {
  alerted,
  calm,
  forgotten,
  heard,
  lost,
  lostSight,
  noticed,
  sighted,
  suspicious,
  type Seen,
} from "@watchword/perception";

/** The payload of one of the library's triggers. Types are gone at run time, so this says again what they say. */
export interface PayloadShape {
  /** As TypeScript would write it. */
  readonly type: string;
  /** Throws for a payload that is not of this shape. */
  readonly check: Check;
  /** A payload about some target. */
  example(about: Seen): unknown;
}

function record(shapes: Readonly<Record<string, PayloadShape>>): PayloadShape {
  const entries = Object.entries(shapes);
  const each = <T>(read: (shape: PayloadShape) => T): Record<string, T> =>
    Object.fromEntries(entries.map(([name, shape]) => [name, read(shape)]));
  const checkFields = fields(each(({ check }) => check));
  return {
    type: `{ ${entries.map(([name, { type }]) => `${name}: ${type}`).join(", ")} }`,
    check(what, value) {
      const missing = isObject(value) ? Object.keys(shapes).filter((name) => value[name] === undefined) : [];
      if (missing.length > 0) throw new TypeError(`${what} lacks ${new Intl.ListFormat("en-GB").format(missing)}.`);
      checkFields(what, value);
    },
    example: (about) => each((shape) => shape.example(about)),
  };
}

function describeTriggers(): Map<unknown, PayloadShape | null> {
  const number = (value: number): PayloadShape => ({ type: "number", check: checkFinite, example: () => value });
  const id: PayloadShape = { type: "string", check: checkName, example: (about) => about.id };
  const position: PayloadShape = { type: "Vec", check: checkVec, example: (about) => about.position };
  const sense = (name: string): PayloadShape => ({ ...id, example: () => name });
  const seen = { id, position, distance: { ...number(0), example: (about: Seen) => about.distance } };
  const one = record(seen);
  const all: PayloadShape = {
    type: `${one.type}[]`,
    check: listOf(one.check),
    example: (about) => [one.example(about)],
  };
  const attitude: PayloadShape = {
    type: '"friendly" | "neutral" | "hostile"',
    check: oneOf("friendly", "neutral", "hostile"),
    example: () => "hostile",
  };
  const change = record({ id, sense: sense("sight"), position });
  const suspect = (value: number): PayloadShape => record({ id, position, value: number(value) });
  return new Map<unknown, PayloadShape | null>([
    [sighted, record({ ...seen, count: number(1), all })],
    [lostSight, null],
    [noticed, change],
    [lost, change],
    [forgotten, change],
    [heard, record({ id, sense: sense("hearing"), position, loudness: number(1), strength: number(1), attitude })],
    [suspicious, suspect(0.3)],
    [alerted, suspect(1)],
    [calm, suspect(0)],
    [damaged, number(1)],
    [allyDown, record({ id, position })],
    [allyUp, id],
    [lostInterest, null],
    [stuck, null],
  ]);
}

let shapes: Map<unknown, PayloadShape | null> | undefined;

/**
 * Which of the library's triggers a name means to a brain, if any: its payload's shape, or null if it has no payload. A
 * game may have a trigger of the same name, so the definition's list decides. Perception's need not be listed.
 */
export function libraryTriggerOf(definition: AnyDefinition, name: string): { shape: PayloadShape | null } | undefined {
  const trigger =
    (definition.triggers as TriggerTable | undefined)?.[name] ??
    [sighted, lostSight, noticed, lost, forgotten, heard, suspicious, alerted, calm].find((own) => own.name === name);
  const shape = (shapes ??= describeTriggers()).get(trigger);
  return shape === undefined ? undefined : { shape };
}
