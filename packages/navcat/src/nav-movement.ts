import {
  checkBrain,
  checkFunction,
  checkObject,
  checkOptions,
  checkRuntime,
  checkVec,
  checkWhole,
  isObject,
  refuse,
} from "@watchword/checks";
import { spoiltPosesIn } from "@watchword/checks/parts";
import type { Brain, Runtime } from "@watchword/core";
import { createMovement } from "@watchword/space";
import type { Movement, Path, Pose, Vec, WalkerOptions, Walking, Walls } from "@watchword/space";
import { checkRadius, readWalkerOptions } from "@watchword/space/parts";
import { DEFAULT_QUERY_FILTER, type NavMesh, type QueryFilter } from "navcat";
import { edgeWalls } from "./edge-walls.ts";
import type { Crossing, Link } from "./link.ts";
import { NavSystem } from "./nav-system.ts";
import { NavWalker } from "./nav-walker.ts";
import { Surface, toPoint } from "./surface.ts";

/** The options that only walkers on a plane have. */
const PLANE_ONLY = ["solid", "mass", "acceleration"] as const;

/** The options of `createNavMovement`. */
export interface NavMovementOptions {
  /** From `bakeNavMesh`, or from navcat itself. It must have a tile. The game may change it between ticks. */
  readonly navMesh: NavMesh;
  /** navcat's filter, which says what can be walked on and at what cost. Default: all, by length. */
  readonly filter?: QueryFilter | undefined;
  /** The room that walkers leave one another, unless they are given their own. Default: the radius that the navmesh was baked for. */
  readonly radius?: number | undefined;
  /**
   * The polygons that searches may look at in one tick, after which the rest wait their turn. Default 1000. Each search
   * runs whole, the longest waiting first, so at least one walker sets off in each tick.
   */
  readonly searchBudget?: number | undefined;
  /**
   * Returns the point, if any, that a brain faces while it runs no `watch`. Default: none, so it faces the way it goes.
   * The way to another floor often leads away from a quarry, so give a guard whoever it sees.
   */
  readonly lookAt?: ((brain: Brain) => Vec | undefined) | undefined;
  /** Returns the factor on a walker's speed on an off-mesh link, such as 0.5 for a ladder. Default 1. */
  readonly linkSpeed?: ((link: Link, brain: Brain) => number) | undefined;
}

/** Legs that walk on a navmesh. */
export interface NavLegs extends Walking {
  readonly pose: Pose;
  /** How far it keeps from others. From walls, it keeps as far as the navmesh does. */
  readonly radius: number;
  /** Those of its `NavMovement`. */
  readonly walls: Walls;
  /** The off-mesh link that it is on, if any. Read it in each frame, to animate a jump or a climb. */
  readonly crossing: Crossing | undefined;
  /** Returns at once the path that `moveTo(point, { nearest: true })` would take from here. Its `cost` is its length. */
  pathTo(point: Vec): Path;
}

/** Movement on a navmesh. Every ready brain takes it as its world's `movement`. */
export interface NavMovement extends Movement {
  /** Creates legs for a brain, which move its pose until it is despawned. Throws if it has legs already. */
  add(brain: Brain, options: Omit<WalkerOptions, "solid" | "mass" | "acceleration">): NavLegs;
  /**
   * The navmesh's edges, for `createSquad`: they lie between two points unless one can walk straight from the one to the
   * other. A ledge is among them, so they are no test of sight.
   */
  readonly walls: Walls;
  /** Returns where a short step ends, sliding along walls and ledges, as for the player. From off the navmesh it goes nowhere. */
  slide(from: Vec, to: Vec): Vec & { z: number };
}

const CALL = "createNavMovement:";

function readSurface({ navMesh, filter = DEFAULT_QUERY_FILTER }: NavMovementOptions): Surface {
  const [tile] = isObject(navMesh?.tiles) ? Object.values(navMesh.tiles) : [];
  if (!tile) refuse(`${CALL} navMesh`, navMesh, "a navcat navmesh with a tile in it, as from bakeNavMesh");
  const { passFilter, getCost } = checkObject(`${CALL} filter`, filter);
  checkFunction(`${CALL} filter.passFilter`, passFilter);
  checkFunction(`${CALL} filter.getCost`, getCost);
  return new Surface(navMesh, filter, tile);
}

/**
 * Creates a runtime's movement on a navcat navmesh, for levels with several floors. Use it in place of
 * `createMovement`. y is up. The legs work as those on a plane do, apart from this:
 *
 * - A goal means the floor under it, and counts as reached from the navmesh's edge if it is no further off than a wall
 *   would be. Speed is measured on the ground, and the height is the navmesh's.
 * - A walk finds a change to the navmesh when it gets there, and `untilReachable` within a second. Changes are neither
 *   saved nor recorded: restore them before a load. There is no `breach`.
 * - Walkers make way for one another, and those who `follow` one point stop short of each other. They overlap where there is
 *   no room, or if they `moveTo` one place. `solid`, `mass` and
 *   `acceleration` are refused.
 * - A spoilt pose is reported once, and its walker stands until it is mended.
 * - A squad's search spreads up and down stairs. Of floors that lie over one another, it takes the one that is the shorter
 *   walk from where the target was last sensed.
 *
 * For a jump or a ladder, add an off-mesh link with navcat's `addOffMeshConnection`, and draw it from
 * [`legs.crossing`](#crossing). A walker crosses it in a straight line, and goes on to its end even if the walk is
 * cancelled or paused. Only a freeze holds it there.
 *
 * @example
 * ```ts
 * import { createRuntime } from "watchword";
 * import { createSquad, spawnStealthGuard } from "watchword/guard";
 * import { bakeNavMesh, createNavMovement } from "watchword/navcat";
 * import { createPerception } from "watchword/perception";
 *
 * const floor = { positions: [0, 0, 0, 0, 0, 9, 9, 0, 9, 9, 0, 0], indices: [0, 1, 2, 0, 2, 3] };
 * const ai = createRuntime();
 * const movement = createNavMovement(ai, { navMesh: bakeNavMesh(floor) });
 * const perception = createPerception(ai, { up: "y" });
 * const squad = createSquad(ai, { walls: movement.walls });
 * const pose = { position: { x: 1, y: 0, z: 1 }, facing: { x: 0, y: 0, z: 1 } };
 * spawnStealthGuard({ ai, movement, perception, squad }, { pose, route: [{ x: 8, y: 0, z: 8 }] });
 * ai.advance("5 seconds");
 * ```
 */
export function createNavMovement(ai: Runtime, options: NavMovementOptions): NavMovement {
  checkRuntime("createNavMovement", ai);
  checkOptions(`${CALL} options`, options, ["navMesh", "filter", "radius", "searchBudget", "lookAt", "linkSpeed"]);
  const { searchBudget = 1000, lookAt, linkSpeed } = options;
  const surface = readSurface(options);
  const radius = checkRadius(`${CALL} radius`, options.radius ?? surface.radius);
  if (searchBudget !== Infinity) checkWhole(`${CALL} searchBudget`, searchBudget, 1);
  if (lookAt !== undefined) checkFunction(`${CALL} lookAt`, lookAt);
  if (linkSpeed !== undefined) checkFunction(`${CALL} linkSpeed`, linkSpeed);

  const { drive } = createMovement(ai, { up: "y" });
  const context = { ai, surface, spoilt: spoiltPosesIn(ai), lookAt, linkSpeed };
  const system = new NavSystem(context, searchBudget);
  ai.use(system);
  const walls = edgeWalls(surface);
  const footing = (point: Vec): Vec => ({ ...toPoint(point), y: surface.under(point)?.y ?? point.y });

  return {
    drive,
    walls,
    add(brain, walkerOptions) {
      const who = checkBrain("movement.add", brain, ai);
      const config = readWalkerOptions(who, walkerOptions, "y", radius, PLANE_ONLY);
      const stray = PLANE_ONLY.find((name) => (walkerOptions as WalkerOptions)[name] !== undefined);
      if (stray) {
        throw new TypeError(
          `${who} walkers on a navmesh have no option "${stray}": they make way for one another, but are not solid and set off at once. Leave it out.`,
        );
      }
      const walker = new NavWalker(context, brain, config);
      // They stay driven legs, which `approach`, `interpolated` and the tools know.
      const legs = Object.assign(drive(brain, walker), {
        radius: walker.radius,
        walls,
        footing,
        pathTo: (point: Vec) => walker.pathTo(point),
      });
      system.add(walker);
      return Object.defineProperty(legs, "crossing", {
        get: () => structuredClone(walker.journey.crossing),
      }) as NavLegs;
    },
    slide(from, to) {
      const foothold = surface.under(checkVec("slide: from", from));
      checkVec("slide: to", to);
      return toPoint(foothold ? surface.slide(foothold, to) : from);
    },
  };
}
