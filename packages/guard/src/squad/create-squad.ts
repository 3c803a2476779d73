import {
  checkAmount,
  checkBrain,
  checkFinite,
  checkName,
  checkObject,
  checkOptions,
  checkPose,
  checkRuntime,
  checkVec,
  checkWhole,
  refuse,
} from "@watchword/checks";
import type { Runtime } from "@watchword/core";
import { createLock } from "@watchword/core/decide";
import { copy, cos, wallsIn, type Box, type TileMap, type Up, type Wall, type Walls } from "@watchword/space";
import { createMember } from "./create-member.ts";
import { GroundGrid } from "./ground-grid.ts";
import type { Squad } from "./squad.ts";
import { SquadSystem } from "./squad-system.ts";

/** The options of `createSquad`. */
export interface SquadOptions {
  /** Its key in saves. Default `"guards"`. */
  readonly name?: string | undefined;
  /** The same as movement and perception have. */
  readonly walls?: readonly Wall[] | Walls | undefined;
  /** The axis that points up. Default: that of the walls, or `"z"`. */
  readonly up?: Up | undefined;
  /** Nobody is looked for outside this, or outside the walls' bounds. The search's cells begin at its `min`, or at theirs. */
  readonly bounds?: Box | undefined;
  /** The side of those cells: no wider than the narrowest passage, so as a rule one tile. Default: a tile map's, or 1. */
  readonly cellSize?: number | undefined;
  /** How fast an intruder is taken to flee, in units per second. Default 4 cells. */
  readonly intruderSpeed?: number | undefined;
  /** How many may attack at once. Default 2. */
  readonly attackers?: number | undefined;
}

function checkSize(what: string, size: unknown): number {
  return checkFinite(what, size) > 0 ? (size as number) : refuse(what, size, "above 0");
}

function readBounds(bounds: Box | undefined): Box | undefined {
  if (bounds === undefined) return undefined;
  const { min, max } = checkObject("createSquad: bounds", bounds);
  return { min: copy(checkVec("createSquad: bounds.min", min)), max: copy(checkVec("createSquad: bounds.max", max)) };
}

const squadSystemsIn = (ai: Runtime): SquadSystem[] => ai.systems().filter((system) => system instanceof SquadSystem);

/** Returns the squads that have been added to a runtime, for tools. */
export function squadsIn(ai: Runtime): readonly Squad[] {
  return squadSystemsIn(ai).map((system) => system.squad);
}

/** Returns how many cells the searches of a runtime's squads hold, as a measure of their memory. */
export function searchedCells(ai: Runtime): number {
  return squadSystemsIn(ai).reduce((sum, { searches }) => sum + searches.size, 0);
}

/**
 * Creates a squad in a runtime, through which guards take turns to attack and share their searches. Attackers with a
 * `radius` spread out round their target where there is room. Guards share a search if they sensed the same place
 * within a second of each other, or were told of it. In a search:
 *
 * - Likelihood spreads through walkable cells, and fades by 5% a step. It stays on one plane, and stops at about 4,096
 *   cells. It spreads on through a door that opens or a wall that goes, and a cell under a new wall has none.
 * - A guard clears the cells that it sees within 70% of its range, and they stay so until there is news.
 * - Each goes to the place with the most likelihood for the length of the walk, and avoids places nearer to another's
 *   goal.
 * - With nowhere left, a guard looks round the last known position. Those with a `radius` each take a spot of their own
 *   there, with or without a squad.
 *
 * A runtime's squads share a fixed budget in each tick, which a few guards seldom reach:
 *
 * - 14 volunteers' walks are measured at most. Others are later, if they could be the shortest, and one that is
 *   unmeasured after `hesitation` counts as a straight line.
 * - 4 whole searches choose a place. Past that, a guard takes the best of 64 cells, as the crow flies.
 * - 8,000 cells are spread, and the rest catch up later.
 *
 * @example
 * ```ts
 * import { createSquad, spawnStealthGuard, type World } from "watchword/guard";
 * import type { Pose, Walls } from "watchword/space";
 *
 * declare const world: World;
 * declare const walls: Walls;
 * declare const poses: Pose[];
 *
 * const squad = createSquad(world.ai, { walls, attackers: 1 });
 * for (const pose of poses) spawnStealthGuard({ ...world, squad }, { pose });
 * ```
 */
export function createSquad(ai: Runtime, options: SquadOptions = {}): Squad {
  checkRuntime("createSquad", ai);
  checkOptions("createSquad: options", options, [
    "name",
    "walls",
    "up",
    "bounds",
    "cellSize",
    "intruderSpeed",
    "attackers",
  ]);
  const name = `squad ${checkName("createSquad: name", options.name ?? "guards")}`;
  const tileSize = (options.walls as Partial<TileMap> | undefined)?.tileSize;
  const cellSize = checkSize("createSquad: cellSize", options.cellSize ?? tileSize ?? 1);
  const stepsPerMs = checkSize("createSquad: intruderSpeed", options.intruderSpeed ?? 4 * cellSize) / cellSize / 1000;
  const holders = checkWhole("createSquad: attackers", options.attackers ?? 2, 1);
  const bounds = readBounds(options.bounds);
  const grid = new GroundGrid(wallsIn(ai, options.walls, options.up), cellSize, bounds);

  const squad: Squad = {
    add(brain, given) {
      const who = checkBrain("squad.add", brain, ai);
      checkOptions(`${who} squad.add's options`, given, ["pose", "range", "halfAngle", "legs"]);
      const { pose, range, halfAngle, legs } = given;
      if (legs !== undefined) checkAmount(`${who} legs.radius`, checkObject(`${who} legs`, legs).radius ?? 0);
      const member = {
        pose: checkPose(`${who} pose`, pose),
        range: checkAmount(`${who} range`, range),
        minCos: cos(Math.min(Math.PI, checkAmount(`${who} halfAngle`, halfAngle))),
        legs,
      };
      system.members.set(brain, member);
      return createMember(system, attackLock, brain, member);
    },
    likelihood: () => ({ cellSize, cells: system.searches.likelihoods() }),
  };
  const system = new SquadSystem(ai, squad, { name, grid, cellSize, stepsPerMs }, squadSystemsIn(ai)[0]);
  ai.use(system);
  system.peers.push(system);
  const attackLock = createLock(ai, { name, holders });
  return squad;
}
