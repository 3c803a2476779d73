import type { Duration } from "@watchword/core";
import type { DroneFigures, GuardFigures, Optional, SentryFigures, StealthFigures } from "@watchword/guard";
import type { Level, LevelOptions } from "@watchword/levels";
import type { Box, Polygon, Vec } from "@watchword/space";

/** What a scenario may hold. A run keeps every frame, so these bound its memory and its time. */
export const LIMITS = {
  ticks: 216_000,
  guards: 10_000,
  targets: 1000,
  walls: 100_000,
  /** Guards times ticks; and targets times ticks. */
  poses: 2_000_000,
  /** Guards and targets times ticks, in a recording. */
  recordedPoses: 250_000,
  /** Bytes, as `MemoryBudget` counts them. It leaves a quarter of a 2 GB heap for what comes and goes within a tick. */
  memory: 1.5e9,
  idLength: 64,
};

/** A guard in a scenario: which ready brain it has, and where it starts. */
export interface ScenarioGuard {
  readonly id: string;
  readonly brain: "guard" | "sentry" | "drone" | "lookout" | "stealthGuard";
  readonly position: Vec;
  /** Default: along x. */
  readonly facing?: Vec;
  readonly route?: readonly Vec[];
  readonly team?: string;
  /** That brain's figures. */
  readonly options?: Optional<GuardFigures & SentryFigures & DroneFigures & StealthFigures>;
}

/** A point on a target's track, and the tick on which the target is there. */
export interface ScenarioKeyframe {
  readonly tick: number;
  readonly position: Vec;
  /** Move here evenly from the key before, rather than jump. */
  readonly glide?: boolean;
}

/** Something in a scenario for guards to sense, which follows a track. */
export interface ScenarioTarget {
  readonly id: string;
  readonly team?: string;
  /** Gives it a solid body, which keeps to its track and pushes solid guards aside. Default: none. */
  readonly radius?: number;
  /** It appears at the first key, and holds each key's position until the next. */
  readonly track: readonly ScenarioKeyframe[];
}

/** A trigger that a scenario signals to one of its guards. */
export interface ScenarioSignal {
  /** It arrives just before this tick. */
  readonly tick: number;
  /** A guard's id. */
  readonly brain: string;
  readonly trigger: string;
  readonly payload?: unknown;
}

/** A scene that plays the same every time: ready brains, walls, targets on tracks, and signals. */
export interface Scenario {
  readonly $schema?: string;
  readonly description?: string;
  /** Default 60. */
  readonly tickRate?: number;
  /** Adds its walls and guards, or places some if there are none. In a file it is a path; in code, load it first. */
  readonly level?: Level | string;
  /** In a file: the options to load that with. */
  readonly levelOptions?: Pick<LevelOptions, "walls" | "terrain" | "level">;
  /** Needed, unless there is a level. */
  readonly ticks?: number;
  readonly seed?: number;
  /** Default 100 ms; 0 is every tick. */
  readonly senseInterval?: Duration;
  /** False lets guards walk through walls, which still block sight. */
  readonly paths?: boolean;
  /** Guards that have a radius do not pass through one another, unless their options say otherwise. Default false. */
  readonly solid?: boolean;
  readonly walls?: readonly ((Box | Polygon) & { readonly glass?: boolean })[];
  /** Guards stay inside this box. Default: the level's bounds, or none. */
  readonly bounds?: Box;
  /** Needed, unless there is a level. */
  readonly guards?: readonly ScenarioGuard[];
  readonly targets?: readonly ScenarioTarget[];
  readonly signals?: readonly ScenarioSignal[];
}

/** What was made of a scenario's level. */
export interface LevelSetup {
  /** Lines for a person to read: what was taken for walls, and where guards were placed. */
  readonly notes: readonly string[];
  /** The guards that were placed because there were none. */
  readonly placedGuards: readonly ScenarioGuard[];
}

/** A scenario that has been checked, and holds what its level gives. */
export type CheckedScenario = Omit<Scenario, "level" | "levelOptions"> & Required<Pick<Scenario, "ticks" | "guards">>;
