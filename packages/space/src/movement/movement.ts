import {
  checkAmount,
  checkBrain,
  checkFunction,
  checkObject,
  checkOptions,
  checkPose,
  checkRuntime,
  checkWhole,
  spoiltPosesIn,
} from "@watchword/checks";
import type { Brain, Runtime } from "@watchword/core";
import { checkRadius } from "../paths/paths.ts";
import type { Pose, Up } from "../vec.ts";
import type { Wall } from "../wall.ts";
import { wallsIn } from "../walls-in.ts";
import type { Walls } from "../walls.ts";
import { Crowd } from "./crowd.ts";
import { DrivenLegs, type Driver } from "./driven.ts";
import { Lanes } from "./lanes.ts";
import { Superseded, Unreachable, type Legs } from "./legs.ts";
import { luggageOf } from "./luggage.ts";
import {
  checkMovement,
  loadWalker,
  recordWalker,
  replayWalker,
  saveWalker,
  type SavedWalker,
} from "./movement-save.ts";
import { Planner } from "./planner.ts";
import { Turning } from "./turning.ts";
import { Walker } from "./walker.ts";

/** What `createMovement` takes. */
export interface MovementOptions {
  /** Walkers find their way round these. With none, they walk straight. */
  readonly walls?: readonly Wall[] | Walls | undefined;
  /** The axis that points up. Default: that of the walls, or `"z"`. */
  readonly up?: Up | undefined;
  /** For walkers that are given none of their own. Default 0. */
  readonly radius?: number | undefined;
  /** The work that all searches share in one tick, in links between corners that are looked at. Default 4000. */
  readonly searchBudget?: number | undefined;
}

/** What `movement.add` takes. */
export interface WalkerOptions {
  /** Moved and turned in place. */
  readonly pose: Pose;
  /** Units per second. */
  readonly speed: number;
  /** How far it keeps from walls. Walkers that have one keep apart too. */
  readonly radius?: number | undefined;
  /** Radians per second. It limits how fast the facing turns, not the path. Default: no limit. */
  readonly turnRate?: number | undefined;
}

/** The legs that movement gives, whose speed can be changed at any time. */
export interface Walking extends Legs {
  speed: number;
}

/** The system that moves all walkers, at the end of each tick. */
export interface Movement {
  /** Gives a brain legs, until it is despawned. */
  add(brain: Brain, options: WalkerOptions): Walking;
  /** Gives a brain legs that leave the walking to the game, and whose speed is the driver's. */
  drive(brain: Brain, driver: Driver & { speed: number }): Walking;
  /** Gives a brain legs that leave the walking to the game. */
  drive(brain: Brain, driver: Driver): Legs;
}

/** How many poses are inspected in a tick, in turns. A walker that stands reads none, and so costs next to nothing. */
const INSPECTED = 32;

type AnyLegs = Walker | DrivenLegs;

/** Each runtime's movement, for tools. */
export const movements = new WeakMap<Runtime, { readonly walls: Walls; readonly legs: ReadonlyMap<Brain, AnyLegs> }>();

/** Adds movement to a runtime. */
export function createMovement(ai: Runtime, options: MovementOptions = {}): Movement {
  checkRuntime("createMovement", ai);
  checkOptions("createMovement: options", options, ["walls", "up", "radius", "searchBudget"]);
  const { searchBudget = 4000 } = options;
  if (searchBudget !== Infinity) checkWhole("createMovement: searchBudget", searchBudget, 1);
  const usualRadius = checkRadius("createMovement: radius", options.radius ?? 0);
  const walls = wallsIn(ai, options.walls, options.up);
  const planner = new Planner(walls, searchBudget);
  const crowd = new Crowd(walls.up);
  const lanes = new Lanes(crowd, walls.up);
  const spoilt = spoiltPosesIn(ai);
  const ground = { ai, planner, crowd, lanes, spoilt, turning: new Turning(Infinity, walls.up) };

  const legs = new Map<Brain, AnyLegs>();
  let inTurn: { readonly all: AnyLegs[]; readonly walkers: Walker[]; readonly laneOf: number[] } | undefined;
  function ordered(): NonNullable<typeof inTurn> {
    if (inTurn) return inTurn;
    const all = [...legs.values()].sort((a, b) => a.brain.serial - b.brain.serial);
    const laneOf = all.map((pair) => (pair instanceof Walker ? pair.lane : -1));
    return (inTurn = { all, laneOf, walkers: all.filter((pair) => pair instanceof Walker) });
  }
  function enlist<T extends AnyLegs>(call: string, brain: Brain, make: (who: string) => T): T {
    const who = checkBrain(call, brain, ai);
    if (legs.has(brain)) throw new Error(`${who} it has legs already. Keep those that movement gave first.`);
    const pair = make(who);
    legs.set(brain, pair);
    inTurn = undefined;
    return pair;
  }
  const byId = (describe: (walker: Walker) => SavedWalker): [string, SavedWalker][] =>
    ordered().walkers.map((walker) => [walker.brain.id, describe(walker)]);
  function restore<T>(id: string, saved: T, write: (walker: Walker, saved: T) => void): void {
    const walker = legs.get(ai.get(id)!);
    if (walker instanceof Walker) write(walker, saved);
  }

  ai.use({
    name: "movement",
    move() {
      const { all, walkers, laneOf } = ordered();
      const { doors } = planner;
      planner.beginTick();
      crowd.gather(walkers);
      // A door that has moved may have cut any path.
      const steady = planner.doors === doors;
      for (let index = 0; index < all.length; index++) {
        const lane = laneOf[index]!;
        try {
          if (steady && lane >= 0 && lanes.step(lane)) continue;
        } catch (error) {
          (all[index] as Walker).fault(error);
          continue;
        }
        all[index]!.move();
      }
      const stride = Math.ceil(walkers.length / INSPECTED);
      for (let index = ai.tick % stride; index < walkers.length; index += stride) walkers[index]!.keeper.inspect();
    },
    remove(brain) {
      const pair = legs.get(brain);
      if (pair instanceof Walker) pair.remove();
      if (legs.delete(brain)) inTurn = undefined;
    },
    save: () => Object.fromEntries(byId(saveWalker)),
    check: checkMovement,
    load(saved) {
      inTurn = undefined;
      for (const [id, walker] of Object.entries(saved)) restore(id, walker, loadWalker);
    },
    errors: [Superseded, Unreachable],
    luggage: luggageOf(walls, (brain) => legs.get(brain)),
    inputs: {
      read: () => byId(recordWalker),
      write: (id, recorded) => recorded !== undefined && restore(id, recorded, replayWalker),
    },
  });
  movements.set(ai, { walls, legs });

  return {
    add: (brain, given) =>
      enlist("movement.add", brain, (who) => {
        checkOptions(`${who} movement.add's options`, given, ["pose", "speed", "radius", "turnRate"]);
        const { pose, speed, radius = usualRadius, turnRate = Infinity } = given;
        const { position, facing } = checkPose(`${who} pose`, pose);
        if (Object.isFrozen(position) || Object.isFrozen(facing) || position === facing) {
          throw new TypeError(
            `${who} pose.position and pose.facing are changed in place, so they must be two objects that are not frozen.`,
          );
        }
        if (walls.up === "y" && (position.z === undefined || facing.z === undefined)) {
          throw new TypeError(`${who} with y up, pose.position and pose.facing need a z.`);
        }
        return new Walker(ground, brain, {
          pose,
          speed,
          radius: checkRadius(`${who} radius`, radius),
          turnRate: checkAmount(`${who} turnRate`, turnRate),
        });
      }),
    drive: (brain: Brain, driver: Driver) =>
      enlist("movement.drive", brain, (who) => {
        const { go, stop, face, speed } = checkObject(`${who} the driver`, driver);
        for (const [name, hook] of Object.entries({ go, stop, ...(face !== undefined && { face }) }))
          checkFunction(`${who} the driver's ${name}`, hook);
        if (speed !== undefined) checkAmount(`${who} the driver's speed`, speed);
        return new DrivenLegs(brain, driver, walls.up, spoilt);
      }) as Walking,
  };
}
