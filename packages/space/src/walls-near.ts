import { checkAmount, checkFinite, checkVec, refuse } from "@watchword/checks";
import { FixedWalls, solidsAt, type Walls } from "./fixed-walls.ts";
import { across, type Vec } from "./vec.ts";
import type { Wall } from "./wall.ts";

/**
 * Returns the walls whose bounds come within `reach` of a point along both axes of the ground, open doors aside. Solid
 * tiles come as a few boxes, cut off at the edge of that square. Its cost depends on what is near, not on the level.
 */
export function wallsNear(walls: Walls, point: Vec, reach: number): Wall[] {
  if (!(walls instanceof FixedWalls)) refuse("wallsNear: the walls", walls, "made by createWalls or createTileMap");
  checkVec("wallsNear: the point", point);
  checkAmount("wallsNear: the reach", checkFinite("wallsNear: the reach", reach));
  return solidsAt(walls, point.x, across(point, walls.up), reach).map(({ source }) => source);
}
