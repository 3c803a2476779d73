import {
  checkAmount,
  checkBoolean,
  checkBrain,
  checkFunction,
  checkObject,
  checkOptions,
  checkPose,
  checkRuntime,
  checkWhole,
  refuse,
} from "@watchword/checks";
import type { Brain, Runtime } from "@watchword/core";
import { checkRadius } from "../paths/find-path.ts";
import type { Pose, Up } from "../vec.ts";
import type { Wall } from "../wall.ts";
import { wallsIn } from "../walls-in.ts";
import type { Walls } from "../fixed-walls.ts";
import { DrivenLegs, type Driver } from "./driven.ts";
import type { Legs } from "./legs.ts";
import { MovementSystem } from "./movement-system.ts";
import { Walker, type WalkerConfig } from "./walker.ts";

/** The options of `createMovement`. */
export interface MovementOptions {
  /** Walkers find their way round these. With none, they walk straight. */
  readonly walls?: readonly Wall[] | Walls | undefined;
  /** The axis that points up. Default: that of the walls, or `"z"`. */
  readonly up?: Up | undefined;
  /** For walkers that are given none of their own. Default 0. */
  readonly radius?: number | undefined;
  /** Walkers that have a radius do not pass through one another, unless they say otherwise. Default false. */
  readonly solid?: boolean | undefined;
  /** The work that all searches share in one tick, in links between corners that are looked at. Default 4000. */
  readonly searchBudget?: number | undefined;
}

/**
 * The options of `movement.add`.
 *
 * Walkers with a radius who are on course to meet swerve early, and keep to the right if they are head on. They meet on
 * the ground, whatever their heights. Of those that are not solid, only those who `follow` or `approach` one point stop
 * short, of each other and of a walker who stands on it. Of solid ones:
 *
 * - Two collide only if both are solid. A crush can squeeze them by about a tenth of their radii.
 * - One who is nudged stays where it was pushed. A walker goes round one that it cannot shift, if there is room.
 * - In a queue, the one ahead has right of way. Where two meet with no room to pass, the same one always backs off, and
 *   so do those behind it.
 * - An `approach` of a walker ends when the two touch, even if its `within` is less.
 * - A `moveTo`, or an `approach` of a point that keeps still, fails with `Unreachable` once it has gained nothing for
 *   10 seconds of the brain's time. To wait for one who gains does not count.
 * - If the game moves a pose by less than the walker's width in a tick, that is a step, which pushes and is held back.
 *   A longer move is a teleport.
 */
export interface WalkerOptions {
  /** Moved and turned in place. */
  readonly pose: Pose;
  /** Units per second. */
  readonly speed: number;
  /** How far it keeps from walls. Walkers that have one keep apart too. */
  readonly radius?: number | undefined;
  /** Radians per second. It limits how fast the facing turns, not the path. Default: no limit. */
  readonly turnRate?: number | undefined;
  /** Solid walkers that have a radius do not pass through one another. Default: as for `createMovement`. */
  readonly solid?: boolean | undefined;
  /** A solid walker is nudged in inverse proportion to this, and not at all if it is Infinity. Default 1. */
  readonly mass?: number | undefined;
  /**
   * How fast it can change its velocity, in units per second per second. Default: at once. It brakes in time to end on
   * its point, but stops at once if its walk is cancelled or paused. A queue of such walkers takes several times as
   * long to get through a narrow door.
   */
  readonly acceleration?: number | undefined;
}

/** The legs that `movement.add` returns, whose speed can be changed at any time. */
export interface Walking extends Legs {
  /** Units per second. At 0, a walk does not end. `brain.timeScale` scales the walking and leaves this as it is. */
  speed: number;
}

/** The system that moves all walkers, at the end of each tick. */
export interface Movement {
  /**
   * Creates legs for a brain, which move its pose until it is despawned. Throws if it has legs already. The walls are
   * prepared once for each distinct radius, so use few; that work is freed with the last walker of the radius.
   */
  add(brain: Brain, options: WalkerOptions): Walking;
  /**
   * Creates legs that leave the walking to the game, and whose speed is the driver's. Such legs have no `radius`,
   * `walls` or `pathTo`, and are not kept apart. So a stealth guard's strike is not checked against walls, attackers
   * leave each other no room, and the guard who investigates is the nearest in a straight line.
   */
  drive(brain: Brain, driver: Driver & { speed: number }): Walking;
  /** Creates legs that leave the walking to the game: to its physics engine, navmesh or tweens. */
  drive(brain: Brain, driver: Driver): Legs;
}

/** Checks the options that walkers have on any ground. `more` names the others that are allowed. */
export function readWalkerOptions(
  who: string,
  options: WalkerOptions,
  up: Up,
  defaultRadius: number,
  more: readonly string[] = [],
): WalkerConfig {
  checkOptions(`${who} movement.add's options`, options, ["pose", "speed", "radius", "turnRate", ...more]);
  const { pose, speed, radius = defaultRadius, turnRate = Infinity } = options;
  const { position, facing } = checkPose(`${who} pose`, pose);
  if (Object.isFrozen(position) || Object.isFrozen(facing) || position === facing) {
    throw new TypeError(
      `${who} pose.position and pose.facing are changed in place, so they must be two objects that are not frozen.`,
    );
  }
  if (up === "y" && (position.z === undefined || facing.z === undefined)) {
    throw new TypeError(`${who} with y up, pose.position and pose.facing need a z.`);
  }
  return {
    pose,
    speed,
    radius: checkRadius(`${who} radius`, radius),
    turnRate: checkAmount(`${who} turnRate`, turnRate),
  };
}

const checkPositive = (what: string, value: number): number =>
  checkAmount(what, value) > 0 ? value : refuse(what, value, "above 0");

function checkDriver(who: string, driver: Driver): void {
  const { go, stop, face, speed } = checkObject(`${who} the driver`, driver);
  checkFunction(`${who} the driver's go`, go);
  checkFunction(`${who} the driver's stop`, stop);
  if (face !== undefined) checkFunction(`${who} the driver's face`, face);
  if (speed !== undefined) checkAmount(`${who} the driver's speed`, speed);
}

/**
 * Creates a runtime's movement system, which does pathfinding and steering for all its walkers. A clear straight line
 * needs no search. Searches share `searchBudget`, first come first served, and a walker sets off once that has paid for
 * those ahead of it and for its own: for W links, within W / `searchBudget` ticks, rounded up.
 *
 * - Eight or more who wait for the way to one place, with one radius, share a search.
 * - A cancelled walk hands its place in line, and its work, to the walker's next one within a second.
 * - A search that a change to the walls has spoilt keeps its work too. It is run again up to there, outside the budget,
 *   so that tick can cost one whole search more. The same happens after a load, and after a `pathTo`.
 *
 * A walker plans again if it is displaced, if a change to the walls cuts its path or alters its cost, or if a wall or a
 * tile has gone where a shorter way may lie; one whose path ends short, at any change. A door that opens turns no other
 * from its way. One that a new wall or tile lands on is moved out in the next move phase, even if it is frozen. A door
 * that closes moves nobody.
 *
 * @example
 * ```ts
 * import { createRuntime, defineBrain } from "watchword";
 * import { createMovement, type Legs } from "watchword/space";
 *
 * const courier = defineBrain({
 *   name: "courier",
 *   blackboard: (_host: { legs: Legs }) => ({}),
 *   initial: "deliver",
 *   states: { deliver: { run: ({ host }) => host.legs.moveTo({ x: 10, y: 0 }) } },
 * });
 *
 * const ai = createRuntime();
 * const movement = createMovement(ai, { walls: [{ min: { x: 4, y: -1 }, max: { x: 6, y: 5 } }] });
 * const pose = { position: { x: 0, y: 0 }, facing: { x: 1, y: 0 } };
 * ai.spawn(courier, { host: (brain) => ({ legs: movement.add(brain, { pose, speed: 3 }) }) });
 * ai.advance("5 seconds");
 * ```
 */
export function createMovement(ai: Runtime, options: MovementOptions = {}): Movement {
  checkRuntime("createMovement", ai);
  checkOptions("createMovement: options", options, ["walls", "up", "radius", "solid", "searchBudget"]);
  const { searchBudget = 4000 } = options;
  if (searchBudget !== Infinity) checkWhole("createMovement: searchBudget", searchBudget, 1);
  const defaultRadius = checkRadius("createMovement: radius", options.radius ?? 0);
  const defaultSolid = checkBoolean("createMovement: solid", options.solid ?? false);
  const walls = wallsIn(ai, options.walls, options.up);
  const system = new MovementSystem(ai, walls, searchBudget);
  ai.use(system);

  /** Refuses a brain that cannot be given legs. Returns the words with which errors about it begin. */
  function checkNewcomer(call: string, brain: Brain): string {
    const who = checkBrain(call, brain, ai);
    if (system.legsOf(brain)) throw new Error(`${who} it has legs already. Use those.`);
    return who;
  }

  return {
    add(brain, walkerOptions) {
      const who = checkNewcomer("movement.add", brain);
      const config = readWalkerOptions(who, walkerOptions, walls.up, defaultRadius, ["solid", "mass", "acceleration"]);
      const { solid = defaultSolid, mass = 1, acceleration = Infinity } = walkerOptions;
      const build = {
        solid: checkBoolean(`${who} solid`, solid),
        mass: checkPositive(`${who} mass`, mass),
        acceleration: checkPositive(`${who} acceleration`, acceleration),
      };
      return system.add(new Walker(system.context, brain, { ...config, ...build }));
    },
    drive(brain: Brain, driver: Driver) {
      checkDriver(checkNewcomer("movement.drive", brain), driver);
      return system.add(new DrivenLegs(brain, driver, walls.up, system.context)) as Walking;
    },
  };
}
