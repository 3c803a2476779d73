import { stepBetween } from "../ground.ts";
import type { Candidate } from "../queries/spot.ts";
import type { Survey } from "../queries/survey.ts";
import type { Catalogue } from "./catalogue.ts";
import { sidesOf } from "./sides.ts";
import { byId, extentOf, slotPosition, type SmartObject } from "./smart-object.ts";

/** A shortlist reaches so many times as far as the nearest free object, and so many of the asker's radii more. */
const [DETOUR, MARGIN] = [2, 20];
const WITHOUT_Z =
  'With y up, a smart object has no z, so its y is taken as a height. For those of a level, give createSmartObjects up: "y".';

/** Goes through objects that are in the order of x, the nearest to `x` first. */
function* outwards(objects: readonly SmartObject[], x: number): Generator<SmartObject> {
  let right = 0;
  for (let past = objects.length; right < past;) {
    const middle = (right + past) >> 1;
    if (objects[middle]!.position.x < x) right = middle + 1;
    else past = middle;
  }
  const gap = (index: number): number => Math.abs((objects[index]?.position.x ?? Infinity) - x);
  for (let left = right - 1; left >= 0 || right < objects.length;)
    yield objects[left >= 0 && gap(left) <= gap(right) ? left-- : right++]!;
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
  if (!catalogue.hasFree(tag)) return { candidates: [], horizon: undefined };
  const { objects, extent } = catalogue.rowOf(tag);
  const looked: { readonly object: SmartObject; readonly cost: number }[] = [];
  let horizon = Infinity;
  let skipped = false;
  for (const object of outwards(objects, survey.origin.x)) {
    const cost = survey.leastCostTo(object.position, extentOf(object));
    survey.work++;
    if (cost > horizon) {
      skipped = true;
      // All that follow are further along x.
      if (survey.leastCostTo({ ...survey.origin, x: object.position.x }, extent) > horizon) break;
    } else if (catalogue.firstFree(object.id) !== undefined && (!where || where(object))) {
      looked.push({ object, cost });
      if (!all) horizon = Math.min(horizon, DETOUR * cost + MARGIN * survey.radius);
    }
  }
  const near = looked.filter(({ cost }) => cost <= horizon).map(({ object }) => object);

  function slotsOf(object: SmartObject): Candidate[] {
    const { id, slots, within = 0 } = object;
    if (survey.up === "y" && object.position.z === undefined) survey.warn("object-without-z", WITHOUT_Z);
    function at(slot: number): Candidate[] {
      const position = slotPosition(object, slot, survey.up);
      const common = { score: 1, object: id, ...(typeof slots !== "number" && { slot }) };
      const sides = sidesOf(survey, position);
      if (sides.length === 0) return [{ position, ...common, within }];
      return sides.map((side) => ({ position: side, ...common, side: stepBetween(position, side, survey.up) }));
    }
    return (typeof slots === "number" ? [0] : catalogue.freeSlots(object)).flatMap(at);
  }
  return {
    candidates: near.sort(byId).flatMap(slotsOf),
    horizon: skipped || near.length < looked.length ? horizon : undefined,
  };
}
