import { wallsNear, type Vec } from "@watchword/space";
import { distanceTo, feetOn, lengthOf, moved, outlineOf, unit } from "../ground.ts";
import type { Survey } from "../queries/survey.ts";

/** An object is used from beside a wall that it is set in, if it lies no more than so many of the asker's radii deep. */
const DEEPEST = 4;
/** A user stands so many radii from that wall. */
const STANDOFF = 1.25;
/** Most objects stand free, which a look so many radii round them shows. */
const TOUCH = 0.01;

/** Where one can stand to use what is set in a wall, as a door is: before each face that is near it. For anything else, nowhere. */
export function sidesOf(survey: Survey, slot: Vec): Vec[] {
  const { walls, radius, up } = survey;
  if (!walls || wallsNear(walls, slot, TOUCH * radius).length === 0) return [];
  // Tiles are cut off at the reach, which must not pass for a face.
  return survey
    .wallsNear(slot, 2 * DEEPEST * radius)
    .map((wall) => outlineOf(wall, slot, up))
    .filter((outline) => distanceTo(outline) === 0)
    .flatMap(feetOn)
    .filter((foot) => lengthOf(foot) > 0 && lengthOf(foot) <= DEEPEST * radius)
    .map((foot) => moved(slot, unit(foot), lengthOf(foot) + STANDOFF * radius, up))
    .filter((side) => survey.fits(side, radius));
}
