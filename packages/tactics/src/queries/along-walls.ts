import { checkOptions } from "@watchword/checks";
import { checkLength, leftOf, lengthOf, outlineOf, unit, type Step } from "../ground.ts";
import { around, MAX_CANDIDATES, type AreaOptions } from "./candidates.ts";
import type { Candidates } from "./rule.ts";

/** How far from a wall a candidate lies, in the asker's radii. */
const STANDOFF = 1.25;

/** Twice an outline's area, with the sign of the way round that it goes. */
const windingOf = (outline: readonly Step[]): number =>
  outline.reduce((sum, [x, y], index) => sum + outline.at(index - 1)![0] * y - outline.at(index - 1)![1] * x, 0);

/** Calls `add` with places that lie `gap` outside the edge from a to b: a body's width in from its ends, and evenly between. */
function layAlong(a: Step, b: Step, gap: number, spacing: number, radius: number, add: (step: Step) => void): void {
  const edge: Step = [b[0] - a[0], b[1] - a[1]];
  const length = lengthOf(edge);
  const [x, y] = unit(edge);
  const [outX, outY] = leftOf([x, y]);
  const inset = Math.min(Math.abs(gap), length / 2);
  const gaps = Math.ceil((length - 2 * inset) / spacing);
  const stride = gaps > 0 ? (length - 2 * inset) / gaps : spacing;
  // Of a long wall, only the stretch that is within reach is gone through.
  const nearest = -(a[0] * x + a[1] * y) - inset;
  const first = Math.max(0, Math.ceil((nearest - radius) / stride));
  const last = Math.min(gaps, Math.floor((nearest + radius) / stride), first + MAX_CANDIDATES);
  for (let index = first; index <= last; index++) {
    const along = inset + index * stride;
    add([a[0] + x * along + outX * gap, a[1] + y * along + outY * gap]);
  }
}

/** Candidates at the corners of walls and along their edges, just clear of them: where cover is. Of very many, the nearest 10,000 count. */
export function alongWalls(options: AreaOptions): Candidates {
  checkOptions("alongWalls: options", options, ["around", "radius", "spacing"]);
  const radius = checkLength("alongWalls: radius", options.radius);
  const given = options.spacing === undefined ? undefined : checkLength("alongWalls: spacing", options.spacing);
  return around("alongWalls", options, (survey, centre) => {
    if (!survey.walls)
      survey.warn("no-walls", "alongWalls has no walls to look at. Give createTactics the option walls.");
    const standoff = STANDOFF * survey.radius;
    const steps: Step[] = [];
    const add = (step: Step): void => void (lengthOf(step) <= radius && steps.push(step));
    for (const wall of survey.wallsNear(centre, radius + standoff)) {
      const outline = outlineOf(wall, centre, survey.up);
      const gap = windingOf(outline) > 0 ? -standoff : standoff;
      outline.forEach((corner, index) =>
        layAlong(outline.at(index - 1)!, corner, gap, given ?? 3 * survey.radius, radius, add),
      );
    }
    if (steps.length > MAX_CANDIDATES) steps.sort((a, b) => lengthOf(a) - lengthOf(b)).length = MAX_CANDIDATES;
    return steps;
  });
}
