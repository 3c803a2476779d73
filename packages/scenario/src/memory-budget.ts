import { ScenarioError } from "./error.ts";
import { countCoveredCells, countEncounters, obstacleSizes } from "./estimates.ts";
import { lengthOf } from "./figures.ts";
import { LIMITS, type CheckedScenario } from "./scenario.ts";

/** What each thing takes of V8's heap: measured, and rounded up. docs/limits.md lists them. */
export const BYTES = {
  guard: 15_000,
  /** One guard in one frame. */
  pose: 200,
  /** What one guard knows of one target. */
  encounter: 550,
  /** A box or an edge of a polygon, for one radius. */
  obstacle: 700,
  /** An obstacle's entry in one cell of the pathfinder's grid. */
  coveredCell: 12,
  event: 120,
  /** A cell that a squad's search has reached. */
  searchedCell: 100,
  /** A character of a recording's JSON, as data and then as text. */
  recorded: 6,
};

const inMegabytes = (bytes: number): string => `${Math.ceil(bytes / 1e6)} MB`;

/** What grows while a scenario plays, in bytes, by the name that an error gives it. */
type Growth = Readonly<Record<string, number>>;

/**
 * Keeps a run within `LIMITS.memory`. It counts things and never asks the engine, so a scenario is accepted or refused
 * alike on every machine. What the scenario's data foretells is refused at once, and the rest on the tick that it comes.
 */
export class MemoryBudget {
  /** About the most that the guards and their knowledge take, in the runtime or in a save of it. */
  readonly stateBytes: number;
  private left = LIMITS.memory;

  constructor(private readonly scenario: CheckedScenario) {
    const { guards, targets = [], ticks, paths = true } = scenario;
    const encounters = countEncounters(scenario);
    this.stateBytes = guards.length * BYTES.guard + encounters * BYTES.encounter;
    this.left -= guards.length * (BYTES.guard + ticks * BYTES.pose);
    this.reserve(
      "targets",
      encounters * BYTES.encounter,
      `are too many: ${guards.length} guards × ${targets.length} targets make ${encounters} pairs that are near enough to meet`,
      "Have fewer of either, or spread them out.",
    );
    if (paths) this.reservePaths();
  }

  /** Takes memory for the whole run, or refuses the scenario for the value at `key`. */
  reserve(key: string, bytes: number, problem: string, remedy: string): void {
    if (bytes > this.left) {
      const need = `which takes the run's memory to ${inMegabytes(LIMITS.memory - this.left + bytes)} or more`;
      throw new ScenarioError([key], `${problem}, ${need}, but the limit is ${inMegabytes(LIMITS.memory)}. ${remedy}`);
    }
    this.left -= bytes;
  }

  /** The bytes that are free, beside what has grown. */
  spare(growth: Growth): number {
    return Object.values(growth).reduce((left, bytes) => left - bytes, this.left);
  }

  /** Refuses the scenario if what has grown by the end of `tick` does not fit. */
  check(tick: number, growth: Growth): void {
    if (this.spare(growth) >= 0) return;
    const [largest] = Object.entries(growth).reduce((most, part) => (part[1] > most[1] ? part : most));
    throw new ScenarioError(
      ["ticks"],
      `is ${this.scenario.ticks}, but by tick ${tick} ${largest} would take the run's memory past the limit of ` +
        `${inMegabytes(LIMITS.memory)}. Have fewer ticks, guards or targets.`,
    );
  }

  /** Movement prepares the walls anew for each radius. */
  private reservePaths(): void {
    const obstacles = obstacleSizes(this.scenario);
    const { length } = obstacles.sizes;
    if (length === 0) return;
    const { guards, targets = [] } = this.scenario;
    const radii = new Set(guards.map((guard) => lengthOf(guard, "radius")));
    for (const { radius } of targets) if (radius) radii.add(radius);
    this.reserve(
      "walls",
      radii.size * length * BYTES.obstacle,
      `are too many: paths need ${length} boxes and edges × ${radii.size} different radii of guards`,
      "Have fewer walls, or give the guards the same radius.",
    );
    for (const radius of radii) {
      this.reserve(
        "walls",
        countCoveredCells(obstacles, radius) * BYTES.coveredCell,
        `overlap too much for paths with a radius of ${radius}`,
        "Merge those that overlap, or have a smaller radius.",
      );
    }
  }
}
