import { isObject, listNames, show, type Path } from "@watchword/checks";
import type { Level } from "@watchword/levels";
import type { Box, Polygon } from "@watchword/space";
import { ScenarioError } from "./error.ts";
import { BODY_FIGURES, COMMON_FIGURES, OWN_FIGURES } from "./figures.ts";
import { placeInLevel } from "./in-level.ts";
import { LIMITS, type CheckedScenario, type LevelSetup, type ScenarioGuard, type ScenarioTarget } from "./scenario.ts";
import { scenarioShape } from "./schema.ts";
import type { Shape } from "./shape.ts";

/** The triggers that a scenario can send. The others come from a guard's own senses. */
const SIGNALS = { guard: ["damaged", "lostInterest"], sentry: ["damaged"], drone: [], lookout: [], stealthGuard: [] };

let shape: Shape | undefined;

/** Runs before anything looks at each item, so that a huge scenario is refused quickly. */
function checkSize(value: unknown): void {
  if (!isObject(value)) return;
  for (const key of ["guards", "targets", "walls"] as const) {
    const { length } = Array.isArray(value[key]) ? value[key] : [];
    if (length > LIMITS[key]) throw new ScenarioError([key], `has ${length} entries, but the limit is ${LIMITS[key]}.`);
    const { ticks } = value;
    if (key !== "walls" && typeof ticks === "number" && ticks <= LIMITS.ticks && ticks * length > LIMITS.poses) {
      const most = Math.floor(LIMITS.poses / length);
      throw new ScenarioError(
        ["ticks"],
        `is ${ticks}, but with ${length} ${key} the limit is ${most}: ticks × ${key} may be ${LIMITS.poses}.`,
      );
    }
  }
}

function checkIds(key: string, items: readonly { readonly id: string }[]): void {
  const first = new Map<string, number>();
  items.forEach(({ id }, index) => {
    if (first.has(id))
      throw new ScenarioError(
        [key, index, "id"],
        `is ${show(id)}, as is ${key}[${first.get(id)}].id. Give each its own.`,
      );
    first.set(id, index);
  });
}

function checkGuard({ brain, facing, options = {} }: ScenarioGuard, path: Path): void {
  if (facing && !facing.x && !facing.y && !facing.z) {
    throw new ScenarioError([...path, "facing"], 'is zero, but must be a direction such as { "x": 1, "y": 0 }.');
  }
  const valid = [...COMMON_FIGURES, ...BODY_FIGURES, ...OWN_FIGURES[brain]];
  const stray = Object.keys(options).find((name) => !valid.includes(name));
  if (stray)
    throw new ScenarioError(
      [...path, "options", stray],
      `is not an option of a ${brain}. ${listNames(stray, "options", valid)}`,
    );
}

function checkTrack({ track }: ScenarioTarget, path: Path): void {
  track.forEach(({ tick }, index) => {
    const before = track[index - 1]?.tick ?? -1;
    if (tick <= before)
      throw new ScenarioError(
        [...path, "track", index, "tick"],
        `is ${tick}, but must be later than the key before it, at ${before}.`,
      );
  });
}

/** A target's body is a brain's, and brains share their ids. */
function checkBodies({ guards, targets = [] }: CheckedScenario): void {
  const taken = new Set(guards.map(({ id }) => id));
  const index = targets.findIndex(({ id, radius }) => radius && taken.has(id));
  if (index < 0) return;
  throw new ScenarioError(
    ["targets", index, "id"],
    `is ${show(targets[index]!.id)}, as is a guard's. Give a target that has a radius an id of its own.`,
  );
}

function checkWall({ min, max, polygon }: Partial<Box & Polygon>, path: Path): void {
  const isPolygon = polygon && polygon.length > 1 && !min && !max;
  if (isPolygon) return;
  if (polygon || !min || !max) {
    throw new ScenarioError(path, "must have either min and max, or a polygon of two points or more.");
  }
  if ((min.z === undefined) !== (max.z === undefined)) {
    throw new ScenarioError(path, "must have a z in both min and max, or in neither.");
  }
  for (const axis of ["x", "y", "z"] as const) {
    if (min[axis]! > max[axis]!) {
      throw new ScenarioError(
        [...path, "min", axis],
        `is ${min[axis]}, but must be at most max.${axis}, ${max[axis]}.`,
      );
    }
  }
}

function checkSignals({ guards, signals = [] }: CheckedScenario): void {
  const brains = new Map(guards.map(({ id, brain }) => [id, brain]));
  signals.forEach(({ brain: id, trigger, payload }, index) => {
    const refuse = (key: string, problem: string): never => {
      throw new ScenarioError(["signals", index, key], problem);
    };
    const brain =
      brains.get(id) ??
      refuse("brain", `is ${show(id)}, but must be a guard's id. ${listNames(id, "ids", [...brains.keys()])}`);
    const valid: readonly string[] = SIGNALS[brain];
    if (!valid.includes(trigger)) {
      refuse(
        "trigger",
        `is ${show(trigger)}, but must be a trigger that a ${brain} can be sent. ${listNames(trigger, "triggers", valid)}`,
      );
    }
    if (brain === "sentry" && !Number.isFinite(payload))
      refuse("payload", `is ${show(payload)}, but must be the amount of damage, a number.`);
  });
}

/** Checks all but the signals, which may be for a level's guards. */
function checkPlain(value: unknown): CheckedScenario {
  checkSize(value);
  shape ??= scenarioShape();
  shape.check("", value);
  const scenario = value as CheckedScenario;
  const { ticks, guards, targets = [], walls = [] } = scenario;
  if (ticks === undefined)
    throw new ScenarioError(["ticks"], `is missing, but must be a whole number from 0 to ${LIMITS.ticks}.`);
  if (guards === undefined) throw new ScenarioError(["guards"], "is missing, but must be a list of guards.");
  if (scenario.bounds) checkWall(scenario.bounds, ["bounds"]);
  walls.forEach((wall, index) => checkWall(wall, ["walls", index]));
  checkIds("guards", guards);
  guards.forEach((guard, index) => checkGuard(guard, ["guards", index]));
  checkIds("targets", targets);
  targets.forEach((target, index) => checkTrack(target, ["targets", index]));
  checkBodies(scenario);
  return scenario;
}

function withLevel(value: unknown): { scenario: unknown; setup?: LevelSetup } {
  if (!isObject(value) || value.level === undefined) return { scenario: value };
  const { level, ...rest } = value;
  if (isObject(level) && typeof level.solidAt === "function")
    return placeInLevel(rest, level as unknown as Level, checkPlain);
  throw new ScenarioError(
    ["level"],
    `is ${show(level)}, but must be a path in a file, and in code a level: await loadLevel(path).`,
  );
}

/** Throws a `ScenarioError` at the first thing that is wrong. `setup` is there if it has a level. */
export function checkScenario(value: unknown): { scenario: CheckedScenario; setup: LevelSetup | undefined } {
  const { scenario: plain, setup } = withLevel(value);
  const scenario = checkPlain(plain);
  checkSignals(scenario);
  return { scenario, setup };
}
