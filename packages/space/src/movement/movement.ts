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

/** The options of `movement.add`. */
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
  /** How fast it can change its velocity, in units per second per second. Default: at once. */
  readonly acceleration?: number | undefined;
}

/** The legs that `movement.add` returns, whose speed can be changed at any time. */
export interface Walking extends Legs {
  /** Units per second. */
  speed: number;
}

/** The system that moves all walkers, at the end of each tick. */
export interface Movement {
  /** Creates legs for a brain, which move its pose until it is despawned. Throws if it has legs already. */
  add(brain: Brain, options: WalkerOptions): Walking;
  /** Creates legs that leave the walking to the game, and whose speed is the driver's. */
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
 * Creates a runtime's movement system, which does pathfinding and steering for all its walkers.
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
    if (system.legsOf(brain)) throw new Error(`${who} it has legs already. Use those that movement returned first.`);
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
