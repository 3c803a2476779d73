import { copy, createWalls, type Vec, type Wall, type Walls } from "@watchword/space";
import type { Floors } from "@watchword/space/parts";
import { floorsFrom } from "./floors.ts";
import type { Surface } from "./surface.ts";

/**
 * A navmesh's edges as `Walls`, for strikes and for a squad's search: something lies between two points unless one can walk
 * straight from the floor under the one to the floor under the other. They are asked as they are, and so have no `list`.
 */
export function edgeWalls(surface: Surface): Walls {
  function blocked(from: Vec, to: Vec): boolean {
    const [start, end] = [surface.under(from), surface.under(to)];
    return !start || !end || !surface.isClear(start, end);
  }
  const between = (from: Vec, to: Vec): Wall[] => (blocked(from, to) ? [{ polygon: [copy(from), copy(to)] }] : []);
  const floors: Floors = { floorsFrom: (origin) => floorsFrom(surface, origin) };
  return Object.assign(createWalls([], { up: "y" }), { blocked, between }, floors);
}
