import { checkArray, checkFunction, checkObject, checkOptions, checkVec } from "@watchword/checks";
import type { Brain, Duration, Runtime } from "@watchword/core";
import type { Perception, Senses, SensesOptions } from "@watchword/perception";
import { copy, type Movement, type Pose, type Vec, type Walking } from "@watchword/space";
import type { SmartObjects, Tactics } from "@watchword/tactics";
import type { Squad } from "../squad/squad.ts";
import type { PatrolHost } from "./patrol.ts";

/** The runtime and systems that a ready brain is spawned into. */
export interface World {
  readonly ai: Runtime;
  readonly movement: Movement;
  readonly perception: Perception;
  /** For stealth guards. */
  readonly squad?: Squad | undefined;
  /** For raiders. */
  readonly tactics?: Tactics | undefined;
  /** For villagers. */
  readonly objects?: SmartObjects | undefined;
}

/** Who a ready brain is, and where. */
export interface Post extends Omit<PatrolHost, "legs" | "footing"> {
  readonly id?: string | undefined;
  readonly team?: string | undefined;
}

/** The figures that every ready brain has. */
export interface CommonFigures {
  /** Units per second. */
  readonly speed: number;
  /** How far it keeps from walls and from others. Default: that of the movement system. */
  readonly radius?: number | undefined;
  /** With a radius, it does not pass through other solid walkers. Default: as the movement system has it. */
  readonly solid?: boolean | undefined;
  /** A solid one is nudged in inverse proportion to this. Default 1. */
  readonly mass?: number | undefined;
  /** Radians per second. Default: no limit. */
  readonly turnRate?: number | undefined;
  /** How far it sees. */
  readonly range: number;
  /** Radians to either side of its facing. */
  readonly halfAngle: number;
  /** How far it keeps a target that it has in view. Default: `range`. */
  readonly loseRange?: number | undefined;
  /** How long its senses remember a target. Default 10 seconds. */
  readonly memory?: Duration | undefined;
}

/** Figures, any of which can be left to its default. */
export type Optional<Figures> = { readonly [Name in keyof Figures]?: Figures[Name] | undefined };

/** The host that a ready brain is given. */
export type ReadyHost<Figures> = PatrolHost & Figures & { readonly legs: Walking; readonly senses: Senses };

const POST_KEYS = ["id", "pose", "route", "team", "say", "radius", "solid", "mass", "turnRate", "loseRange", "memory"];

/** Brings a point to the height of a pose, by the axis that is up. Binding one takes half the memory of a closure. */
const AT_HEIGHT = {
  y(this: Pose, point: Vec): Vec {
    const { y } = this.position;
    return point.y === y ? point : copy({ x: point.x, y, z: point.z });
  },
  z(this: Pose, point: Vec): Vec {
    const { z } = this.position;
    return point.z === z ? point : copy({ x: point.x, y: point.y, z });
  },
};

/** Returns the function that builds a ready brain's host: its legs, its senses and its checked figures. */
export function hostBuilder<Figures extends CommonFigures>(
  world: World,
  options: Post & Optional<Figures>,
  defaults: Figures,
  checkFigures: (who: string, figures: Figures) => void,
  moreSenses?: (usual: SensesOptions, figures: Figures) => SensesOptions,
): (brain: Brain) => ReadyHost<Figures> {
  for (const part of ["ai", "movement", "perception"]) {
    checkObject(`The ${part} of { ai, movement, perception }`, checkObject("The world", world)[part]);
  }
  checkOptions("A ready brain's options", options, [...POST_KEYS, ...Object.keys(defaults)]);
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const figures = { ...defaults, ...Object.fromEntries(given) };
  const { pose, route = [], team, say } = options;
  const { speed, radius, solid, mass, turnRate, range, halfAngle, loseRange, memory } = figures;

  return (brain) => {
    const who = `Brain "${brain.id}":`;
    checkFigures(who, figures);
    if (say !== undefined) checkFunction(`${who} say`, say);
    const points = Array.from(checkArray(`${who} route`, route), (point, at) => checkVec(`${who} route[${at}]`, point));
    const senses = { pose, team, sight: { range, halfAngle, loseRange, memory } };
    const legs = world.movement.add(brain, { pose, speed, radius, solid, mass, turnRate });
    // Driven legs are left to find their own height.
    const up = legs.walls?.up;
    return {
      ...figures,
      pose,
      route: points.map(copy),
      legs,
      footing: legs.footing ?? (up && AT_HEIGHT[up].bind(pose)),
      senses: world.perception.add(brain, { ...senses, ...moreSenses?.(senses, figures) }),
    };
  };
}
