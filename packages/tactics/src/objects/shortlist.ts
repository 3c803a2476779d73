import { lengthOf } from "../ground.ts";
import type { Candidate } from "../queries/spot.ts";
import type { Survey } from "../queries/survey.ts";
import type { Catalogue } from "./catalogue.ts";
import { slotPosition, type SmartObject } from "./smart-object.ts";

/** A shortlist reaches so many times as far as the nearest free object, and so many of the asker's radii more. */
const [DETOUR, MARGIN] = [2, 20];

/** How far from its position a walk to an object may end. */
function extentOf({ slots, within = 0 }: SmartObject): number {
  if (typeof slots === "number") return within;
  return within + slots.reduce((most, { x, y, z = 0 }) => Math.max(most, lengthOf([x, lengthOf([y, z])])), 0);
}

/** The free slots that are worth a look. */
export interface Shortlist {
  readonly candidates: Candidate[];
  /** No walk to one that is left out costs this or less. It is undefined if none is left out. */
  readonly horizon: number | undefined;
}

/** Lists the free slots of the objects that have a tag and pass a test: all, or only those that are likely to be the nearest. */
export function shortlist(
  catalogue: Catalogue<unknown>,
  tag: string,
  where: ((object: SmartObject) => unknown) | undefined,
  survey: Survey,
  all: boolean,
): Shortlist {
  const objects = catalogue.hasFree(tag) ? catalogue.list(tag) : [];
  const costs = objects.map((object) => survey.leastCostTo(object.position, extentOf(object)));
  let horizon = Infinity;
  survey.work += objects.length >> 1;
  const near: number[] = [];
  objects.forEach((object, index) => {
    if (costs[index]! > horizon) return;
    survey.work++;
    if (catalogue.firstFree(object.id) === undefined || (where && !where(object))) return;
    if (!all) horizon = Math.min(horizon, DETOUR * costs[index]! + MARGIN * survey.radius);
    near.push(index);
  });

  function slotsOf(object: SmartObject): Candidate[] {
    const { id, slots, within = 0 } = object;
    const at = (slot = 0): Candidate => ({
      position: slotPosition(object, slot, survey.up),
      score: 1,
      object: id,
      within,
    });
    return typeof slots === "number" ? [at()] : catalogue.freeSlots(object).map((slot) => ({ ...at(slot), slot }));
  }
  return {
    candidates: near.filter((index) => costs[index]! <= horizon).flatMap((index) => slotsOf(objects[index]!)),
    horizon: costs.some((cost) => cost > horizon) ? horizon : undefined,
  };
}
