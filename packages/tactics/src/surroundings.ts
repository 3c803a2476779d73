import { checkFunction } from "@watchword/checks";
import type { Runtime } from "@watchword/core";
import { createPaths, wallsIn, type Paths, type Up, type Vec, type Wall, type Walls } from "@watchword/space";
import { checkLength } from "./ground.ts";

/** The options that say what is in the way. */
export interface SurroundingsOptions {
  /** Default: the walls that the asker's legs go round. Give them for driven legs, and for an asker that has no legs. */
  readonly walls?: readonly Wall[] | Walls | undefined;
  /** The axis that points up. Default: that of the walls, or of the legs. */
  readonly up?: Up | undefined;
  /** The game's own test of a line of sight, as for `createPerception`. It is asked if no wall is in the way. */
  readonly blocked?: ((from: Vec, to: Vec) => boolean) | undefined;
  /** Half the width of a character whose legs have no radius. Default 0.5. */
  readonly radius?: number | undefined;
}

/** What the queries of one system share. */
export class Surroundings {
  readonly walls: Walls | undefined;
  readonly up: Up | undefined;
  readonly blocked: SurroundingsOptions["blocked"];
  readonly radius: number;
  private readonly paths = new WeakMap<Walls, Map<number, Paths>>();

  constructor(
    call: string,
    readonly ai: Runtime,
    { walls, up, blocked, radius = 0.5 }: SurroundingsOptions,
  ) {
    if (blocked !== undefined) checkFunction(`${call}: blocked`, blocked);
    this.radius = checkLength(`${call}: radius`, radius);
    this.blocked = blocked;
    const indexed = wallsIn(ai, walls, up);
    this.walls = walls && indexed;
    this.up = (walls ?? up) && indexed.up;
  }

  pathsFor(walls: Walls, radius: number): Paths {
    const byRadius = this.paths.get(walls) ?? new Map<number, Paths>();
    const paths = byRadius.get(radius) ?? createPaths(walls, { radius });
    this.paths.set(walls, byRadius.set(radius, paths));
    return paths;
  }
}
