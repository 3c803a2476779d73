import { checkObject, checkVec, readEach, show } from "@watchword/checks";
import type { Json } from "@watchword/core";
import { cos, sin, type Up, type Vec } from "@watchword/space";
import type { SmartObjectOptions } from "./smart-object.ts";

/** What is read of an object in a level: one of `level.objects` has it all. */
export interface PlacedObject {
  readonly name: string;
  readonly class: string;
  readonly position: Vec;
  readonly rotation?: number | undefined;
  readonly properties?: Readonly<Record<string, unknown>> | undefined;
}

/** An editor has no lists of text, so there tags are words with commas between. */
const splitTags = (tags: unknown): unknown =>
  typeof tags === "string" ? tags.split(",").flatMap((tag) => tag.trim() || []) : tags;

/** The smart objects among a level's: those whose class is a kind, in any case of letters, and those that have `tags`. */
export function readPlaced(
  placed: readonly PlacedObject[],
  kinds: readonly string[],
  up: Up | undefined,
): [what: string, SmartObjectOptions][] {
  const objects = readEach("addFromLevel: the objects", placed, checkObject) as unknown as PlacedObject[];
  const onGround = (point: Vec): Vec =>
    up === "y" && point.z === undefined ? { x: point.x, y: 0, z: point.y } : point;
  const counts = new Map<string, number>();
  for (const { name } of objects) counts.set(name, (counts.get(name) ?? 0) + 1);
  return objects.flatMap(({ name, class: given, position, rotation, properties = {} }, index) => {
    const what = `addFromLevel: objects[${index}]${name ? ` (${show(name)})` : ""}`;
    const kind =
      kinds.find((kind) => kind === given) ?? kinds.find((kind) => kind.toLowerCase() === String(given).toLowerCase());
    const { tags, slots, within, enabled, ...data } = properties;
    if (kind === undefined && !(splitTags(tags) as unknown[] | undefined)?.length) return [];
    const options = {
      // In LDtk, an entity's name is its class.
      id: name && name !== given && counts.get(name) === 1 ? name : undefined,
      kind,
      position: onGround(checkVec(`${what}.position`, position)),
      facing: rotation ? onGround({ x: cos(rotation), y: sin(rotation) }) : undefined,
      // LDtk gives null for a field that is not filled in.
      tags: splitTags(tags ?? undefined),
      slots: slots ?? undefined,
      within: within ?? undefined,
      enabled: enabled ?? undefined,
      data: Object.keys(data).length > 0 ? (data as Json) : undefined,
    };
    return [[what, options as SmartObjectOptions]];
  });
}
