import type { Vec } from "watchword/space";
import { TILE } from "../rules/plan.ts";

/** How far a tag keeps from the middle of a figure. */
const CLEARANCE = 0.65 * TILE;

/**
 * Where the top left corner of a tag goes, in the level's pixels. It hangs over its owner's head. Where that would hide the
 * thief or leave the level, it goes under the owner's feet, or failing that beyond the thief.
 */
export function placeTag(tag: Vec, owner: Vec, thief: Vec, level: Vec): Vec {
  const x = Math.max(0, Math.min(level.x - tag.x, owner.x - tag.x / 2));
  const over = ({ y }: Vec): number => y - CLEARANCE - tag.y;
  const under = ({ y }: Vec): number => y + CLEARANCE;
  const hides = (y: number, figure: Vec): boolean =>
    figure.x > x - CLEARANCE && figure.x < x + tag.x + CLEARANCE && y > over(figure) && y < under(figure);
  const fits = (y: number): boolean => y >= 0 && y + tag.y <= level.y && !hides(y, thief) && !hides(y, owner);
  return { x, y: [over(owner), under(owner), over(thief), under(thief)].find(fits) ?? over(owner) };
}
