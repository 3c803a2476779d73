import {
  checkAmount,
  checkBoolean,
  checkFinite,
  checkName,
  checkOptions,
  checkVec,
  checkWhole,
  isObject,
  readEach,
  refuse,
} from "@watchword/checks";
import type { Json } from "@watchword/core";
import { copy, distance, type Up, type Vec } from "@watchword/space";
import { across, lengthOf, moved, raised, turned, unit } from "../ground.ts";

/** Something that brains can claim and use, such as a bed. It never changes: `objects.set` replaces it. */
export interface SmartObject {
  readonly id: string;
  /** The name of its kind, which gives it its behaviour. */
  readonly kind?: string;
  /** What brains ask for it by. The name of its kind counts as one too. */
  readonly tags: readonly string[];
  readonly position: Vec;
  /** Which way it faces, which turns its slots. */
  readonly facing?: Vec;
  /** How many can use it at once, or where each stands, as offsets on an object that faces along x. */
  readonly slots: number | readonly Vec[];
  /** How near its slot a user must come, with no wall between. One that is set in a wall, as a door is, is used from beside that. */
  readonly within?: number;
  /** One that is not enabled cannot be claimed, and its users are told that it has gone. */
  readonly enabled: boolean;
  /** The game's own data, which is saved with it. */
  readonly data?: Json;
}

/** What `objects.add` takes. What is left out comes from its kind, or else it has no tags and one slot, and is enabled. */
export type SmartObjectOptions = { readonly [Key in keyof SmartObject]?: SmartObject[Key] | undefined } & {
  readonly position: Vec;
};

/** A slot that a brain holds. */
export interface Claim {
  /** As it was when the brain got there. */
  readonly object: SmartObject;
  /** The index of the slot. */
  readonly slot: number;
  /** Where the slot is. */
  readonly position: Vec;
}

export const MAX_SLOTS = 1000;
const MAX_DEPTH = 32;
export const KEYS = ["id", "kind", "tags", "position", "facing", "slots", "within", "enabled", "data"];

const readVec = (what: string, vec: unknown): Vec => Object.freeze(copy(checkVec(what, vec)));

/** A frozen copy of data that any save can hold. */
function readData(what: string, data: unknown, depth = 0): Json {
  if (data === null || typeof data === "string" || typeof data === "boolean") return data;
  if (typeof data === "number") return checkFinite(what, data);
  if (depth > MAX_DEPTH) throw new RangeError(`${what} is nested more than ${MAX_DEPTH} deep. Does it hold itself?`);
  if (Array.isArray(data)) return Object.freeze(readEach(what, data, (what, item) => readData(what, item, depth + 1)));
  if (!isObject(data) || ![Object.prototype, null].includes(Object.getPrototypeOf(data) as object))
    refuse(what, data, "plain data, as in JSON", "For one of the game's objects, keep its id.");
  const entries = Object.entries(data).filter(([, value]) => value !== undefined);
  return Object.freeze(
    Object.fromEntries(entries.map(([key, value]) => [key, readData(`${what}.${key}`, value, depth + 1)])),
  );
}

export function readSlots(what: string, slots: unknown): SmartObject["slots"] {
  if (!Array.isArray(slots)) return checkWhole(what, slots, 1, MAX_SLOTS);
  checkWhole(`${what}.length`, slots.length, 1, MAX_SLOTS);
  return Object.freeze(readEach(what, slots, readVec));
}

export function readTags(what: string, tags: unknown): readonly string[] {
  return Object.freeze([...new Set(readEach(what, tags, checkName))]);
}

/** Checks an object whose id is known, and returns a frozen copy. */
export function readObject(what: string, given: unknown): SmartObject {
  const {
    id,
    kind,
    tags = [],
    position,
    facing,
    slots = 1,
    within,
    enabled = true,
    data,
  } = checkOptions(what, given, KEYS);
  return Object.freeze({
    id: checkName(`${what}.id`, id),
    ...(kind !== undefined && { kind: checkName(`${what}.kind`, kind) }),
    tags: readTags(`${what}.tags`, tags),
    position: readVec(`${what}.position`, position),
    ...(facing !== undefined && { facing: readVec(`${what}.facing`, facing) }),
    slots: readSlots(`${what}.slots`, slots),
    ...(within !== undefined && { within: checkAmount(`${what}.within`, checkFinite(`${what}.within`, within)) }),
    enabled: checkBoolean(`${what}.enabled`, enabled),
    ...(data !== undefined && { data: readData(`${what}.data`, data) }),
  });
}

export const slotCount = ({ slots }: SmartObject): number => (typeof slots === "number" ? slots : slots.length);

export const allTags = ({ kind, tags }: SmartObject): readonly string[] =>
  kind === undefined ? tags : [kind, ...tags];

export function slotPosition({ position, facing, slots }: SmartObject, slot: number, up: Up): Vec {
  const offset = typeof slots === "number" ? undefined : slots[slot];
  if (!offset) return copy(position);
  const step = turned([offset.x, across(offset, up)], facing ? unit([facing.x, across(facing, up)]) : [1, 0]);
  return raised(moved(position, step, 1, up), offset[up] ?? 0, up);
}

/** Whether two objects are of one kind, and in one place. */
export const isTwin = (a: SmartObject, b: SmartObject): boolean =>
  a.kind === b.kind && distance(a.position, b.position) === 0;

/** How far from its position a walk to an object may end. */
export function extentOf({ slots, within = 0 }: SmartObject): number {
  if (typeof slots === "number") return within;
  return within + slots.reduce((most, { x, y, z = 0 }) => Math.max(most, lengthOf([x, lengthOf([y, z])])), 0);
}

export const byId = (a: SmartObject, b: SmartObject): number => (a.id < b.id ? -1 : 1);
