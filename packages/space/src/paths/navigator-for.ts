import type { Walls } from "../fixed-walls.ts";
import { CornerNavigator } from "./corner-navigator.ts";
import type { Navigator } from "./navigator.ts";

/** Walls that find ways by a structure of their own, as a tile map and walls that change do. A game without any then carries none of it. */
export interface SelfNavigating {
  createNavigator(radius: number): Navigator;
}

/** How the walls of a plain list are navigated. Walls that can change put in a way that can also breach. */
export const plainWalls = { Navigator: CornerNavigator };

/** Makes a navigator for walkers of a radius. */
export function navigatorFor(walls: Walls & Partial<SelfNavigating>, radius: number): Navigator {
  return walls.createNavigator?.(radius) ?? new plainWalls.Navigator(walls, radius);
}
