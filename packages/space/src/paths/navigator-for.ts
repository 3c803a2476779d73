import type { Walls } from "../fixed-walls.ts";
import { CornerNavigator } from "./corner-navigator.ts";
import type { Navigator } from "./navigator.ts";

/** Walls that find ways by a structure of their own, as a tile map and walls that change do. A game without any then carries none of it. */
export interface SelfNavigating {
  createNavigator(radius: number): Navigator;
}

/** Makes a navigator for walkers of a radius. */
export function navigatorFor(walls: Walls & Partial<SelfNavigating>, radius: number): Navigator {
  return walls.createNavigator?.(radius) ?? new CornerNavigator(walls, radius);
}
