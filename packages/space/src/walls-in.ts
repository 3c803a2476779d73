import type { Runtime } from "@watchword/core";
import { FixedWalls, withUp, type Walls } from "./fixed-walls.ts";
import type { Up } from "./vec.ts";
import type { Wall } from "./wall.ts";

/**
 * Returns the indexed walls for a system of `ai` to use, and sees that what changes in them is in saves and recordings. Those
 * made of a plain list cannot change. Throws if they have doors, and a runtime's systems do not share them.
 */
export function wallsIn(ai: Runtime, given: readonly Wall[] | Walls = [], up?: Up): Walls {
  const walls = given instanceof FixedWalls ? withUp(given, up) : new FixedWalls(given as readonly Wall[], up ?? "z");
  walls.join(ai);
  return walls;
}
